import * as v from "valibot";
import { expect, test } from "vitest";
import { play } from "../../../../test/support/clash-play.ts";
import { damaging, spell, victim } from "../../../../test/support/clash-spells.ts";
import { conditionsLeft, spellAgainst } from "./reach.ts";
import { ClashSchema } from "./spell.ts";

const effect = (id, more = {}) => ({ id, name: id, statuses: id.split("+"), ...more });
const bane = spell("bane", { level: 0 });

/** What the first spell does to b0, while its own caster saves. */
function against(first, sheet = {}, { d20 = 2, answer = bane, ...rest } = {}) {
  const outcome = play([first], [answer], { sheets: { b0: sheet }, d20: { a0: 19, b0: d20 }, ...rest });
  const gains = outcome.castings[0].gains.flatMap(({ effects }) => effects.map(({ id }) => id));
  return { ...outcome, gains, harm: outcome.harms.b0 };
}

test("a spell with a limit reaches a victim at it, and none above", () => {
  const stun = spell("stun", { defence: "none", hpLimit: 150, effects: [effect("stunned")] });
  expect(against(stun, { hp: 150 })).toMatchObject({ landed: ["a0"], gains: ["stunned"] });
  expect(against(stun, { hp: 151 })).toMatchObject({ landed: [], gains: [] });
});

test("a spell that kills the weak deals damage only to the strong", () => {
  const kill = damaging("kill", 70, "psychic", {
    defence: "none",
    slays: 100,
    effects: [effect("dead", { hp: [0, 100] })],
  });
  const at = (hp) => against(spellAgainst(kill, victim("b0", { hp })), { hp }, { answer: damaging("x", 20) });
  expect(at(100)).toMatchObject({ rule: "saves", gains: ["dead"], harm: undefined });
  expect(at(101)).toMatchObject({ rule: "damage", gains: [], harm: "50 psychic" });
});

test.each([
  [{ hp: 30 }, ["a0"], ["stunned"]],
  [{ hp: 31 }, ["a0"], ["deafened"]],
  [{ hp: 51 }, [], []],
  [{ hp: 51, type: "fiend" }, ["a0"], []],
])("a spell with bands of hit points, on %j", (sheet, landed, gains) => {
  const effects = [effect("stunned", { hp: [21, 30] }), effect("deafened", { hp: [31, 50] })];
  const word = spell("word", { hpLimit: 50, anyHp: ["fiend"], together: true, effects });
  expect(against(word, sheet)).toMatchObject({ landed, gains, asked: [] });
});

test("a failure and a success each bring their own effect, and nobody is asked", () => {
  const stone = spell("stone", {
    spares: ["construct"],
    effects: [effect("restrained"), effect("slow", { on: "success" })],
  });
  expect(against(stone)).toMatchObject({ gains: ["restrained"], asked: [] });
  expect(against(stone, {}, { d20: 19 })).toMatchObject({ gains: ["slow"], landed: [] });
  expect(against(stone, { type: "construct" }).gains).toEqual([]);
});

test("immunity to one of several conditions drops that one only", () => {
  const laughter = spell("laughter", { together: true, effects: [effect("incapacitated"), effect("prone")] });
  expect(against(laughter, { immunities: ["prone"] })).toMatchObject({ landed: ["a0"], gains: ["incapacitated"] });
  expect(against(spell("x", { effects: [effect("blinded+deafened")] }), { immunities: ["blinded"] }).landed).toEqual([
    "a0",
  ]);
  expect(conditionsLeft(["blinded", "stunned", "incapacitated"], ["stunned"])).toEqual(["blinded"]);
  expect(conditionsLeft(["paralyzed", "incapacitated"], ["paralyzed"])).toEqual([]);
});

const knife = damaging("knife", 0, "", {
  defence: "attack",
  parts: [
    { formula: "5", type: "piercing" },
    { formula: "12", type: "cold", save: "dex" },
  ],
});

test("all of a spell's parts count against damage", () => {
  expect(against(knife, {}, { answer: damaging("x", 7) }).harm).toBe("10 cold");
});

test.each([
  [14, 2, "12 cold, 5 piercing"],
  [14, 19, "5 piercing"],
  [30, 2, "12 cold"],
  [30, 19, undefined],
])("against AC %i and a save of %i, a shard and its burst deal %s", (ac, d20, harm) => {
  expect(against(knife, { ac }, { d20 }).harm).toBe(harm);
});

test("a bystander meets only the burst, with its save", () => {
  const { harms } = play([knife], [bane], { under: ["x", "y"], d20: { a0: 19, b0: 19, y: 19 } });
  expect(harms).toEqual({ b0: "5 piercing", x: "12 cold" });
});

test("a spell whose point is its condition is no damage spell, yet deals its dice whatever the save", () => {
  const feeblemind = spell("x", {
    parts: [{ formula: "14", type: "psychic", always: true }],
    effects: [effect("dull")],
  });
  expect(against(feeblemind, {}, { answer: damaging("y", 30) })).toMatchObject({
    rule: "saves",
    harm: "14 psychic",
    gains: ["dull"],
  });
  expect(against(feeblemind, {}, { d20: 19 })).toMatchObject({ harm: "14 psychic", gains: [] });
});

test("a loser whom the winning spell spares takes none of the difference", () => {
  const blight = damaging("blight", 30, "necrotic", { spares: ["undead"] });
  expect(against(blight, {}, { answer: damaging("x", 10) }).harm).toBe("20 necrotic");
  expect(against(blight, { type: "undead" }, { answer: damaging("x", 10) }).harm).toBeUndefined();
});

test("a doomed type cannot save, and a merciful spell leaves one hit point", () => {
  expect(against(damaging("x", 20, "fire", { doomed: ["plant"] }), { type: "plant" }, { d20: 19 }).harm).toBe(
    "20 fire",
  );
  expect(against(damaging("x", 50, "fire", { merciful: true }), { hp: 30 }).harm).toBe("29 fire");
});

test("a spell that was stored without its limits keeps those that it was played with", () => {
  const { only: _, ...stored } = spell("hold-person");
  const side = [{ who: "x", spell: stored, targets: [] }];
  const clash = { sides: { a: side, b: side }, victims: [], rulings: [], verdict: null, halfOnSave: true };
  expect(v.parse(ClashSchema, clash).sides.a[0].spell.only).toEqual(["humanoid"]);
});
