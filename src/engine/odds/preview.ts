import type { Preview } from "../preview.ts";
import type { D20Test } from "../script.ts";
import type { CheckDistributions } from "./check.ts";
import { combine, d20Distribution, exactly, formulaDistribution, type Distribution } from "./distribution.ts";

/** What the odds read from a sheet, beyond what the rulesets do. */
export interface OddsWorld {
  preview(test: D20Test): Promise<Preview | null>;
  /** What stands between a creature and duel damage. */
  defences(uuid: string, type: string): { tempHp: number; damageFactor: number };
}

async function totalsOf(test: D20Test, world: OddsWorld): Promise<Distribution> {
  const { flat, dice, ...d20 } = (await world.preview(test)) ?? { flat: 0, dice: [], mode: "normal" };
  // A heap of dice too large to work out counts as its mean.
  const added = dice.map(
    ({ count, faces }) => formulaDistribution(`${count}d${faces}`) ?? exactly(Math.floor((count * (faces + 1)) / 2)),
  );
  return [exactly(flat), ...added].reduce((total, more) => combine(total, more), d20Distribution(d20));
}

export const checkTotals = async (test: D20Test, world: OddsWorld): Promise<CheckDistributions> => ({
  plain: await totalsOf(test, world),
  favoured: await totalsOf({ ...test, advantage: true }, world),
});
