import type { AddOn } from "./add-ons.ts";
import type { Change, ChangeOf } from "./changes.ts";
import type { Means } from "./features.ts";
import type { Preview } from "./preview.ts";
import type { D20Test, Rolled, Tested, Throw } from "./script.ts";
import type { Text } from "./text.ts";
import type { Duel, DuelRecord, Play } from "./record.ts";
import type { Rulesets } from "./ruleset.ts";
import type { Secret } from "./secrets.ts";

export interface Creature {
  uuid: string;
  /** Null for a token that has no actor. */
  actor: string | null;
  scene: string | null;
  name: string;
  hidden: boolean;
  /** Null for a vehicle or a group, which is no creature. */
  hp: { value: number; max: number } | null;
  /** The players who own it, the one whose character it is first, then those who are online. */
  owners: string[];
}

export interface User {
  id: string;
  isGM: boolean;
}

export interface Clock {
  combat: string;
  round: number;
  /** The creature whose turn it is. */
  turn: string | null;
}

/** What any browser can read, at once. */
export interface World {
  creature(uuid: string): Creature | null;
  user(id: string): User | null;
  /** The duel's combat, or else a started one that holds a duelist. Null once the duel's own has ended. */
  clock(duel: Duel): Clock | null;
  /** By their ids, a scene's tokens that stand in the place of a deleted one, as when an unlinked form ends. */
  successions(scene: string): { was: string; is: string }[];
  reviewsResults(): boolean;
  means: Means;
}

/** What decides whether an intent is legal. The sender's browser and the driver judge it alike. */
export interface Context {
  world: World;
  rulesets: Rulesets;
  /** In the order that they are driven. */
  addOns?: readonly AddOn[];
}

/** An intent as its sender's mailbox holds it. The server vouches for `from`; nothing else is trusted. */
export interface Letter {
  from: string;
  number: number;
  intent: unknown;
}

/** Names one change, so that it is made once and can be found again. */
export interface Stamp {
  id: string;
  duel: string;
  play: string;
  /** The change is known to have been made. */
  landed?: boolean;
  /** The id of the stamp of the damage that this damage corrects. */
  replaces?: string;
}

/** A browser's own store of the choices that it has locked. */
export interface Vault {
  keep(hash: string, secret: Secret): Promise<void>;
  find(hash: string): Secret | null;
  newSalt(): string;
}

export interface Dice {
  roll(formula: string, key: string): Promise<Rolled>;
  test(test: D20Test, key: string): Promise<Tested>;
  preview(test: D20Test): Promise<Preview | null>;
  /** Whether `throw` shows anything, and so is worth a wait. */
  animated(): boolean;
  throw(throws: Throw[]): Promise<void>;
  /** A number from 0 up to 1, for automatic duelists. */
  random(key: string): number;
}

/** Each method may be repeated. It returns why something could not be done, and throws when a write never answers. */
export interface Sheets {
  apply(change: Change, stamp: Stamp): Promise<Text[]>;
  revert(change: Change, stamp: Stamp): Promise<Text[]>;
  /** What damage that has been tried came to, after the creature's defences. */
  taken(change: ChangeOf<"damage">, stamp: Stamp): number;
  /** Removes every timed effect of the duel, or `only` those on some creatures. */
  sweep(duel: Duel, only?: string[]): Promise<Text[]>;
}

export interface DriverPorts extends Context {
  self: string;
  /** Whether this browser tab still has the job. */
  isDriver(): boolean;
  store: { read(): unknown; write(record: DuelRecord): Promise<void> };
  mailbox: {
    /** Each user's letters in order, without those already refused. */
    letters(): Letter[];
    refuse(letter: Letter, reason: Text): Promise<void>;
  };
  vault: Vault;
  dice: Dice;
  sheets: Sheets;
  postCard(duel: Duel, play: Play | null, undone: boolean): Promise<void>;
  /** Starts or stops a playlist. It may be repeated, and never fails. */
  setMusic?(playlist: string, playing: boolean): Promise<void>;
  /** Hears of a fault in one letter, or in one duel, which is then left alone until the next letter or drive. */
  reportFault(duel: Duel | null, error: unknown): void;
}
