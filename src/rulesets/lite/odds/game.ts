import { FIRST_BLOOD_MARGIN, type Terms } from "../rules/terms.ts";
import { other, type BySeat, type Seat } from "../../../engine/seats.ts";
import { opposed, type Chances, type CheckDistributions } from "../../../engine/odds/check.ts";
import { minimax, type Payoffs } from "../../../engine/odds/mix.ts";
import type { Distribution } from "../../../engine/odds/distribution.ts";

export interface LiteMatchup {
  /** Each duelist's checks, in the order of the stance triangle. */
  fencers: BySeat<{ checks: CheckDistributions[]; handicap: number }>;
  terms: Terms;
}

/** Each stance beats the next in its triangle. */
const spreadOf = ({ plain, favoured }: CheckDistributions, own: number, opposing: number): Distribution =>
  (own + 1) % 3 === opposing ? favoured : plain;

/** The chances of a bout, by a's stance and then b's. For first blood, only a win by the margin counts. */
export function boutChances({ fencers: { a, b }, terms }: LiteMatchup): Chances[][] {
  const margin = terms.kind === "firstBlood" ? FIRST_BLOOD_MARGIN : 1;
  return a.checks.map((first, x) =>
    b.checks.map((second, y) =>
      opposed({ a: spreadOf(first, x, y), b: spreadOf(second, y, x) }, a.handicap - b.handicap, margin),
    ),
  );
}

/** The same chances by `seat`'s stance and then the opponent's. */
export const seenBy = (seat: Seat, bouts: Chances[][]): Chances[][] =>
  seat === "a" ? bouts : bouts.map((_, y) => bouts.flatMap((row) => row[y] ?? []));

/**
 * A bout as a matrix game, for `seat`, against one who replies perfectly or with the `replies` left to them.
 * A tie leaves the score as it is. So at any score, a point won gains (1 − share) and a point lost costs (share)
 * of the gap between the two scores that can follow, where share is the part of the points that `seat` can be sure
 * of. The gap only scales the game, which makes one mix the exact answer at every score.
 */
export function boutGame(bouts: Chances[][], seat: Seat, replies = (game: Payoffs): Payoffs => game): Payoffs {
  const seen = seenBy(seat, bouts);
  const at = (share: number): Payoffs =>
    replies(seen.map((row) => row.map((chances) => chances[seat] * (1 - share) - chances[other(seat)] * share)));
  let share = 0.5;
  for (let step = 0.25; step > 1e-11; step /= 2) share += minimax(at(share)).value > 0 ? step : -step;
  return at(share);
}
