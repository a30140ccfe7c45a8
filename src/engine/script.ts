import * as v from "valibot";
import type { Change } from "./changes.ts";
import type { Matter } from "./matter.ts";
import { WholeSchema, type Range } from "./numbers.ts";
import type { DriverPorts, World } from "./ports.ts";
import type { About, Duel, Play } from "./record.ts";
import type { Seat } from "./seats.ts";
import { TextSchema, type Text } from "./text.ts";

/** A d20 roll that goes through the creature's sheet. */
export interface D20Test {
  who: string;
  /** A `check` adds full proficiency, exactly once. An `ability` check is the sheet's own. */
  type: "arcana" | "check" | "ability" | "save";
  ability: string;
  /** Makes a `check` that skill's, with the proficiency that the sheet has in it. */
  skill?: string;
  bonus?: number;
  advantage?: boolean;
  disadvantage?: boolean;
  dc?: number;
  /** Players are told neither the DC nor a chance that would give it away. */
  hidesDc?: boolean;
  /** Makes it a spell's attack roll. The check stands in where the sheet holds no attack for that spell. */
  attack?: { item: string; activity: string | null; target: string };
  /** Who forces the save, which makes it a save against magic. Some of a Mage Duel's rows depend on who it is. */
  forcedBy?: string;
  /** What the save is against: conditions, damage types, and "spell" for a spell. */
  against?: string[];
}

const ROLL_MODES = ["normal", "advantage", "disadvantage"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

export const TestedSchema = v.object({
  total: v.number(),
  /** Every d20 thrown, and the one that counts. */
  dice: v.array(WholeSchema),
  kept: WholeSchema,
  mode: v.picklist(ROLL_MODES),
  /** The least that the d20 counts for, as with Reliable Talent. */
  floor: v.optional(WholeSchema),
  /** What the sheet added, as far as it can be named. A negative count of dice subtracts. */
  parts: v.optional(
    v.object({
      ability: v.number(),
      proficiency: v.number(),
      dice: v.array(v.object({ count: WholeSchema, faces: WholeSchema, total: v.number() })),
    }),
  ),
});
export type Tested = v.InferOutput<typeof TestedSchema>;

export const RolledSchema = v.object({ total: v.number(), dice: v.array(WholeSchema) });
export type Rolled = v.InferOutput<typeof RolledSchema>;

export interface Option {
  value: string;
  label: Text;
}

/** An open question for a person. */
export interface Decision {
  key: string;
  asks: { seat: Seat } | { creature: string } | "gm";
  prompt: Text;
  options: Option[];
  /** For answers that are typed rather than picked: the reason that one is not acceptable. */
  check?: (value: string) => Text | null;
  /** Why an answer cannot stand in the world as it is now. Asked once, when the answer arrives. */
  vet?: (value: string, world: World) => Text | null;
  /** The answer that spends nothing, which the GM can give for everyone at once. */
  fallback?: string;
  /** An automatic duelist's answer, where that does not depend on its ruleset. */
  automatic?: string;
  /** What the window shows beside the question. */
  matter?: Matter;
}

/** A value that the GM may overrule. */
export type Rulable = { key: string; label: Text; isDamage?: boolean } & (
  { value: number; range: Range } | { value: string; options: Option[] }
);

export interface Throw {
  who: string;
  dice: number[];
}

/** What the driver has at hand while it runs a play. */
export interface Driving {
  duel: Duel;
  play: Play;
  ports: DriverPorts;
}

export type Need<Report = never> =
  | { kind: "roll"; key: string; formula: string }
  | { kind: "test"; key: string; test: D20Test }
  | { kind: "look"; key: string; read: (play: string) => unknown; about?: About; otherwise?: unknown }
  | { kind: "throw"; key: string; throws: Throw[] }
  | { kind: "consult"; key: string; read: (at: Driving) => unknown; unless: string[] }
  | { kind: "apply"; key: string; changes: Change[] }
  | { kind: "decide"; decisions: Decision[]; race?: boolean }
  | { kind: "rulable"; point: Rulable }
  | { kind: "show"; report: Report };

/**
 * Rules as straight-line code that yields whatever it cannot know. Answers are stored by key, and the script is
 * played again from the top whenever it is needed, so it must depend on nothing but its arguments and the answers.
 */
export type Script<Result, Report = never> = Generator<Need<Report>, Result, unknown>;

export function* roll(key: string, formula: string): Script<Rolled> {
  // With the formula in the key, an overruling that changes it gets new dice.
  return v.parse(RolledSchema, yield { kind: "roll", key: `${key}|${formula}`, formula });
}

export function* rollDice(key: string, count: number, faces: number): Script<Rolled> {
  return count > 0 ? yield* roll(key, `${count}d${faces}`) : { total: 0, dice: [] };
}

export function* test(key: string, d20Test: D20Test): Script<Tested> {
  return v.parse(TestedSchema, yield { kind: "test", key, test: d20Test });
}

/**
 * Reads the world once. The answer is stored, and outlasts an overruling unless that changes what it is `about`.
 * With a table for `about`, only the parts of the answer under the keys that differ are read afresh.
 */
export function* look<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  read: () => T | Promise<T>,
  about?: About,
): Script<T> {
  return v.parse(schema, yield { kind: "look", key: `look/${key}`, read, about });
}

