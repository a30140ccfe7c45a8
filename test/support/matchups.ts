import { plainTable } from "./plain-table.ts";
import { combine, d20Distribution, exactly } from "../../src/engine/odds/distribution.ts";

export const SORCERER = { hp: 86, bonus: 9, slots: { 1: 4, 2: 3, 3: 3, 4: 3, 5: 2, 6: 1 } };
export const ARCHMAGE = { hp: 99, bonus: 13, slots: { 1: 4, 2: 3, 3: 3, 4: 3, 5: 3, 6: 1, 7: 1, 8: 1, 9: 1 } };

const flatCheck = (bonus) => ({
  plain: combine(d20Distribution({ mode: "normal" }), exactly(bonus)),
  favoured: combine(d20Distribution({ mode: "advantage" }), exactly(bonus)),
});

function caster({ bonus, slots, ...rest }) {
  const check = flatCheck(bonus);
  const pools = Object.entries(slots).map(([key, left]) => ({ key, level: Number(key), left }));
  const usual = { sorceryPoints: null, handicap: 0, mod: 5, members: 0, damageFactor: 1 };
  return { ...usual, bonus, pools, check: () => check, ...rest };
}

export const mageMatchup = (a, b, rest = {}) => ({
  casters: { a: caster(a), b: caster(b) },
  attackDice: 3,
  tables: { buff: plainTable("buff"), debuff: plainTable("debuff") },
  ...rest,
});

const fencer = (bonuses) => ({ bonuses, checks: bonuses.map(flatCheck), handicap: 0 });

export const liteMatchup = (a, b, terms) => ({ fencers: { a: fencer(a), b: fencer(b) }, terms });
