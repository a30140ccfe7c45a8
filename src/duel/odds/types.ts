import type { D20 } from "../../rules/odds/spread.ts";
import type { D20Test } from "../../rules/script.ts";

/** A test as it would be rolled now. */
export interface Preview extends D20 {
  flat: number;
  /** Dice added to the d20; a negative count subtracts. */
  dice: { count: number; faces: number }[];
}

/** What the odds read from a sheet, beyond what the rulesets do. */
export interface OddsWorld {
  preview(test: D20Test): Promise<Preview | null>;
  /** What stands between a creature and duel damage. */
  defences(uuid: string): { tempHp: number; damageFactor: number };
}
