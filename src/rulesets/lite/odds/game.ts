import { opposed, type Chances, type CheckDistributions } from "../../../engine/odds/check.ts";
import type { Distribution } from "../../../engine/odds/distribution.ts";
import { minimax, type Payoffs } from "../../../engine/odds/mix.ts";
import { beatenBy, higherOf, other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import { meetsTerms, scoreAfter, STARTING_SCORE, type Terms } from "../rules/terms.ts";

export interface LiteMatchup {
  /** Each duelist's checks, in the order of the stance triangle. */
  fencers: BySeat<{ checks: CheckDistributions[]; handicap: number }>;
  terms: Terms;
}

/** Stances go by their place in the triangle here, so that both kinds of duel are one game. */
const PLACES = [0, 1, 2] as const;

const totalsOf = ({ plain, favoured }: CheckDistributions, own: number, opposing: number): Distribution =>
  beatenBy<number>(PLACES, own) === opposing ? favoured : plain;

/** For first blood, a bout that does not meet the terms is as good as a tie. */
function judgeBout(terms: Terms, totalOfA: number, totalOfB: number): Winner {
  const winner = higherOf(totalOfA, totalOfB);
  if (winner === "tie" || terms.kind !== "firstBlood") return winner;
  const margin = Math.abs(totalOfA - totalOfB);
  return meetsTerms(terms, scoreAfter(STARTING_SCORE, winner), winner, margin) ? winner : "tie";
}

/** The chances of a bout, by a's stance and then b's. */
export function boutChances({ fencers: { a, b }, terms }: LiteMatchup): Chances[][] {
  return a.checks.map((checkOfA, stanceOfA) =>
    b.checks.map((checkOfB, stanceOfB) => {
      const totals = { a: totalsOf(checkOfA, stanceOfA, stanceOfB), b: totalsOf(checkOfB, stanceOfB, stanceOfA) };
      return opposed(totals, a.handicap - b.handicap, (totalOfA, totalOfB) => judgeBout(terms, totalOfA, totalOfB));
    }),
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
