import { expect, test } from "vitest";
import { tokenUuid } from "../../../../test/arena/cast.ts";
import { ActiveEffect } from "../../../../test/arena/documents.ts";
import { openHall } from "../../../../test/arena/hall.ts";
import { startCombat } from "../../../../test/arena/home.ts";
import { damaging, spell, wayOf } from "../../../../test/support/clash-spells.ts";

const fireball = damaging("fireball", 30, "fire", { level: 3, half: true, area: true });
const bolt = damaging("lightning-bolt", 20, "lightning", { level: 3, half: true });
const effects = [{ id: "held", name: "Held", statuses: ["paralyzed"] }];
const hold = spell("hold-person", { level: 2, concentration: true, effects });
const shield = spell("shield", { kind: "other", role: "guard", aimed: false, reaction: true, self: true });
const rebuke = damaging("hellish-rebuke", 10, "fire", { reaction: true });
const heal = spell("cure-wounds", { kind: "other", aimed: false });
const caster = (owner) => ({
  owner,
  slots: { spell1: 1, spell2: 1, spell3: 1 },
  spells: [fireball, bolt, hold, heal],
});

function open({ settings, ...changes } = {}) {
  const given = { hero: caster("p1"), ally: caster("p2"), boss: caster(), minion: {} };
  const creatures = Object.entries(given).map(([who, each]) => [who, { hp: 50, mods: {}, ...each, ...changes[who] }]);
  const hall = openHall({ cast: Object.fromEntries(creatures), settings, wholeRefusals: true });
  startCombat(hall.home);
  /** Sets what a creature has done in this round. */
  const setRoundState = (who, marks) =>
    (hall.actor(who).flags["dramatic-duels"] = { round: [{ id: "earlier", round: "combat/1", marks }] });
  for (const [who, { roundState }] of creatures) if (roundState) setRoundState(who, roundState);
  const cast = (chosen, targets = ["boss"], from = "p1", a = "hero") => {
    const opening = { way: wayOf(chosen), targets: targets.map(tokenUuid), card: null, tab: "tab", forced: false };
    return hall.startAs(from, "clash", a, targets[0], { opening });
  };
  const answer = (chosen, who = "boss", seat = "b", from = "gm") =>
    hall.act(from, { type: "cast", who: tokenUuid(who), seat, way: wayOf(chosen), targets: [], tab: "tab" });
  const roll = (verdict = null) => hall.act("gm", { type: "roll", verdict });
  return { hall, cast, answer, roll, setRoundState, state: () => hall.duel().state, sheet: hall.sheet };
}

async function clash(first, second, changes) {
  const table = open(changes);
  await table.cast(first);
  await table.hall.act("gm", { type: "pause" });
  await table.answer(second);
  return table;
}

test("nothing is spent until the roll, and then each spell once", async () => {
  const { hall, roll, sheet } = await clash(fireball, bolt);
  expect(sheet("hero").slots.spell3).toBe(1);
  await roll();
  expect([sheet("hero").slots.spell3, sheet("boss").slots.spell3, sheet("boss").hp.value]).toEqual([0, 0, 40]);
  expect(hall.duel().result.winner).toBe("a");
  expect(sheet("boss").marks).toMatchObject([{ marks: { acted: true, answered: true } }]);
});

test.each([
  ["has acted", { roundState: { acted: true } }],
  ["has no slots", { slots: {} }],
  ["is down", { hp: 0 }],
  ["has used its reaction", { spells: [rebuke], roundState: { reacted: true } }],
])("a target that %s is not asked", async (_, boss) => {
  const { cast, state } = open({ boss });
  await cast(fireball);
  expect(state()).toMatchObject({ stage: "released", asked: [] });
});

test("a target that has acted can answer with a reaction alone, which costs no action", async () => {
  const { cast, answer, roll, sheet } = open({ boss: { spells: [bolt, rebuke], roundState: { acted: true } } });
  await cast(fireball);
  expect(await answer(bolt)).toMatchObject({ key: "clash.refusal.cannotCast" });
  await answer(rebuke);
  await roll("both");
  expect(sheet("boss").marks.at(-1).marks).toEqual({ reacted: true });
});

