import { expect, test } from "vitest";
import { damaging, spell } from "../../../../test/support/clash-spells.ts";
import { memoryClashWorld, wayOf } from "../../../../test/support/memory-clash.ts";
import { openMemory } from "../../../../test/support/memory.ts";
import { clashRuleset } from "./ruleset.ts";

const fireball = damaging("fireball", 30, "fire", { level: 3, half: true, area: true });
const bolt = damaging("lightning-bolt", 20, "lightning", { level: 3, half: true });
const effects = [{ id: "held", name: "Held", statuses: ["paralyzed"] }];
const hold = spell("hold-person", { level: 2, concentration: true, effects });
const shield = spell("shield", { kind: "other", reaction: true, self: true });
const heal = spell("cure-wounds", { kind: "other" });
const caster = (owners, more) => ({
  owners,
  slots: { spell1: 1, spell2: 1, spell3: 1 },
  spells: [fireball, bolt, hold, heal],
  ...more,
});

function open({ settings, ...changes } = {}) {
  const given = { hero: caster(["p1"]), ally: caster(["p2"]), boss: caster([]), minion: {} };
  const creatures = Object.fromEntries(Object.entries(given).map(([who, each]) => [who, { ...each, ...changes[who] }]));
  const rulesets = [(world) => clashRuleset(memoryClashWorld(world, (who) => memory.sheet(who)))];
  const memory = openMemory({ rulesets, creatures, settings });
  const cast = (chosen, targets = ["boss"], from = "p1", a = "hero") => {
    const opening = { way: wayOf(chosen), targets, card: null, tab: "tab", forced: false };
    return memory.start(from, { kind: "clash", a, b: targets[0], setup: { opening } });
  };
  const answer = (chosen, who = "boss", seat = "b", from = "gm") =>
    memory.act(from, { type: "cast", who, seat, way: wayOf(chosen), targets: [], tab: "tab" });
  const roll = (verdict = null) => memory.act("gm", { type: "roll", verdict });
  return { memory, cast, answer, roll, state: () => memory.duel().state, sheet: memory.sheet };
}

async function clash(first, second, changes) {
  const table = open(changes);
  await table.cast(first);
  await table.answer(second);
  return table;
}

test("nothing is spent until the roll, and then each spell once", async () => {
  const { memory, roll, sheet } = await clash(fireball, bolt);
  expect(sheet("hero").slots.spell3).toBe(1);
  await roll();
  expect([sheet("hero").slots.spell3, sheet("boss").slots.spell3, sheet("boss").hp]).toEqual([0, 0, 40]);
  expect(memory.duel().result.winner).toBe("a");
  expect(sheet("boss").marks).toMatchObject([{ marks: { acted: true, answered: true } }]);
});

test.each([
  ["has acted", { roundState: { acted: true } }],
  ["has no slots", { slots: {} }],
  ["is down", { hp: 0 }],
  ["has used its reaction", { spells: [shield], roundState: { reacted: true } }],
])("a target that %s is not asked", async (_, boss) => {
  const { cast, state } = open({ boss });
  await cast(fireball);
  expect(state()).toMatchObject({ stage: "released", asked: [] });
});

test("a target that has acted can answer with a reaction alone, which costs no action", async () => {
  const { cast, answer, roll, sheet } = open({ boss: { spells: [bolt, shield], roundState: { acted: true } } });
  await cast(fireball);
  expect(await answer(bolt)).toMatchObject({ key: "clash.refusal.cannotCast" });
  await answer(shield);
  await roll("both");
  expect(sheet("boss").marks[0].marks).toEqual({ reacted: true });
});

test("an ally under a spell that is meant for an opponent is not asked, and neither is one who is healed", async () => {
  const { cast, state } = open();
  await cast(fireball, ["ally", "boss", "minion", "boss"]);
  expect(state().asked).toEqual(["boss"]);
  await cast(heal, ["ally"]);
  expect(state().stage).toBe("released");
});

test("only an owner or the GM answers or declines, and only the GM rolls", async () => {
  const { memory, cast, answer } = open();
  await cast(fireball, ["hero"], "gm", "boss");
  expect(await answer(bolt, "hero", "b", "p2")).toEqual({ key: "refusal.notYours" });
  expect(await memory.act("p2", { type: "decline", who: "hero" })).toEqual({ key: "refusal.notYours" });
  expect(await answer(bolt, "hero", "b", "p1")).toBeNull();
  expect(await memory.act("p1", { type: "roll", verdict: "b" })).toEqual({ key: "refusal.gmOnly" });
});

