import * as v from "valibot";
import { WholeSchema } from "../../../engine/numbers.ts";
import { bySeatSchema } from "../../../engine/seats.ts";
import { MageStanceSchema, SlotPoolSchema } from "./basics.ts";
import { DamageRulesSchema } from "./house.ts";
import { TablesSchema } from "./tables.ts";

const MageDuelistSchema = v.object({
  creature: v.string(),
  ability: v.string(),
  handicap: WholeSchema,
  mod: v.number(),
  dc: v.number(),
  /** What was left before the exchange, once any slot had been made. */
  pools: v.array(SlotPoolSchema),
  sorceryPoints: v.nullable(WholeSchema),
  slot: SlotPoolSchema,
  /** The sorcery points that the slot was made from. */
  madeFor: v.optional(WholeSchema),
  stance: MageStanceSchema,
});
export type MageDuelist = v.InferOutput<typeof MageDuelistSchema>;

/** Everything that one exchange depends on, read when the choices are revealed. */
export const ExchangeSchema = v.object({
  duelists: bySeatSchema(MageDuelistSchema),
  ...DamageRulesSchema.entries,
  tables: TablesSchema,
});
export type Exchange = v.InferOutput<typeof ExchangeSchema>;
