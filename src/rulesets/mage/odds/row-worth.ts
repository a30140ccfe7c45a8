import type { Draw } from "../rules/draws.ts";
import { mechanicOf } from "../rules/rows.ts";
import type { Row } from "../rules/tables.ts";
import { sum } from "../../../engine/numbers.ts";

/** Worth is counted in whole parts of one of the duelist's own hit points, which decide the duel. */
export const PARTS_PER_HP = 20;
const PARTS_PER_MEMBER_HP = 7;

export interface Side {
  members: number;
  mod: number;
}

export function sideWorth(row: Row, level: number, { members, mod }: Side): number {
  const { flat = 0, perLevel = 0, perMod = 0 } = mechanicOf(row).worth;
  return members * PARTS_PER_MEMBER_HP * (flat + perLevel * level + perMod * Math.max(mod, -level));
}

/** To the side and the duelist together. Tricky and Shield keep the result that has more. */
export const wholeWorth = (row: Row, level: number, side: Side): number =>
  sideWorth(row, level, side) + level * Math.round(PARTS_PER_HP * (mechanicOf(row).worth.duelistPerLevel ?? 0));

/** Which of Tricky's or Shield's two results to keep. Of two that seem equal, the higher rows. */
export function betterResult({ results }: Pick<Draw, "results">, level: number, side: Side): number {
  const worths = results.map(({ rows }) => sum(rows.map((row) => wholeWorth(row, level, side) + row.low * 1e-6)));
  return worths.indexOf(Math.max(...worths));
}
