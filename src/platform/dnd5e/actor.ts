import type { DamagePart } from "../../engine/changes.ts";
import type { DamageEntry } from "./hook-types.ts";

// dnd5e publishes no types. These are the prepared fields that the module reads, as of 5.3.3.

export interface Proficiency {
  hasProficiency: boolean;
}

export interface Uses {
  spent: number;
  /** An empty string or undefined where there is no limit. */
  max?: number | string;
  value: number;
}

export interface Activity {
  id: string;
  type: string;
  uses: Uses;
  consumption: { targets: { type: string; target?: string; value?: string }[] };
  spell?: { level: number | null };
  cachedSpell?: Item5e;
  rollAttack?: RollMethod;
}

export interface ItemSystem {
  level?: number;
  uses?: Uses;
  source?: { rules?: string };
  attunement?: string;
  attuned?: boolean;
  levels?: number;
  activities?: { get(id: string): Activity | undefined; contents: Activity[] };
}

/** Foundry's types know neither dnd5e's fields nor dotted keys. */
export interface Updatable {
  update(changes: Record<string, unknown>, options?: object): Promise<unknown>;
}

export interface Item5e extends Updatable {
  id: string;
  name: string;
  type: string;
  identifier: string;
  flags: Record<string, Record<string, unknown> | undefined>;
  system: ItemSystem;
  spellcasting?: { ability: string; type: string };
}

export interface D20Roll {
  total: number;
  terms: { operator?: string; number?: number; faces?: number; total?: number }[];
  data: { mod?: unknown; prof?: unknown };
  evaluate(options: { allowInteractive: boolean }): Promise<unknown>;
  d20: {
    total: number;
    results: { result: number }[];
    options: { minimum?: number | null; maximum?: number | null; halflingLucky?: boolean };
  };
  hasAdvantage: boolean;
  hasDisadvantage: boolean;
}

export interface CreatureSystem {
  abilities: Record<
    string,
    {
      value: number;
      mod: number;
      dc: number;
      checkBonus?: number;
      checkProf?: Proficiency;
      check?: { bonus?: number; prof?: Proficiency };
    }
  >;
  attributes: {
    ac: { calc?: string };
    hp: { value: number; max: number; effectiveMax?: number; temp: number | null };
    inspiration?: boolean;
    movement: { units?: string | null };
    prof: number | null;
    senses?: { ranges?: Record<string, number | null> };
    spellcasting: string;
  };
  scale?: Record<string, Record<string, { toString(): string } | undefined> | undefined>;
  currency: Record<string, number>;
  traits: Record<"ci" | "di" | "dr", { value: Set<string> }>;
  skills: Record<string, { value: number; ability?: string } | undefined>;
  spells: Record<string, { value: number; max?: number; level?: number }>;
}

type RollMethod = (config: object, dialog: object, message: object) => Promise<D20Roll[] | null>;

export interface Creature5e extends Updatable {
  uuid: string;
  type: string;
  flags: Item5e["flags"];
  system: CreatureSystem;
  items: { get(id: string): Item5e | undefined; contents: Item5e[] };
  classes: Record<string, Item5e | undefined>;
  spellcastingClasses: Record<string, Item5e>;
  rollSkill: RollMethod;
  rollAbilityCheck: RollMethod;
  rollSavingThrow: RollMethod;
  calculateDamage(damages: (DamagePart & { properties: Set<string> })[]): { amount: number } | false;
  calculateDamage(damages: DamageEntry[], options: object): (DamageEntry[] & { amount: number }) | false;
  applyDamage(damages: (DamagePart & { properties: Set<string> })[], options: object): Promise<unknown>;
}

/** Vehicles, groups and encounters are actors too. */
const isCreature = (actor: unknown): actor is Creature5e =>
  actor instanceof Actor && foundry.utils.getProperty(actor, "system.isCreature") === true;

export const asCreature = (actor: unknown): Creature5e | null => (isCreature(actor) ? actor : null);

export function hitPointsOf(actor: unknown): { value: number; max: number } | null {
  const hp = asCreature(actor)?.system.attributes.hp;
  return hp ? { value: hp.value, max: hp.effectiveMax ?? hp.max } : null;
}

/** In a Wild Shape or the like, whose sheet dnd5e drops when the form ends. */
export const isTransformed = (actor: Creature5e): boolean => actor.flags.dnd5e?.isPolymorphed === true;

/** Such as the 2014 Wild Shape and Polymorph. The 2024 ones keep the creature's hit points. */
export function hasOwnHitPoints(form: Creature5e): boolean {
  const keeps: unknown = foundry.utils.getProperty(form.flags, "dnd5e.transformOptions.keep");
  return isTransformed(form) && !(Array.isArray(keeps) && keeps.includes("hp"));
}

export const maxUses = (uses: Uses | undefined): number => Number(uses?.max ?? 0);

/** By identifier, which survives translation. */
export const findFeat = (actor: Creature5e, identifier: string): Item5e | undefined =>
  actor.items.contents.find((item) => item.type === "feat" && item.identifier === identifier);

export const isImmuneTo = (actor: unknown, condition: string): boolean =>
  !!asCreature(actor)?.system.traits.ci.value.has(condition);
