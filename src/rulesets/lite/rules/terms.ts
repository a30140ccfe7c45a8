import * as v from "valibot";
import { bySeat, other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";

export const TERMS_KINDS = ["score", "tournament", "firstBlood"] as const;
export const DEFAULT_POINTS = { score: 3, tournament: 2 };
export const POINTS_RANGE = { min: 1, max: 20 };
export const FIRST_BLOOD_MARGIN = 10;

export const TermsSchema = v.variant("kind", [
  v.object({ kind: v.picklist(["score", "tournament"]), points: v.number() }),
  v.object({ kind: v.literal("firstBlood") }),
]);
export type Terms = v.InferOutput<typeof TermsSchema>;

export type Score = BySeat<number>;

export const STARTING_SCORE: Readonly<Score> = { a: 0, b: 0 };

export const scoreAfter = (score: Score, winner: Winner): Score =>
  bySeat((seat) => score[seat] + Number(seat === winner));

/** Whether the seat that has just won a bout by `margin` has won the duel. `score` includes that bout. */
export function meetsTerms(terms: Terms, score: Score, seat: Seat, margin: number): boolean {
  switch (terms.kind) {
    case "score":
      return score[seat] >= terms.points;
    case "tournament":
      return score[seat] - score[other(seat)] >= terms.points;
    case "firstBlood":
      return margin >= FIRST_BLOOD_MARGIN;
  }
}
