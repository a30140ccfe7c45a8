import * as v from "valibot";
import { ReferenceSchema } from "../../../engine/intents.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { WholeSchema } from "../../../engine/numbers.ts";
import type { World } from "../../../engine/ports.ts";
import type { Duel } from "../../../engine/record.ts";
import { bySeatSchema, SeatSchema } from "../../../engine/seats.ts";
import type { Casting, Outcome } from "../rules/outcome.ts";
import { ClashSchema, VerdictSchema, type Spell, type Victim } from "../rules/spell.ts";
import type { Book } from "./book.ts";

const OptionalReference = v.nullable(ReferenceSchema);
const TargetsSchema = v.pipe(v.array(ReferenceSchema), v.maxLength(LIMITS.membersPerSide));

/** How one spell is cast and paid for. Stored under the key `way`. */
export const CastMethodSchema = v.object({
  item: ReferenceSchema,
  /** Null for a spell that has no activities. */
  activity: OptionalReference,
  level: v.pipe(WholeSchema, v.minValue(0), v.maxValue(20)),
  /** The pool of slots that pays, and the activities whose uses pay. */
  slot: OptionalReference,
  uses: v.pipe(v.array(ReferenceSchema), v.maxLength(2)),
});
export type CastMethod = v.InferOutput<typeof CastMethodSchema>;

const EntrySchema = v.object({
  who: ReferenceSchema,
  way: CastMethodSchema,
  targets: TargetsSchema,
  /** The chat card of a spell that dnd5e has already cast and charged for. */
  card: OptionalReference,
});
export type Entry = v.InferOutput<typeof EntrySchema>;

export const ClashSetupSchema = v.object({
  /** The spell that opens the clash. Null when the GM starts one in which the first caster has yet to declare. */
  opening: v.nullable(
    v.object({
      ...v.omit(EntrySchema, ["who"]).entries,
      tab: ReferenceSchema,
      /** The GM called for the clash, so the targets are asked even if they have acted. */
      forced: v.boolean(),
      /** What the caster ticked in dnd5e's usage dialog. */
      template: v.optional(v.boolean()),
      concentrate: v.optional(v.boolean()),
    }),
  ),
});
export type ClashSetup = v.InferOutput<typeof ClashSetupSchema>;

/** A turn of a combat. `round` names both the combat and its round. */
const MomentSchema = v.object({ round: v.string(), turn: v.number() });
export type Moment = v.InferOutput<typeof MomentSchema>;

export const ClashStateSchema = v.object({
  /** A `barred` spell waits for the GM to lift a lock-out. A `released` one waits to be cast the usual way. */
  stage: v.picklist(["barred", "asking", "released"]),
  sides: bySeatSchema(v.array(EntrySchema)),
  /** The targets who have yet to answer or decline. */
  asked: v.array(v.string()),
  /** Whether it has a card. A spell from the sheet that nobody answers leaves no trace in the chat. */
  announced: v.boolean(),
  /** Once a roll is undone, the casters who were in it. They answered in time, whatever the tracker says by now. */
  rolledBy: v.optional(v.array(v.string())),
  /** The one browser tab that casts the spell if it is released. */
  holder: v.nullable(v.object({ user: v.string(), tab: v.string() })),
  /** The targets who chose not to answer, and the allies who chose to stay out. */
  declined: v.optional(v.array(v.string())),
  /** Set by the roll: whether the first spell is still to be rolled from its card. */
  playsOn: v.optional(v.boolean()),
  /** Set by the roll: whether it left any spell alone, to go on as an ordinary cast. */
  goesOn: v.optional(v.boolean()),
  /** Whether the last answer rolls it. Once the GM has had a say, it waits for the GM. */
  rollsItself: v.optional(v.boolean()),
  /** When the spell was cast, which is when all of the clash happens. Null outside a combat. */
  moment: v.optional(v.nullable(MomentSchema)),
});
export type ClashState = v.InferOutput<typeof ClashStateSchema>;

const CostSchema = v.variant("kind", [
  v.object({ kind: v.literal("slot"), target: v.string(), slot: v.string(), by: v.number() }),
  v.object({
    kind: v.literal("uses"),
    target: v.string(),
    item: v.string(),
    activity: v.optional(v.string()),
    by: v.number(),
  }),
]);
export type Cost = v.InferOutput<typeof CostSchema>;

