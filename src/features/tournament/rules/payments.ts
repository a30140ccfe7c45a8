import * as v from "valibot";
import type { ChangeOf } from "../../../engine/changes.ts";
import { WholeSchema } from "../../../engine/numbers.ts";
import type { DriverPorts } from "../../../engine/ports.ts";
import { TextSchema } from "../../../engine/text.ts";

// Nothing here is ever told to pay or to refund. The rules say which payments ought to stand, and the difference is
// made up, so an undo, an overruling and a cancellation need no path of their own.

export const AmountSchema = v.object({
  amount: v.pipe(WholeSchema, v.minValue(1)),
  coin: v.pipe(v.string(), v.maxLength(40)),
});
export type Amount = v.InferOutput<typeof AmountSchema>;

export const PaymentSchema = v.object({
  /** Unique among those of one bracket or one match's bets. */
  id: v.string(),
  actor: v.string(),
  /** The token that messages name. */
  who: v.string(),
  coin: v.string(),
  /** Negative for coins that leave the purse. */
  by: WholeSchema,
  stage: v.picklist(["due", "made", "returning"]),
  /** Why it is stuck at its stage. */
  failure: v.optional(TextSchema),
});
export type Payment = v.InferOutput<typeof PaymentSchema>;
export type Owed = Omit<Payment, "stage" | "failure">;

export const isUnderWay = ({ stage, failure }: Payment): boolean => stage !== "made" && !failure;

export const isMade = ({ stage }: Payment): boolean => stage === "made";

/** The payments after one more step towards those that are `owed`. What is taken back goes first. */
export function towards(payments: Payment[], owed: Owed[]): Payment[] {
  // After a crash, one that is under way may or may not be on the sheet. Finishing it settles which.
  if (payments.some(isUnderWay)) return payments;
  const kept = payments.flatMap(({ failure, ...payment }): Payment[] => {
    const isOwed = owed.some(({ id }) => id === payment.id);
    if (payment.stage === "due") return isOwed ? [{ ...payment, failure }] : [];
    if (isOwed) return [{ ...payment, stage: "made" }];
    return [{ ...payment, stage: "returning", ...(failure && { failure }) }];
  });
  if (kept.some(({ stage }) => stage === "returning")) return kept;
  const missing = owed.filter(({ id }) => !kept.some((payment) => payment.id === id));
  return [...kept, ...missing.map((each): Payment => ({ ...each, stage: "due" }))];
}

const done = (payment: Payment): Payment[] => (payment.stage === "returning" ? [] : [{ ...payment, stage: "made" }]);

/** Writes those that are under way to the sheets. `account` is the name that their receipts are kept under. */
export async function pay(payments: Payment[], account: string, ports: DriverPorts): Promise<Payment[]> {
  const after: Payment[] = [];
  for (const payment of payments) {
    if (!isUnderWay(payment)) {
      after.push(payment);
      continue;
    }
    if (!ports.isDriver()) throw new Error("Another tab has taken over the duels.");
    const { id, actor, who, coin, by, stage } = payment;
    const change: ChangeOf<"coins"> = { kind: "coins", target: actor, who, coin, by };
    const stamp = { id: `${account}/${id}`, duel: account, play: account };
    const [failure] = await ports.sheets[stage === "due" ? "apply" : "revert"](change, stamp);
    // Nothing can be owed to a deleted creature, or taken back from it.
    const isMoot = !ports.world.creature(actor) && (stage === "returning" || by > 0);
    after.push(...(failure && !isMoot ? [{ ...payment, failure }] : done(payment)));
  }
  return after;
}

/** The GM's two ways out of a payment that failed: to try it again, or to have settled it on the sheet. */
export const unstick = (payments: Payment[], byHand: boolean): Payment[] =>
  payments.flatMap(({ failure, ...payment }) => (failure && byHand ? done(payment) : [payment]));
