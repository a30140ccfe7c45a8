import * as v from "valibot";
import type { Change } from "./changes.ts";
import { fingerprint } from "./made.ts";
import { clamp } from "./numbers.ts";
import type { About, Duel, Play } from "./record.ts";
import type { Ruleset } from "./ruleset.ts";
import { FailuresSchema, isPayment, type Decision, type Need, type Rulable, type Script } from "./script.ts";
import type { Text } from "./text.ts";

/** A change as the script asks for it, with the key of its batch. */
export interface Planned {
  change: Change;
  batch: string;
}

export type Wait =
  | Extract<Need, { kind: "roll" | "test" | "look" | "consult" | "throw" | "decide" }>
  | { kind: "apply"; key: string; changes: Planned[] }
  | { kind: "review" };

/** How far a play has come on its stored answers. */
export interface Progress<Report = unknown> {
  /** Null once the script has finished. */
  wait: Wait | null;
  report: Report | null;
  points: Rulable[];
  /** The GM's values that are in force, by their points' keys. */
  rulings: Play["overrules"];
  /** What each look so far was about. */
  looks: Record<string, About>;
  /** It has begun to land. */
  approved: boolean;
  /** The batches of changes that are made, or may be partly made. */
  batches: Planned[][];
  failures: Text[];
}

export function objectionTo(decision: Decision, value: unknown): Text | null {
  if (decision.options.some((option) => option.value === value)) return null;
  return decision.check && typeof value === "string" ? decision.check(value) : { key: "refusal.notOffered" };
}

export const fitsPoint = (point: Rulable, value: unknown): value is string | number =>
  "options" in point
    ? point.options.some((option) => option.value === value)
    : typeof value === "number" && Number.isInteger(value) && value === clamp(value, point.range);

/** Stores what a look has read. The parts of an earlier take's answer that are still about the same stay. */
export function noteLook(play: Play, { key, about }: Extract<Need, { kind: "look" }>, seen: unknown): void {
  const [was, old] = [play.about?.[key], play.answers[key]];
  delete play.about?.[key];
  play.answers[key] = seen;
  if (typeof was !== "object" || typeof about !== "object" || !old || !seen) return;
  Object.assign(seen, Object.fromEntries(Object.entries(old).filter(([part]) => was[part] === about[part])));
}

const isNewInTake = ({ about }: Play, look: string): boolean => !!about && !(look in about);

/** A script fed from a play's answers. Calling it again goes on from the last wait, with any answers added since. */
export function follow<Report>(play: Play, script: Script<Report, Report>): () => Progress<Report> {
  const progress: Progress<Report> = {
    wait: null,
    report: null,
    points: [],
    rulings: {},
    looks: {},
    approved: false,
    batches: [],
    failures: [],
  };
  const batches = new Map<string, Planned[]>();
  let step = script.next();

  function meet(need: Need<Report>): { answer: unknown } | { wait: Wait } {
    if (need.kind === "show") {
      progress.report = need.report;
      return { answer: null };
    }
    if (need.kind === "rulable") {
      const { key, value } = need.point;
      const ruled = play.overrules[key];
      progress.points.push(need.point);
      if (fitsPoint(need.point, ruled) && (play.ruledOn?.[key] ?? value) === value) progress.rulings[key] = ruled;
      return { answer: progress.rulings[key] ?? value };
    }
    if (need.kind === "decide") {
      const decisions = need.decisions.filter((decision) => objectionTo(decision, play.answers[decision.key]));
      const answered = need.decisions.filter((decision) => !decisions.includes(decision));
      const won = need.race && answered.some(({ key, fallback }) => play.answers[key] !== fallback);
      if (decisions.length > 0 && !won) return { wait: { kind: "decide", decisions } };
      return { answer: Object.fromEntries(answered.map(({ key }) => [key, play.answers[key]])) };
    }
    const answer = play.answers[need.key];
    if (need.kind === "consult" && need.unless.some((key) => key in play.answers)) return { answer: answer ?? null };
    if (need.kind === "look" && answer === undefined && "otherwise" in need && !isNewInTake(play, need.key)) {
      progress.looks[need.key] = "";
      return { answer: need.otherwise };
    }
    if (need.kind === "look" && answer !== undefined) {
      const { key, about = "" } = need;
      const was = play.about?.[key];
      if (was !== undefined && fingerprint(was) !== fingerprint(about)) return { wait: need };
      progress.looks[key] = about;
    }
    if (need.kind !== "apply") return answer === undefined ? { wait: need } : { answer };

    if (play.inReview && !isPayment(need.key)) return { wait: { kind: "review" } };
    progress.approved ||= !isPayment(need.key);
    if (need.changes.length === 0) return { answer: [] };
    const changes = need.changes.map((change) => ({ change, batch: need.key }));
    progress.batches = [...batches.set(need.key, changes).values()];
    if (answer === undefined) return { wait: { kind: "apply", key: need.key, changes } };
    progress.failures.push(...v.parse(FailuresSchema, answer));
    return { answer };
  }

  return () => {
    while (!step.done) {
      const met = meet(step.value);
      if ("wait" in met) return { ...progress, wait: met.wait };
      step = script.next(met.answer);
    }
    return { ...progress, report: step.value, wait: play.inReview ? { kind: "review" } : null };
  };
}

export const replay = <Input, Report>(
  ruleset: { script(input: Input): Script<Report, Report> },

  play: Play<Input>,
): Progress<Report> => follow(play, ruleset.script(play.input))();

/** The main play, if it has come as far as it can without the GM's approval. */
export function playInReview(duel: Duel, ruleset: Ruleset): Play | null {
  const play = duel.phase === "playing" ? duel.latest?.play : null;
  return play && replay(ruleset, play).wait?.kind === "review" ? play : null;
}
