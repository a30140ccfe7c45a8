import * as v from "valibot";
import { MageStanceSchema, SLOT_LEVELS, SlotPoolSchema, type SlotPool } from "../rules/basics.ts";
import type { ExchangeOutcome, ExchangeSoFar } from "../rules/exchange.ts";
import { MageHouseSchema } from "../rules/house.ts";
import type { TableKind } from "../rules/rows.ts";
import { PointSchema, type Battlefield } from "../rules/battlefield.ts";
import { RowEffectSchema, type ActiveRow } from "../rules/row-effects.ts";
import { PowerInputSchema } from "../rules/powers.ts";
import type { Spilled } from "../rules/spill.ts";
import { ExchangeSchema } from "../rules/snapshot.ts";
import type { Tables } from "../rules/tables.ts";
import { WholeSchema } from "../../../engine/numbers.ts";
import { bySeatSchema, SeatSchema, type BySeat } from "../../../engine/seats.ts";
import type { Refusal, Text } from "../../../engine/text.ts";
import { ReferenceSchema } from "../../../engine/intents.ts";
import type { World } from "../../../engine/ports.ts";
import type { Duel } from "../../../engine/record.ts";

const MembersSchema = bySeatSchema(v.array(ReferenceSchema));

export const MageSetupSchema = v.object({
  duelists: bySeatSchema(
    v.object({
      /** Null follows the sheet. */
      ability: v.nullable(ReferenceSchema),
      handicap: WholeSchema,
      /** The hit points at which it is beaten, where that comes before the ending of the duel. */
      beatenAt: v.optional(WholeSchema),
      /** Slots by level, from the 1st, that the duel keeps in place of the sheet's. */
      pool: v.nullable(v.pipe(v.array(WholeSchema), v.maxLength(SLOT_LEVELS))),
    }),
  ),
  members: MembersSchema,
  ...MageHouseSchema.entries,
});
export type MageSetup = v.InferOutput<typeof MageSetupSchema>;

const KeptRetortSchema = v.object({
  number: WholeSchema,
  who: v.string(),
  marker: RowEffectSchema,
  target: v.string(),
});
export type KeptRetort = v.InferOutput<typeof KeptRetortSchema>;

export const MageStateSchema = v.object({
  /** What the duel keeps in place of a sheet: a pool, harmless hit points, in practice everything. Null reads the sheet. */
  kept: bySeatSchema(
    v.object({
      pools: v.nullable(v.array(SlotPoolSchema)),
      hp: v.nullable(v.number()),
      sorceryPoints: v.nullable(WholeSchema),
    }),
  ),
  /** Duel damage taken so far, for the recap. */
  harmTaken: bySeatSchema(v.number()),
  checks: v.optional(v.object({ a: WholeSchema, b: WholeSchema, tie: WholeSchema })),
  /** `watched` have been at or above the share that pauses the duel, and `fallen` was the first to drop below it. */
  pause: v.optional(v.object({ watched: v.array(SeatSchema), fallen: v.nullable(SeatSchema), resumed: v.boolean() })),
  /** The answers to hits in a round's last turn, which outlast their rows. `number` is the exchange that opened then. */
  retorts: v.optional(v.array(KeptRetortSchema)),
});
export type MageState = v.InferOutput<typeof MageStateSchema>;

export const MageChoiceSchema = v.object({ slot: v.string(), stance: MageStanceSchema });
export type MageChoice = v.InferOutput<typeof MageChoiceSchema>;

const ExchangeInputSchema = v.object({
  type: v.literal("exchange"),
  exchange: ExchangeSchema,
  kept: MageStateSchema.entries.kept,
  /** The damage that the duel counts meets the sheets' resistances. In practice that would give an NPC's away. */
  resisted: v.optional(v.boolean()),
  /** The item that holds each duelist's sorcery points. */
  sorceryItems: bySeatSchema(v.nullable(v.string())),
  /** The item that holds each duelist's spell points. */
  pointItems: v.optional(bySeatSchema(v.nullable(v.string()))),
  /** The members who were standing, one token for each actor. */
  members: MembersSchema,
  /** The members whose turns have begun since, and who roll for themselves, by their places in `members`. */
  turns: v.array(bySeatSchema(v.array(WholeSchema))),
  /** The sides as the latest of those turns found them, where they had changed. */
  sides: v.optional(MembersSchema),
  /** The combat round that it counts for, once it has finished. */
  round: v.optional(WholeSchema),
});
export type ExchangeInput = v.InferOutput<typeof ExchangeInputSchema>;

