import { expect, test } from "vitest";
import { play } from "../../../../test/support/clash-play.ts";
import { damaging, spell } from "../../../../test/support/clash-spells.ts";
import { readShares } from "./division.ts";

const fireball = (total) => damaging("fireball", total, "fire", { level: 3, half: true, area: true });
const hold = spell("hold-person", {
  level: 2,
  only: ["humanoid"],
  effects: [{ id: "held", name: "Held", statuses: ["paralyzed"] }],
});
const heal = spell("cure-wounds", { kind: "other", defence: "none" });
const sleep = (pool) =>
  spell("sleep", { defence: "pool", spares: ["undead"], parts: [{ formula: String(pool), type: "" }] });

test("the difference has the winning side's largest damage type", () => {
  const { harms } = play([damaging("x", 10, "cold"), damaging("y", 8), damaging("z", 7)], [damaging("w", 5)]);
  expect(harms).toEqual({ b0: "20 fire" });
});

test("the largest contributor divides the difference, evenly by default", () => {
  const sides = [
    [damaging("x", 5), damaging("y", 20)],
    [damaging("z", 4), damaging("w", 4)],
  ];
  expect(play(...sides)).toMatchObject({ asked: ["a1"], harms: { b0: "9 fire", b1: "8 fire" } });
  expect(play(...sides, { answers: { division: " ; +17" } }).harms).toEqual({ b1: "17 fire" });
});

test.each([
  ["10;6", "clash.refusal.shareSum"],
  ["17", "clash.refusal.shareCount"],
  ["8.5;8.5", "refusal.notWhole"],
  ["18;-1", "refusal.outOfRange"],
])("the division %s is refused", (typed, key) => {
  expect(readShares(typed, 17, 2).refused.key).toBe(key);
});

test("others under the winning spell face the difference with their usual save, whatever the setting", () => {
  const { harms } = play([fireball(30)], [damaging("x", 9)], { under: ["x", "y"], d20: { x: 19 }, halfOnSave: false });
  expect(harms).toEqual({ b0: "21 fire", x: "10 fire", y: "21 fire" });
});

test("a cancelled spell harms nobody", () => {
  expect(play([fireball(9)], [damaging("x", 9)], { under: ["x"] })).toMatchObject({ harms: {}, landed: [] });
});

test("every dart counts, and none is left for another target", () => {
  const darts = damaging("magic-missile", 4, "force", { repeats: 3, defence: "none" });
  expect(play([darts], [damaging("x", 2)], { under: ["x"] }).harms).toEqual({ b0: "10 force" });
});

test.each([
  [14, 14, ["a0"]],
  [13, 14, []],
  [20, 30, ["a0"]],
  [1, 0, []],
  [19, null, []],
])("an attack roll of %i against AC %s lands %j", (face, ac, landed) => {
  const bolt = damaging("fire-bolt", 9, "fire", { defence: "attack" });
  const immune = { immunities: ["paralyzed"] };
  expect(play([bolt], [hold], { d20: { a0: face }, sheets: { a0: immune, b0: { ac } } }).landed).toEqual(landed);
});

test.each([{ type: "undead" }, { immunities: ["paralyzed"] }])("a target with %j saves without a roll", (sheet) => {
  const { defences, landed } = play([hold], [spell("bane")], { sheets: { b0: sheet } });
  expect(defences[0]).toMatchObject({ how: "immune", roll: null, resisted: true });
  expect(landed).toEqual(["b0"]);
});

test("Sleep's pool goes from the fewest hit points up, and passes over the undead", () => {
  const sheets = { b0: { hp: 10 }, x: { hp: 6 }, y: { hp: 1, type: "undead" }, z: { hp: 11 } };
  const struck = (pool) => play([sleep(pool)], [hold], { under: ["x", "y", "z"], sheets, d20: { a0: 19 } });
  expect(struck(16).castings[0].struck).toEqual(["b0", "x"]);
  expect(struck(15).landed).toEqual([]);
});

test("Legendary Resistance turns a failed save into a success, if its owner uses it", () => {
  const sheets = { b0: { legendary: 1 } };
  const used = play([fireball(21)], [hold], { sheets });
  expect(used).toMatchObject({ asked: ["b0"], landed: ["b0"], harms: { b0: "10 fire" } });
  expect(play([fireball(21)], [hold], { sheets, answers: { legend: "keep" } }).landed).toEqual(["a0"]);
});

test("a creature is offered no more Legendary Resistance than it has", () => {
  const { asked, landed } = play([hold, spell("bane")], [heal], { sheets: { b0: { legendary: 1 } } });
  expect({ asked, landed }).toEqual({ asked: ["b0"], landed: ["a1", "b0"] });
});

test("a recorded ruling comes first, in either order of casting", () => {
  const rulings = [{ spells: { a: hold, b: fireball(0) }, verdict: "a" }];
  expect(play([fireball(20)], [hold], { rulings, d20: { a0: 19 } })).toMatchObject({ landed: ["b0"], harms: {} });
});

test("the GM's verdict settles what the rules cannot compare", () => {
  expect(play([fireball(20)], [heal], { verdict: "both" })).toMatchObject({
    landed: ["a0", "b0"],
    harms: { b0: "20 fire" },
  });
  expect(() => play([fireball(20)], [heal])).toThrow("verdict");
});

test("a mixed group pools its damage, and each other spell forces its usual save", () => {
  const { rule, harms, castings } = play([fireball(20), hold], [damaging("x", 8)]);
  expect({ rule, harms }).toEqual({ rule: "mixed", harms: { b0: "12 fire" } });
  expect(castings[1]).toMatchObject({ struck: ["b0"], gains: [{ who: "b0", effects: hold.effects }] });
});

test("Shield takes Magic Missile out of a group's sum", () => {
  const shield = spell("shield", { kind: "other", self: true });
  expect(play([damaging("magic-missile", 12), damaging("x", 5)], [shield]).harms).toEqual({ b0: "5 fire" });
});

test("the caster picks among a landing spell's effects", () => {
  const effects = ["blind", "deaf"].map((id) => ({ id, name: id, statuses: [] }));
  const { castings } = play([spell("x", { level: 4, effects })], [hold], { answers: { effects: "deaf" } });
  expect(castings.map((casting) => casting.gains)).toEqual([[{ who: "b0", effects: [effects[1]] }], []]);
});

const counter = (fields = {}) => spell("counterspell", { role: "counter", level: 3, ability: "con", ...fields });

test.each([
  [2, { landed: ["b0"], fates: ["slotKept", null], goesOn: false }],
  [19, { landed: [], fates: [null, null], goesOn: true }],
])("a Counterspell that opens a clash meets the answering one first, on a save of %i", (a0, wanted) => {
  const { landed, castings } = play([counter()], [counter()], { d20: { a0 } });
  expect({ landed, fates: castings.map(({ countered }) => countered), goesOn: castings[0].goesOn }).toEqual(wanted);
});

test("a chain of Counterspells is settled from its end", () => {
  const { landed, castings } = play([fireball(20), counter()], [counter(), counter()], { aims: { b1: "a1" } });
  expect([landed, castings[0].countered]).toEqual([["b0", "b1"], "slotKept"]);
});
