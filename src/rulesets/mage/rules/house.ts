import * as v from "valibot";
import { WholeSchema } from "../../../engine/numbers.ts";
import { higherOf, type Winner } from "../../../engine/seats.ts";

const EndingSchema = v.union([
  v.picklist(["zero", "half"]),
  v.object({ wins: WholeSchema }),
  v.object({ exchanges: WholeSchema }),
]);
export type Ending = v.InferOutput<typeof EndingSchema>;

const PointSourceSchema = v.object({
  /** The name or id of the item whose uses are the points. */
  item: v.string(),
  highest: WholeSchema,
});
export type PointSource = v.InferOutput<typeof PointSourceSchema>;

export const DamageRulesSchema = v.object({
  /** A number is that many d6. */
  attackDice: v.optional(v.union([WholeSchema, v.string()])),
  slotDie: v.optional(WholeSchema),
  damageType: v.optional(v.string()),
});
export type DamageRules = v.InferOutput<typeof DamageRulesSchema>;

/** Whatever is left out is played as written. */
export const MageHouseSchema = v.object({
  ...DamageRulesSchema.entries,
  ending: v.optional(EndingSchema),
  harmless: v.optional(v.boolean()),
  /** A pair goes by uuid or name, and a table that it leaves out is the world's. */
  tables: v.optional(
    v.union([
      v.picklist(["world", "none"]),
      v.object({ buff: v.optional(v.string()), debuff: v.optional(v.string()) }),
    ]),
  ),
  ward: v.optional(v.boolean()),
  /** A percentage of the maximum hit points. */
  pause: v.optional(WholeSchema),
  spellPoints: v.optional(
    v.object({
      a: v.optional(PointSourceSchema),
      b: v.optional(PointSourceSchema),
      /** By level, from the 1st. */
      costs: v.optional(v.array(WholeSchema)),
    }),
  ),
});
export type MageHouse = v.InferOutput<typeof MageHouseSchema>;

/** Takes the house rules out of a whole setup. */
export const houseRulesOf = (setup: MageHouse): MageHouse => v.parse(MageHouseSchema, setup);

export interface Damage {
  /** Attack's formula, which is empty when it deals nothing. */
  attack: string;
  slotDie: number;
  type: string;
}

export function damageOf({ attackDice = 3, slotDie = 6, damageType = "force" }: DamageRules): Damage {
  const attack = typeof attackDice === "string" ? attackDice : `${attackDice}d6`;
  return { attack: attackDice === 0 ? "" : attack, slotDie, type: damageType };
}

export const USUAL_DAMAGE = damageOf({});

export const USUAL_POINT_COSTS = [2, 3, 5, 6, 7, 9, 10, 11, 13];

/** How many checks each has won, and how many were tied. */
export type Tally = Record<Winner, number>;

export const countsChecks = (ending: Ending | undefined): ending is Exclude<Ending, string> =>
  typeof ending === "object";

/** Who has won the duel on checks, if anyone has yet. */
export function winnerOnChecks(ending: Ending | undefined, { a, b, tie }: Tally): "a" | "b" | null {
  if (!countsChecks(ending)) return null;
  const leader = higherOf(a, b);
  const isOver = "wins" in ending ? Math.max(a, b) >= ending.wins : a + b + tie >= ending.exchanges;
  return isOver && leader !== "tie" ? leader : null;
}

/** The hit points at or below which a duelist is beaten. */
export const beatenAt = (ending: Ending | undefined, maxHp: number): number =>
  ending === "half" ? Math.floor(maxHp / 2) : 0;

/** Damage that is only counted decides nothing in a duel that is won on checks. */
export const damageDecides = ({ harmless, ending }: MageHouse): boolean => !harmless || !countsChecks(ending);