test("an ally under a spell that is meant for an opponent is not asked, and neither is one who is healed", async () => {
  const { cast, state } = open();
  await cast(fireball, ["ally", "boss", "minion", "boss"]);
  expect(state().asked).toEqual([tokenUuid("boss")]);
  await cast(heal, ["ally"]);
  expect(state().stage).toBe("released");
});

test("only an owner or the GM answers or declines, and only the GM rolls", async () => {
  const { hall, cast, answer } = open();
  await cast(fireball, ["hero"], "gm", "boss");
  expect(await answer(bolt, "hero", "b", "p2")).toEqual({ key: "refusal.notYours" });
  expect(await hall.act("p2", { type: "decline", who: tokenUuid("hero") })).toEqual({ key: "refusal.notYours" });
  expect(await answer(bolt, "hero", "b", "p1")).toBeNull();
  expect(await hall.act("p1", { type: "roll", verdict: "b" })).toMatchObject({ key: "refusal.gmOnly" });
});

test("an ally joins its own side only, once, and not after acting", async () => {
  const { answer, roll, sheet, setRoundState } = await clash(bolt, fireball);
  expect(await answer(bolt, "ally", "b", "p2")).not.toBeNull();
  setRoundState("ally", { acted: true });
  expect(await answer(bolt, "ally", "a", "p2")).not.toBeNull();
  setRoundState("ally", {});
  expect(await answer(bolt, "ally", "a", "p2")).toBeNull();
  expect(await answer(bolt, "ally", "a", "p2")).not.toBeNull();
  await roll();
  expect([sheet("boss").hp.value, sheet("ally").slots.spell3]).toEqual([40, 0]);
});

test("an answer whose slot is spent meanwhile is sent back with the reason", async () => {
  const { hall, state } = await clash(fireball, bolt);
  hall.actor("boss").system.spells.spell3.value = 0;
  await hall.settle();
  expect(state()).toMatchObject({ asked: [tokenUuid("boss")], sides: { b: [] } });
  expect(hall.duel().notices).toMatchObject([{ key: "clash.refusal.spent", who: tokenUuid("boss") }]);
});

test("a held spell whose slot is spent meanwhile cannot be rolled", async () => {
  const { hall, roll } = await clash(fireball, bolt);
  hall.actor("hero").system.spells.spell3.value = 0;
  expect(await roll()).toMatchObject({ key: "clash.refusal.spent", who: tokenUuid("hero") });
});

const unanswered = (...names) => ({ roundState: { acted: true, unanswered: true, declinedBy: names.map(tokenUuid) } });

test.each([
  ["declined", ["ally"], fireball, false],
  ["opponents", [], fireball, true],
  ["opponents", [], { ...fireball, reaction: true }, false],
  ["off", ["hero"], fireball, false],
])("with the lock-out set to %s and declined by %j, case %#", async (lockOut, names, chosen, isBarred) => {
  const { cast, state } = open({ settings: { lockOut }, hero: { spells: [chosen] }, boss: unanswered(...names) });
  await cast(chosen);
  expect(state().stage).toBe(isBarred ? "barred" : "released");
});

test.each([
  ["Shield against a save", [shield]],
  ["a heal", [heal]],
  ["a smite", [spell("smite", { role: "idle", kind: "other" })]],
  ["a spell that cannot affect the caster", [spell("hold-beast", { hpLimit: 10 })]],
])("nobody is asked who has only %s", async (_, spells) => {
  const { cast, state } = open({ boss: { spells } });
  await cast(fireball);
  expect(state().stage).toBe("released");
});

test("the last answer rolls, once an ally who is online has joined or stayed out", async () => {
  const { hall, cast, answer, sheet } = open();
  await cast(fireball);
  await answer(bolt);
  expect(sheet("boss").hp.value).toBe(50);
  await hall.act("p2", { type: "decline", who: tokenUuid("ally") });
  expect(sheet("boss").hp.value).toBe(40);
});

test("a clash that is undone after the answerer's turn keeps both spells, and waits", async () => {
  const { hall, cast, answer, state, sheet } = open({ ally: { spells: [] } });
  await cast(fireball);
  await answer(bolt);
  hall.home.game.combats.get("combat").turn = 4;
  await hall.move("gm", { type: "undo" });
  expect([hall.duel().phase, state().stage, state().sides.b.length]).toEqual(["between", "asking", 1]);
  expect(sheet("boss").hp.value).toBe(50);
});

