// What all activities share: dnd5e's module/data/activity/base-activity.mjs.
import { fromUuidSync } from "../../core/index.ts";
import { prepareUses, simplifyBonus } from "../data/numbers.ts";
import { activityData, damagePart } from "../data/schema.ts";
import { capitalize, type Data, isSix, overlay } from "../helpers.ts";
import { refund } from "./consumption.ts";
import { damageConfig, rollDamage } from "./rolls.ts";
import { rollFirst, useActivity } from "./use.ts";

/** module/data/shared/damage-field.mjs */
export function damageData(source: Data): Data {
  const part = damagePart({ ...source, types: [...(source.types ?? [])] });
  part.types = new Set(part.types);
  part.scaledFormula = (levels: number): string => {
    const steps = { whole: levels, half: Math.floor(levels / 2) }[part.scaling.mode as string] ?? 0;
    const more = (part.scaling.number ?? 0) * steps;
    const number = (part.number ?? 0) + more;
    const base = part.custom.enabled
      ? [part.custom.formula.replace(/^\d+(?=d)/, (count: string) => Number(count) + more)]
      : [number && part.denomination && `${number}d${part.denomination}`, part.bonus];
    const scaled = steps && part.scaling.formula?.replace(/(?<![d\d])\d+/g, (count: string) => Number(count) * steps);
    return [...base, scaled].filter(Boolean).join(" + ");
  };
  part.formula = part.scaledFormula(0);
  return part;
}

const SECONDS: Data = { minute: 60, hour: 3600, day: 86400 };

/** After module/data/shared/duration-field.mjs. */
function effectDuration({ value, units }: Data): Data {
  if (units === "round") return { rounds: Number(value) };
  return value * SECONDS[units] ? { seconds: value * SECONDS[units] } : {};
}

export class Activity {
  [key: string]: Data;

  constructor(source: Data, item: Data) {
    Object.assign(this, activityData(source));
    Object.defineProperty(this, "item", { value: item });
    this.name ||= this.type === "utility" ? "Use" : capitalize(this.type);
    if (this.damage) this.damage.parts = this.damage.parts.map(damageData);
    for (const profile of this.effects ?? [])
      Object.defineProperty(profile, "effect", { get: () => item.effects.get(profile._id) });
  }

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return "Activity";
  }

  get uuid(): string {
    return `${this.item.uuid}.Activity.${this.id}`;
  }

  get relativeUUID(): string {
    return `.Item.${this.item.id}.Activity.${this.id}`;
  }

  get actor(): Data {
    return this.item.actor;
  }

  get isSpell(): boolean {
    return this.item.type === "spell";
  }

  get canUse(): boolean {
    return true;
  }

  get canScale(): boolean {
    return this.consumption.scaling.allowed || !!this.item.system.canScale;
  }

  get requiresSpellSlot(): boolean {
    return this.isSpell && !!this.actor?.system.spells && this.canScale;
  }

  /** Throws on a forward activity, which has no duration. */
  get requiresConcentration(): boolean {
    return this.duration.concentration;
  }

  get spellcastingAbility(): string | null {
    return [...(this.item.system.availableAbilities ?? [])][0] ?? this.actor?.system.attributes?.spellcasting ?? null;
  }

  get ability(): string | null {
    return this.isSpell ? this.spellcastingAbility : null;
  }

  get actionType(): string {
    return this.type;
  }

  /** Effect documents in 5.3, but in 6 only the profiles that point at them. */
  get applicableEffects(): Data[] | null {
    const profiles = this.effects?.filter(({ effect }: Data) => effect);
    return (isSix() ? profiles : profiles?.map(({ effect }: Data) => effect)) ?? null;
  }

  get getApplicableEffects(): (() => Promise<Data[]>) | undefined {
    return isSix() ? async () => this.applicableEffects?.map(({ effect }) => effect) ?? [] : undefined;
  }

  prepareFinalData(data: Data): void {
    for (const key of ["activation", "duration", "range", "target"]) {
      if (this[key] && !this[key].override) overlay(this[key], this.item.system[key]);
    }
    const { duration } = this;
    const value = () => effectDuration(duration);
    if (duration) Object.defineProperty(duration, "getEffectData", { value, configurable: true });
    if (this.target?.affects.count) this.target.affects.count = simplifyBonus(this.target.affects.count, data);
    prepareUses(this.uses, data);
  }

  getRollData(): Data {
    return { ...this.item.getRollData(), mod: this.actor?.system.abilities?.[this.ability!]?.mod ?? 0 };
  }

  getLinkedActivity(relativeUUID: string = this.item.flags.dnd5e?.cachedFor): Data {
    return fromUuidSync(relativeUUID, { relative: this.actor });
  }

  use(usage: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    return useActivity(this, usage, dialog, message);
  }

  _triggerSubsequentActions(usage: Data, results: Data): void {
    rollFirst(this, usage, results);
  }

  refund(deltas: Data): Promise<void> {
    return refund(this.actor, deltas);
  }

  getDamageConfig(config: Data = {}): Data {
    return damageConfig(this, config);
  }

  rollDamage(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    return rollDamage(this, config, dialog, message);
  }

  toObject(): Data {
    return activityData(this.item._source.system.activities[this.id]);
  }
}
