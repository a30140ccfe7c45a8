import type { Reckoning, Term } from "../../engine/reckoning.ts";
import { signed, sum } from "../../engine/numbers.ts";
import { abilityName } from "../../platform/dnd5e/globals.ts";
import { say } from "../say.ts";
import { d20sOf, type D20Model } from "../template.ts";

/** For the partial `duels-check`. */
export interface ReckoningModel {
  d20s: D20Model[];
  terms: { value: string; label: string }[];
  /** The total as rolled, where the GM has ruled another. */
  struck: string;
  total: number;
  notes: string[];
}

const labelOf = (term: Term): string => ("ability" in term ? abilityName(term.ability) : say(term.label));

/** A d20 that counts for more than it shows, as with Reliable Talent, needs a term of its own. */
function liftOf({ dice, kept }: Reckoning): { shown: number; terms: Term[] } {
  if (dice.includes(kept)) return { shown: kept, terms: [] };
  const shown = Math.max(...dice);
  return { shown, terms: [{ label: { key: "term.limit", data: { kept } }, value: kept - shown }] };
}

export function reckoningModel(roll: Reckoning, total = roll.total, publicly = false): ReckoningModel {
  const { shown, terms } = liftOf(roll);
  const rolled = roll.kept + sum(roll.terms.map(({ value }) => value));
  return {
    d20s: d20sOf({ dice: roll.dice, kept: shown }),
    terms: [...terms, ...roll.terms].map((term) => ({ value: signed(term.value), label: labelOf(term) })),
    struck: total === rolled ? "" : `${rolled}`,
    total,
    notes: roll.notes.map((note) => say(note, publicly)),
  };
}
