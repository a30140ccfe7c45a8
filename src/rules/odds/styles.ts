import { againstHabits, type Shown } from "./habits.ts";
import { minimax, type Mix, type Payoffs } from "./mix.ts";

export type Style = "random" | "cunning" | "adaptive";

/** How an automatic duelist mixes its moves. It sees the game and the rounds already shown, and nothing else. */
export function mixOf(style: Style, payoffs: Payoffs, history: readonly Shown[]): Mix {
  if (style === "random") return payoffs.map(() => 1 / payoffs.length);
  return minimax(style === "adaptive" ? againstHabits(payoffs, history) : payoffs).mix;
}
