import * as v from "valibot";
import { apply, type Script } from "../script.ts";
import { bySeatSchema, other, SeatSchema, type Seat } from "../seats.ts";
import type { Text } from "../text.ts";

export const STAKE_RANGE = { min: 1, max: 1_000_000 };
export const WAGER_TEXT_LIMIT = 200;

export const StakeSchema = v.object({
  amount: v.number(),
  coin: v.string(),
  /** The GM pays this stake, and the purse is spared. */
  backed: v.boolean(),
});
export type Stake = v.InferOutput<typeof StakeSchema>;

export const PayoutSchema = v.object({
  type: v.literal("payout"),
  winner: SeatSchema,
  /** The loser's. */
  stake: StakeSchema,
  duelists: bySeatSchema(v.object({ creature: v.string(), actor: v.string() })),
});
export type Payout = v.InferOutput<typeof PayoutSchema>;

export interface PayoutOutcome {
  type: "payout";
  /** Why nothing was paid. */
  unpaid: Text | null;
}

/** The winner is paid only once the loser's coins have left, so a payment that fails makes and loses nothing. */
export function* payWager({ winner, stake, duelists }: Payout): Script<PayoutOutcome> {
  const { amount, coin, backed } = stake;
  function* move(key: string, seat: Seat, by: number): Script<Text | null> {
    if (backed && seat !== winner) return null;
    // An actor outlives its linked token, which may be deleted between the two writes.
    const { actor: target, creature: who } = duelists[seat];
    const [failure = null] = yield* apply(key, [{ kind: "coins", target, who, coin, by }]);
    return failure;
  }
  const short = yield* move("take", other(winner), -amount);
  if (short) return { type: "payout", unpaid: short };
  const unpaid = yield* move("give", winner, amount);
  if (unpaid) yield* move("return", other(winner), amount);
  return { type: "payout", unpaid };
}
