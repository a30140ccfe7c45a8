import type { BySeat, Seat } from "../../../engine/seats.ts";

// Matches are numbered round by round, so the final is the last. Entrants are numbered by seed, from 0.

export const ENTRANTS = { min: 3, max: 32 };

/** An entrant, nobody, or whoever wins an earlier match. */
export type Place = number | "bye" | "open";

export interface Pairing {
  round: number;
  places: BySeat<Place>;
  /** Who goes on from it. */
  winner: Place;
}

export const matchCount = (entrants: number): number => 2 ** Math.ceil(Math.log2(entrants)) - 1;

/** The first round's places, in which the best seeds meet the worst, and each other as late as can be. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** `decided` has, by match, the seat that won it, or "neither" where both had withdrawn. */
export function drawOf(entrants: number, decided: readonly (Seat | "neither" | null)[]): Pairing[] {
  const size = matchCount(entrants) + 1;
  const queue = seedOrder(size).map((seed): Place => (seed < entrants ? seed : "bye"));
  const pairings: Pairing[] = [];
  for (let index = 0; index < size - 1; index++) {
    const places = { a: queue[2 * index] ?? "open", b: queue[2 * index + 1] ?? "open" };
    const seat = decided[index] ?? (places.a === "bye" ? "b" : places.b === "bye" && "a");
    const winner = seat === "neither" ? "bye" : seat ? places[seat] : "open";
    pairings.push({ round: Math.log2(size) - Math.ceil(Math.log2(size - index)), places, winner });
    queue.push(winner);
  }
  return pairings;
}

/** The matches that depend on one, the nearest first. */
export function laterMatches(entrants: number, match: number): number[] {
  const count = matchCount(entrants);
  const next = (count + 1) / 2 + Math.floor(match / 2);
  return next < count ? [next, ...laterMatches(entrants, next)] : [];
}
