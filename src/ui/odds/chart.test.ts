import { expect, test } from "vitest";
import { chartOf, percent } from "./chart.ts";

test.each([
  [0, "0%"],
  [0.001, "<1%"],
  [0.053, "5%"],
  [0.998, ">99%"],
  [1, "100%"],
])("a chance of %d reads %s", (chance, shown) => {
  expect(percent(chance)).toBe(shown);
});

test("the chart starts at the first round that can end the duel, and scales to its tallest column", () => {
  const endings = [0, 0.2, 0.8].map((share) => ({ a: share * 0.75, b: share * 0.25, tie: 0 }));
  const heights = chartOf({ endings }).map(({ round, chance, parts }) => [
    round,
    chance,
    ...parts.map(({ size }) => Math.round(size)),
  ]);
  expect(heights).toEqual([
    [2, "20%", 6, 0, 19],
    [3, "80%", 25, 0, 75],
  ]);
});

test("a long duel's rounds share columns, and one that never ends has none", () => {
  const endings = Array(140).fill({ a: 1 / 280, b: 1 / 280, tie: 0 });
  expect(chartOf({ endings }).map(({ round }) => round)).toEqual(Array.from({ length: 14 }, (_, at) => 1 + at * 10));
  expect(chartOf({ endings: [] })).toEqual([]);
});
