import { other } from "../../../engine/seats.ts";
import { gmOnly, refuse, type Refusal } from "../../../engine/text.ts";
import { mayPlay } from "../../../engine/authority.ts";
import type { User } from "../../../engine/ports.ts";
import { acceptFor } from "../../../engine/seat-moves.ts";
import { endDuel, newAttempt, oweCard } from "../../../engine/transitions.ts";
import type { LiteAction, LiteDuel, LiteWorld } from "./types.ts";
import { checkAgreedPurses, checkPurse, checkStake, payoutOf, payoutOutcome } from "./wager.ts";

/** The call is no part of a bout, so it also goes into what undo and overrule put back. */
export function callNextPoint(duel: LiteDuel, from: number | null): void {
  duel.state.nextPointFrom = from;
  if (duel.latest) duel.latest.state.nextPointFrom = from;
}

function payAgain(duel: LiteDuel, sender: User, world: LiteWorld): Refusal | null {
  const payout = payoutOf(duel);
  if (!payout || !payoutOutcome(duel)?.unpaid) return refuse("refusal.stale");
  const loser = other(payout.winner);
  if (!mayPlay(sender, duel, loser)) return refuse("refusal.notYours");
  // A payment that stands from an earlier ending is first taken back, which the new attempt brings about.
  if (duel.finale?.stoodAt === undefined) duel.finale = null;
  newAttempt(duel, "ended");
  return checkPurse(duel, loser, world);
}

export function actInLiteDuel(duel: LiteDuel, action: LiteAction, sender: User, world: LiteWorld): Refusal | null {
  if (action.type === "pay") return payAgain(duel, sender, world);
  if (!sender.isGM) return gmOnly();
  if (action.type === "back") {
    const { stake } = duel.setup.duelists[action.seat];
    if (stake) stake.backed = true;
    return acceptFor(duel, action.seat) ?? checkStake(duel, action.seat, world) ?? checkAgreedPurses(duel, world);
  }
  if (duel.phase !== "choosing") return refuse("refusal.stale");
  if (action.type === "nextPoint") {
    callNextPoint(duel, action.on ? duel.number : null);
    oweCard(duel);
  } else endDuel(duel, "tie", { key: "lite.result.draw" });
  return null;
}
