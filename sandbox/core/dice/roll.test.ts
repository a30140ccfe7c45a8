import { beforeEach, expect, test } from "vitest";
import { CONFIG } from "../globals.ts";
import { Roll } from "./roll.ts";
import { Die } from "./terms.ts";

beforeEach(() => {
  const draws = [0.99, 0.5, 0.01];
  CONFIG.Dice = { rolls: [Roll], terms: { d: Die }, termTypes: {}, randomUniform: () => draws.shift() };
});

// A d20 lands on 1, 10 and 20, in that order.
test.each([
  ["3d20", 31],
  ["3d20kh", 20],
  ["3d20kl2", 11],
  ["3d20dl", 30],
  ["1d20r=1", 10],
  ["1d20min10", 10],
  ["d20 + -3 - -@bonus + @absent", 2],
  ["2 + 3 * -4", -10],
  ["floor((2d20[fire] + 2) / 2)", 6],
  ["(1 + 1)d20", 11],
])("%s totals %i, also after a trip through JSON", async (formula, total) => {
  const roll = await new Roll(formula, { bonus: 4 }).evaluate();
  const copy = Roll.fromJSON(JSON.stringify(roll));
  expect([roll.total, copy.total]).toEqual([total, total]);
  expect(copy.dice.map(({ results }) => results)).toEqual(roll.dice.map(({ results }) => results));
});

test.each(["fireball", "1d6 +", "(1d6", "1d6 2", "* 2", "1000d6"])("%s is not valid", (formula) => {
  expect(Roll.validate(formula)).toBe(false);
});

test("a roll is made once, and dice are never rolled synchronously", async () => {
  expect(() => new Roll("1d6").evaluateSync()).toThrow("synchronously");
  await expect((await new Roll("1d6").evaluate()).evaluate()).rejects.toThrow("already been evaluated");
});
