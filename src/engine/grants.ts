import * as v from "valibot";
import { WholeSchema } from "./numbers.ts";
import type { Duel } from "./record.ts";
import { bySeatSchema, type BySeat, type Seat } from "./seats.ts";
import { refuse, type Refusal } from "./text.ts";
import { DIE_FACES } from "./features.ts";

export const EDGES = ["advantage", "disadvantage"] as const;

/** What the GM gives one duelist for one check. `die` is its number of faces. */
export const GrantSchema = v.object({ edge: v.optional(v.picklist(EDGES)), die: v.optional(v.picklist(DIE_FACES)) });
export type Grant = v.InferOutput<typeof GrantSchema>;

/** They go by the round's number, so that they lapse by themselves, and hold again after an undo. */
export const GrantsSchema = v.object({ number: WholeSchema, seats: bySeatSchema(GrantSchema) });

export const grantsOf = ({ grants, number }: Duel): BySeat<Grant> =>
  grants?.number === number ? grants.seats : { a: {}, b: {} };

export function grant(duel: Duel, seat: Seat, given: Grant): Refusal | null {
  if (duel.phase !== "choosing") return refuse("refusal.stale");
  duel.grants = { number: duel.number, seats: { ...grantsOf(duel), [seat]: given } };
  return null;
}
