import type { Change } from "../engine/changes.ts";
import type { Range } from "../engine/numbers.ts";
import type { Outlook } from "../engine/odds/outlook.ts";
import type { Stamp } from "../engine/ports.ts";
import type { Controller, Duel, HistoryEntry, Play } from "../engine/record.ts";
import type { Ruleset, RulesetTypes } from "../engine/ruleset.ts";
import type { Decision } from "../engine/script.ts";
import type { BySeat, Seat } from "../engine/seats.ts";
import type { Refusal, Text } from "../engine/text.ts";

/** A form's values by name, as typed. A box that is not ticked has none. */
export type Fields = Record<string, string | undefined>;

/** The setup window's state. */
export interface Draft {
  creatures: BySeat<string>;
  controllers: BySeat<Controller>;
  practice: boolean;
  fields: Fields;
}

/** A button that sends one of the ruleset's own actions, or runs something in this browser. */
export type Button<Action = unknown> = { label: Text; icon: string; primary?: boolean } & (
  { action: Action } | { run(): unknown }
);

/** Markup from a template, in which every user's text has been escaped. */
export type Html = string;

/** A setup to fill the form from: a prepared duel's, or a live duel's with its state. */
export interface Earlier<T extends RulesetTypes> {
  setup: T["setup"];
  state?: T["state"];
}

export type SetupAction = (draft: Draft, target: HTMLElement) => Fields | null | Promise<Fields | null>;

/** One way to balance a duel. The higher the edge, the better for the first duelist; at 0 it does nothing. */
export interface Lever {
  range(draft: Draft): Range;
  fieldsAt(draft: Draft, edge: number): Fields;
  /** What was filled in. Its wording can use `{target}`. */
  describe(draft: Draft, edge: number): Text;
}

/** For a setup that names creatures besides the duelists, or that takes anything from their sheets. */
export interface PreparedView<T extends RulesetTypes> {
  others(setup: T["setup"]): string[];
  /** The setup to save, without what should be read on the night. */
  keep(setup: T["setup"], creatures: BySeat<string>): T["setup"];
  /** `recast` gives whoever takes a creature's place, which is empty for nobody. */
  tonight(setup: T["setup"], creatures: BySeat<string>, recast: (creature: string) => string): T["setup"];
}

export interface SetupView<T extends RulesetTypes> {
  /** Whether this user may start one, for real or for practice. */
  offered(practice: boolean): boolean;
  /** Whether the setup window may open on it for this pair. */
  fits?(creatures: BySeat<string>): boolean;
  /** The first values of the ruleset's own fields. From an earlier setup, `read` must give that setup back. */
  prefill?(draft: Draft, earlier: Earlier<T> | null): Fields;
  /** The ruleset's own fields. They are drawn again only when one marked `data-redraw` changes, or after an action. */
  fields?(draft: Draft): Promise<Html>;
  /** By the `data-action` of a button in `fields`. What it returns counts as typed, and undefined unticks a box. */
  actions?: Record<string, SetupAction>;
  read(draft: Draft): T["setup"] | Refusal;
  /** Breakdowns and warnings, drawn again as the user types. */
  insight?(draft: Draft, setup: T["setup"]): Promise<Html>;
  prepared?: PreparedView<T>;
  /** Ways to balance besides a bonus, worded by the keys `<kind>.lever.<name>`. */
  levers?: Record<string, Lever>;
  /** Its forecast takes people to play casually, unless it is told otherwise. */
  asksSkill?: boolean;
  /** The action that saves an edited setup, where a live duel can be edited. */
  edit?(setup: T["setup"], opened: Duel<T>): T["action"];
}

/** Named house rules, as their ruleset reads them. They are a part of its setup. */
export interface HouseSet<Rules extends object = object> {
  name: string;
  /** An example's English name in lower case, by which a macro finds it in any language. */
  id?: string;
  rules: Rules;
}

export interface HouseView<T extends RulesetTypes = RulesetTypes, Rules extends object = object> {
  /** From a saved set or a file. No rules at all are an empty object. */
  read(given: unknown): Rules | Refusal;
  examples(): HouseSet<Rules>[];
  fieldsOf(rules: Rules): Fields;
  readFields(fields: Fields): Rules | Refusal;
  /** As they are written to a file, for another world. */
  portable?(rules: Rules): Rules;
  /** A sentence for each rule in force, which every user may read. */
  describe(duel: Duel<T>): string[];
}

export interface SecretView<T extends RulesetTypes> {
  /** The panel's inputs have a `data-field`; a button with `data-action="lock"` may have one too, and a value. */
  panel(duel: Duel<T>, seat: Seat, picked: Fields): Promise<Html>;
  read(picked: Fields, duel: Duel<T>, seat: Seat): T["choice"] | Refusal;
  describe(choice: T["choice"], duel: Duel<T>, seat: Seat): string;
}

