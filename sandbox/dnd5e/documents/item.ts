// dnd5e's module/documents/item.mjs, with the getters of module/data/item/{spell,class}.mjs.
import { Collection, fromUuidSync, Item } from "../../core/index.ts";
import { createActivity } from "../activities/types.ts";
import { DND5E } from "../config.ts";
import { prepareUses, Proficiency, simplifyBonus } from "../data/numbers.ts";
import { itemSystem } from "../data/schema.ts";
import { methodOf } from "../data/slots.ts";
import { type Data, intoSets, slugify } from "../helpers.ts";
import { askForActivity } from "../views/dialogs.ts";

class ActivityCollection extends Collection {
  getByType(type: string): Data[] {
    return this.filter((activity) => activity.type === type);
  }
}

function spellGetters(item: Data): Data {
  const { system, actor } = item;
  const sourceItem = () => [...(actor?.identifiedItems.get(system.sourceItem) ?? [])][0];
  return {
    linkedActivity: () => (actor && fromUuidSync(item.flags.dnd5e?.cachedFor, { relative: actor })) ?? null,
    classIdentifier: () =>
      sourceItem()?.type === "class" ? sourceItem().identifier : (sourceItem()?.system.classIdentifier ?? ""),
    canScale: () => system.level > 0 && !!DND5E.spellcasting[system.method]?.slots,
    canPrepare: () => !!DND5E.spellcasting[system.method]?.prepares,
    availableAbilities: () => {
      const ability =
        system.ability ||
        system.linkedActivity?.spell.ability ||
        (actor?.spellcastingClasses[system.classIdentifier]?.spellcasting.ability ??
          actor?.system.attributes.spellcasting);
      return new Set(ability ? [ability] : []);
    },
  };
}

/** The level that an actor's cantrips grow with. */
function cantripLevel({ actor, system }: Data): number {
  if (!actor) return 0;
  const { details, attributes } = actor.system;
  return actor.type === "npc" && system.method === "innate"
    ? details.cr
    : details.level || (attributes.spell?.level ?? 0);
}

export class Item5e extends Item {
  get identifier(): string {
    return this.system.identifier || slugify(this.name);
  }

  get hasLimitedUses(): boolean {
    return !!this.system.uses?.max;
  }

  get requiresConcentration(): boolean {
    return this.system.properties.has("concentration");
  }

  get subclass(): Data {
    return this.actor?.itemTypes.subclass.find((item: Data) => item.system.classIdentifier === this.identifier);
  }

  /** A class's spellcasting, or its subclass's where that one casts. */
  get spellcasting(): Data {
    const own = this.subclass?.system.spellcasting;
    return own && own.progression !== "none" ? own : this.system.spellcasting;
  }

  get scalingIncrease(): number {
    if (this.type === "spell" && !this.system.level) return Math.floor((cantripLevel(this) + 1) / 6);
    const linked = this.system.linkedActivity?.spell.level - this.system.level;
    return linked > 0 ? linked : (this.flags.dnd5e?.scaling ?? 0);
  }

  override prepareBaseData(): void {
    const system = (this.system = itemSystem(this.type, this._source.system));
    intoSets(system, ["properties", "damage.base.types"]);
    if (this.type === "spell") {
      system.properties.add("mgc");
      system.duration.concentration = system.properties.has("concentration");
      for (const [name, get] of Object.entries<Data>(spellGetters(this))) Object.defineProperty(system, name, { get });
    }
    if (!system.activities) return;
    const activities = Object.values<Data>(system.activities).map((source): [string, Data] => [
      source._id,
      createActivity(source, this),
    ]);
    system.activities = new ActivityCollection(activities);
  }

  override prepareDerivedData(): void {
    if (!this.actor?._embeddedPreparation) this.prepareFinalAttributes();
  }

  /** What needs the prepared actor. */
  prepareFinalAttributes(): void {
    const { system, actor } = this;
    const prof = actor?.system.attributes?.prof;
    if (system.spellcasting) {
      const { progression, ability } = system.spellcasting;
      const { dc, attack } = actor?.system.abilities?.[ability] ?? {};
      const levels = system.levels ?? actor?.classes[system.classIdentifier]?.system.levels;
      Object.assign(system.spellcasting, { type: methodOf(progression), levels, save: dc, attack });
    }
    if (!system.activities) return;
    system.prof = new Proficiency(prof, system.proficient ?? 1);
    const data = this.getRollData({ deterministic: true });
    prepareUses(system.uses, data);
    for (const activity of system.activities) activity.prepareFinalData(data);
    if (system.target?.affects.count) system.target.affects.count = simplifyBonus(system.target.affects.count, data);
  }

  override getRollData(options: Data = {}): Data {
    const increase = this.scalingIncrease;
    const item = { ...this.system };
    if (this.type === "spell") item.level += this.flags.dnd5e?.scaling ?? (item.level ? increase : 0);
    const scaling = { increase, value: increase + 1, toString: () => String(increase + 1) };
    return { ...this.actor?.getRollData(options), item, scaling };
  }

  override getEmbeddedDocument(type: string, id: string): Data {
    return type === "Activity" ? this.system.activities?.get(id) : super.getEmbeddedDocument(type, id);
  }

  /** With several activities this asks which, even when the caller wants no dialog. */
  async use(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    const activities = this.system.activities?.contents ?? [];
    const activity = activities.length > 1 && !config.event?.shiftKey ? await askForActivity(this) : activities[0];
    return activity?.use(config, dialog, message);
  }
}
