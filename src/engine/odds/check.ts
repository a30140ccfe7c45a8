import { higherOf, type BySeat, type Winner } from "../seats.ts";
import type { Distribution } from "./distribution.ts";

/** One duelist's totals in one check: as it stands, and when their stance gives them advantage. */
export interface CheckDistributions {
  plain: Distribution;
  favoured: Distribution;
}

export type Chances = Record<Winner, number>;

/** How an opposed check comes out. `edge` is added to a's total, and `judge` names the winner of two totals. */
export function opposed({ a, b }: BySeat<Distribution>, edge = 0, judge = higherOf): Chances {
  const chances = { a: 0, b: 0, tie: 0 };
  for (const [totalOfA, chanceOfA] of a) {
    for (const [totalOfB, chanceOfB] of b) chances[judge(totalOfA + edge, totalOfB)] += chanceOfA * chanceOfB;
  }
  return chances;
}
