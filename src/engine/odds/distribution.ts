import { clamp } from "../numbers.ts";
import type { D20Rules } from "../preview.ts";

/** The chance of each value. */
export type Distribution = Map<number, number>;

export const exactly = (value: number): Distribution => new Map([[value, 1]]);

export function gather(chances: Iterable<readonly [value: number, chance: number]>): Distribution {
  const distribution: Distribution = new Map();
  for (const [value, chance] of chances) distribution.set(value, (distribution.get(value) ?? 0) + chance);
  return distribution;
}

export const uniform = (min: number, max: number): Distribution =>
  new Map(Array.from({ length: max - min + 1 }, (_, index) => [min + index, 1 / (max - min + 1)]));

/** Joins two independent values, by default into their sum. */
export function combine(
  first: Distribution,
  second: Distribution,
  join = (x: number, y: number): number => x + y,
): Distribution {
  const distribution: Distribution = new Map();
  first.forEach((p, x) =>
    second.forEach((q, y) => {
      const value = join(x, y);
      distribution.set(value, (distribution.get(value) ?? 0) + p * q);
    }),
  );
  return distribution;
}

/** The higher of two draws from one distribution, without going through every pair. */
export function higherOfTwo(distribution: Distribution): Distribution {
  let reached = 0;
  const rising = [...distribution].sort(([x], [y]) => x - y);
  const higher: Distribution = new Map();
  for (const [value, chance] of rising) {
    reached += chance;
    // Either draw is this value while the other is no higher, and a pair of them counts once.
    higher.set(value, chance * (2 * reached - chance));
  }
  return higher;
}

/** The mean of a measure, which for a yes or no is its chance. */
export function expected(distribution: Distribution, measure: (value: number) => number | boolean = Number): number {
  let total = 0;
  distribution.forEach((chance, value) => (total += chance * Number(measure(value))));
  return total;
}

const MAX_PIPS = 400;

/** The totals of a sum of plain dice and numbers, such as "2d6 - 1d4 + 3". Null for anything else. */
export function formulaDistribution(formula: string): Distribution | null {
  let distribution = exactly(0);
  let pips = 0;
  for (const term of formula.replaceAll(/\s|\[.*?]/g, "").split(/(?=[+-])/)) {
    const [, sign, count, faces, flat] = /^([+-]?)(?:(\d*)d([1-9]\d*)|(\d+))$/i.exec(term) ?? [];
    const rolls = Number(count || 1);
    pips += rolls * Number(faces ?? 0);
    if (sign === undefined || pips > MAX_PIPS) return null;
    for (let roll = 0; roll < rolls; roll++) {
      const part = flat ? exactly(Number(flat)) : uniform(1, Number(faces));
      distribution = combine(distribution, part, (x, y) => (sign === "-" ? x - y : x + y));
    }
  }
  return distribution;
}

/** dnd5e keeps a die, then rerolls a halfling's 1, then applies its limits (dice/basic-die.mjs). */
export function d20Distribution({ mode, lucky, minimum, maximum }: D20Rules): Distribution {
  const d20 = uniform(1, 20);
  const kept = mode === "normal" ? d20 : combine(d20, d20, mode === "advantage" ? Math.max : Math.min);
  const limits = { min: minimum ?? 1, max: maximum ?? 20 };
  return combine(kept, d20, (face, again) => clamp(lucky && face === 1 ? again : face, limits));
}
