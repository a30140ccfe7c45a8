import * as v from "valibot";
import { BoutSchema, type BoutOutcome } from "../rules/bout.ts";
import type { Purse } from "../rules/coins.ts";
import { LiteHouseSchema, type CheckNames } from "../rules/house.ts";
import { LITE_MODES, LITE_STANCES, type LiteMode } from "../rules/stances.ts";
import { TermsSchema, type Terms } from "../rules/terms.ts";
import { PayoutSchema, StakeSchema, type PayoutOutcome } from "../rules/wager.ts";
import { WholeSchema } from "../../../engine/numbers.ts";
import { bySeatSchema, SeatSchema } from "../../../engine/seats.ts";
import type { World } from "../../../engine/ports.ts";
import type { Duel } from "../../../engine/record.ts";

export const LiteSetupSchema = v.object({
  ...LiteHouseSchema.entries,
  mode: v.picklist(LITE_MODES),
  terms: TermsSchema,
  duelists: bySeatSchema(
    v.object({
      handicap: v.optional(v.number(), 0),
      /** Counts as a monk whatever the sheet says. */
      monk: v.optional(v.boolean(), false),
      stake: v.optional(v.nullable(StakeSchema), null),
    }),
  ),
  /** Whatever is wagered besides coins. */
  wagerText: v.optional(v.pipe(v.string(), v.trim()), ""),
  /** Lets a duelist with neither Spellcasting nor Pact Magic into a magic duel. */
  anyCaster: v.optional(v.boolean(), false),
});
export type LiteSetup = v.InferOutput<typeof LiteSetupSchema>;

/** What a duel has where neither the setup window nor a macro says otherwise. */
export const SETUP_DEFAULTS: { mode: LiteMode; terms: Terms["kind"]; coin: string } = {
  mode: "martial",
  terms: "score",
  coin: "gp",
};

export const LiteStateSchema = v.object({
  score: bySeatSchema(WholeSchema),
  /** Who fights under Monastic Training, as agreed at the start. */
  monastic: bySeatSchema(v.boolean()),
  /** The bout from which the next point wins. */
  nextPointFrom: v.nullable(WholeSchema),
});
export type LiteState = v.InferOutput<typeof LiteStateSchema>;

export const LiteChoiceSchema = v.object({ stance: v.picklist(LITE_STANCES) });

export const LiteInputSchema = v.variant("type", [BoutSchema, PayoutSchema]);

export const LiteActionSchema = v.variant("type", [
  /** `pay` tries an unpaid wager again. */
  v.object({ type: v.picklist(["draw", "pay"]) }),
  v.object({ type: v.literal("nextPoint"), on: v.boolean() }),
  /** Accepts for an NPC, with the GM behind its stake. */
  v.object({ type: v.literal("back"), seat: SeatSchema }),
]);
export type LiteAction = v.InferOutput<typeof LiteActionSchema>;

export interface LiteTypes {
  setup: LiteSetup;
  state: LiteState;
  input: v.InferOutput<typeof LiteInputSchema>;
  choice: v.InferOutput<typeof LiteChoiceSchema>;
  action: LiteAction;
  report: BoutOutcome | PayoutOutcome;
}
export type LiteDuel = Duel<LiteTypes>;

export interface FencerSheet {
  /** By ability, the flat bonus of a check with full proficiency. */
  bonuses: Record<string, number>;
  /** By skill, the ability that the sheet rolls it with. */
  skillAbilities?: Record<string, string | undefined>;
  monk: boolean;
  npc: boolean;
  /** Only `feature`, which is Spellcasting or Pact Magic, qualifies for a magic duel. */
  casting: "feature" | "spellsOnly" | "none";
  purse: Purse;
  /** In another form, whose purse is a copy that dnd5e drops when the form ends. */
  transformed?: boolean;
}

export interface LiteWorld extends World {
  /** Takes a token's or an actor's uuid. */
  fencer(uuid: string): FencerSheet | null;
  checkNames(): CheckNames;
  allowsChallenges(): boolean;
  monasticTraining(): boolean;
}
