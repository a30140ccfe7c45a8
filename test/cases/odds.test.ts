import { expect, test } from "vitest";
import { playCase } from "./play.ts";
import { readCases } from "./read.ts";

const TOLERANCES = { "check-odds": 1e-9, "lite-odds": 1e-4, "mage-odds": 0.015 };

test.each(readCases("odds"))("$id is within its tolerance", (given) => {
  const outcome = playCase(given);
  expect(Object.keys(outcome)).toEqual(Object.keys(given.expect));
  for (const [name, value] of Object.entries(given.expect)) {
    expect(Math.abs(outcome[name] - value), name).toBeLessThan(name === "exchanges" ? 0.1 : TOLERANCES[given.rules]);
  }
});
