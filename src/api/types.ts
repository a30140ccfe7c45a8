// The module's public promise. The build ships this file as `api.d.ts`, so it imports nothing.

export type Kind = "mage" | "lite" | "clash";

export interface Pair<T> {
  a: T;
  b: T;
}

/** A token, its document, an actor, a uuid, or the name of a token on the scene. */
export type Who = string | { uuid: string } | { document: { uuid: string } };

/** A Mage Duel's house rules. Whatever is left out is played as written. */
export interface MageHouseRules {
  ending?: "zero" | "half" | { wins: number | string } | { exchanges: number | string };
  harmless?: boolean;
  /** A number of d6, or a sum of dice and numbers: "2d8 + 3". */
  attackDice?: number | string;
  /** 8, or "d8". */
  slotDie?: number | string;
  damageType?: string;
  /** A table goes by its uuid, id or name. */
  tables?: "world" | "none" | { buff?: string; debuff?: string };
  ward?: boolean;
  /** A percentage of a duelist's maximum hit points. */
  pause?: number | string;
  /** An item goes by its name or id. `costs` are for the levels 1 to 9. */
  spellPoints?: Partial<Pair<string | { item: string; highest?: number | string }>> & { costs?: number[] };
}

/** One of Dueling Lite's own stances. An ability or a skill goes by its key or its name: "str", "Persuasion". */
export type OwnStance = { name: string; /** Of Font Awesome: "horse". */ icon?: string } & (
  { ability: string } | { skill: string }
);

/** Whatever is left out is as the setup window would have it. */
export interface DuelOptions extends MageHouseRules {
  /** The title of a prepared duel. Only `a`, `b` and `controller` can be given beside it. */
  prepared?: string;
  /** From a GM. The duel opens on a splash that shows it to everyone. */
  title?: string;
  /** False shows no splash, and the title only to GMs. */
  splash?: boolean;
  /** From a GM. It plays while the duel lasts. By document, name or id. */
  playlist?: string | { id: string };
  kind?: Kind;
  a?: Who;
  b?: Who;
  practice?: boolean;
  /** "gm", "random", "cunning", "adaptive", "ruthless", or a user, by document, name or id. */
  controller?: Partial<Pair<string | { id: string }>>;
  handicap?: Partial<Pair<number | string>>;
  /** The name of a set of house rules. A rule that is given beside it wins. */
  houseRules?: string;
  /** Mage Duel, as are the next three. */
  members?: Partial<Pair<Who[]>>;
  /** By its key or its name: "cha", "Charisma". */
  ability?: Partial<Pair<string>>;
  /** Slots by level, from the 1st, in place of the sheet's. False is the sheet's, even where it has none. */
  pool?: Partial<Pair<(number | string)[] | false>>;
  /** The hit points at which a duelist is beaten. */
  beatenAt?: Partial<Pair<number | string>>;
  /** Dueling Lite, as are the rest. */
  mode?: "martial" | "magic";
  /** In place of the mode's. Each beats the next, and the last beats the first. */
  stances?: [OwnStance, OwnStance, OwnStance];
  terms?: "score" | "tournament" | "firstBlood";
  points?: number | string;
  /** Gold pieces, or an amount and a coin: "5 sp". */
  stake?: Partial<Pair<number | string>>;
  /** The GM covers an NPC's stake, whatever its purse holds. */
  backed?: Partial<Pair<boolean>>;
  /** Whatever is wagered besides coins. */
  wagerText?: string;
  /** Counts as a monk under Monastic Training. */
  monk?: Partial<Pair<boolean>>;
  /** Lets anyone into a magic duel. */
  anyCaster?: boolean;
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
  /** The points so far. Null in a duel that keeps no score. */
  score: Pair<number> | null;
  /** Null while it lasts, and when it was called off. */
  winner: Winner | null;
}

/** Chances from 0 to 1. */
export interface Odds extends Pair<number> {
  tie: number;
  /** The mean number of exchanges or bouts. */
  length: number;
}

/** A single-elimination tournament in Dueling Lite. */
export interface BracketOptions extends Pick<DuelOptions, "mode" | "terms" | "points" | "houseRules" | "stances"> {
  /** From 3 to 32. Left out, the selected tokens. */
  entrants?: Who[];
  title?: string;
  /** By hand, the entrants are seeded in the order given. */
  seeding?: "strength" | "lot" | "hand";
  /** Gold pieces, or an amount and a coin: "5 sp". */
  fee?: number | string;
  /** The GM pays the NPCs' fees. */
  backsNpcs?: boolean;
  /** What the GM adds to the fees. */
  prize?: number | string;
  /** Who plays an NPC against a player. */
  npcs?: "gm" | "random" | "cunning" | "adaptive" | "ruthless";
  /** Matches between NPCs run without the GM. */
  autoplay?: boolean;
}

/** Entrants go by the uuid of their token, or else of their actor. */
export interface BracketSummary {
  id: string;
  title: string;
  /** By seed. */
  entrants: string[];
  /** Round by round. A place is null for a bye, and until it is known. `duel` is the id of the match's duel. */
  matches: (Pair<string | null> & { round: number; winner: string | null; duel: string | null })[];
  champion: string | null;
}

/** A call that cannot be done rejects with an error whose message says why. */
export interface DuelsApi {
  start(options?: DuelOptions): Promise<DuelSummary>;
  /** Saves a duel for later, in place of any with its title. The uuid is of its macro. */
  prepare(options?: DuelOptions): Promise<{ title: string; uuid: string }>;
  duels(): Promise<DuelSummary[]>;
  end(duel: string | { id: string }): Promise<void>;
  bracket(options?: BracketOptions): Promise<BracketSummary>;
  odds(options?: DuelOptions, assumed?: { playsWell?: Partial<Pair<boolean>> }): Promise<Odds>;
}

export type DuelEvent = "start" | "reveal" | "result" | "end";

export type DuelHooks = Record<`dramatic-duels.${DuelEvent}`, (duel: DuelSummary) => void> &
  Record<"dramatic-duels.champion", (bracket: BracketSummary) => void>;
