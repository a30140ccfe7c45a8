import { combine, exactly, formulaDistribution, gather, type Distribution } from "../../../engine/odds/distribution.ts";
import { other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import { slotDiceAgainst, type MageStance, type SlotPool } from "../rules/basics.ts";
import type { Damage } from "../rules/house.ts";

/** What one duelist is hit by in an exchange, as a small index: twice the slot dice, and one more for Attack. */
export type Blow = number;

export const blowOf = (slotDice: number, isAttacked: boolean): Blow => 2 * slotDice + Number(isAttacked);

export function blowAgainst(seat: Seat, winner: Winner, tactics: BySeat<{ slot: SlotPool; stance: MageStance }>): Blow {
  const source = slotDiceAgainst(seat, winner);
  return blowOf(source ? tactics[source].slot.level : 0, tactics[other(seat)].stance === "attack");
}

/** The damage of each blow, before resistances. */
export function blowDamage({ attack, slotDie }: Damage): (blow: Blow) => Distribution {
  const rolled = (formula: string): Distribution => formulaDistribution(formula) ?? exactly(0);
  const known = [exactly(0), gather([...rolled(attack)].map(([total, chance]) => [Math.max(0, total), chance]))];
  const dealtBy = (blow: Blow): Distribution => (known[blow] ??= combine(dealtBy(blow - 2), rolled(`d${slotDie}`)));
  return dealtBy;
}

const QUANTILES = 4096;

/** Equally likely losses of hit points, so that a simulated blow costs one random number however many dice it has. */
export function quantiles(damage: Distribution, factor: number): Int16Array {
  const losses = new Int16Array(QUANTILES);
  let reached = 0;
  for (const [value, chance] of damage) {
    const from = Math.round(reached * QUANTILES);
    reached += chance;
    losses.fill(Math.floor(value * factor), from, Math.round(reached * QUANTILES));
  }
  return losses;
}
