import { bySeat } from "../../../engine/seats.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import type { Clock, World } from "../../../engine/ports.ts";
import { bothLocked, isLive } from "../../../engine/record.ts";
import { replay } from "../../../engine/replay.ts";
import { callOff, clearEffects, newAttempt, openRound } from "../../../engine/transitions.ts";
import { hpOf } from "./duelists.ts";
import { endIfBeaten, endIfDown } from "./endings.ts";
import { mageScript } from "./exchange-script.ts";
import { checkForms, fallenForms } from "./forms.ts";
import { pausedFor, watchForPause } from "./pause.ts";
import { keepRetorts } from "./retorts.ts";
import type { MageDuel, MageInput, MageWorld } from "./types.ts";

const clockOf = (duel: MageDuel, world: World): Clock | null => (duel.practice ? null : world.clock(duel));

/** Gives the combat's current round to the open exchange. Rounds only rise, so a rewind repeats nothing. */
function takeRound(duel: MageDuel, world: World): void {
  const clock = clockOf(duel, world);
  if (clock) duel.clock = { combat: clock.combat, round: Math.max(clock.round, duel.clock?.round ?? 0) };
}

/** A played exchange counts for the round that it first finished in, so its rows get their time and a replay takes none. */
export function keepRound(duel: MageDuel, world: World): void {
  takeRound(duel, world);
  const input = duel.latest?.play.input;
  if (!duel.clock || input?.type !== "exchange") return;
  duel.clock.round = input.round = Math.min(input.round ?? Infinity, duel.clock.round);
}

/** Whether the tracker has moved past the round of the duel's latest exchange. */
export const trackerIsAhead = (duel: MageDuel, world: World): boolean =>
  (clockOf(duel, world)?.round ?? 0) > (duel.clock?.round ?? 0);

/** An exchange that has begun to land is finished, whatever becomes of its combat. */
function isLanding(duel: MageDuel, world: MageWorld): boolean {
  const play = duel.phase === "playing" && duel.latest?.play;
  if (!play || play.inReview) return false;
  return play.take > 0 || replay({ script: (input: MageInput) => mageScript(input, world) }, play).approved;
}

export function followClock(duel: MageDuel, world: MageWorld): void {
  const clock = clockOf(duel, world);
  if (isLive(duel) && duel.clock && !clock && !isLanding(duel, world)) {
    // Undoing this ending then goes on without a combat.
    duel.clock = null;
    return callOff(duel, { key: "result.combatEnded" });
  }
  if (isLive(duel) && duel.phase !== "playing") {
    const gone = bySeat((seat) => !world.creature(duel.seats[seat].creature)?.hp);
    const down = bySeat((seat) => hpOf(duel, seat, world) === 0);
    // After an undo the GM has until the next exchange to bring the token back, or to undo further.
    const undone = duel.notices.some(({ code }) => code === "undone");
    if ((gone.a || gone.b) && !undone) endIfDown(duel, gone, ["gone", "bothGone"]);
    else endIfBeaten(duel, down, world);
    watchForPause(duel, world);
    // An exchange that was played just before the combat began is its first round's.
    if (duel.phase === "between" && !duel.clock && duel.hasEffects) keepRound(duel, world);
  }
  if (pausedFor(duel) || fallenForms(duel, world).length > 0) return;
  if (!isLive(duel)) {
    if (duel.hasEffects && (!clock || trackerIsAhead(duel, world))) clearEffects(duel);
  } else if (duel.phase === "between" && (duel.number === 0 || duel.practice || trackerIsAhead(duel, world))) {
    keepRetorts(duel, world);
    openRound(duel);
    takeRound(duel, world);
  } else if (!duel.clock) takeRound(duel, world);
}

export function moveClock(duel: MageDuel, how: "next" | "resolve" | "skip", world: MageWorld): Refusal | null {
  if (how === "next") {
    if (duel.phase !== "between" || duel.clock || pausedFor(duel)) return refuse("refusal.stale");
    const refusal = checkForms(duel, world);
    if (!refusal) openRound(duel);
    return refusal;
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
