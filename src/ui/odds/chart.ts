import { sum } from "../../rules/numbers.ts";
import type { Chances } from "../../rules/odds/check.ts";
import type { Forecast } from "../../rules/odds/forecast.ts";

const COLUMNS = 14;
/** The chart leaves out the rare duels at either end. */
const TAIL = 0.005;

/** A whole percentage that never calls a chance impossible or certain when it is neither. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}

const total = ({ a, b, tie }: Chances): number => a + b + tie;

/** Columns for the rounds that the duel may end in, each split by who wins, and the size of the tallest. */
export function chartOf({ endings }: Forecast): { columns: object[]; tallest: number } {
  const all = sum(endings.map(total));
  let passed = 0;
  const reached = endings.map((ending) => (passed += total(ending) / all));
  const [first = 0, last = 0] = [TAIL, 1 - TAIL].map((share) => reached.findIndex((each) => each > share));
  const width = Math.ceil((last - first + 1) / COLUMNS);
  const columns: object[] = [];
  let tallest = 0;
  for (let from = first; from >= 0 && from <= last; from += width) {
    const part = (winner: keyof Chances): number => sum(endings.slice(from, from + width).map((each) => each[winner]));
    const parts = { b: part("b"), tie: part("tie"), a: part("a") };
    columns.push({ round: from + 1, chance: percent(total(parts)), parts });
    tallest = Math.max(tallest, total(parts));
  }
  return { columns, tallest };
}
