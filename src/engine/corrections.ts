import { refuse, type Refusal, type Text } from "./text.ts";
import { copyOf, type Duel, type DuelRecord } from "./record.ts";
import { fitsPoint, replay } from "./replay.ts";
import { rulesetOf, type Rulesets } from "./ruleset.ts";
import { checkRoom } from "./start.ts";
import { chooseAgain, clearEffects, newAttempt, oweCard, oweRevert, takeBackFinale } from "./transitions.ts";

type Latest = NonNullable<Duel["latest"]>;

/** An ending that no play brought about, such as a yield, is undone by itself. */
const endedOutsidePlay = (duel: Duel): boolean => duel.result !== null && duel.result.during !== "playing";

export const canUndo = (duel: Duel): boolean =>
  endedOutsidePlay(duel) ? duel.result?.during !== "inviting" : duel.latest !== null;

export const canOverrule = (duel: Duel): boolean => duel.latest !== null && !endedOutsidePlay(duel);

function revive(record: DuelRecord, duel: Duel, rulesets: Rulesets): Refusal | null {
  if (!duel.result) return null;
  const refusal = checkRoom(record, duel, rulesets) ?? rulesetOf(duel, rulesets).finale?.checkRevival(duel);
  if (refusal) return refusal;
  takeBackFinale(duel);
  duel.result = null;
  return null;
}

function rewind(duel: Duel, { play, state, history }: Latest): void {
  oweRevert(duel, play);
  clearEffects(duel);
  duel.state = copyOf(state);
  duel.history = [...history];
  duel.number = play.number;
}

export function undo(record: DuelRecord, duel: Duel, rulesets: Rulesets): Refusal | null {
  if (!canUndo(duel)) return refuse("refusal.nothingToUndo");
  const { latest, result } = duel;
  const onlyTheEnding = endedOutsidePlay(duel);
  const refusal = revive(record, duel, rulesets);
  if (refusal) return refusal;

  const notice: Text = { key: "notice.undone", code: "undone" };
  if (onlyTheEnding || !latest) {
    newAttempt(duel, result?.during ?? "between");
    duel.notices = [notice];
    oweCard(duel);
    return null;
  }
  rewind(duel, latest);
  duel.latest = null;
  chooseAgain(duel, notice);
  rulesetOf(duel, rulesets).reopen?.(duel, latest.play);
  oweCard(duel, latest.play, true);
  return null;
}

/** Takes the play's changes back and plays it again on the same dice, with the GM's values in place. */
export function overrule(
  record: DuelRecord,
  duel: Duel,
  values: Record<string, string | number | null>,
  rulesets: Rulesets,
): Refusal | null {
  const { latest } = duel;
  if (!latest || !canOverrule(duel)) return refuse("refusal.nothingToOverrule");
  const { play } = latest;
  const { points } = replay(rulesetOf(duel, rulesets), duel, play);
  const overrules = new Map(Object.entries(play.overrules));
  for (const [key, value] of Object.entries(values)) {
    const point = points.find((each) => each.key === key);
    if (point && value === null) overrules.delete(key);
    else if (point && fitsPoint(point, value)) overrules.set(key, value);
    else return refuse("refusal.notOffered");
  }
  const refusal = revive(record, duel, rulesets);
  if (refusal) return refusal;

  rewind(duel, latest);
  newAttempt(duel, "playing");
  duel.notices = [];
  play.overrules = Object.fromEntries(overrules);
  play.answers = Object.fromEntries(Object.entries(play.answers).filter(([key]) => !/^(look|apply)\//.test(key)));
  play.take++;
  return null;
}
