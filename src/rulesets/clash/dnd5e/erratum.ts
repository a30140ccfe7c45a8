import type { Spell, SpellEffect } from "../rules/spell.ts";

/** Dice that a spell rolls at its own level. */
export interface SpellDice extends Omit<Spell["parts"][number], "formula" | "type" | "choices"> {
  /** Several are the caster's choice. */
  type: string | string[];
  count: number;
  faces: number;
  /** The dice that each higher level adds. */
  more?: number;
  /** Adds the spellcasting modifier. */
  modifier?: true;
}

export type When = Pick<SpellEffect, "on" | "hp">;

/** A condition that the sheet has no effect for. An empty status only marks the victim with the spell's name. */
export interface Condition extends When {
  status: string;
  /** Left out, it lasts until someone ends it. */
  seconds?: number;
}

type Restated = "role" | "kind" | "defence" | "ability" | "half" | "area" | "aimed" | "range" | "together";
type Limits = "slays" | "hpLimit" | "anyHp" | "only" | "spares" | "wary" | "frail" | "doomed" | "maximal" | "merciful";

/** What a spell's sheet gets wrong or cannot say. Whatever is left out is read from the sheet. */
export interface Erratum extends Partial<Pick<Spell, Restated | Limits>> {
  /** The type of the activity that casts it, where another comes first. */
  castBy?: string;
  /** In place of the sheet's dice. */
  dice?: SpellDice[];
  /** On top of the sheet's dice. */
  extra?: SpellDice;
  /** The type of damage that the sheet leaves blank. */
  type?: string;
  /** Its darts or rays at its own level. Each step up adds one. */
  rays?: number;
  /** The feet that each higher level adds to `range`. */
  widens?: number;
  /** By id, the sheet's effects that not every failed save brings. Null for one that the casting does not bring at all. */
  when?: Record<string, When | null>;
  /** The caster picks among all the item's effects, which the sheet spreads over several activities. */
  anyEffect?: true;
  conditions?: Condition[];
  /** The highest level at which it needs concentration. */
  concentrationTo?: number;
}
