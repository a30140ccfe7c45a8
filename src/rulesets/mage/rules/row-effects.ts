import * as v from "valibot";
import { signed, WholeSchema } from "../../../engine/numbers.ts";
import { SeatSchema } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import { diceCount, mechanicOf, type RowDice, type Traits } from "./rows.ts";

/** A row as one creature holds it, with the numbers of the duelist who drew it. */
export const RowEffectSchema = v.object({
  mechanic: v.string(),
  /** The table's own name for the row. Empty for a shipped row, and absent on an effect that a row hands on. */
  name: v.optional(v.string()),
  /** The holder's side. */
  seat: SeatSchema,
  level: WholeSchema,
  dc: v.number(),
});
export type RowEffect = v.InferOutput<typeof RowEffectSchema>;

/** A row's effect on a sheet. */
export interface ActiveRow extends RowEffect {
  duel: string;
  /** Differs each time that the row lands. */
  key: string;
  traits: Traits;
}

export function traitsOf(rowEffect: { mechanic: string | null }): Traits | null {
  const mechanic = mechanicOf(rowEffect);
  return "icon" in mechanic ? mechanic : null;
}

export const formulaOf = (dice: RowDice, level: number): string =>
  diceCount(dice, level) > 0 ? `${diceCount(dice, level)}d${dice.faces}` : "0";

/** What the effect does, in its real numbers. */
export function describe(rowEffect: RowEffect): Text {
  const { rider, power, speed = 0 }: Partial<Traits> = traitsOf(rowEffect) ?? {};
  const dice = rider ?? (power && "faces" in power ? power : null);
  const feet = power && "feet" in power ? power.feet : signed(speed);
  return {
    key: `effect.${rowEffect.mechanic}`,
    data: { dc: rowEffect.dc, feet, dice: dice ? formulaOf(dice, rowEffect.level) : "" },
  };
}

export interface MageChanges {
  /** Puts rows on a sheet, after taking off those whose mechanics `remove` names. */
  effect: { add: RowEffect[]; remove: string[] };
}

declare module "../../../engine/changes.ts" {
  interface ChangeKinds extends MageChanges {}
}
