import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { readCases } from "./read.ts";

test("the cases command agrees with every worked Mage Duel exchange", () => {
  const printed = execFileSync("npm", ["run", "-s", "cases", "--", "test/cases/mage.jsonl"], { encoding: "utf8" });
  const outcomes = printed
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(outcomes).toEqual(readCases("mage").map(({ id, expect: outcome }) => ({ id, outcome })));
}, 60_000);
