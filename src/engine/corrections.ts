import { objectionToRevival } from "./add-ons.ts";
import { foresee } from "./foresee.ts";
import { fingerprint } from "./made.ts";
import type { Context } from "./ports.ts";
import { copyOf, type Duel, type DuelRecord } from "./record.ts";
import { fitsPoint, replay } from "./replay.ts";
import { nextTake, withLaterEdits, type Rulings } from "./retake.ts";
import { rulesetOf, type Ruleset, type Rulesets } from "./ruleset.ts";
import { unchangedHitPoints } from "./hit-points-left.ts";
import { checkRoom } from "./start.ts";
import { refuse, type Refusal, type Text } from "./text.ts";
import { chooseAgain, clearEffects, newAttempt, oweCard, oweRevert, takeBackFinale } from "./transitions.ts";

type Latest = NonNullable<Duel["latest"]>;

/** An ending that no play brought about, such as a yield, is undone by itself. */
export const endedOutsidePlay = (duel: Duel): boolean => duel.result !== null && duel.result.during !== "playing";

export const canUndo = (duel: Duel): boolean =>
  endedOutsidePlay(duel) ? duel.result?.during !== "inviting" : duel.latest !== null;

export const canOverrule = (duel: Duel): boolean => duel.latest !== null && !endedOutsidePlay(duel);

/** What an overruling leaves as it was. */
interface Keeps {
  winner?: boolean;
  finale?: boolean;
}

function revive(record: DuelRecord, duel: Duel, rulesets: Rulesets, keeps: Keeps = {}): Refusal | null {
  const { result, attempt } = duel;
  if (!result) return null;
  const { finale } = rulesetOf(duel, rulesets);
  // A duel that is sure to end again at once needs no room, even if a duelist has gone on to another.
  const refusal =
    (keeps.winner ? null : checkRoom(record, duel, rulesets)) ?? (keeps.finale ? null : finale?.checkRevival(duel));
  if (refusal) return refusal;
  if (!keeps.finale) takeBackFinale(duel);
  // Any other ending is told on its play's card.
  if (endedOutsidePlay(duel) || !result.winner) {
    duel.chores.push({ kind: "card", play: null, undone: true, ending: { result, attempt } });
  }
  duel.result = null;
  return null;
}

function rewind(duel: Duel, { play, state, history }: Latest): void {
  duel.state = copyOf(state);
  duel.history = [...history];
  duel.number = play.number;
  duel.hasSequel = false;
}

/** Reopening a duel is of no use while the duelist who lost it is still down. */
function checkGoesOn(duel: Duel, ruleset: Ruleset): Refusal | null {
  const trial = copyOf(duel);
  ruleset.advance(trial);
  const who = trial.result?.reason.who;
  return who ? refuse("correction.stillDown", { who }) : null;
}

export function undo(record: DuelRecord, duel: Duel, rulesets: Rulesets): Refusal | null {
  if (!canUndo(duel)) return refuse("refusal.nothingToUndo");
  const { latest, result } = duel;
  const ruleset = rulesetOf(duel, rulesets);
  const onlyTheEnding = endedOutsidePlay(duel);
  const refusal = revive(record, duel, rulesets);
  if (refusal) return refusal;

  const notice: Text = { key: "notice.undone", code: "undone" };
  if (onlyTheEnding || !latest) {
    newAttempt(duel, result?.during ?? "between");
    duel.notices = [notice];
    oweCard(duel);
    return checkGoesOn(duel, ruleset);
  }
  const now = latest.since?.state ?? duel.state;
  oweRevert(duel, latest.play);
  clearEffects(duel);
  rewind(duel, latest);
  if (latest.concluded !== undefined) duel.state = withLaterEdits(duel.state, latest.concluded, now);
  duel.latest = null;
  chooseAgain(duel, notice);
  ruleset.reopen?.(duel, latest.play);
  oweCard(duel, latest.play, true);
  return null;
}

/** The duel as its next take will leave it. Null while dice or a decision are still to come. */
function outcomeOf(duel: Duel, next: Latest, ruleset: Ruleset): Duel | null {
  const { wait, report, certainPoints } = foresee(next.play, ruleset);
  if (wait || certainPoints < Infinity) return null;
  const trial: Duel = copyOf({ ...duel, latest: next, result: null, phase: "playing" });
  rewind(trial, next);
  ruleset.conclude(trial, next.play, report);
  return trial;
}

/** Whether the next take ends in the finale that has already been played, such as the same wager to the same winner. */
export function keepsFinale(duel: Duel, next: Latest, ruleset: Ruleset): boolean {
  if (!duel.result || !duel.finale || duel.finale.stoodAt !== undefined) return false;
  const trial = outcomeOf(duel, next, ruleset);
  return !!trial && fingerprint(ruleset.finale?.input(trial)) === fingerprint(duel.finale.play.input);
}

/** Plays the latest play again on the same dice, with the GM's values in place. Only the difference will land. */
export function overrule(record: DuelRecord, duel: Duel, values: Rulings, context: Context): Refusal | null {
  const { rulesets, world } = context;
  const { latest, state, phase, number, attempt, locks, clock } = duel;
  if (!latest || !canOverrule(duel)) return refuse("refusal.nothingToOverrule");
  const ruleset = rulesetOf(duel, rulesets);
  const { points, rulings } = replay(ruleset, latest.play);
  const given = Object.entries(values);
  const isOffered = ([key, value]: [string, unknown]): boolean =>
    points.some((point) => point.key === key && (value === null || fitsPoint(point, value)));
  if (!given.every(isOffered)) return refuse("refusal.notOffered");
  if (given.every(([key, value]) => value === (rulings[key] ?? null))) return null;

  const since = latest.since ?? { state, phase, number, attempt, locks, clock };
  const next = { ...latest, since, play: nextTake(duel, latest.play, values, ruleset) };
  const winner = duel.result?.winner;
  if (winner && outcomeOf(duel, next, ruleset)?.result?.winner === winner) next.keepsWinner = true;
  else delete next.keepsWinner;
  next.hitPoints &&= unchangedHitPoints(duel, ruleset, world);
  const refusal =
    (next.keepsWinner ? null : objectionToRevival(record, duel, context)) ??
    revive(record, duel, rulesets, { winner: next.keepsWinner, finale: keepsFinale(duel, next, ruleset) });
  if (refusal) return refusal;

  duel.latest = next;
  rewind(duel, next);
  newAttempt(duel, "playing");
  // The next round's locks are bound to its attempt, and will be put back.
  if (since.phase === "choosing" && since.attempt === attempt) duel.attempt = attempt;
  duel.notices = [];
  // While the new take waits for someone, the old result must not stand on its card.
  if (!latest.play.inReview && foresee(next.play, ruleset).wait) oweCard(duel, latest.play, true);
  return null;
}
