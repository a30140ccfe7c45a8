import type { Secret } from "../../engine/secrets.ts";

export type Lease = {
  user?: string;
  tab?: string;
  /** Rises with every claim. */
  term?: number;
  /** When a claim last found writing half done, some of which may still be on its way. */
  overtookAt?: number;
};

export type Note = Record<string, string | undefined>;

/** What one browser remembers for itself. Keys begin with the user's id, since users can share a browser. */
export type Remembered = {
  secrets?: [key: string, secret: Secret][];
  notes?: [key: string, note: Note][];
};

/** The module's flags by document. Anyone who owns a document can write them, so they are validated on reading. */
export interface ModuleFlags {
  User: { letters: unknown; refused: unknown; dealt: unknown; dice: unknown };
  ActiveEffect: { row: unknown };
  ChatMessage: { duel: string; cast: string; bracket: string; language: string; take: string };
  Macro: { prepared: unknown };
  Combat: { clashes: boolean };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    /** The record's pages and shelves, as stored and not yet validated. */
    "dramatic-duels.record": Record<string, unknown>;
    [page: `dramatic-duels.record-${number}`]: Record<string, unknown>;
    [shelf: `dramatic-duels.ended-${string}`]: Record<string, unknown>;
    "dramatic-duels.driver": Lease;
    "dramatic-duels.remembered": Remembered;
    "dramatic-duels.reviewResults": boolean;
    "dramatic-duels.playerChallenges": boolean;
    "dramatic-duels.showOdds": boolean;
    "dramatic-duels.maskChoices": boolean;
    "dramatic-duels.spectate": boolean;
    "dramatic-duels.ownDice": boolean;
    "dramatic-duels.taught": { version?: number; lessons?: unknown };
  }
  interface FlagConfig {
    User: { "dramatic-duels": ModuleFlags["User"] };
    ActiveEffect: { "dramatic-duels": ModuleFlags["ActiveEffect"]; dnd5e: { isTemporary: boolean } };
    Macro: { "dramatic-duels": ModuleFlags["Macro"] };
    Combat: { "dramatic-duels": ModuleFlags["Combat"] };
    ChatMessage: { "dramatic-duels": ModuleFlags["ChatMessage"] };
  }
}
