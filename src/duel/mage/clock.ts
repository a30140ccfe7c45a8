import { bySeat, higherOf, type BySeat } from "../../rules/seats.ts";
import { refuse, type Refusal } from "../../rules/text.ts";
import type { Clock, World } from "../ports.ts";
import { bothLocked, isLive } from "../record.ts";
import { callOff, clearEffects, endDuel, newAttempt, openRound } from "../transitions.ts";
import { hpOf } from "./duelists.ts";
import type { MageDuel } from "./types.ts";

const clockOf = (duel: MageDuel, world: World): Clock | null => (duel.practice ? null : world.clock(duel));

/** Gives the combat's current round to the open exchange. Rounds only rise, so a rewind repeats nothing. */
export function takeRound(duel: MageDuel, world: World): void {
  const clock = clockOf(duel, world);
  if (clock) duel.clock = { combat: clock.combat, round: Math.max(clock.round, duel.clock?.round ?? 0) };
}

/** Whether the tracker has moved past the round of the duel's latest exchange. */
export const trackerIsAhead = (duel: MageDuel, world: World): boolean =>
  (clockOf(duel, world)?.round ?? 0) > (duel.clock?.round ?? 0);

export function endIfDown(duel: MageDuel, down: BySeat<boolean>): void {
  if (!down.a && !down.b) return;
  const winner = higherOf(Number(down.b), Number(down.a));
  const who = duel.seats[down.a ? "a" : "b"].creature;
  endDuel(duel, winner, winner === "tie" ? { key: "result.bothDown" } : { key: "result.down", who });
}

export function followClock(duel: MageDuel, world: World): void {
  const clock = clockOf(duel, world);
  if (isLive(duel) && duel.phase !== "playing") {
    if (duel.clock && !clock) return callOff(duel, { key: "result.combatEnded" });
    endIfDown(
      duel,
      bySeat((seat) => hpOf(duel, seat, world) === 0),
    );
  }
  if (!isLive(duel)) {
    if (duel.hasEffects && (!clock || trackerIsAhead(duel, world))) clearEffects(duel);
  } else if (duel.phase === "between" && (duel.number === 0 || duel.practice || trackerIsAhead(duel, world))) {
    openRound(duel);
    takeRound(duel, world);
  } else if (!duel.clock) takeRound(duel, world);
}

export function moveClock(duel: MageDuel, how: "next" | "resolve" | "skip", world: World): Refusal | null {
  if (how === "next") {
    if (duel.phase !== "between" || duel.clock) return refuse("refusal.stale");
    openRound(duel);
    return null;
  }
  if (duel.phase !== "choosing" || !trackerIsAhead(duel, world)) return refuse("refusal.stale");
  if (how === "skip" && bothLocked(duel)) return refuse("refusal.bothLocked");
  takeRound(duel, world);
  if (how === "skip") {
    newAttempt(duel, "between");
    duel.notices = [{ key: "notice.skipped" }];
  }
  return null;
}
