import type { SlotPool } from "./basics.ts";

/** In sorcery points, for the levels from the 1st. */
const SLOT_COSTS = [2, 3, 5, 6, 7];

export const HIGHEST_MADE = SLOT_COSTS.length;

/** A slot that sorcery points can make. `key` names it in a choice. */
export interface Makeable {
  key: string;
  level: number;
  cost: number;
}

export const makeableSlots = (points: number, highest = HIGHEST_MADE): Makeable[] =>
  SLOT_COSTS.slice(0, highest)
    .map((cost, index) => ({ key: `made${index + 1}`, level: index + 1, cost }))
    .filter(({ cost }) => cost <= points);

/** The pools with one more ordinary slot of this level, and the pool that holds it. */
export function withMadeSlot(pools: readonly SlotPool[], level: number): { pools: SlotPool[]; slot: SlotPool } {
  const held = pools.find((pool) => pool.level === level && pool.key !== "pact");
  const slot = { key: held?.key ?? `spell${level}`, level, left: (held?.left ?? 0) + 1 };
  return {
    slot,
    pools: [...pools.filter((pool) => pool !== held), slot].sort((one, another) => one.level - another.level),
  };
}
