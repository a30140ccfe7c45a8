// The module's public promise. The build ships this file as `api.d.ts`, so it imports nothing.

export type Kind = "mage" | "lite" | "clash";

export interface Pair<T> {
  a: T;
  b: T;
}

/** A token, its document, an actor, a uuid, or the name of a token on the scene. */
export type Who = string | { uuid: string } | { document: { uuid: string } };

/** Whatever is left out is as the setup window would have it. */
export interface DuelOptions {
  kind?: Kind;
  a?: Who;
  b?: Who;
  practice?: boolean;
  /** "gm", "random", "cunning", "adaptive", or a user, by document, name or id. */
  controller?: Partial<Pair<string | { id: string }>>;
  handicap?: Partial<Pair<number | string>>;
  /** Mage Duel. */
  members?: Partial<Pair<Who[]>>;
  /** Dueling Lite, as are the rest. */
  mode?: "martial" | "magic";
  terms?: "score" | "tournament" | "firstBlood";
  points?: number | string;
  /** Gold pieces, or an amount and a coin: "5 sp". */
  stake?: Partial<Pair<number | string>>;
}

export type Winner = "a" | "b" | "tie";

/** A stance in Dueling Lite, a stance and a slot's level in a Mage Duel, the names of the spells in a clash. */
export interface Choice {
  stance?: string;
  level?: number;
  spells?: string[];
}

/** A copy of what every user may know. `a` and `b` are the uuids of the duelists' tokens, or else of their actors. */
export interface DuelSummary extends Pair<string> {
  id: string;
  kind: string;
  practice: boolean;
  phase: "inviting" | "between" | "choosing" | "playing" | "ended";
  /** The open or latest exchange or bout. */
  number: number;
  /** The latest choices that have been revealed. */
  choices: Pair<Choice> | null;
  /** The latest exchanges or bouts, oldest first. */
  history: { number: number; winner: Winner; seats: Pair<Choice & { total: number }> }[];
  /** Null while it lasts, and when it was called off. */
  winner: Winner | null;
}

/** Chances from 0 to 1. */
export interface Odds extends Pair<number> {
  tie: number;
  /** The mean number of exchanges or bouts. */
  length: number;
}

/** A call that cannot be done rejects with an error whose message says why. */
export interface DuelsApi {
  start(options?: DuelOptions): Promise<DuelSummary>;
  duels(): Promise<DuelSummary[]>;
  end(duel: string | { id: string }): Promise<void>;
  odds(options?: DuelOptions): Promise<Odds>;
}

export type DuelEvent = "start" | "reveal" | "result" | "end";

export type DuelHooks = Record<`dramatic-duels.${DuelEvent}`, (duel: DuelSummary) => void>;
