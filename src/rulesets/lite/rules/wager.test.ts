import { expect, test } from "vitest";
import { readStake } from "./wager.ts";

const read = (typed) =>
  readStake(typed, "gp", [
    { coin: "gp", name: "gp" },
    { coin: "sp", name: "SM" },
  ]);

test.each([
  ["  ", null],
  [" +7 ", { amount: 7, coin: "gp" }],
  ["1,500", { amount: 1500, coin: "gp" }],
  ["5 SP", { amount: 5, coin: "sp" }],
  ["5 sm", { amount: 5, coin: "sp" }],
  ["2 000sp", { amount: 2000, coin: "sp" }],
])("the stake %j is read as typed", (typed, stake) => {
  expect(read(typed)).toEqual(stake);
});

test.each([
  ["0", "refusal.outOfRange"],
  ["-5 gp", "refusal.outOfRange"],
  ["1,000,001", "refusal.outOfRange"],
  ["2.5", "refusal.notWhole"],
  ["2,5", "refusal.notWhole"],
  ["5 ducats", "refusal.notWhole"],
])("the stake %j is refused with its cause", (typed, key) => {
  expect(read(typed).refused.key).toBe(key);
});
