import { MAGE_STANCES, NO_SLOT, slotBonus, stanceWins, type MageStance, type SlotPool } from "../rules/basics.ts";
import { damageOf, type DamageRules, type Ending, type Tally } from "../rules/house.ts";
import { blowDamage, type Blow } from "./damage.ts";
import { hasMechanic, type Row, type Tables } from "../rules/tables.ts";
import { sum } from "../../../engine/numbers.ts";
import { bySeat, other, type BySeat, type Seat } from "../../../engine/seats.ts";
import { opposed, type Chances, type CheckDistributions } from "../../../engine/odds/check.ts";
import { PARTS_PER_HP, sideWorth, wholeWorth } from "./row-worth.ts";
import { expected, type Distribution } from "../../../engine/odds/distribution.ts";
import { keptDistributions } from "./table-odds.ts";

/** What a duelist has left. */
export interface Resources {
  /** What it can lose before it is beaten. */
  hp: number;
  pools: readonly SlotPool[];
  sorceryPoints: number | null;
}

export interface Caster extends Resources {
  /** The Arcana check without the slot's share and the handicap. A pact slot can bring another ability. */
  check(slot: SlotPool): CheckDistributions;
  handicap: number;
  mod: number;
  /** How many members are up on this side. */
  members: number;
  /** What resistance, immunity or vulnerability makes of each point of duel damage. */
  damageFactor: number;
}

export interface MageMatchup extends DamageRules {
  casters: BySeat<Caster>;
  ending?: Ending;
  /** The checks so far. */
  tally?: Tally;
  tables: Tables;
}

/** One secret choice, with what the tables are likely to make of it. */
export interface Tactic {
  /** Its place among the seat's tactics. */
  index: number;
  slot: SlotPool;
  stance: MageStance;
  refund: number;
  toll: number;
  /** What the rows do for the side, in the duelist's own hit points. */
  sideWorth: number;
}

export interface MageModel extends MageMatchup {
  /** Three tactics for each pool, one for each stance; the highest level comes first and slot 0 last. */
  tactics: BySeat<Tactic[]>;
  /** Who wins the check, before any toll. */
  check(a: Tactic, b: Tactic): Chances;
  damage(blow: Blow): Distribution;
}

export function tacticsOf(caster: Caster, tables: Tables): Tactic[] {
  const slots = [...caster.pools.filter(({ left }) => left > 0).toSorted((x, y) => y.level - x.level), NO_SLOT];
  return slots.flatMap((slot, place) => {
    const { level } = slot;
    const chanceOf = (kind: "refund" | "toll"): ((stance: MageStance) => number) => {
      // Worth is whole, so a fraction marks the results that hold such a row.
      const mark = (row: Row): number => (level && hasMechanic([row], kind) ? 0.25 : 0);
      const kept = keptDistributions(tables, level, (row) => wholeWorth(row, level, caster) + mark(row));
      return (stance) =>
        1 - kept(stance).reduce((none, distribution) => none * expected(distribution, Number.isInteger), 1);
    };
    const [refund, toll] = [chanceOf("refund"), chanceOf("toll")];
    const side = keptDistributions(tables, level, (row) => sideWorth(row, level, caster));
    return MAGE_STANCES.map((stance, index) => ({
      index: place * MAGE_STANCES.length + index,
      slot,
      stance,
      refund: refund(stance),
      toll: toll(stance),
      sideWorth: sum(side(stance).map((distribution) => expected(distribution))) / PARTS_PER_HP,
    }));
  });
}

/** The chances of a pair of tactics, before any toll. */
export function checkChances(casters: BySeat<Caster>, tactics: BySeat<Pick<Tactic, "slot" | "stance">>): Chances {
  const bonus = (seat: Seat): number => slotBonus(tactics[seat].slot.level) + casters[seat].handicap;
  const totals = bySeat((seat) => {
    const { plain, favoured } = casters[seat].check(tactics[seat].slot);
    return stanceWins(tactics[seat].stance, tactics[other(seat)].stance) ? favoured : plain;
  });
  return opposed(totals, bonus("a") - bonus("b"));
}

/** Works out, once, whatever does not change from one exchange to the next. */
export function modelMage(matchup: MageMatchup): MageModel {
  const tactics = bySeat((seat) => tacticsOf(matchup.casters[seat], matchup.tables));
  const known = Array.from<Chances | undefined>({ length: tactics.a.length * tactics.b.length });
  const check = (a: Tactic, b: Tactic): Chances =>
    (known[a.index * tactics.b.length + b.index] ??= checkChances(matchup.casters, { a, b }));
  return { ...matchup, tactics, check, damage: blowDamage(damageOf(matchup)) };
}

/** The duel as one sees it who cares nothing for the sides. */
export const withoutSides = (matchup: MageMatchup): MageMatchup => ({
  ...matchup,
  casters: bySeat((seat) => ({ ...matchup.casters[seat], members: 0 })),
});
