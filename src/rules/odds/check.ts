import { higherOf, type BySeat, type Winner } from "../seats.ts";
import { combine, d20Spread, exactly, type Spread } from "./spread.ts";

/** One duelist's totals in one check: as it stands, and when their stance gives them advantage. */
export interface CheckSpreads {
  plain: Spread;
  favoured: Spread;
}

export type Chances = Record<Winner, number>;

/** A check with nothing to it but a bonus. */
export const flatCheck = (bonus: number): CheckSpreads => ({
  plain: combine(d20Spread({ mode: "normal" }), exactly(bonus)),
  favoured: combine(d20Spread({ mode: "advantage" }), exactly(bonus)),
});

/** How an opposed check comes out. `edge` is added to a's total, and `judge` names the winner of two totals. */
export function opposed({ a, b }: BySeat<Spread>, edge = 0, judge = higherOf): Chances {
  const chances = { a: 0, b: 0, tie: 0 };
  a.forEach((p, x) => b.forEach((q, y) => (chances[judge(x + edge, y)] += p * q)));
  return chances;
}