/** The score or the health under a portrait. */
export interface Gauge {
  label: string;
  fraction?: number;
}

export interface StageView<T extends RulesetTypes> {
  /**
   * The middle of the duel window, and the same in words for screen readers. `report` is the latest play's, finished
   * or not. Inputs with a `data-seat` and a `data-field` come back in `picked`.
   */
  draw(duel: Duel<T>, report: T["report"] | null, picked: BySeat<Fields>): Promise<{ html: Html; spoken: Html }>;
  /** What each of a decision's options does, which makes cards of them. Null leaves them plain buttons. */
  explain?(duel: Duel<T>, play: Play, decision: Decision): Html[] | null;
  /** As far as this user may know it. */
  gauge?(duel: Duel<T>, seat: Seat): Gauge;
  /** Stands between the portraits, in place of the ruleset's icon. */
  score?(duel: Duel<T>): BySeat<number> | null;
  /** By the `data-action` of its own markup. The stage is drawn again after each. */
  actions?: Record<string, { run(duel: Duel<T>, target: HTMLElement): unknown }["run"]>;
  buttons?(duel: Duel<T>): Button<T["action"]>[];
  /** Language keys for the GM's End, where it does something other than end a duel. */
  endButton?: { label?: string; hint?: string };
}

/** One seat's part in a past round. `badge` stands beside the icon, and `detail` after the name. */
export interface PastChoice {
  icon: string;
  name: string;
  badge?: string;
  detail?: string;
}

export interface HistoryView<T extends RulesetTypes> {
  describe(side: HistoryEntry["seats"][Seat], duel: Duel<T>): PastChoice;
  /** A line under the recap. */
  summary?(duel: Duel<T>, publicly: boolean): string;
}

/** When a duel's window opens and closes, beyond invitations, secret choices and decisions. */
export interface AttentionView<T extends RulesetTypes> {
  /** Whether people with no part in it see its window open by itself. */
  drawsSpectators?: boolean;
  /** Names what this user is wanted for. A new name opens the window again. */
  summons?(duel: Duel<T>): string | null;
  /** Whether someone else is summoned, and so can be nudged. */
  awaitsOthers?(duel: Duel<T>): boolean;
  /** Whether it ended with nothing to show, so that its window closes by itself. */
  dismissed?(duel: Duel<T>): boolean;
  /** Whether its card tells all, so that its window closes by itself a few seconds after the end. */
  closesAtEnd?: boolean;
  /** Whether a fight goes on around it, so that its window folds away while it has nothing to ask. */
  foldsAway?(duel: Duel<T>): boolean;
}

export interface Played<T extends RulesetTypes> {
  play: Play<T["input"]>;
  report: T["report"] | null;
  undone: boolean;
}

/** Everyone reads the same card, so its markup names no hidden creature. */
export interface Card {
  /** Cards with one key are one message, updated in place. */
  key: string;
  html: Html;
  /** It stands for the whole duel, so it always has the outcome, and never one play's flags. */
  running?: boolean;
  /** It never has the outcome. */
  minor?: boolean;
  /** The seats that strike at the other on the map when the card is first posted. */
  beams?: Seat[];
}

/** What a ruleset gives the shared windows. Its name and blurb are the language keys `<kind>.title` and `.blurb`. */
export interface RulesetView<T extends RulesetTypes = RulesetTypes> {
  ruleset: Ruleset<T>;
  icon: string;
  /** The id of its page in the handbook. */
  page?: string;
  setup: SetupView<T>;
  stage: StageView<T>;
  /** For a finished or undone play or, without one, for the duel's start or end. Null posts nothing. */
  card(duel: Duel<T>, played: Played<T> | null): Promise<Card | null>;

  /** What the GM should know before one of its own kinds of change is taken back. */
  changedSince?(change: Change, stamp: Stamp): Text[];
  /** Heads a result that "wins" or "a draw" would misname. */
  headline?(duel: Duel<T>): Text | null;
  secret?: SecretView<T>;
  house?: HouseView<T>;
  history?: HistoryView<T>;
  /** Where a duel can name a stance otherwise than the language key `<kind>.stance.<stance>`. */
  stanceName?(stance: string, duel: Duel<T>): string;
  attention?: AttentionView<T>;
  odds?(duel: Duel<T>): Promise<Outlook | Refusal>;
}

let views: ReadonlyMap<string, RulesetView> = new Map();

export function registerViews(byKind: ReadonlyMap<string, RulesetView>): void {
  views = byKind;
}

export const allViews = (): RulesetView[] => [...views.values()];

export function viewOf({ kind }: { kind: string }): RulesetView {
  const view = views.get(kind);
  if (!view) throw new Error(`No view is registered for "${kind}".`);
  return view;
}
