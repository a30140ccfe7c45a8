import * as v from "valibot";
import { GrantsSchema } from "./grants.ts";
import { LedgerSchema } from "./made.ts";
import { WholeSchema } from "./numbers.ts";
import { bySeatSchema, SeatSchema, WinnerSchema } from "./seats.ts";
import { TextSchema } from "./text.ts";
import { FORMAT_VERSION } from "./version.ts";

export const AUTOMATIC_STYLES = ["random", "cunning", "adaptive", "ruthless"] as const;
export type AutomaticStyle = (typeof AUTOMATIC_STYLES)[number];

export const ControllerSchema = v.variant("kind", [
  v.object({ kind: v.literal("gm") }),
  v.object({ kind: v.literal("user"), user: v.string() }),
  v.object({ kind: v.literal("automatic"), style: v.picklist(AUTOMATIC_STYLES) }),
]);
export type Controller = v.InferOutput<typeof ControllerSchema>;

const DuelistSchema = v.object({
  creature: v.string(),
  actor: v.string(),
  /** Stands in once the token is deleted. Empty for a token that was hidden. */
  name: v.string(),
  controller: ControllerSchema,
  /** Its player has the seat for only as long as they own the creature. */
  asOwner: v.optional(v.boolean()),
});
export type Duelist = v.InferOutput<typeof DuelistSchema>;

const RulingsSchema = v.record(v.string(), v.union([v.string(), v.number()]));

/** What a look depends on: as a whole, or for each part of its answer. */
const AboutSchema = v.union([v.string(), v.record(v.string(), v.string())]);
export type About = v.InferOutput<typeof AboutSchema>;

/** One run of a script: an exchange, a bout, a clash, or something that happens beside them. */
const PlaySchema = v.object({
  id: v.string(),
  number: WholeSchema,
  input: v.unknown(),
  answers: v.record(v.string(), v.unknown()),
  overrules: RulingsSchema,
  /** The value that each older ruling replaced. The ruling goes when that value does. */
  ruledOn: v.optional(RulingsSchema),
  /** What each look of an earlier take was about. */
  about: v.optional(v.record(v.string(), AboutSchema)),
  /** The changes of this take, listed before they are written. Format 1 has no list. */
  made: v.optional(LedgerSchema),
  /** The changes of earlier takes that this one has neither taken over nor taken back yet. */
  earlier: v.optional(LedgerSchema),
  /** Rises with each overruling, so that the changes made afterwards get new receipts. */
  take: WholeSchema,
  /** The GM has yet to let its changes through. */
  inReview: v.boolean(),
});
export type Play<Input = unknown> = Omit<v.InferOutput<typeof PlaySchema>, "input"> & { input: Input };

const HistoryEntrySchema = v.object({
  number: WholeSchema,
  winner: WinnerSchema,
  seats: bySeatSchema(v.object({ stance: v.string(), total: v.number(), level: v.optional(WholeSchema) })),
});
export type HistoryEntry = v.InferOutput<typeof HistoryEntrySchema>;

const PhaseSchema = v.picklist(["inviting", "between", "choosing", "playing", "ended"]);

const ResultSchema = v.object({
  /** Null when the duel was called off. */
  winner: v.nullable(WinnerSchema),
  reason: TextSchema,
  /** The phase that it ended in, which tells undo whether a play ended it. */
  during: PhaseSchema,
});

/** Work on the world that a saved transition still owes. Doing one twice is harmless. */
const ChoreSchema = v.variant("kind", [
  v.object({
    kind: v.literal("sweep"),
    /** The only creatures that lose their effects. */
    only: v.optional(v.array(v.string())),
  }),
  v.object({ kind: v.literal("music"), playlist: v.string(), playing: v.boolean() }),
  v.object({
    kind: v.literal("revert"),
    play: PlaySchema,
    /** A chained play stays as it is behind a batch that cannot be taken back: a refund needs its repayment. */
    chained: v.optional(v.boolean()),
    /** How many of its batches have been taken back. */
    reverted: v.optional(WholeSchema),
  }),
  v.object({
    kind: v.literal("card"),
    play: v.nullable(PlaySchema),
    undone: v.boolean(),
    /** The ending that was undone, whose card is to be struck out. */
    ending: v.optional(v.object({ result: ResultSchema, attempt: WholeSchema })),
  }),
]);
export type Chore = v.InferOutput<typeof ChoreSchema>;

const LockSchema = v.object({
  hash: v.string(),
  by: v.string(),
  /** Present only once both have locked and this seat has revealed. */
  choice: v.optional(v.unknown()),
});

const LocksSchema = bySeatSchema(v.nullable(LockSchema));
const ClockSchema = v.nullable(v.object({ combat: v.string(), round: WholeSchema }));

const LatestSchema = v.object({
  play: PlaySchema,
  state: v.unknown(),
  history: v.array(HistoryEntrySchema),
  /** The state as the play left it, which tells its work from later edits. */
  concluded: v.optional(v.unknown()),
  /** Where the duel had got to, while an overruling plays again. */
  since: v.optional(
    v.object({
      state: v.unknown(),
      phase: PhaseSchema,
      number: WholeSchema,
      attempt: WholeSchema,
      locks: LocksSchema,
      clock: ClockSchema,
    }),
  ),
  /** The overruling that is being played will end the duel with the winner that it had. */
  keepsWinner: v.optional(v.boolean()),
  /** The hit points that the play left to each creature within its reach. Null for one that has changed since. */
  hitPoints: v.optional(v.array(v.nullable(v.number()))),
});

