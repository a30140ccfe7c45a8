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
  /** What is added to a's checks, less what is added to b's. */
  edge: number;
  forecast: Forecast;
}

/** The edge that brings a's chance to win nearest to the target; of two that are as near, the smaller. */
export function* balance(forecastAt: (edge: number) => Work<Forecast>, target: number, range: Range): Work<Balance> {
  const miss = ({ edge, forecast }: Balance): number => Math.abs(forecast.a - target) + Math.abs(edge) * 1e-9;
  let best: Balance = { edge: 0, forecast: yield* forecastAt(0) };
  let { min, max } = range;
  for (let tried = best; ;) {
    if (tried.forecast.a < target) min = tried.edge + 1;
    else max = tried.edge - 1;
    if (min > max) return best;
    const edge = Math.floor((min + max) / 2);
    tried = { edge, forecast: yield* forecastAt(edge) };
    if (miss(tried) < miss(best)) best = tried;
  }
}
