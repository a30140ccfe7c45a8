import { expect, test } from "vitest";
import { mageMatchup, SORCERER } from "../../../../test/support/matchups.ts";
import { mageDuels, tally } from "../../../../test/tournament/duels.ts";
import { plainTable } from "../../../../test/support/plain-table.ts";
import { exchangeGame } from "./game.ts";
import { modelMage } from "./model.ts";
import { minimax } from "../../../engine/odds/mix.ts";
import { seeded } from "../../../../test/support/seeded.ts";
import { betterResult } from "./row-worth.ts";
import { mixOf } from "../../../engine/odds/styles.ts";

function stancesWith(members) {
  const side = { ...SORCERER, members };
  const [attack, tricky, shield] = tally(
    mageDuels(mageMatchup(side, side), { a: "cunning", b: "any" }, seeded(5)),
    60,
  ).stances;
  return { attack, tricky, shield };
}

test("Cunning attacks when alone, and turns to Tricky and Shield for a large side", () => {
  expect(stancesWith(0).attack).toBeGreaterThan(0.9);
  const { tricky, shield } = stancesWith(12);
  expect(tricky).toBeGreaterThan(0.15);
  expect(shield).toBeGreaterThan(0.15);
});

function favourite(a, b) {
  const matchup = mageMatchup(a, b);
  const { tactics, payoffs } = exchangeGame(modelMage(matchup), matchup.casters, "a");
  const { mix } = minimax(payoffs);
  return tactics[mix.indexOf(Math.max(...mix))];
}

test("Cunning spends its best slot to finish a duel, and pricedTactics slot 0 only when it has nothing else", () => {
  expect(favourite(SORCERER, { ...SORCERER, hp: 25 }).slot.level).toBeGreaterThanOrEqual(5);
  expect(favourite({ ...SORCERER, slots: { 3: 0 } }, SORCERER).slot.key).toBe("none");
});

test("Cunning keeps its best slots out of a check that it cannot win", () => {
  expect(favourite({ ...SORCERER, handicap: -30 }, SORCERER).slot.level).toBeLessThanOrEqual(2);
});

test("Adaptive opens exactly as Cunning does", () => {
  const matchup = mageMatchup({ ...SORCERER, members: 12 }, { ...SORCERER, members: 12 });
  const { payoffs } = exchangeGame(modelMage(matchup), matchup.casters, "b");
  expect(mixOf("adaptive", payoffs, [])).toEqual(mixOf("cunning", payoffs, []));
});

test.each([
  [0, "buff", [14, 19], 19],
  [12, "buff", [14, 19], 14],
  [12, "buff", [4, 6], 6],
  [0, "debuff", [2, 7], 7],
  [12, "debuff", [2, 7], 2],
])("with %d members, of the %s rows %j it keeps %d", (members, kind, offered, kept) => {
  const results = offered.map((row) => ({ rows: [plainTable(kind).rows[row - 1]] }));
  expect(offered[betterResult({ results }, 5, { members, mod: 5 })]).toBe(kept);
});
