import { sum } from "../../engine/numbers.ts";
import type { Chances } from "../../engine/odds/check.ts";
import type { Forecast } from "../../engine/odds/forecast.ts";

const COLUMNS = 14;
/** A chance too small to show, such as the rare duels at either end of the chart. */
export const NEGLIGIBLE = 0.005;

/** A whole percentage that never calls a chance impossible or certain when it is neither. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}

const total = ({ a, b, tie }: Chances): number => a + b + tie;

/** One outcome's part of a bar, as a percentage of the bar's full length. */
export interface Share {
  outcome: string;
  size: number;
}

export const sharesOf = (chances: Record<string, number>, full: number): Share[] =>
  Object.entries(chances).map(([outcome, chance]) => ({ outcome, size: (100 * chance) / full }));

export interface Column {
  round: number;
  chance: string;
  parts: Share[];
}

/** Columns for the rounds that the duel may end in, each split by who wins. The tallest has the full height. */
export function chartOf({ endings }: Forecast): Column[] {
  const all = sum(endings.map(total));
  let passed = 0;
  const reached = endings.map((ending) => (passed += total(ending) / all));
  const reaching = (share: number): number => reached.findIndex((each) => each > share);
  const [first, last] = [reaching(NEGLIGIBLE), reaching(1 - NEGLIGIBLE)];
  const width = Math.ceil((last - first + 1) / COLUMNS);
  const columns: { round: number; chances: Chances }[] = [];
  for (let from = first; from >= 0 && from <= last; from += width) {
    const part = (winner: keyof Chances): number => sum(endings.slice(from, from + width).map((each) => each[winner]));
    columns.push({ round: from + 1, chances: { b: part("b"), tie: part("tie"), a: part("a") } });
  }
  const tallest = Math.max(...columns.map(({ chances }) => total(chances)));
  return columns.map(({ round, chances }) => ({
    round,
    chance: percent(total(chances)),
    parts: sharesOf(chances, tallest),
  }));
}