/**
 * Reads the world only where an overruling has led the script somewhere new, since time has passed by then. Anywhere
 * else it gives `otherwise`, and stores nothing. `read` is given the play's id.
 */
export function* lookAgain<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  read: (play: string) => T,
  otherwise: T,
): Script<T> {
  return v.parse(schema, yield { kind: "look", key: `look/${key}`, read, otherwise });
}

/**
 * Reads the world once and for good, since what people chose then must outlast an overruling. It gives null in a play
 * that was stored without it, which shows in already having one of the answers `unless`.
 */
export function* consult<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  read: (at: Driving) => T | Promise<T>,
  unless: string[] = [],
): Script<T | null> {
  return v.parse(v.nullish(schema, null), yield { kind: "consult", key: `consult/${key}`, read, unless });
}

/** Shows d20s that are already rolled as 3D dice, where the table has them, and waits until they lie still. */
export function* throwDice(key: string, throws: Throw[]): Script<void> {
  yield { kind: "throw", key: `throw/${key}`, throws };
}

export const FailuresSchema = v.array(TextSchema);

/** Changes the world, once. Returns a reason for each change that could not be made. */
export function* apply(key: string, changes: Change[]): Script<Text[]> {
  return changes.length > 0 ? v.parse(FailuresSchema, yield { kind: "apply", key: `apply/${key}`, changes }) : [];
}

const PAYMENT = "apply/paid/";

export const isPayment = (batch: string): boolean => batch.startsWith(PAYMENT);

/** Makes the changes that people have chosen to pay, which leave the GM nothing to review. */
export function* pay(key: string, changes: Change[]): Script<void> {
  if (changes.length > 0) yield { kind: "apply", key: PAYMENT + key, changes };
}

/** Waits while the GM reviews the result, so that what is read next is fresh when it is used. */
export function* approval(): Script<void> {
  yield { kind: "apply", key: "apply/nothing", changes: [] };
}

/** Asks several people at once. Returns the answers by key. */
export function* decide(decisions: Decision[]): Script<Record<string, string>> {
  return decisions.length > 0 ? v.parse(v.record(v.string(), v.string()), yield { kind: "decide", decisions }) : {};
}

/** Asks several people at once, until one gives more than the fallback. Returns that answer, or null if nobody does. */
export function* race(decisions: Decision[]): Script<{ key: string; value: string } | null> {
  if (decisions.length === 0) return null;
  const answers = v.parse(
    v.record(v.string(), v.optional(v.string())),
    yield { kind: "decide", decisions, race: true },
  );
  for (const { key, fallback } of decisions) {
    const value = answers[key];
    if (value !== undefined && value !== fallback) return { key, value };
  }
  return null;
}

export function* rulableNumber(point: Extract<Rulable, { range: Range }>): Script<number> {
  return v.parse(v.number(), yield { kind: "rulable", point });
}

export function* rulableOption<Value extends string>(
  key: string,
  label: Text,
  value: Value,
  options: { value: Value; label: Text }[],
): Script<Value> {
  const ruled = yield { kind: "rulable", point: { key, label, value, options } };
  return options.find((option) => option.value === ruled)?.value ?? value;
}

/** Publishes what is known so far, for the windows. */
export function* show<Report>(report: Report): Script<void, Report> {
  yield { kind: "show", report };
}
