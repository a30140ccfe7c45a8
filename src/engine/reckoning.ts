import { sum } from "./numbers.ts";
import type { D20Test, Tested } from "./script.ts";
import type { Text } from "./text.ts";
import { formulaOf, naming, type Feature } from "./features.ts";

/** One number that is added to a d20, with what it is. An ability goes by the system's name for it. */
export type Term = { value: number } & ({ label: Text } | { ability: string });

/** A d20 roll that a script wants made. */
export interface Attempt {
  key: string;
  test: D20Test;
  /** What `test.bonus` is made of. */
  bonuses?: Term[];
  /** Whom it is made against, where that is neither the other duelist nor the one who forces a save. */
  rival?: string;
}

/** A roll as it stands after everything that was spent on it. Its kept d20 and its terms make its total. */
export interface Reckoning extends Tested {
  terms: Term[];
  /** Who spent or granted what. */
  notes: Text[];
  /** Its d20s need no showing: its player's browser has thrown them, or they were set. */
  thrown?: boolean;
}

export const gmBonus = (value: number): Term => ({ label: { key: "term.bonus" }, value });

export function reckon({ test, bonuses = [] }: Attempt, roll: Tested): Reckoning {
  const { parts } = roll;
  const named: Term[] = parts
    ? [
        { ability: test.ability, value: parts.ability },
        { label: { key: "term.proficiency" }, value: parts.proficiency },
        ...parts.dice.map(({ count, faces, total }) => ({
          label: { key: "term.die", data: { die: formulaOf({ count: Math.abs(count), faces }) } },
          value: total,
        })),
      ]
    : [];
  const rest = roll.total - roll.kept - sum([...named, ...bonuses].map(({ value }) => value));
  const terms = [...named, { label: { key: parts ? "term.other" : "term.sheet" }, value: rest }, ...bonuses];
  return { ...roll, terms: terms.filter((term) => term.value !== 0 || "ability" in term), notes: [] };
}

export const withTerm = (roll: Reckoning, label: Text, value: number): Reckoning =>
  value === 0 ? roll : { ...roll, total: roll.total + value, terms: [...roll.terms, { label, value }] };

export const withNote = (roll: Reckoning, note: Text): Reckoning => ({ ...roll, notes: [...roll.notes, note] });

/** The d20 that counts once a reroll shows `face`. Of two dice only one is rolled again: the lower. */
export function keptAfter({ dice, kept, mode, floor = 1 }: Tested, { keeps }: Feature, face: number): number {
  if (keeps === "twenty") return 20;
  if (keeps === "better" || mode === "advantage") return Math.max(kept, face);
  return Math.max(floor, mode === "disadvantage" ? Math.min(face, Math.max(...dice)) : face);
}

export const withKept = (roll: Reckoning, kept: number, dice: number[]): Reckoning => ({
  ...roll,
  total: roll.total - roll.kept + kept,
  kept,
  dice,
});

/** A feature's die as a term of the roll. */
export const withFeatureTerm = (roll: Reckoning, feature: Feature, value: number): Reckoning =>
  withTerm(roll, naming(feature, { key: "term.feature" }), value);
