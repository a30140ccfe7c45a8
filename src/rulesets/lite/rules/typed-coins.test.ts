import { expect, test } from "vitest";
import { readStake } from "./typed-coins.ts";

const read = (typed) =>
  readStake(typed, "gp", [
    { coin: "pp", name: "pp", label: "Platinum Dragons", worth: 1000 },
    { coin: "gp", name: "gp", label: "Gold", worth: 100 },
    { coin: "mark", name: "mk", label: "Mark", worth: 25 },
    { coin: "sp", name: "SM", label: "Silver", worth: 10 },
    { coin: "cp", name: "cp", label: "Copper", worth: 1 },
    { coin: "favor", name: "fv", label: "Favor", worth: 0 },
  ]);

test.each([
  ["  ", null],
  ["0", null],
  ["0 gp", null],
  ["10 gold", { amount: 10, coin: "gp" }],
  ["10 Gold pieces", { amount: 10, coin: "gp" }],
  ["10 gp.", { amount: 10, coin: "gp" }],
  ["35 silver", { amount: 35, coin: "sp" }],
  ["4 coppers", { amount: 4, coin: "cp" }],
  ["2 dragons", { amount: 2, coin: "pp" }],
  ["2 plat", { amount: 2, coin: "pp" }],
  ["2 favors", { amount: 2, coin: "favor" }],
  ["5 gp 3 sp", { amount: 53, coin: "sp" }],
  ["5gp, 0 cp and 3 silver", { amount: 53, coin: "sp" }],
  ["1 mark 1 sp", { amount: 35, coin: "cp" }],
  [" +7 ", { amount: 7, coin: "gp" }],
  ["1,500", { amount: 1500, coin: "gp" }],
  ["5 SP", { amount: 5, coin: "sp" }],
  ["5 sm", { amount: 5, coin: "sp" }],
  ["2 000sp", { amount: 2000, coin: "sp" }],
])("the stake %j is read as typed", (typed, stake) => {
  expect(read(typed)).toEqual(stake);
});

test.each([
  ["-5 gp", "refusal.outOfRange"],
  ["1,000,001", "refusal.outOfRange"],
  ["2.5", "refusal.notWhole"],
  ["2,5", "refusal.notWhole"],
  ["5 ducats", "lite.refusal.noSuchCoin"],
  ["5 gp 3", "refusal.notWhole"],
  ["2.5 gp", "refusal.notWhole"],
  ["lots", "refusal.notWhole"],
  ["5 gp 1 favor", "coins.unmixable"],
  ["9".repeat(500), "refusal.outOfRange"],
])("the stake %j is refused with its cause", (typed, key) => {
  expect(read(typed).refused.key).toBe(key);
});
