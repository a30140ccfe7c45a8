import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../../engine/numbers.ts";
import { pilesAfter, pilesMoved, pilesMovedBack, worthsOf } from "./coins.ts";

const worth = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 };
const valueOf = (coins) => sum(Object.entries(coins).map(([kind, count]) => count * worth[kind]));
const after = (coins, moved) => ({ ...coins, ...pilesAfter({ coins, worth }, moved) });

test.each([
  ["the staked coin goes first", { pp: 3, gp: 12 }, "gp", 10, { gp: -10 }],
  ["a larger coin is broken", { pp: 1, gp: 2, cp: 900 }, "gp", 5, { pp: -1, gp: 5 }],
  ["smaller coins make up the rest", { gp: 1, sp: 25 }, "gp", 3, { gp: -1, sp: -20 }],
  ["change holds no electrum", { gp: 1 }, "cp", 3, { gp: -1, sp: 9, cp: 7 }],
  ["electrum can be staked", { gp: 1 }, "ep", 1, { gp: -1, sp: 5 }],
  ["a purse one copper short pays nothing", { gp: 9, sp: 9, cp: 9 }, "gp", 10, null],
  ["an unknown coin is never paid", { gp: 9 }, "doubloon", 1, null],
])("%s", (_, coins, coin, amount, moved) => {
  expect(pilesMoved({ coins, worth }, { coin, by: -amount })).toEqual(moved);
});

test("a coin with no exchange rate is paid only in kind", () => {
  const purse = { coins: { gp: 50, favor: 2 }, worth: { ...worth, favor: 0 } };
  expect(pilesMoved(purse, { coin: "favor", by: -2 })).toEqual({ favor: -2 });
  expect(pilesMoved(purse, { coin: "favor", by: -3 })).toBeNull();
});

test.each([
  ["pounds, shillings and pence", { gp: 1, sp: 20, cp: 240 }, "cp", 5, { gp: -1, sp: 19, cp: 7 }],
  ["rates that do not divide each other", { gp: 1, sp: 3, cp: 10 }, "cp", 1, { gp: -1, cp: 9 }],
  ["thirds of a gold piece", { gp: 1, sp: 3, cp: 10 }, "sp", 1, { gp: -1, sp: 2 }],
  ["electrum as the smallest coin", { gp: 1, ep: 8 }, "ep", 3, { gp: -1, ep: 5 }],
])("change for a gold piece is exact and in few coins with %s", (_, rates, coin, amount, moved) => {
  expect(pilesMoved({ coins: { gp: 1 }, worth: worthsOf(rates) }, { coin, by: -amount })).toEqual(moved);
});

const purses = fc.record(Object.fromEntries(Object.keys(worth).map((kind) => [kind, fc.nat(12)])));
const payments = fc.record({ coin: fc.constantFrom(...Object.keys(worth)), by: fc.integer({ min: -60, max: 60 }) });

test("a payment changes a purse by exactly its value, and so does taking it back from whatever is there later", () => {
  const property = fc.property(purses, purses, payments, (coins, later, payment) => {
    const value = payment.by * worth[payment.coin];
    const moved = pilesMoved({ coins, worth }, payment);
    expect(moved === null).toBe(valueOf(coins) + value < 0);
    if (!moved) return;
    const paid = after(coins, moved);
    expect(valueOf(paid)).toBe(valueOf(coins) + value);
    expect(Math.min(...Object.values(paid))).toBeGreaterThanOrEqual(0);
    expect(after(paid, pilesMovedBack({ coins: paid, worth }, payment, moved))).toEqual(coins);

    const back = pilesMovedBack({ coins: later, worth }, payment, moved);
    expect(back === null).toBe(valueOf(later) < value);
    if (!back) return;
    expect(valueOf(after(later, back))).toBe(valueOf(later) - value);
    expect(Math.min(...Object.values(after(later, back)))).toBeGreaterThanOrEqual(0);
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
