import { expect, test } from "vitest";
import { liteMatchup } from "../../../../test/support/matchups.ts";
import { sum } from "../../../engine/numbers.ts";
import { balance, finish } from "../../../engine/odds/forecast.ts";
import { forecastLite } from "./forecast.ts";

const PEOPLE = { a: null, b: null };
const forecast = (a, b, terms, styles = PEOPLE) => finish(forecastLite(liteMatchup(a, b, terms), styles));

test("between equals, one point takes as long as it takes to avoid a tie", () => {
  const { a, length, endings } = forecast([5, 5, 5], [5, 5, 5], { kind: "score", points: 1 });
  expect(a).toBeCloseTo(0.5, 9);
  expect(length).toBeCloseTo(1 / 0.95, 8);
  expect(endings[0].b).toBeCloseTo(0.475, 9);
});

test("the longest tournament is followed to its end", () => {
  const { length, endings } = forecast([5, 5, 5], [5, 5, 5], { kind: "tournament", points: 20 });
  expect(length).toBeCloseTo(400 / 0.95, 4);
  expect(sum(endings.map(({ a, b }) => a + b))).toBeCloseTo(1, 8);
});

test("a hopeless duel is lost in exactly the points agreed", () => {
  const { a, b, length } = forecast([0, 0, 0], [25, 25, 25], { kind: "score", points: 3 });
  expect(a).toBe(0);
  expect(b).toBeCloseTo(1, 9);
  expect(length).toBeCloseTo(3, 9);
});

test("swapping the seats swaps the chances", () => {
  const terms = { kind: "firstBlood" };
  const { a } = forecast([2, 9, 3], [8, 2, 7], terms, { a: null, b: "random" });
  expect(forecast([8, 2, 7], [2, 9, 3], terms, { a: "random", b: null }).b).toBeCloseTo(a, 8);
});

test.each([0.01, 0.3, 0.5, 0.77, 0.99])("balancing for %d finds the nearest of all handicaps", async (target) => {
  const at = (edge) =>
    forecastLite(liteMatchup([2 + edge, 9 + edge, 3 + edge], [8, 2, 7], { kind: "score", points: 3 }), PEOPLE);
  const edges = Array.from({ length: 21 }, (_, index) => index - 10);
  const misses = edges.map((edge) => Math.abs(finish(at(edge)).a - target));
  const found = await balance(async (edge) => finish(at(edge)).a, target, { min: -10, max: 10 });
  expect(found.edge).toBe(edges[misses.indexOf(Math.min(...misses))]);
});
