import { copyOf, type Play } from "./record.ts";
import { follow, noteLook, type Progress } from "./replay.ts";
import type { Ruleset } from "./ruleset.ts";
import type { Rolled, Tested } from "./script.ts";

const standIn = (total: number): Rolled & Tested => ({ total, dice: [], kept: 1, mode: "normal" });

export interface Foreseen extends Progress {
  /** How many of its points were met before the first die that has yet to be rolled. The rest are guesses. */
  certainPoints: number;
}

/**
 * Plays a copy of a play on, to its end or to a person's decision, and rolls and writes nothing. Changes are taken to
 * succeed, and `anyTotal` takes the place of dice that have yet to be rolled.
 */
export function foresee(play: Play, ruleset: Ruleset, anyTotal = 1): Foreseen {
  const copy: Play = { ...play, answers: { ...play.answers }, about: { ...play.about }, inReview: false };
  const resume = follow(copy, ruleset.script(play.input));
  let certainPoints = Infinity;
  for (;;) {
    const progress = resume();
    const { wait, points } = progress;
    const seen = wait?.kind === "look" ? wait.read(play.id) : null;
    if (!wait || !("key" in wait) || seen instanceof Promise) return { ...progress, certainPoints };
    if (wait.kind === "look") noteLook(copy, wait, copyOf(seen ?? null));
    else if (wait.kind === "apply" || wait.kind === "throw") copy.answers[wait.key] = [];
    else {
      copy.answers[wait.key] = wait.kind === "consult" ? null : standIn(anyTotal);
      certainPoints = Math.min(certainPoints, points.length);
    }
  }
}
