import { solve } from "yalps";
import { sum } from "../numbers.ts";

/** A number from 0 up to 1. */
export type Random = () => number;

/** The chance of each tactic. */
export type Mix = readonly number[];

/** What one player gains, by their own tactic and then the opponent's, who loses as much. */
export type Payoffs = readonly (readonly number[])[];

export const EVEN_STANCES: Mix = [1 / 3, 1 / 3, 1 / 3];

export const dot = (mix: Mix, values: readonly number[]): number =>
  sum(mix.map((chance, index) => chance * (values[index] ?? 0)));

/** A generator's state, in its one element. */
export type Seed = Int32Array;

/** Mulberry32, so that the same duel always gets the same forecast. */
export function nextRandom(seed: Seed): number {
  let bits = (seed[0] = ((seed[0] ?? 0) + 0x6d2b79f5) | 0);
  bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
  bits ^= (bits + Math.imul(bits ^ (bits >>> 7), bits | 61)) | 0;
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

export function drawFrom(mix: Mix, random: Random): number {
  let rest = random();
  for (let index = 0; index < mix.length; index++) if ((rest -= mix[index] ?? 0) < 0) return index;
  return mix.findLastIndex((chance) => chance > 0);
}

/** The mix that gains most against the best reply, and what it gains. */
export function minimax(payoffs: Payoffs): { mix: Mix; value: number } {
  // With every loss made positive, the best mix is the most weight that keeps each reply's sum within 1.
  const ceiling = Math.max(...payoffs.map((row) => Math.max(...row))) + 1;
  const { result, variables } = solve<number, number>(
    {
      objective: -1,
      constraints: (payoffs[0] ?? []).map((_, reply) => [reply, { max: 1 }] as const),
      variables: payoffs.map(
        (row, tactic) => [tactic, [[-1, 1], ...row.map((gain) => ceiling - gain).entries()]] as const,
      ),
    },
    { includeZeroVariables: true, precision: 1e-12 },
  );
  return { mix: variables.map(([, weight]) => weight / result), value: ceiling - 1 / result };
}