test("a held spell lapses when its caster goes down, and costs nothing", async () => {
  const { hall, sheet } = await clash(fireball, bolt);
  hall.actor("hero").system.attributes.hp.value = 0;
  await hall.settle();
  expect([hall.duel().result.reason.key, sheet("hero").slots.spell3]).toEqual(["clash.result.lapsed", 1]);
});

test("a spell at a caster whom one has declined to answer waits for the GM", async () => {
  const { hall, cast, state } = open({ boss: unanswered("hero") });
  await cast(fireball);
  expect(state().stage).toBe("barred");
  expect(await hall.act("p1", { type: "allow" })).toMatchObject({ key: "refusal.gmOnly" });
  await hall.act("gm", { type: "allow" });
  expect(state().stage).toBe("released");
});

test("the GM's End gives a held spell back, even half way through, and a second End drops it", async () => {
  const { hall, roll, state, sheet } = await clash(hold, bolt, { settings: { reviewResults: true } });
  await roll();
  await hall.move("gm", { type: "end" });
  expect([hall.duel().phase, state().stage, sheet("hero").slots.spell2]).toEqual(["between", "released", 1]);
  await hall.move("gm", { type: "end" });
  expect(hall.duel().phase).toBe("ended");
});

test("a spell that went ahead while the GM was away can no longer be clashed", async () => {
  const { hall, roll, sheet, state } = await clash(fireball, bolt);
  hall.actor("hero").flags["dramatic-duels"] = { wentAhead: hall.duel().id };
  await roll();
  expect([state().stage, sheet("hero").slots.spell3]).toEqual(["released", 1]);
});

test("overruling a damage total turns the clash round, and undo gives everything back", async () => {
  const { hall, roll, sheet, state } = await clash(fireball, bolt);
  const before = hall.sheets();
  await roll();
  await hall.move("gm", { type: "overrule", values: { "b0/damage": 33 } });
  expect([sheet("hero").hp.value, sheet("boss").hp.value, sheet("hero").slots.spell3]).toEqual([47, 50, 0]);
  await hall.move("gm", { type: "undo" });
  expect(hall.sheets()).toEqual(before);
  expect([hall.duel().phase, state().sides.b.length]).toEqual(["between", 1]);
});

test("a crash at any write ends in the world of an unbroken run", async () => {
  async function run(crash) {
    const { hall, roll } = await clash(hold, bolt, {
      hero: { mods: { dex: 30 } },
      boss: { mods: { wis: -30 } },
    });
    new ActiveEffect(hall.actor("hero"), { _id: "old", statuses: ["concentrating"] });
    const first = hall.writes.length;
    if (crash) hall.crashAt(...crash);
    await roll();
    return { sheets: hall.sheets(), writes: hall.writes.length - first };
  }
  const { sheets, writes } = await run();
  expect(sheets.hero.marks).toHaveLength(1);
  // The new spell's concentration has replaced the old one.
  expect(sheets.hero.effects).toMatchObject([{ flags: { dnd5e: { item: { id: "hold-person" } } } }]);
  for (let write = 0; write < writes; write++) {
    for (const moment of ["before", "after"]) expect((await run([write, moment])).sheets).toEqual(sheets);
  }
});

test("an answer that is taken back is asked for again, and takes the allies with it", async () => {
  const { hall, answer, state } = await clash(fireball, bolt);
  await answer(bolt, "ally", "a", "p2");
  await hall.act("gm", { type: "decline", who: tokenUuid("boss") });
  expect(state()).toMatchObject({
    stage: "asking",
    asked: [tokenUuid("boss")],
    sides: { a: [{ who: tokenUuid("hero") }], b: [] },
  });
});

test("targets that are added later are asked, but not one who has declined", async () => {
  const { hall, cast, state } = open({ minion: caster(), ally: { disposition: -1 } });
  await cast(fireball, ["boss", "minion"]);
  await hall.act("gm", { type: "decline", who: tokenUuid("boss") });
  await hall.act("p1", { type: "aim", targets: ["boss", "ally"].map(tokenUuid) });
  expect(state().asked).toEqual(["minion", "ally"].map(tokenUuid));
});
