import type { RulesetApi } from "../api/options.ts";
import type { SheetWork } from "../platform/dnd5e/sheets.ts";
import type { RulesetView } from "../ui/view.ts";

/** What the running module offers a ruleset. */
export interface Host {
  /** Wakes the driver and redraws the duels. Does nothing while there is no duel. */
  worldChanged(this: void): void;
  /** Whether a duel is live, or still has effects on the sheets. */
  isUnderWay(): boolean;
}

/** All of a ruleset that is fetched on demand. */
export interface RulesetParts {
  /** Its windows and cards, and through `view.ruleset` its rules. */
  view: RulesetView;
  api: RulesetApi;
  sheets?: SheetWork;
  /** Runs once, before any of its duels is driven or drawn. */
  start?(host: Host): void | Promise<void>;
  /** Runs whenever the record or a mailbox has changed. */
  refresh?(host: Host): void;
  /** Runs whenever a sheet, a token or the combat changes while a duel is under way. */
  worldChanged?(): void;
}

/** The little of a ruleset that every world loads at its start. */
export interface RulesetDescriptor {
  load(): Promise<{ parts: RulesetParts }>;
  /** Registers its settings and its own ways in, which await `started` before they use anything that `load` gives. */
  init?(started: () => Promise<unknown>): void;
  /** Whether the module must run although no duel is under way. */
  isBusy?(): boolean;
}
