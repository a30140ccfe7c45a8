import {
  MAGE_STANCES,
  NO_SLOT,
  slotBonus,
  slotDiceAgainst,
  stanceWins,
  type MageStance,
  type SlotPool,
} from "../rules/basics.ts";
import { hasMechanic, type Row, type Tables } from "../rules/tables.ts";
import { sum } from "../../../engine/numbers.ts";
import { bySeat, other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import { opposed, type Chances, type CheckDistributions } from "../../../engine/odds/check.ts";
import { PARTS_PER_HP, sideWorth, wholeWorth } from "./row-worth.ts";
import { expected } from "../../../engine/odds/distribution.ts";
import { keptSpread } from "./table-odds.ts";

/** What a duelist has left. */
export interface Standing {
  hp: number;
  pools: readonly SlotPool[];
  sorceryPoints: number | null;
}

export interface Caster extends Standing {
  /** The Arcana check without the slot's share and the handicap. A pact slot can bring another ability. */
  check(slot: SlotPool): CheckDistributions;
  handicap: number;
  mod: number;
  /** How many members are standing on this side. */
  members: number;
  /** What resistance, immunity or vulnerability makes of each point of duel damage. */
  damageFactor: number;
}

export interface MageMatchup {
  casters: BySeat<Caster>;
  attackDice: number;
  tables: Tables;
}

/** One secret choice, with what the tables are likely to make of it. */
export interface Move {
  /** Its place among the seat's moves. */
  index: number;
  slot: SlotPool;
  stance: MageStance;
  refund: number;
  toll: number;
  /** What the rows do for the side, in the duelist's own hit points. */
  sideWorth: number;
}

export interface MageModel extends MageMatchup {
  /** Three moves for each pool, one for each stance; the highest level comes first and slot 0 last. */
  moves: BySeat<Move[]>;
  /** Who wins the check, before any toll. */
  check(a: Move, b: Move): Chances;
}

export function movesOf(caster: Caster, tables: Tables): Move[] {
  const slots = [...caster.pools.filter(({ left }) => left > 0).toSorted((x, y) => y.level - x.level), NO_SLOT];
  return slots.flatMap((slot, place) => {
    const { level } = slot;
    const chanceOf = (kind: "refund" | "toll"): ((stance: MageStance) => number) => {
      // Worth is whole, so a fraction marks the results that hold such a row.
      const mark = (row: Row): number => (level && hasMechanic([row], kind) ? 0.25 : 0);
      const kept = keptSpread(tables, level, (row) => wholeWorth(row, level, caster) + mark(row));
      return (stance) => 1 - kept(stance).reduce((none, spread) => none * expected(spread, Number.isInteger), 1);
    };
    const [refund, toll] = [chanceOf("refund"), chanceOf("toll")];
    const side = keptSpread(tables, level, (row) => sideWorth(row, level, caster));
    return MAGE_STANCES.map((stance, index) => ({
      index: place * 3 + index,
      slot,
      stance,
      refund: refund(stance),
      toll: toll(stance),
      sideWorth: sum(side(stance).map((spread) => expected(spread))) / PARTS_PER_HP,
    }));
  });
}

/** The chances of a pair of moves, before any toll. */
export function checkChances(casters: BySeat<Caster>, moves: BySeat<Pick<Move, "slot" | "stance">>): Chances {
  const bonus = (seat: Seat): number => slotBonus(moves[seat].slot.level) + casters[seat].handicap;
  const totals = bySeat((seat) => {
    const { plain, favoured } = casters[seat].check(moves[seat].slot);
    return stanceWins(moves[seat].stance, moves[other(seat)].stance) ? favoured : plain;
  });
  return opposed(totals, bonus("a") - bonus("b"));
}

/** How many dice of damage a seat takes. */
export function diceAgainst(seat: Seat, winner: Winner, moves: BySeat<Move>, attackDice: number): number {
  const source = slotDiceAgainst(seat, winner);
  return (source ? moves[source].slot.level : 0) + (moves[other(seat)].stance === "attack" ? attackDice : 0);
}

/** Works out, once, whatever does not change from one exchange to the next. */
export function modelMage(matchup: MageMatchup): MageModel {
  const moves = bySeat((seat) => movesOf(matchup.casters[seat], matchup.tables));
  const known = Array.from<Chances | undefined>({ length: moves.a.length * moves.b.length });
  const check = (a: Move, b: Move): Chances =>
    (known[a.index * moves.b.length + b.index] ??= checkChances(matchup.casters, { a, b }));
  return { ...matchup, moves, check };
}
