import { other, type Seat } from "./seats.ts";
import { refuse, subjectOf, type Refusal } from "./text.ts";
import { mayPlay } from "./authority.ts";
import type { SeatMove } from "./intents.ts";
import type { User } from "./ports.ts";
import { bothLocked, type Duel } from "./record.ts";
import type { Ruleset } from "./ruleset.ts";
import { choiceIn, commitment, type Secret } from "./secrets.ts";
import { endDuel } from "./transitions.ts";

export function reveal(duel: Duel, seat: Seat, secret: Secret): Refusal | null {
  const lock = duel.locks[seat];
  if (!lock || !bothLocked(duel)) return refuse("refusal.stale");
  if (commitment(duel, seat, secret) !== lock.hash) return refuse("refusal.malformed");
  lock.choice = choiceIn(secret);
  return null;
}

export function acceptFor(duel: Duel, seat: Seat): Refusal | null {
  if (!duel.invited.includes(seat)) return refuse("refusal.stale");
  duel.invited = duel.invited.filter((each) => each !== seat);
  if (duel.invited.length === 0) duel.phase = "between";
  return null;
}

export const canYield = (duel: Duel, ruleset: Ruleset): boolean =>
  ruleset.secret !== undefined && (duel.phase === "between" || (duel.phase === "choosing" && !bothLocked(duel)));

export function makeSeatMove(duel: Duel, move: SeatMove, sender: User, ruleset: Ruleset): Refusal | null {
  const { seat } = move;
  const who = duel.seats[seat].creature;
  const lock = duel.locks[seat];
  // Whoever locked must still be able to reveal, even after the seat has changed hands.
  if (move.type === "reveal") {
    return lock?.by === sender.id ? reveal(duel, seat, move.secret) : refuse("refusal.notYours");
  }
  if (!mayPlay(sender, duel, seat)) return refuse("refusal.notYours");

  switch (move.type) {
    case "accept":
      return acceptFor(duel, seat) ?? ruleset.checkAccept?.(duel) ?? null;
    case "decline":
      // Until everyone has accepted, the challenger can back out too.
      if (duel.phase !== "inviting") return refuse("refusal.stale");
      endDuel(duel, null, { key: "result.declined", who });
      return null;
    case "lock":
      if (duel.phase !== "choosing") return refuse("refusal.stale");
      if (lock) return refuse("refusal.alreadyLocked", { who });
      duel.locks[seat] = { hash: move.hash, by: sender.id };
      return null;
    case "unlock":
      if (bothLocked(duel)) return refuse("refusal.bothLocked");
      if (!lock) return refuse("refusal.stale");
      if (lock.by !== sender.id && !sender.isGM) return refuse("refusal.alreadyLocked", { who });
      duel.locks[seat] = null;
      return null;
    case "yield":
      if (!canYield(duel, ruleset)) return refuse("refusal.cannotYield");
      endDuel(duel, other(seat), { key: "result.yielded", ...subjectOf(duel.seats, seat) });
      return null;
  }
}
