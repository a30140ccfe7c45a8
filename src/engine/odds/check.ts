import { higherOf, type BySeat, type Winner } from "../seats.ts";
import type { Distribution } from "./distribution.ts";

/** One duelist's totals in one check: as it stands, and when their stance gives them advantage. */
export interface CheckDistributions {
  plain: Distribution;
  favoured: Distribution;
}

export type Chances = Record<Winner, number>;

/** How an opposed check comes out. `edge` is added to a's total, and a lead of less than `margin` is a tie. */
export function opposed({ a, b }: BySeat<Distribution>, edge = 0, margin = 1): Chances {
  const chances = { a: 0, b: 0, tie: 0 };
  a.forEach((p, x) => b.forEach((q, y) => (chances[higherOf(Math.trunc((x + edge - y) / margin), 0)] += p * q)));
  return chances;
}
