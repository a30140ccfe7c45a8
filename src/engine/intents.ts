import * as v from "valibot";
import { GrantSchema } from "./grants.ts";
import { WholeSchema } from "./numbers.ts";
import { bySeatSchema, SeatSchema } from "./seats.ts";
import { ControllerSchema } from "./record.ts";
import { SecretSchema } from "./secrets.ts";

export const ReferenceSchema = v.pipe(v.string(), v.maxLength(200));

export const StartSchema = v.object({
  type: v.literal("start"),
  duel: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  kind: ReferenceSchema,
  title: v.optional(ReferenceSchema),
  splash: v.optional(v.boolean()),
  playlist: v.optional(ReferenceSchema),
  practice: v.boolean(),
  seats: bySeatSchema(v.object({ creature: ReferenceSchema, controller: v.optional(ControllerSchema) })),
  setup: v.unknown(),
});
export type Start = v.InferOutput<typeof StartSchema>;

const SeatMoveSchema = v.variant("type", [
  v.object({ type: v.picklist(["accept", "decline", "unlock", "yield"]), seat: SeatSchema }),
  v.object({ type: v.literal("lock"), seat: SeatSchema, hash: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)) }),
  v.object({ type: v.literal("reveal"), seat: SeatSchema, secret: SecretSchema }),
]);
export type SeatMove = v.InferOutput<typeof SeatMoveSchema>;

const GmMoveSchema = v.variant("type", [
  v.object({ type: v.picklist(["end", "undo", "chooseAgain", "nudge", "approve"]) }),
  v.object({ type: v.literal("handOver"), seat: SeatSchema, controller: ControllerSchema }),
  v.object({
    type: v.literal("overrule"),
    /** A null takes an earlier overruling back. */
    values: v.record(v.string(), v.nullable(v.union([v.string(), v.number()]))),
  }),
]);
export type GmMove = v.InferOutput<typeof GmMoveSchema>;

const MoveSchema = v.variant("type", [
  SeatMoveSchema,
  GmMoveSchema,
  v.object({ type: v.literal("decide"), play: v.string(), key: v.string(), value: v.string() }),
  /** Gives these open questions their fallback. */
  v.object({ type: v.literal("proceed"), keys: v.array(v.string()) }),
  v.object({ type: v.literal("grant"), seat: SeatSchema, grant: GrantSchema }),
  v.object({ type: v.literal("act"), action: v.unknown() }),
]);
export type Move = v.InferOutput<typeof MoveSchema>;

export const IntentSchema = v.variant("type", [
  StartSchema,
  v.object({ type: v.literal("move"), duel: v.string(), attempt: WholeSchema, move: MoveSchema }),
  v.object({ type: v.literal("addOn"), name: ReferenceSchema, action: v.unknown() }),
]);
export type Intent = v.InferOutput<typeof IntentSchema>;

export const moveIn = (duel: { id: string; attempt: number }, move: Move): Intent => ({
  type: "move",
  duel: duel.id,
  attempt: duel.attempt,
  move,
});
