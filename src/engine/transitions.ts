import type { Winner } from "./seats.ts";
import { isPayment } from "./script.ts";
import type { Text } from "./text.ts";
import { LIMITS } from "./limits.ts";
import { pack } from "./made.ts";
import { copyOf, type Duel, type HistoryEntry, type Play, type Stored } from "./record.ts";
import { behindLosses } from "./taken.ts";

export const newPlay = <Input>(duel: Duel, name: string, input: Input): Play<Input> => ({
  id: `${duel.id}/${duel.attempt}/${name}`,
  number: duel.number,
  input,
  answers: {},
  overrules: {},
  take: 0,
  made: [],
  inReview: false,
});

/** Makes every intent sent so far stale, and forgets the locks. */
export function newAttempt(duel: Duel, phase: Duel["phase"]): void {
  duel.phase = phase;
  duel.attempt++;
  duel.locks = { a: null, b: null };
}

export function oweCard(duel: Duel, play: Play | null = null, undone = false): void {
  duel.chores.push({
    kind: "card",
    play: play && copyOf({ ...play, made: pack(behindLosses(play)), earlier: [] }),
    undone,
  });
}

export function oweRevert(duel: Duel, play: Play): void {
  duel.chores.push({ kind: "revert", play: copyOf(play), chained: play === duel.finale?.play });
}

export function takeBackFinale(duel: Duel): void {
  if (duel.finale) oweRevert(duel, duel.finale.play);
  duel.finale = null;
}

/** Whatever a main play does after its conclusion is told on one further card. */
export const sequelOf = (play: Play): Play => ({ ...play, id: `${play.id}/sequel` });

export const isSequel = (play: Play): boolean => play.id.endsWith("/sequel");

/** Gives back what was spent on a play that is dropped before anything else of it has landed. */
function refund(duel: Duel, play: Play): void {
  if (!play.made?.length || play.earlier?.length || !play.made.every(({ batch }) => isPayment(batch))) return;
  oweRevert(duel, copyOf(play));
  play.made = [];
}

export function clearEffects(duel: Duel): void {
  for (const aside of duel.asides) refund(duel, aside);
  if (duel.hasEffects) duel.chores.push({ kind: "sweep" });
  duel.hasEffects = false;
  duel.hasSequel = false;
  duel.asides = [];
  duel.asideKeys = [];
}

export function chooseAgain(duel: Duel, notice: Text): void {
  newAttempt(duel, "choosing");
  duel.notices = [notice];
}

/** Opens the next exchange or bout, which ends the last one's timed effects. */
export function openRound(duel: Duel): void {
  clearEffects(duel);
  newAttempt(duel, "choosing");
  duel.number++;
  duel.notices = [];
}

export function beginPlay<T extends Stored>(duel: Duel<T>, input: T["input"], inReview: boolean): void {
  const play = { ...newPlay(duel, "main", input), inReview };
  duel.latest = { play, state: copyOf(duel.state), history: [...duel.history] };
  duel.phase = "playing";
  duel.locks = { a: null, b: null };
  duel.notices = [];
}

/** Queues a play beside the main one, unless one with this key has been queued since the round opened. */
export function beginAside<T extends Stored>(duel: Duel<T>, key: string, input: T["input"]): boolean {
  if (duel.asideKeys.includes(key)) return false;
  duel.asideKeys.push(key);
  duel.asides.push(newPlay(duel, key, input));
  return true;
}

export function remember(duel: Duel, entry: HistoryEntry): void {
  duel.history = [...duel.history, entry].slice(-LIMITS.historyEntries);
}

/** Timed effects stay; the ruleset decides when they go. */
export function endDuel(duel: Duel, winner: Winner | null, reason: Text): void {
  const during = duel.phase;
  duel.result = { winner, reason, during };
  duel.invited = [];
  newAttempt(duel, "ended");
  // A play that ends the duel says so on its own card, and the notices are its own.
  if (during === "playing") return;
  duel.notices = duel.notices.filter(({ code }) => code === "leftBehind");
  oweCard(duel);
}

export function callOff(duel: Duel, reason: Text): void {
  const interrupted = duel.phase === "playing";
  if (interrupted && duel.latest) refund(duel, duel.latest.play);
  if (duel.phase !== "ended") endDuel(duel, null, reason);
  if (interrupted) oweCard(duel);
  clearEffects(duel);
}