export const ClashInputSchema = v.object({
  clash: ClashSchema,
  costs: v.array(CostSchema),
  /** The card of the opening spell, if dnd5e has already cast it. */
  card: v.nullable(v.string()),
  /** The pool of slots that has paid for it. */
  paidFrom: v.optional(v.nullable(v.string()), null),
  /** The combat round that the actions are spent in. */
  round: v.nullable(v.string()),
});
export type ClashInput = v.InferOutput<typeof ClashInputSchema>;

export const ClashActionSchema = v.variant("type", [
  v.object({
    type: v.literal("cast"),
    who: ReferenceSchema,
    seat: SeatSchema,
    way: CastMethodSchema,
    targets: TargetsSchema,
    tab: ReferenceSchema,
  }),
  v.object({ type: v.literal("decline"), who: ReferenceSchema }),
  v.object({ type: v.literal("aim"), targets: TargetsSchema }),
  v.object({ type: v.literal("hold"), tab: ReferenceSchema }),
  v.object({ type: v.literal("roll"), verdict: v.nullable(VerdictSchema) }),
  v.object({ type: v.picklist(["allow", "pause", "withdraw", "wentAhead"]) }),
]);
export type ClashAction = v.InferOutput<typeof ClashActionSchema>;

export interface ClashTypes {
  setup: ClashSetup;
  state: ClashState;
  input: ClashInput;
  choice: null;
  action: ClashAction;
  report: Outcome;
}
export type ClashDuel = Duel<ClashTypes>;

/** A spell that a creature can cast now. `left` is null for a method that never runs out. */
export interface CastableSpell {
  reaction: boolean;
  methods: { method: CastMethod; left: number | null }[];
}

/** What a creature has done, and can still do, in the combat round. */
export interface RoundState extends Required<RoundMarks> {
  /** Null outside a combat. */
  moment: Moment | null;
  /** Conscious, and able to take actions. */
  able: boolean;
  disposition: number;
}

/** When a creature does not want to be asked. */
export const REFUSALS = ["cantrips", "round", "always"] as const;
export type StandingRefusal = (typeof REFUSALS)[number];

/** Who cannot cast at a caster whose spell went unanswered. */
export type LockOut = "declined" | "opponents" | "off";

export interface ClashWorld extends World {
  repertoire(who: string): CastableSpell[];
  /** As the sheet has it, before any correction. Null once it is gone from the sheet. */
  spell(who: string, way: CastMethod): Spell | null;
  /** Null when the creature cannot pay. */
  costs(who: string, way: CastMethod): Cost[] | null;
  victim(who: string): Victim | null;
  /** Now, or as of an earlier moment. */
  roundState(who: string, moment?: Moment | null): RoundState;
  refusals(who: string): StandingRefusal[];
  /** Everyone in the creature's combat or, outside one, on its scene. */
  fighters(who: string): string[];
  /** The first of a creature's players who is online. */
  playerOf(who: string): string | null;
  feetBetween(one: string, another: string): number | null;
  /** Whether damage has been applied from a spell's card. */
  isDealt(card: string): boolean;
  /** Whether a held spell has since been cast the usual way. */
  wentAhead(who: string, duel: string): boolean;
  /** What a cast can do away with: the concentration that it breaks, and whatever its card has left behind. */
  leftovers(casting: Casting, card: string | null): Removal[];
  /** Empty when the stored one cannot be read. */
  book(): Book;
  halfOnSave(): boolean;
  lockOut(): LockOut;
}

/** What a creature has done in one combat round. */
export interface RoundMarks {
  acted?: boolean;
  reacted?: boolean;
  /** Its action went on answering a spell. */
  answered?: boolean;
  /** A spell of its own has gone unanswered. */
  unanswered?: boolean;
  /** Those who could have spent their action on answering it, and chose not to. */
  declinedBy?: string[];
}

/** A document to delete, with its data as JSON, from which undo restores it. */
export interface Removal {
  uuid: string;
  data: string;
}

export interface ClashChanges {
  marks: { round: string; marks: RoundMarks };
  /** One use of Legendary Resistance. */
  legendary: object;
  remove: { documents: Removal[] };
  /** `part` is "concentration", "card", or the id or uuid of one of the spell's effects. A card names `targets`. */
  spell: {
    caster: string;
    item: string;
    activity: string | null;
    level: number;
    part: string;
    targets?: string[];
    playsOn?: boolean;
  };
}

declare module "../../../engine/changes.ts" {
  interface ChangeKinds extends ClashChanges {}
}
