import * as v from "valibot";
import { WholeSchema } from "../../../engine/numbers.ts";
import { beatenBy, other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";

export const MAGE_STANCES = ["attack", "tricky", "shield"] as const;
export const MageStanceSchema = v.picklist(MAGE_STANCES);
export type MageStance = (typeof MAGE_STANCES)[number];

export const DAMAGE_DIE = 6;
export const MAX_ATTACK_DICE = 3;

/** Slots of one level from one source. Pact slots and ordinary slots of the same level are different pools. */
export const SlotPoolSchema = v.object({ key: v.string(), level: WholeSchema, left: WholeSchema });
export type SlotPool = v.InferOutput<typeof SlotPoolSchema>;

export const NO_SLOT: SlotPool = { key: "none", level: 0, left: 0 };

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

/** Attack hurts the opponent, win or lose. */
export const attackDiceOf = (stance: MageStance, attackDice: number): number => (stance === "attack" ? attackDice : 0);

/** The toll is a second slot of the same level, or that many sorcery points. */
export const poolsForToll = <Pool extends SlotPool>(pools: readonly Pool[], level: number): Pool[] =>
  pools.filter((pool) => pool.level === level && pool.left > 0);

export const pointsCoverToll = (sorceryPoints: number | null, level: number): boolean => (sorceryPoints ?? 0) >= level;
