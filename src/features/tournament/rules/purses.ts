import { refuse, type Refusal } from "../../../engine/text.ts";
import { isMade, type Amount, type Payment } from "./payments.ts";
import type { TournamentWorld } from "./world.ts";

export const checkCoin = ({ coin }: Amount, world: TournamentWorld): Refusal | null =>
  world.worthOf(coin) === undefined ? refuse("lite.refusal.noSuchCoin", { data: { coin } }) : null;

export const checkForm = ({ actor, who }: Pick<Payment, "actor" | "who">, world: TournamentWorld): Refusal | null =>
  world.purseOf(actor)?.isCopy ? refuse("tournament.refusal.transformed", { who }) : null;

/** `short` is the language key that says what the purse is too short for. */
export function checkPurse(
  { actor, who }: Pick<Payment, "actor" | "who">,
  coins: Amount,
  short: string,
  world: TournamentWorld,
): Refusal | null {
  const purse = world.purseOf(actor);
  const isShort = purse !== null && !purse.holds(coins);
  return checkForm({ actor, who }, world) ?? (isShort ? refuse(short, { who, data: { ...coins } }) : null);
}

/** Coins that were paid out can be taken back only while they are still there. */
export const checkStillHeld = (payments: Payment[], world: TournamentWorld): Refusal | null =>
  payments
    .filter((payment) => isMade(payment) && payment.by > 0)
    .map((payment) =>
      checkPurse(payment, { amount: payment.by, coin: payment.coin }, "tournament.refusal.spent", world),
    )
    .find(Boolean) ?? null;
