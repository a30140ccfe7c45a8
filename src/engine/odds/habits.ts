import { sum } from "../numbers.ts";
import { dot, type Mix, type Payoffs } from "./mix.ts";

/** The stances shown in one earlier round, by their places in the triangle. */
export interface Shown {
  own: number;
  opposing: number;
}

/** A habit is a fixed step round the triangle: from its start, from their last stance, or from ours. */
const HABITS = [0, 1, 2].flatMap((step) => [
  () => step,
  (last?: Shown) => last && (last.opposing + step) % 3,
  (last?: Shown) => last && (last.own + step) % 3,
]);

/** How often someone with a habit keeps to it. */
const LOYALTY = 0.7;
/** The odds given to each habit before there is any evidence. */
const SUSPICION = 0.2;

/** For each stance, the belief that a habit leads the opponent there next. The rest of the belief is "no habit". */
export function readHabits(history: readonly Shown[]): Mix {
  const odds = [0, 0, 0];
  for (const habit of HABITS) {
    let evidence = 1;
    for (const [round, { opposing }] of history.entries()) {
      const guess = habit(history[round - 1]);
      if (guess !== undefined) evidence *= 3 * (guess === opposing ? LOYALTY : (1 - LOYALTY) / 2);
    }
    const next = habit(history.at(-1)) ?? 0;
    odds[next] = (odds[next] ?? 0) + SUSPICION * Math.max(0, evidence - 1);
  }
  return odds.map((each) => each / (1 + sum(odds)));
}

/**
 * The game against an opponent who follows their habit as far as we believe in it, and otherwise replies perfectly.
 * Replies come in threes, one for each stance.
 */
export function againstHabits(payoffs: Payoffs, history: readonly Shown[]): Payoffs {
  const habit = readHabits(history);
  const free = 1 - sum(habit);
  return payoffs.map((row) => row.map((gain, reply) => free * gain + dot(habit, row.slice(reply - (reply % 3)))));
}
