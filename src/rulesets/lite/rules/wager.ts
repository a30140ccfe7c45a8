import * as v from "valibot";
import { apply, type Script } from "../../../engine/script.ts";
import { bySeatSchema, other, SeatSchema, type Seat } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";

export const WAGER_TEXT_LIMIT = 200;

export const StakeSchema = v.object({
  amount: v.number(),
  coin: v.string(),
  /** The GM pays this stake, and the purse is spared. */
  backed: v.boolean(),
});
export type Stake = v.InferOutput<typeof StakeSchema>;

/** As a message's data. */
export const coinsOf = ({ amount, coin }: Stake): Text["data"] => ({ amount, coin });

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
  function* pay(key: string, seat: Seat, by: number): Script<Text | null> {
    if (backed && seat !== winner) return null;
    // An actor outlives its linked token, which may be deleted between the two writes.
    const { actor: target, creature: who } = duelists[seat];
    const [failure = null] = yield* apply(key, [{ kind: "coins", target, who, coin, by }]);
    return failure;
  }
  const short = yield* pay("take", other(winner), -amount);
  if (short) return { type: "payout", unpaid: short };
  const unpaid = yield* pay("give", winner, amount);
  if (unpaid) yield* pay("return", other(winner), amount);
  return { type: "payout", unpaid };
}
