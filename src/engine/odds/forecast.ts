import type { Range } from "../numbers.ts";
import type { Chances } from "./check.ts";

/** How a duel ends. `tie` is a draw. What the three chances leave of 1 is the chance that it never ends. */
export interface Forecast extends Chances {
  /** The mean number of exchanges or bouts. */
  length: number;
  /** The chances of each ending in the first round, the second, and so on. */
  endings: Chances[];
}

/** Long work that pauses often, so that a browser can see to its user in between. */
export type Work<Result> = Generator<void, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

export interface Balance {
  /** What a is given, less what b is given. */
  edge: number;
  chance: number;
}

/**
 * The edge that brings a's chance to win nearest to the target; of two that are as near, the smaller. A chance of null
 * gives the search up.
 */
export async function balance(
  chanceAt: (edge: number) => Promise<number | null>,
  target: number,
  { min, max }: Range,
): Promise<Balance | null> {
  const miss = ({ edge, chance }: Balance): number => Math.abs(chance - target) + Math.abs(edge) * 1e-9;
  let best: Balance | null = null;
  for (let edge = 0; min <= max; edge = Math.floor((min + max) / 2)) {
    const chance = await chanceAt(edge);
    if (chance === null) return null;
    if (!best || miss({ edge, chance }) < miss(best)) best = { edge, chance };
    if (chance < target) min = edge + 1;
    else max = edge - 1;
  }
  return best;
}