test("an ally joins its own side only, once, and not after acting", async () => {
  const { answer, roll, sheet } = await clash(bolt, fireball);
  expect(await answer(bolt, "ally", "b", "p2")).not.toBeNull();
  sheet("ally").roundState = { acted: true };
  expect(await answer(bolt, "ally", "a", "p2")).not.toBeNull();
  sheet("ally").roundState = {};
  expect(await answer(bolt, "ally", "a", "p2")).toBeNull();
  expect(await answer(bolt, "ally", "a", "p2")).not.toBeNull();
  await roll();
  expect([sheet("boss").hp, sheet("ally").slots.spell3]).toEqual([40, 0]);
});

test("an answer whose slot is spent meanwhile is sent back with the reason", async () => {
  const { memory, state, sheet } = await clash(fireball, bolt);
  sheet("boss").slots.spell3 = 0;
  await memory.settle();
  expect(state()).toMatchObject({ asked: ["boss"], sides: { b: [] } });
  expect(memory.duel().notices).toMatchObject([{ key: "clash.refusal.spent", who: "boss" }]);
});

test("a held spell whose slot is spent meanwhile cannot be rolled", async () => {
  const { roll, sheet } = await clash(fireball, bolt);
  sheet("hero").slots.spell3 = 0;
  expect(await roll()).toMatchObject({ key: "clash.refusal.spent", who: "hero" });
});

test("a spell at a caster who went unanswered waits for the GM", async () => {
  const { memory, cast, state } = open({ boss: { roundState: { acted: true, unanswered: true } } });
  await cast(fireball);
  expect(state().stage).toBe("barred");
  expect(await memory.act("p1", { type: "allow" })).toEqual({ key: "refusal.gmOnly" });
  await memory.act("gm", { type: "allow" });
  expect(state().stage).toBe("released");
});

test("the GM's End gives a held spell back, even half way through, and a second End drops it", async () => {
  const { memory, roll, state, sheet } = await clash(hold, bolt, { settings: { review: true } });
  await roll();
  await memory.move("gm", { type: "end" });
  expect([memory.duel().phase, state().stage, sheet("hero").slots.spell2]).toEqual(["between", "released", 1]);
  await memory.move("gm", { type: "end" });
  expect(memory.duel().phase).toBe("ended");
});

test("a spell that went ahead while the GM was away can no longer be clashed", async () => {
  const { memory, roll, sheet, state } = await clash(fireball, bolt);
  sheet("hero").wentAhead = memory.duel().id;
  await roll();
  expect([state().stage, sheet("hero").slots.spell3]).toEqual(["released", 1]);
});

test("overruling a damage total turns the clash round, and undo gives everything back", async () => {
  const { memory, roll, sheet, state } = await clash(fireball, bolt);
  const before = structuredClone(memory.data.sheets);
  await roll();
  await memory.move("gm", { type: "overrule", values: { "b0/damage": 33 } });
  expect([sheet("hero").hp, sheet("boss").hp, sheet("hero").slots.spell3]).toEqual([47, 50, 0]);
  await memory.move("gm", { type: "undo" });
  expect(memory.data.sheets).toEqual(before);
  expect([memory.duel().phase, state().sides.b.length]).toEqual(["between", 1]);
});

test("a crash at any write ends in the world of an unbroken run", async () => {
  async function run(crash) {
    const leftovers = [{ uuid: "old", data: "{}" }];
    const { memory, roll } = await clash(hold, bolt, {
      hero: { mods: { dex: 30 }, leftovers },
      boss: { mods: { wis: -30 } },
    });
    const first = memory.writes.length;
    if (crash) memory.crashAt(...crash);
    await roll();
    return { sheets: memory.data.sheets, writes: memory.writes.length - first };
  }
  const { sheets, writes } = await run();
  expect(sheets["Actor.hero"].marks.map(({ kind }) => kind)).toEqual(["marks", "remove", "spell"]);
  for (let write = 0; write < writes; write++) {
    for (const moment of ["before", "after"]) expect((await run([write, moment])).sheets).toEqual(sheets);
  }
});

test("an answer that is taken back is asked for again, and takes the allies with it", async () => {
  const { memory, answer, state } = await clash(fireball, bolt);
  await answer(bolt, "ally", "a", "p2");
  await memory.act("gm", { type: "decline", who: "boss" });
  expect(state()).toMatchObject({ stage: "asking", asked: ["boss"], sides: { a: [{ who: "hero" }], b: [] } });
});

test("targets that are added later are asked, but not one who has declined", async () => {
  const { memory, cast, state } = open({ minion: caster([]), ally: { disposition: -1 } });
  await cast(fireball, ["boss", "minion"]);
  await memory.act("gm", { type: "decline", who: "boss" });
  await memory.act("p1", { type: "aim", targets: ["boss", "ally"] });
  expect(state().asked).toEqual(["minion", "ally"]);
});
