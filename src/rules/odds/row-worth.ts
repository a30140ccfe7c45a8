import type { Row } from "../mage/tables.ts";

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

/** A member's hit point against one of the duelist's own, which decide the duel. */
export const MEMBER_WEIGHT = 0.35;

export function memberWorth({ mechanic }: Row, level: number, mod: number): number {
  const [flat = 0, perLevel = 0, perMod = 0] = (mechanic && WORTH[mechanic]) || [];
  return flat + perLevel * level + perMod * Math.max(mod, -level);
}
