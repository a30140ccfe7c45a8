import { expect, test } from "vitest";
import { d20Distribution, expected, formulaDistribution } from "./distribution.ts";

test.each([
  ["1d20", 10.5, 20],
  ["d6", 3.5, 6],
  [" 2D6 + 3 ", 10, 11],
  ["1d4[radiant] - 1d4", 0, 7],
  ["-2", -2, 1],
])("%s has the mean %d over %d totals", (formula, mean, totals) => {
  expect(expected(formulaDistribution(formula))).toBeCloseTo(mean, 9);
  expect(formulaDistribution(formula).size).toBe(totals);
});

test.each(["2d20kh", "1d0", "@prof", "", "1000000d1000000"])("%j is not worked out", (formula) => {
  expect(formulaDistribution(formula)).toBeNull();
});

test("a halfling's kept 1 is rolled again, once", () => {
  expect(d20Distribution({ mode: "normal", lucky: true }).get(1)).toBeCloseTo(1 / 400, 12);
  expect(d20Distribution({ mode: "advantage", lucky: true }).get(1)).toBeCloseTo(1 / 8000, 12);
});

test("a minimum of 10 takes every lower face", () => {
  const distribution = d20Distribution({ mode: "normal", minimum: 10 });
  expect(distribution.get(10)).toBeCloseTo(0.5, 12);
  expect(distribution.has(9)).toBe(false);
});
