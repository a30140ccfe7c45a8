import * as v from "valibot";
import { readWhole } from "../../../engine/numbers.ts";
import { apply, type Script } from "../../../engine/script.ts";
import { bySeatSchema, other, SeatSchema, type Seat } from "../../../engine/seats.ts";
import { isRefusal, type Refusal, type Text } from "../../../engine/text.ts";

export const STAKE_RANGE = { min: 1, max: 1_000_000 };
export const WAGER_TEXT_LIMIT = 200;

export const StakeSchema = v.object({
  amount: v.number(),
  coin: v.string(),
  /** The GM pays this stake, and the purse is spared. */
  backed: v.boolean(),
});
export type Stake = v.InferOutput<typeof StakeSchema>;

export interface NamedCoin {
  coin: string;
  name: string;
}

/** As a message's data. */
export const coinsOf = ({ amount, coin }: Stake): Text["data"] => ({ amount, coin });

/**
 * Reads a stake as people type it ("1,000", "5 SP"). A coin named there, by its key or its name, wins over the one
 * picked. Blank is no stake.
 */
export function readStake(typed: string, picked: string, coins: NamedCoin[]): Omit<Stake, "backed"> | Refusal | null {
  const cleaned = typed.trim().toLowerCase();
  if (!cleaned) return null;
  const [, digits = "", word] = /^(.*\d)\s*(\D+)$/.exec(cleaned) ?? [];
  const named = coins.find(({ name }) => name.toLowerCase() === word) ?? coins.find(({ coin }) => coin === word);
  const number = named ? digits : cleaned;
  const plain = /^\d{1,3}([, ]\d{3})+$/.test(number) ? number.replace(/\D/g, "") : number;
  const amount = readWhole(plain, "lite.setup.stake", STAKE_RANGE);
  return isRefusal(amount) ? amount : { amount, coin: named?.coin ?? picked };
}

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
