import type { AutomaticStyle, Stored } from "../record.ts";
import type { AutomaticSeat } from "../ruleset.ts";
import { other } from "../seats.ts";
import { againstHabits, type Shown } from "./habits.ts";
import { drawFrom, minimax, type Mix, type Payoffs } from "./mix.ts";

/** How an automatic duelist mixes its tactics. It sees the game and the rounds already shown, and nothing else. */
export function mixOf(style: AutomaticStyle, payoffs: Payoffs, history: readonly Shown[]): Mix {
  if (style === "random") return payoffs.map(() => 1 / payoffs.length);
  return minimax(style === "adaptive" ? againstHabits(payoffs, history) : payoffs).mix;
}

/** Draws an automatic seat's next tactic, as a row of `game`. */
export function drawTactic(
  { duel, seat, style, random }: AutomaticSeat<Stored>,
  triangle: readonly string[],
  game: Payoffs,
): number {
  const history = duel.history.map(({ seats }): Shown => ({
    own: triangle.indexOf(seats[seat].stance),
    opposing: triangle.indexOf(seats[other(seat)].stance),
  }));
  return drawFrom(mixOf(style, game, history), random);
}
