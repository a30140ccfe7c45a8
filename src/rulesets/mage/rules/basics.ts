import * as v from "valibot";
import { WholeSchema } from "../../../engine/numbers.ts";
import { beatenBy, other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";

export const MAGE_STANCES = ["attack", "tricky", "shield"] as const;
export const MageStanceSchema = v.picklist(MAGE_STANCES);
export type MageStance = (typeof MAGE_STANCES)[number];

/** Slots of one level from one source. Pact slots and ordinary slots of the same level are different pools. */
export const SlotPoolSchema = v.object({
  key: v.string(),
  level: WholeSchema,
  left: WholeSchema,
  /** With spell points: what one slot costs, and the points that all of the duelist's pools share. */
  points: v.optional(v.object({ cost: WholeSchema, left: WholeSchema })),
});
export type SlotPool = v.InferOutput<typeof SlotPoolSchema>;

export const SLOT_LEVELS = 9;

export const NO_SLOT: SlotPool = { key: "none", level: 0, left: 0 };

export const paidInPoints = (level: number, cost: number, left: number): SlotPool => ({
  key: `points${level}`,
  level,
  left: Math.floor(left / cost),
  points: { cost, left },
});

/** The pools after one slot has been spent. */
export function spend(pools: readonly SlotPool[], key: string): SlotPool[] {
  const paid = pools.find((pool) => pool.key === key)?.points;
  return pools.map((pool) => {
    if (paid && pool.points) return paidInPoints(pool.level, pool.points.cost, paid.left - paid.cost);
    return pool.key === key ? { ...pool, left: pool.left - 1 } : pool;
  });
}

export function offeredSlots(pools: readonly SlotPool[]): SlotPool[] {
  const filled = pools.filter((pool) => pool.left > 0);
  return filled.length > 0 ? filled : [NO_SLOT];
}

export const slotBonus = (level: number): number => Math.floor(level / 2);

export const stanceWins = (own: MageStance, opposing: MageStance): boolean => beatenBy(MAGE_STANCES, own) === opposing;

/** Whoever leaves the toll unpaid loses the check; when both do, it is a tie. */
export function winnerAfterTolls(winner: Winner, forfeits: BySeat<boolean>): Winner {
  if (forfeits.a) return forfeits.b ? "tie" : "b";
  return forfeits.b ? "a" : winner;
}

/** Paying changes nothing for one who lost anyway, unless the opponent may forfeit too. */
export const tollMatters = (seat: Seat, winner: Winner, owes: BySeat<boolean>): boolean =>
  owes[seat] && (winner !== other(seat) || owes[other(seat)]);

/** Whose slot dice hurt this seat: the winner's, its own on a tie, or nobody's. */
export function slotDiceAgainst(seat: Seat, winner: Winner): Seat | null {
  if (winner === "tie") return seat;
  return winner === seat ? null : winner;
}

/** The toll is a second slot of the same level, or that many sorcery points. */
export const poolsForToll = <Pool extends SlotPool>(pools: readonly Pool[], level: number): Pool[] =>
  pools.filter((pool) => pool.level === level && pool.left > 0);

export const pointsCoverToll = (sorceryPoints: number | null, level: number): boolean => (sorceryPoints ?? 0) >= level;
