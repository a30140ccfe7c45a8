import { sum, type Range } from "./numbers.ts";
import type { RollMode } from "./script.ts";

export interface D20Rules {
  mode: RollMode;
  lucky?: boolean;
  minimum?: number | null;
  maximum?: number | null;
}

/** A test as it would be rolled now. */
export interface Preview extends D20Rules {
  flat: number;
  /** Dice added to the d20; a negative count subtracts. */
  dice: { count: number; faces: number }[];
}

/** The least and the most that its other dice add. */
export function addedByDice({ dice }: Preview): Range {
  const ends = dice.map(({ count, faces }) => [count, count * faces]);
  return { min: sum(ends.map((end) => Math.min(...end))), max: sum(ends.map((end) => Math.max(...end))) };
}

/** Its lowest and highest totals. */
export function boundsOf(preview: Preview): Range {
  const { flat, minimum, maximum } = preview;
  const { min, max } = addedByDice(preview);
  return { min: (minimum ?? 1) + flat + min, max: (maximum ?? 20) + flat + max };
}