export const DuelSchema = v.object({
  id: v.string(),
  kind: v.string(),
  /** What the GM has called it, as plain text. */
  title: v.optional(v.string()),
  /** It opens on a splash, which shows everyone the title. Otherwise only GMs are shown that. */
  splash: v.optional(v.boolean()),
  /** The id of a playlist, and whether the duel last asked for it to play. */
  music: v.optional(v.object({ playlist: v.string(), playing: v.boolean() })),
  scene: v.nullable(v.string()),
  /** A practice duel writes nothing to any sheet. */
  practice: v.boolean(),
  seats: bySeatSchema(DuelistSchema),
  setup: v.unknown(),
  state: v.unknown(),
  phase: PhaseSchema,
  /** The open or latest exchange, bout or clash. */
  number: WholeSchema,
  /** Rises whenever earlier intents stop making sense. */
  attempt: WholeSchema,
  invited: v.array(SeatSchema),
  locks: LocksSchema,
  /** The current or latest main play, with what undo puts back. */
  latest: v.nullable(LatestSchema),
  /** The main play has been concluded, and has since been given more to do. Undo takes that back with the rest. */
  hasSequel: v.boolean(),
  asides: v.array(PlaySchema),
  /** The asides begun since this exchange opened, so that none happens twice. */
  asideKeys: v.array(v.string()),
  /** `stoodAt` is the attempt in which it could not be taken back. While it stands, no other is played. */
  finale: v.nullable(v.object({ play: PlaySchema, done: v.boolean(), stoodAt: v.optional(WholeSchema) })),
  history: v.array(HistoryEntrySchema),
  result: v.nullable(ResultSchema),
  /** The combat that is the clock, and the highest round that has had its exchange. */
  clock: ClockSchema,
  /** Timed effects of this duel may be on some sheet. */
  hasEffects: v.boolean(),
  chores: v.array(ChoreSchema),
  notices: v.array(TextSchema),
  nudges: WholeSchema,
  grants: v.optional(GrantsSchema),
});

/** The types that one ruleset stores in a duel. */
export interface Stored {
  setup: unknown;
  state: unknown;
  input: unknown;
}

export type Duel<T extends Stored = Stored> = Omit<v.InferOutput<typeof DuelSchema>, "setup" | "state" | "latest"> & {
  setup: T["setup"];
  state: T["state"];
  latest: (v.InferOutput<typeof LatestSchema> & { play: Play<T["input"]>; state: T["state"] }) | null;
};

/** A duel that could not be read, exactly as it was stored, so that nothing is lost. */
const SetAsideSchema = v.object({ version: WholeSchema, reason: v.string(), duel: v.unknown() });
export type SetAside = v.InferOutput<typeof SetAsideSchema>;

/** All but `state` is for the code that cannot ask the add-on itself. */
export const AddOnEntrySchema = v.object({
  version: WholeSchema,
  busy: v.boolean(),
  plays: v.array(v.string()),
  duels: v.array(v.string()),
  state: v.unknown(),
});

/** The record in any format up to today's. Its duels are read one by one. */
export const RecordSchema = v.object({
  version: v.pipe(WholeSchema, v.minValue(1), v.maxValue(FORMAT_VERSION)),
  revision: WholeSchema,
  /** By user id, the number of the last intent that had been read when this was saved. */
  seen: v.record(v.string(), WholeSchema),
  /** Those that are over and done with come first, in the order of their ending. */
  duels: v.array(v.unknown()),
  setAside: v.optional(v.array(SetAsideSchema), () => []),
  /** By its name, each add-on's entry, which is read by itself. */
  addOns: v.optional(v.record(v.string(), v.unknown()), () => ({})),
});
export type DuelRecord = Omit<v.InferOutput<typeof RecordSchema>, "duels"> & { duels: Duel[] };

export const emptyRecord = (): DuelRecord => ({
  version: FORMAT_VERSION,
  revision: 0,
  seen: {},
  duels: [],
  setAside: [],
  addOns: {},
});

export const addOnEntries = ({ addOns = {} }: Partial<DuelRecord>): v.InferOutput<typeof AddOnEntrySchema>[] =>
  Object.values(addOns ?? {}).filter((entry) => v.is(AddOnEntrySchema, entry));

export const isLive = (duel: Duel): boolean => duel.phase !== "ended";

/** Past its invitation, if it had one. */
export const hasBegun = ({ phase, result }: Duel): boolean => (result?.during ?? phase) !== "inviting";

export const bothLocked = (duel: Duel): boolean => duel.locks.a !== null && duel.locks.b !== null;

/** The plays that still have something to do, the main one first. */
export function unfinishedPlays(duel: Duel): Play[] {
  const main = (duel.phase === "playing" || duel.hasSequel) && duel.latest ? [duel.latest.play] : [];
  return [...main, ...duel.asides, ...(duel.finale?.done === false ? [duel.finale.play] : [])];
}

export function storedPlays(duel: Duel): Play[] {
  const owed = duel.chores.map((chore) => ("play" in chore ? chore.play : null));
  return [duel.latest?.play, duel.finale?.play, ...duel.asides, ...owed].flatMap((play) => play ?? []);
}

/** A copy as storage would return it. */
export function copyOf<T>(data: T): T {
  // oxlint-disable-next-line typescript/no-unsafe-return -- JSON data survives the round trip with its type.
  return JSON.parse(JSON.stringify(data));
}