export const MageInputSchema = v.variant("type", [ExchangeInputSchema, PowerInputSchema]);
export type MageInput = v.InferOutput<typeof MageInputSchema>;

const UseSchema = v.object({
  type: v.literal("use"),
  who: ReferenceSchema,
  mechanic: ReferenceSchema,
  /** The creature that it is aimed at, or the square. */
  at: v.union([ReferenceSchema, PointSchema]),
});
export type Use = v.InferOutput<typeof UseSchema>;

export const MageActionSchema = v.variant("type", [
  v.object({ type: v.picklist(["next", "resolve", "skip", "resume", "countOut"]) }),
  v.object({ type: v.literal("edit"), setup: MageSetupSchema, seen: v.optional(MageStateSchema) }),
  v.object({ type: v.literal("join"), who: v.array(ReferenceSchema), seat: SeatSchema }),
  UseSchema,
]);
export type MageAction = v.InferOutput<typeof MageActionSchema>;

export interface ExchangeReport extends ExchangeSoFar, Partial<Omit<ExchangeOutcome, keyof ExchangeSoFar>> {
  /** What the damage came to, where the duel counts it in place of the sheets. */
  counted?: BySeat<number>;
  /** Who was at 0 HP once everything had landed. */
  down?: BySeat<boolean>;
  /** What the kept rows did to the members, and then what the members' own rolls did. */
  spilled?: Spilled[];
}

/** What a member's click did. */
export interface PowerReport {
  lines: Text[];
}

export interface MageTypes {
  setup: MageSetup;
  state: MageState;
  input: MageInput;
  choice: MageChoice;
  action: MageAction;
  report: ExchangeReport | PowerReport;
}
export type MageDuel = Duel<MageTypes>;

export interface CasterSheet {
  /** The spellcasting ability for ordinary slots, and for pact slots. */
  ability: string;
  pactAbility: string;
  abilities: Record<string, { mod: number; dc: number }>;
  arcanaProficient: boolean;
  /** Every kind of slot that the sheet has, the empty ones included. */
  pools: SlotPool[];
  /** Slots by level that its limited-use spells amount to. */
  suggestedPool: number[];
  /** `highest` is the level of the highest slot that the points may make. */
  sorcery: { item: string; points: number; highest: number } | null;
}

/** A power that can be used now. */
export interface Opening {
  /** What using it uses up. */
  key: string;
  /** Whom it can be aimed at, with the hit that a reaction would answer. */
  targets: { who: string; answers?: string }[];
}

export interface Hit {
  id: string;
  attacker: string;
  /** The index of the turn that it was made in. */
  turn: number;
}

export interface Field extends Omit<Battlefield, "isUp"> {
  /** Marked dead, or a duelist in any Mage Duel. */
  isSpared(who: string): boolean;
  /** In a form whose hit points are not the creature's. */
  isInForm(who: string): boolean;
  /** What magical damage would come to after its defences. */
  wouldTake(who: string, value: number, type: string): number;
  feetBetween(one: string, another: string): number | null;
  /** The rows that a creature holds and has not spent. */
  activeRows(who: string): ActiveRow[];
  /** Those that a roll has spent, and that are still on its sheet. */
  spent(who: string): ActiveRow[];
  /** The attacks that have hit a creature while it held this row, oldest first. */
  hits(who: string, row: ActiveRow): Hit[];
  /** The actors of a combat in their order, and the index of the turn. */
  turnOrder(combat: string): { actors: (string | null)[]; turn: number } | null;
}

export interface MageWorld extends World {
  field: Field;
  caster(uuid: string): CasterSheet | null;
  /** The world's, apart from those that are named. */
  tables(named?: Partial<Record<TableKind, string>>): Tables | Refusal;
  damageTypes(): string[];
  /** A creature's items that have limited uses. */
  limitedItems(uuid: string): { id: string; name: string; left: number }[];
}
