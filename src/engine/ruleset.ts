import type * as v from "valibot";
import type { Change } from "./changes.ts";
import type { Decision, Script } from "./script.ts";
import type { BySeat, Seat } from "./seats.ts";
import type { Refusal } from "./text.ts";
import type { User } from "./ports.ts";
import type { AutomaticStyle, Duel, Play, Stored } from "./record.ts";

export interface RulesetTypes extends Stored {
  choice: unknown;
  action: unknown;
  report: unknown;
}

type Schema<T> = v.GenericSchema<unknown, T>;

/** What an automatic duelist knows: the public duel, which never holds the other seat's choice. */
export interface AutomaticSeat<T extends Stored> {
  duel: Duel<T>;
  seat: Seat;
  style: AutomaticStyle;
  random: () => number;
}

/** Both duelists choose in secret, and the pair of choices begins a play. */
export interface SecretChoices<T extends RulesetTypes> {
  schema: Schema<T["choice"]>;
  check(duel: Duel<T>, seat: Seat, choice: T["choice"]): Refusal | null;
  snapshot(duel: Duel<T>, choices: BySeat<T["choice"]>): T["input"] | Refusal;
}

/** A seat can be played by nobody. */
export interface AutomaticPlay<T extends RulesetTypes> {
  choose(at: AutomaticSeat<T>): Promise<T["choice"] | null>;
  decide?(at: AutomaticSeat<T>, decision: Decision, report: T["report"] | null): Promise<string>;
}

/** Intents that only this ruleset knows. */
export interface OwnActions<T extends RulesetTypes> {
  schema: Schema<T["action"]>;
  act(duel: Duel<T>, action: T["action"], sender: User): Refusal | null;
}

/** Something is played once the duel has ended, such as paying a wager. */
export interface Finale<T extends RulesetTypes> {
  input(duel: Duel<T>): T["input"] | null;
  /** Why it cannot be taken back, which keeps the duel ended. */
  checkRevival(duel: Duel<T>): Refusal | null;
}

/** How long an ended duel stays in the record. Each has its own number of places. */
export type Keeping = "always" | "forUndo" | "briefly";

/** What an overruling must know of this ruleset's changes, to tell what is the same in two takes. */
export interface ChangeRules {
  /** Its smallest parts, each of which can be made and taken back alone under one stamp. */
  split(change: Change): Change[];
  /** Whether a change must land anew once `other` is taken back. */
  dependsOn(change: Change, other: Change): boolean;
  /** Whether one of the same play's changes takes it off again. */
  isSpentBy(change: Change, others: Change[]): boolean;
  /** Whether a sweep of timed effects leaves nothing of it. */
  isTimed(change: Change): boolean;
}

/** A ruleset, as the driver sees it. Methods that take a duel may edit it; the driver saves the edit. */
export interface Ruleset<T extends RulesetTypes = RulesetTypes> {
  kind: string;
  schemas: { [Part in keyof Stored]: Schema<T[Part]> };
  /** A creature can be in only one live duel of the rulesets that set this. */
  exclusive: boolean;

  /** Judges a new duel, whose seats are already checked, and returns its first state. It may invite seats. */
  admit(duel: Duel<Stored & Pick<T, "setup">>, sender: User): { state: T["state"] } | Refusal;
  /** Why an acceptance, already noted in the duel, cannot stand. */
  checkAccept?(duel: Duel<T>): Refusal | null;
  /** Reacts to the world: opens the next round, begins a play or an aside, or ends the duel. Must settle. */
  advance(duel: Duel<T>): void;
  script(input: T["input"]): Script<T["report"], T["report"]>;
  /** Takes a finished main play into the duel's state, and may end the duel. */
  conclude(duel: Duel<T>, play: Play<T["input"]>, report: T["report"]): void;
  /** Follows an undo. Without it, both choose again. */
  reopen?(duel: Duel<T>, undone: Play<T["input"]>): void;
  /** Without it, an ended duel is kept for undo. */
  keeping?(duel: Duel<T>): Keeping;
  /** Each duelist's allies, whose features can reach a roll. Without it they go by their tokens' disposition. */
  allies?(duel: Duel<T>): BySeat<string[]>;
  /** Every creature that some take of a play could hurt or help. */
  reaches?(input: T["input"]): string[];

  secret?: SecretChoices<T>;
  automatic?: AutomaticPlay<T>;
  actions?: OwnActions<T>;
  finale?: Finale<T>;
  changes?: ChangeRules;
}

export type Rulesets = ReadonlyMap<string, Ruleset>;

export function rulesetOf(duel: Duel, rulesets: Rulesets): Ruleset {
  const ruleset = rulesets.get(duel.kind);
  if (!ruleset) throw new Error(`No ruleset is registered for "${duel.kind}".`);
  return ruleset;
}

/** A duel's parts are validated against its ruleset's schemas whenever the record is opened. */
export const isOf = <T extends RulesetTypes>(ruleset: Ruleset<T>, duel: Duel): duel is Duel<T> =>
  duel.kind === ruleset.kind;
