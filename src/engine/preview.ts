import type { RollMode } from "./script.ts";

export interface D20 {
  mode: RollMode;
  lucky?: boolean;
  minimum?: number | null;
  maximum?: number | null;
}

/** A test as it would be rolled now. */
export interface Preview extends D20 {
  flat: number;
  /** Dice added to the d20; a negative count subtracts. */
  dice: { count: number; faces: number }[];
}
