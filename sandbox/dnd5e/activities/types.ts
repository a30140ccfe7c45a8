// The kinds of activity: dnd5e's module/documents/activity/* and module/data/activity/*.
import { Hooks, mergeObject, unsupported } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import { simplifyBonus } from "../data/numbers.ts";
import { type Data, overlay } from "../helpers.ts";
import { Activity, damageData } from "./activity.ts";
import { rollAttack, rollFormula } from "./rolls.ts";
import { mayUse } from "./use.ts";

export class AttackActivity extends Activity {
  override get ability(): string | null {
    const { ability, type } = this.attack;
    if (ability === "none") return null;
    if (ability in DND5E.abilities) return ability;
    if (ability === "spellcasting" || this.isSpell || type.classification === "spell") return this.spellcastingAbility;
    const { properties, type: weapon } = this.item.system;
    const { str, dex } = this.actor.system.abilities;
    if (properties.has("fin") || weapon?.value === "natural") return dex.mod > str.mod ? "dex" : "str";
    return type.value === "ranged" ? "dex" : "str";
  }

  override get actionType(): string {
    const { value, classification } = this.attack.type;
    return `${value === "ranged" ? "r" : "m"}${classification === "spell" ? "sak" : "wak"}`;
  }

  override prepareFinalData(data: Data): void {
    super.prepareFinalData(data);
    const base = this.damage.includeBase && this.item.system.damage?.base && damageData(this.item.system.damage.base);
    if (base?.formula) this.damage.parts.unshift(Object.assign(base, { base: true }));
  }

  rollAttack(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    return rollAttack(this, config, dialog, message);
  }
}

class SaveActivity extends Activity {
  override get ability(): string | null {
    const { calculation } = this.save.dc;
    if (calculation === "spellcasting") return this.spellcastingAbility;
    return calculation in DND5E.abilities ? calculation : ([...this.save.ability][0] ?? null);
  }

  override prepareFinalData(data: Data): void {
    super.prepareFinalData(data);
    const { dc } = this.save;
    this.save.ability = new Set(this.save.ability);
    const challenge = this.item.system.linkedActivity?.spell.challenge;
    if (challenge?.override && challenge.save) Object.assign(dc, { calculation: "", formula: challenge.save });
    const { abilities, attributes } = this.actor?.system ?? {};
    dc.value = dc.calculation
      ? (abilities?.[this.ability!]?.dc ?? 8 + (attributes?.prof ?? 0))
      : simplifyBonus(dc.formula, data);
  }
}

class HealActivity extends Activity {
  override prepareFinalData(data: Data): void {
    super.prepareFinalData(data);
    this.healing = damageData(this.healing);
  }
}

class UtilityActivity extends Activity {
  rollFormula(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    return rollFormula(this, config, dialog, message);
  }
}

class CastActivity extends Activity {
  get cachedSpell(): Data {
    return this.actor?.items.find((item: Data) => item.flags.dnd5e?.cachedFor === this.relativeUUID);
  }

  override prepareFinalData(data: Data): void {
    for (const key of ["activation", "duration", "range", "target"]) {
      if (!this[key].override) overlay(this[key], this.cachedSpell?.system[key]);
    }
    super.prepareFinalData(data);
  }

  override async use(usage: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    if (!mayUse(this) || Hooks.call("dnd5e.preUseLinkedSpell", this, usage, dialog, message) === false)
      return undefined;
    const spell = this.cachedSpell ?? unsupported("caching a spell from dnd5e's compendiums");
    const results = await spell.use({ ...usage, legacy: false }, dialog, message);
    if (results) Hooks.callAll("dnd5e.postUseLinkedSpell", this, usage, results);
    return results;
  }
}

class ForwardActivity extends Activity {
  override async use(usage: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    const own = { cause: { activity: this.relativeUUID }, consume: { resources: false, spellSlot: false } };
    return this.item.system.activities.get(this.activity.id)?.use(mergeObject(own, usage), dialog, message);
  }
}

const TYPES = {
  attack: AttackActivity,
  cast: CastActivity,
  forward: ForwardActivity,
  heal: HealActivity,
  save: SaveActivity,
  utility: UtilityActivity,
};

/** `CONFIG.DND5E.activityTypes`, in which a module may put its own class. */
export const activityTypes: Record<string, { documentClass: typeof Activity }> = Object.fromEntries(
  Object.entries(TYPES).map(([type, documentClass]) => [type, { documentClass }]),
);

export const createActivity = (source: Data, item: Data): Activity =>
  new (activityTypes[source.type]?.documentClass ?? Activity)(source, item);
