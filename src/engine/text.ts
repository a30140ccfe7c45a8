import * as v from "valibot";
import type { BySeat, Seat } from "./seats.ts";

/** Words for a person, kept as data so that each browser shows them in its own language. */
export const TextSchema = v.object({
  /** A language key below `DUELS.` */
  key: v.string(),
  /** `coin` and `ability` are keys of dnd5e's, and are shown by their names. */
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  /** Placeholders whose values are themselves language keys. */
  terms: v.optional(v.record(v.string(), v.string())),
  /** The creature that fills `{name}`, so that a hidden token's name is never stored. */
  who: v.optional(v.string()),
  /** It is that creature's double, who faces it in practice. */
  double: v.optional(v.boolean()),
  /** Set on the few that code reacts to, so that any wording can change freely. */
  code: v.optional(v.picklist(["endedByGm", "undone", "leftBehind", "notSent", "gmOnly"])),
});
export type Text = v.InferOutput<typeof TextSchema>;

export type Subject = Pick<Text, "who" | "double">;

/** Makes a text about a duelist. In practice one creature can have both seats. */
export function subjectOf(seats: BySeat<{ creature: string } | string>, seat: Seat): Subject {
  const [a, b] = [seats.a, seats.b].map((each) => (typeof each === "string" ? each : each.creature));
  return seat === "a" ? { who: a } : { who: b, ...(a === b && { double: true }) };
}

/** An expected "no", with its reason. */
export interface Refusal {
  refused: Text;
}

export const refuse = (key: string, rest: Omit<Text, "key"> = {}): Refusal => ({ refused: { key, ...rest } });

export const gmOnly = (): Refusal => refuse("refusal.gmOnly", { code: "gmOnly" });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && "refused" in value;

/** A typed title or name on one line, without the characters that are unseen or that reorder the text around them. */
export const oneLine = (typed: string): string =>
  typed
    .replaceAll(/[\u200b\u202a-\u202e\u2066-\u2069]/g, "")
    .replaceAll(/[\s\p{Cc}]+/gu, " ")
    .trim();
