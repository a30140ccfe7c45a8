import type { Draw } from "../rules/draws.ts";
import { mechanicOf } from "../rules/rows.ts";
import type { Row } from "../rules/tables.ts";
import { sum } from "../../../engine/numbers.ts";

/** Hit points for one member: a flat part, then a part for each slot level, then one for each point of modifier. */
type Worth = [flat: number, perLevel?: number, perMod?: number];

/** Our estimates of what each row does to a member in a round of ordinary fighting, by the row's flag. */
const WORTH: Record<string, Worth> = {
  "buff-5": [0, 1, 1],
  "buff-6": [1],
  "buff-7": [3],
  "buff-8": [1],
  "buff-9": [2],
  "buff-10": [3],
  "buff-11": [3],
  "buff-12": [0, 1],
  "buff-13": [4],
  "buff-14": [12],
  "buff-15": [0, 3],
  "buff-16": [2],
  "buff-17": [6],
  "buff-18": [8],
  "debuff-3": [-7],
  "debuff-4": [-6],
  "debuff-5": [-2],
  "debuff-6": [0, -2],
  "debuff-7": [-9],
  "debuff-8": [-4],
  "debuff-9": [0, -1],
  "debuff-10": [-3],
  "debuff-11": [-3],
  "debuff-12": [-1],
  "debuff-13": [-1],
  "debuff-14": [-5],
  "debuff-15": [-1],
  "debuff-16": [0, -1, -1],
};

/** Worth is counted in whole parts of one of the duelist's own hit points, which decide the duel. */
export const PARTS_PER_HP = 20;
const PARTS_PER_MEMBER_HP = 7;
/** For each slot level: a refund is a slot for later, and the toll can lose the check's dice. */
const OWN_PARTS: Record<string, number> = { refund: 40, toll: -70 };

export interface Side {
  members: number;
  mod: number;
}

export function sideWorth({ mechanic }: Row, level: number, { members, mod }: Side): number {
  const [flat = 0, perLevel = 0, perMod = 0] = (mechanic && WORTH[mechanic]) || [];
  return members * PARTS_PER_MEMBER_HP * (flat + perLevel * level + perMod * Math.max(mod, -level));
}

/** To the side and the duelist together. Tricky and Shield keep the result that has more. */
export const wholeWorth = (row: Row, level: number, side: Side): number =>
  sideWorth(row, level, side) + level * (OWN_PARTS[mechanicOf(row).kind] ?? 0);

/** Which of Tricky's or Shield's two results to keep. Of two that seem equal, the higher rows. */
export function betterResult({ results }: Pick<Draw, "results">, level: number, side: Side): number {
  const worths = results.map(({ rows }) => sum(rows.map((row) => wholeWorth(row, level, side) + row.low * 1e-6)));
  return worths.indexOf(Math.max(...worths));
}
