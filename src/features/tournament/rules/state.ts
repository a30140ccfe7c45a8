import * as v from "valibot";
import type { StoredAddOn } from "../../../engine/add-ons.ts";
import { ReferenceSchema } from "../../../engine/intents.ts";
import { WholeSchema } from "../../../engine/numbers.ts";
import { ControllerSchema } from "../../../engine/record.ts";
import { bySeatSchema, SeatSchema } from "../../../engine/seats.ts";
import { TextSchema } from "../../../engine/text.ts";
import { AmountSchema, PaymentSchema } from "./payments.ts";

const EntrantSchema = v.object({
  creature: v.string(),
  actor: v.string(),
  /** Stands in once the token is deleted. Empty for a token that was hidden. */
  name: v.string(),
  withdrawn: v.optional(v.boolean()),
});
export type Entrant = v.InferOutput<typeof EntrantSchema>;

/** Between NPCs: every bout may be played, or only the one in this attempt. */
const PaceSchema = v.union([v.literal("atOnce"), WholeSchema]);

const MatchSchema = v.object({
  /** How many duels have been started for it. Only the latest counts. */
  tries: WholeSchema,
  decided: v.nullable(v.union([SeatSchema, v.literal("neither")])),
  /** It was decided without a duel. */
  walkover: v.optional(v.boolean()),
  score: v.optional(bySeatSchema(WholeSchema)),
  pace: v.optional(PaceSchema),
  /** Its window opens for the audience. */
  shown: v.optional(v.boolean()),
});
export type Match = v.InferOutput<typeof MatchSchema>;

const TERMS = {
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{10}$/)),
  title: v.string(),
  /** Every match's, as its ruleset reads it. */
  setup: v.unknown(),
  fee: v.nullable(AmountSchema),
  /** The GM pays the fees of those who have no player. */
  backsNpcs: v.boolean(),
  /** What the GM adds to the fees. */
  prize: v.nullable(AmountSchema),
  /** Who plays an NPC against a player. */
  npcs: ControllerSchema,
  /** Matches between NPCs start by themselves, and are played at once. */
  autoplay: v.boolean(),
};

const BracketSchema = v.object({
  ...TERMS,
  /** The ruleset of its matches. */
  kind: v.string(),
  /** By seed. */
  entrants: v.array(EntrantSchema),
  matches: v.array(MatchSchema),
  fees: v.array(PaymentSchema),
  prizes: v.array(PaymentSchema),
  cancelled: v.nullable(TextSchema),
  /** The entrant whom the table has been told is the champion. */
  crowned: v.nullable(WholeSchema),
  cardsOwed: v.array(v.picklist(["opening", "champion"])),
});
export type Bracket = v.InferOutput<typeof BracketSchema>;

const BetSchema = v.object({
  user: v.string(),
  who: v.string(),
  actor: v.string(),
  on: SeatSchema,
  stake: AmountSchema,
  payments: v.array(PaymentSchema),
});
export type Bet = v.InferOutput<typeof BetSchema>;

/** The bets on one duel. */
const BookSchema = v.object({
  duel: v.string(),
  isOpen: v.boolean(),
  limit: v.nullable(AmountSchema),
  /** Null is even money. Missing until the driver has worked them out. */
  chances: v.optional(v.nullable(bySeatSchema(v.number()))),
  bets: v.array(BetSchema),
  /** Its duel has ended, so the bets stay as they are when that leaves the record. */
  isDecided: v.optional(v.boolean()),
  /** A digest of the bets as the duel's card has them. */
  told: v.optional(v.string()),
  /** Why the latest bet that fell through did. */
  notice: v.optional(TextSchema),
});
export type Book = v.InferOutput<typeof BookSchema>;

const StateSchema = v.object({
  bracket: v.nullable(BracketSchema),
  books: v.array(BookSchema),
  /** Duels that no longer count for any match. They leave the record once their bets are settled. */
  retired: v.array(v.string()),
});
export type Tournament = v.InferOutput<typeof StateSchema>;

const OpeningSchema = v.object({ type: v.literal("open"), ...TERMS, entrants: v.array(ReferenceSchema) });
export type Opening = v.InferOutput<typeof OpeningSchema>;

const BracketActionSchema = v.variant("type", [
  v.object({
    type: v.literal("play"),
    bracket: v.string(),
    match: WholeSchema,
    tries: WholeSchema,
    atOnce: v.optional(v.boolean()),
    /** Opens betting on it, up to this stake. */
    limit: v.optional(AmountSchema),
  }),
  v.object({ type: v.literal("pace"), bracket: v.string(), duel: v.string(), pace: PaceSchema }),
  v.object({ type: v.literal("withdraw"), bracket: v.string(), entrant: WholeSchema }),
  v.object({ type: v.literal("cancel"), bracket: v.string() }),
  v.object({ type: v.literal("putAway"), bracket: v.string() }),
]);
export type BracketAction = v.InferOutput<typeof BracketActionSchema>;

const BetActionSchema = v.variant("type", [
  v.object({ type: v.literal("openBets"), duel: v.string(), limit: AmountSchema }),
  v.object({ type: v.literal("closeBets"), duel: v.string() }),
  v.object({ type: v.literal("bet"), duel: v.string(), who: ReferenceSchema, on: SeatSchema, stake: AmountSchema }),
]);
export type BetAction = v.InferOutput<typeof BetActionSchema>;

const ActionSchema = v.variant("type", [
  OpeningSchema,
  BracketActionSchema,
  BetActionSchema,
  /** For the failed payments of a duel's bets or, with no duel, of the bracket. */
  v.object({ type: v.literal("unstick"), duel: v.optional(v.string()), byHand: v.boolean() }),
]);
export type TournamentAction = v.InferOutput<typeof ActionSchema>;

export const TOURNAMENT: StoredAddOn<Tournament, TournamentAction> = {
  name: "tournament",
  version: 1,
  schemas: { state: StateSchema, action: ActionSchema },
  empty: () => ({ bracket: null, books: [], retired: [] }),
};
