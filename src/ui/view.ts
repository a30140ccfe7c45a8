import type { Controller, Duel, Play } from "../duel/record.ts";
import type { Ruleset, RulesetTypes } from "../duel/ruleset.ts";
import type { BySeat, Seat } from "../rules/seats.ts";
import type { Refusal, Text } from "../rules/text.ts";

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

type Context = object | Promise<object>;

/**
 * What a ruleset gives the shared windows. Each context goes to the template of the same name in
 * `templates/<kind>/`, and the ruleset's name and blurb are the language keys `<kind>.title` and `<kind>.blurb`.
 */
export interface RulesetView<T extends RulesetTypes = RulesetTypes> {
  ruleset: Ruleset<T>;
  icon: string;
  /** The id of its page in the handbook. */
  page: string;
  /** Whether people with no part in it see its window open by itself. */
  draws: boolean;

  /** Whether this user may start one, for real or for practice. */
  offered(practice: boolean): boolean;
  /** The first values of the ruleset's own fields; for a live duel that the GM edits, its current ones. */
  prefill(draft: Draft, editing: Duel<T> | null): Fields;
  /** The fields. They are drawn again only when one marked `data-redraw` changes. */
  setup(draft: Draft): Context;
  read(draft: Draft): T["setup"] | Refusal;
  /** Breakdowns, warnings and forecasts, drawn again as the user types. */
  insight(draft: Draft, setup: T["setup"]): Context;
  /** The action that saves an edited setup, where a live duel can be edited. */
  edit?(setup: T["setup"], opened: Duel<T>): T["action"];

  secret?: {
    /** The panel's inputs have a `data-field`; a button with `data-action="lock"` may have one too, and a value. */
    choice(duel: Duel<T>, seat: Seat, picked: Fields): Context;
    read(picked: Fields, duel: Duel<T>, seat: Seat): T["choice"] | Refusal;
    describe(choice: T["choice"], duel: Duel<T>, seat: Seat): string;
  };
  /** The score or the health under a portrait, as far as this user may know it. */
  standing(duel: Duel<T>, seat: Seat): { label: string; fraction?: number } | null;
  /**
   * The middle of the duel window. `report` is the latest play's, finished or not. Inputs with a `data-seat` and
   * a `data-field` come back in `picked`. The template "spoken" gets the same context, and is read out to screen readers.
   */
  stage(duel: Duel<T>, report: T["report"] | null, picked: BySeat<Fields>): Context;
  /** A click on a `data-action` of the stage's own, after which the stage is drawn again. */
  onAction?(duel: Duel<T>, action: string, target: HTMLElement): Promise<unknown>;
  /** Whether it ended with nothing to show, so that its window closes by itself. */
  dismissed?(duel: Duel<T>): boolean;
  buttons(duel: Duel<T>): Button<T["action"]>[];
  /** Whether this user is wanted for something other than an invitation, a secret choice or a decision. */
  summons?(duel: Duel<T>): string | null;
  /** Whether someone else is summoned, and so can be nudged. */
  awaitsOthers?(duel: Duel<T>): boolean;

  /**
   * The card for a finished or undone play or, without one, for the duel's start or end. Cards with one key are one
   * message, updated in place. Null posts nothing. `template` defaults to "card". A `running` card stands for the
   * whole duel, so it always has the outcome and never one play's marks. A `minor` one never has the outcome.
   * `beams` are the seats that strike at the other on the map when the card is first posted.
   */
  card(
    duel: Duel<T>,
    played: { play: Play<T["input"]>; report: T["report"] | null; undone: boolean } | null,
  ): { key: string; context: object; template?: string; running?: boolean; minor?: boolean; beams?: Seat[] } | null;
}
