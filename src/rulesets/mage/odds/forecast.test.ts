import { expect, test } from "vitest";
import { mageMatchup, SORCERER } from "../../../../test/support/matchups.ts";
import { mageDuels, tally } from "../../../../test/tournament/duels.ts";
import { plainTable } from "../../../../test/support/plain-table.ts";
import { sum } from "../../../engine/numbers.ts";
import { finish } from "../../../engine/odds/forecast.ts";
import { forecastMage } from "./forecast.ts";
import { modelMage } from "./model.ts";
import { seeded } from "../../../../test/support/seeded.ts";

const forecast = (matchup, styles = { a: null, b: null }) => finish(forecastMage(matchup, styles));

test.each([
  ["people", { a: null, b: null }],
  ["Random", { a: null, b: "random" }],
  ["Cunning", { a: null, b: "cunning" }],
])(
  "the forecast for %s agrees with duels played through the real exchange",
  (_, styles) => {
    const matchup = mageMatchup(
      { hp: 25, bonus: 5, slots: { 1: 1, 3: 1, 9: 1 }, sorceryPoints: 9, handicap: 2 },
      { hp: 18, bonus: 8, slots: { 2: 2, 7: 2 }, damageFactor: 0.5 },
      { attackDice: 2 },
    );
    const played = tally(mageDuels(matchup, { a: "any", b: styles.b ?? "any" }, seeded(3)), 1500);
    const { a, length, endings } = forecast(matchup, styles);
    // Four standard errors of 1,500 duels come to 5 points.
    expect(Math.abs(a - played.a)).toBeLessThan(0.05);
    expect(Math.abs(length - played.length)).toBeLessThan(0.2);
    expect(sum(endings.map((ending) => ending.a))).toBeCloseTo(a, 9);
  },
  30_000,
);

test("Random keeps either result and may refuse the toll, where a person avoids it or pays", () => {
  const rows = plainTable("debuff").rows;
  const tolls = {
    formula: "1d2",
    rows: [
      { ...rows[1], low: -9, high: -8 },
      { ...rows[19], low: -7, high: 2 },
    ],
  };
  const tables = { buff: { ...plainTable("buff"), rows: plainTable("buff").rows.slice(0, 1) }, debuff: tolls };
  const winner = { hp: 1, bonus: 99, slots: { 9: 2 } };
  const matchup = mageMatchup(winner, { hp: 1, bonus: 0, slots: {} }, { attackDice: 0, tables });
  expect(forecast(matchup).endings[0].a).toBeCloseTo(1, 9);
  // Half of its results owe the toll, and it refuses half of those.
  expect(Math.abs(forecast(matchup, { a: "random", b: null }).endings[0].a - 0.75)).toBeLessThan(0.015);
});

test("with a large side, Shield would rather owe the toll than keep the worst rows", () => {
  const tollOfShield = (members) => modelMage(mageMatchup({ ...SORCERER, members }, SORCERER)).tactics.a[2].toll;
  expect(tollOfShield(12)).toBeGreaterThan(2 * tollOfShield(0));
});

test("a duel that nothing can end has no winner", () => {
  const spent = { ...SORCERER, slots: { 1: 1 } };
  expect(forecast(mageMatchup(spent, spent, { attackDice: 0 }))).toMatchObject({ a: 0, b: 0, tie: 0, endings: [] });
});

test("one who is immune to force never loses", () => {
  expect(forecast(mageMatchup({ ...SORCERER, damageFactor: 0 }, SORCERER)).a).toBeCloseTo(1, 9);
});

test("the chances of a refund and a toll count the rows that give two rows, and the stance's pick", () => {
  const [attack, tricky, shield] = modelMage(mageMatchup(SORCERER, SORCERER)).tactics.a;
  const once = 1 / 20 + (7 / 20) * (1 - (12 / 13) ** 2);
  expect(attack.refund).toBeCloseTo(once, 12);
  expect(tricky.refund).toBeCloseTo(1 - (1 - once) ** 2, 12);
  expect(shield.toll).toBeCloseTo(once ** 2, 12);
});

test.each([
  ["a formula that cannot be worked out", { ...plainTable("buff"), formula: "2d20kh" }],
  ["nothing but two rows", { ...plainTable("buff"), rows: plainTable("buff").rows.slice(-1) }],
])("a GM's table with %s still gives a forecast", (_, buff) => {
  const side = { ...SORCERER, members: 3 };
  const matchup = mageMatchup(side, side, { tables: { buff, debuff: plainTable("debuff") } });
  const { a, b, tie } = forecast(matchup, { a: "cunning", b: null });
  expect(a + b + tie).toBeCloseTo(1, 9);
});
