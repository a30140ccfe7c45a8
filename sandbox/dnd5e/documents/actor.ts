// dnd5e's module/documents/actor/actor.mjs.
import { Actor, game } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import { applyDamage, calculateDamage } from "../damage.ts";
import { Proficiency } from "../data/numbers.ts";
import { baseSystem, deriveSystem } from "../data/prepare-actor.ts";
import { prepareSlots } from "../data/slots.ts";
import { rollAbility, rollSkill } from "../dice/d20-tests.ts";
import { type Data, isLegacy } from "../helpers.ts";
import { ActorSheet } from "../views/actor-sheet.ts";
import { beginConcentrating, endConcentration } from "./concentration.ts";
import { afterHitPointChange, beforeHitPointChange, resistSave, setExhaustion } from "./reactions.ts";

const byIdentifier = (items: Data[]): Data => Object.fromEntries(items.map((item) => [item.identifier, item]));

export class Actor5e extends Actor {
  get classes(): Data {
    return byIdentifier(this.itemTypes.class!);
  }

  get spellcastingClasses(): Data {
    return byIdentifier(this.itemTypes.class!.filter((item) => item.spellcasting.progression !== "none"));
  }

  /** `get` gives undefined for an unknown identifier, and an empty Set when only the type is wrong. */
  get identifiedItems(): Data {
    const get = (key: string | undefined, { type }: Data = {}): Set<Data> | undefined => {
      const [kind, identifier] = key?.includes(":") && !type ? key.split(":") : [type, key];
      const items = this.items.filter((item: Data) => item.identifier === identifier);
      return items.length ? new Set(items.filter((item: Data) => !kind || item.type === kind)) : undefined;
    };
    return { get, has: (key: string) => !!get(key) };
  }

  get coverBonus(): number {
    return this.statuses.has("coverThreeQuarters") ? 5 : this.statuses.has("coverHalf") ? 2 : 0;
  }

  get concentration(): { effects: Set<Data>; items: Set<Data> } {
    const effects = this.effects.filter((effect: Data) => effect.statuses.has("concentrating"));
    const items = effects.map((effect: Data) => this.items.get(effect.flags.dnd5e?.item?.id)).filter(Boolean);
    return { effects: new Set(effects), items: new Set(items) };
  }

  get sheet(): Data {
    return (this._sheet ??= new ActorSheet(this));
  }

  override prepareData(): void {
    this._embeddedPreparation = true;
    super.prepareData();
    this._embeddedPreparation = false;
    for (const item of this.items) item.prepareFinalAttributes();
    if (this.system.spells) prepareSlots(this, isLegacy());
  }

  override prepareBaseData(): void {
    this.system = baseSystem(this);
    if (this.type === "npc")
      Object.defineProperty(this.system, "resistSave", { value: (message: Data) => resistSave(this, message) });
  }

  override prepareDerivedData(): void {
    deriveSystem(this);
  }

  hasConditionEffect(key: string): boolean {
    const { traits, attributes } = this.system;
    return [...DND5E.conditionEffects[key]].some((cause) => {
      const [status, level] = cause.split("-");
      if (traits?.ci.value.has(status)) return false;
      return level ? isLegacy() && attributes?.exhaustion >= Number(level) : this.statuses.has(status);
    });
  }

  override getRollData({ deterministic = false } = {}): Data {
    const prof = Object.assign(new Proficiency(this.system.attributes?.prof, 1), { deterministic });
    const classes = Object.fromEntries(Object.entries<Data>(this.classes).map(([key, item]) => [key, item.system]));
    return { ...this.system, prof, classes, flags: { ...this.flags }, name: this.name };
  }

  rollSkill(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    return rollSkill(this, config, dialog, message);
  }

  rollAbilityCheck(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    return rollAbility(this, "check", config, dialog, message);
  }

  rollSavingThrow(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    return rollAbility(this, "save", config, dialog, message);
  }

  rollConcentration(config: Data = {}, dialog: Data = {}, message: Data = {}): Promise<Data> {
    const save = { ability: "con", target: 10, isConcentration: true, hookNames: ["concentration"], ...config };
    return this.rollSavingThrow(save, dialog, message);
  }

  calculateDamage(damages: Data[], options: Data = {}): Data {
    return calculateDamage(this, damages, options);
  }

  async applyDamage(damages: Data, options: Data = {}): Promise<this> {
    await applyDamage(this, damages, options);
    return this;
  }

  async applyTempHP(amount: Data = 0): Promise<Data> {
    const temp = parseInt(amount);
    return temp > (this.system.attributes.hp.temp ?? 0) ? this.update({ "system.attributes.hp.temp": temp }) : this;
  }

  /** Only the copy that a world actor's transformation makes, and its flags. */
  async transformInto(source: Data, settings: Data): Promise<void> {
    if (this.isToken || this.getActiveTokens(true).length) throw new Error("The sandbox transforms no token.");
    const { system, items } = source.toObject();
    const { flags, ownership, type } = this.toObject();
    if (settings.keep.has("hp")) system.attributes.hp = this.toObject().system.attributes.hp;
    const transformOptions = { keep: [...settings.keep] };
    flags.dnd5e = { ...flags.dnd5e, transformOptions, originalActor: this.id, isPolymorphed: true };
    await Actor5e.create({ name: `${this.name} (${source.name})`, type, system, items, flags, ownership });
  }

  beginConcentrating(activity: Data, data: Data = {}): Promise<Data> {
    return beginConcentrating(this, activity, data);
  }

  endConcentration(target?: Data): Promise<Data[]> {
    return endConcentration(this, target);
  }

  override async _preUpdate(changes: Data, options: Data, user: Data): Promise<boolean | void> {
    if (this.system.attributes?.hp) beforeHitPointChange(this, changes, options);
    return super._preUpdate(changes, options, user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    const { hp, exhaustion } = changes.system?.attributes ?? {};
    if (hp) void afterHitPointChange(this, changes, options, userId);
    if (exhaustion !== undefined && userId === game.user.id) void setExhaustion(this, exhaustion);
  }
}
