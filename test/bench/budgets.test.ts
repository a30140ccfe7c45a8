import { expect, test } from "vitest";
import { BUDGETS, SCRIPT_BUDGETS } from "./budgets.ts";
import { endure } from "./endurance.ts";
import { countRoundTrips } from "./round-trips.ts";
import { scriptSizes } from "./sizes.ts";
import { measureTraffic } from "./traffic.ts";

const LONG = { timeout: 300_000 };

test("a world's start loads less script than its budget", () => {
  expect(scriptSizes().scriptAtStart).toBeLessThan(SCRIPT_BUDGETS.scriptAtStart);
});

test("the result shows, and everything lands, within their round trips", LONG, async () => {
  const { roundTripsToResult, roundTripsToSettled } = await countRoundTrips();
  expect(roundTripsToResult).toBeLessThanOrEqual(BUDGETS.roundTripsToResult);
  expect(roundTripsToSettled).toBeLessThanOrEqual(BUDGETS.roundTripsToSettled);
});

test("a bout sends no more for a duel that has ended", LONG, async () => {
  expect((await measureTraffic(4, 12)).boutTrafficRatio).toBeLessThanOrEqual(BUDGETS.boutTrafficRatio);
});

test("exchanges leave no listeners or nodes behind, and the record stays small", LONG, async () => {
  const { recordBytes, listenerGrowth, nodeGrowth } = await endure(5, 2);
  expect(listenerGrowth).toBeLessThanOrEqual(0);
  expect(nodeGrowth).toBeLessThanOrEqual(0);
  expect(recordBytes).toBeLessThanOrEqual(BUDGETS.recordBytes);
});
