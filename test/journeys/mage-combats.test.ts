import { describe, expect, test } from "vitest";
import { combat as combatOn, minion, scene, token } from "../../sandbox/cast/index.ts";
import { control, offers, overrule } from "../support/control.ts";
import { CARD, choose, DUEL, duelOf, hpOf, mageTable, rig, sheetOf } from "../support/mage.ts";
import { actorOf, rowEffects, rowsTable, skirmish, speedOf, withRows } from "../support/rows.ts";

const progressOf = (tab) => [duelOf(tab).number, duelOf(tab).phase];

describe("a duel's combat", () => {
  test.each([
    ["before the exchange is played", 0],
    ["after it", 1],
  ])("may begin %s, which is then the first round's", async (_, played) => {
    const { table, gm, player } = await mageTable({ data: skirmish() });
    const begin = () => gm.click("[data-action=startCombat]");
    if (!played) await begin();
    rig(table, { buff: 3 });
    await choose(gm, "spell3", "attack");
    await choose(player, "spell3", "attack");
    if (played) await begin();
    expect([...progressOf(gm), speedOf(gm, "Fighter")]).toEqual([1, "between", 45]);
    await gm.click("Next Round");
    expect([...progressOf(gm), speedOf(gm, "Fighter")]).toEqual([2, "choosing", 30]);
  });

  test("may be in a later round, which gets the first exchange", async () => {
    const data = skirmish();
    Object.assign(data.combats[0], { round: 4, turn: 3 });
    const { table, gm, player } = await mageTable({ data });
    rig(table, { buff: 3 });
    await choose(gm, "spell3", "attack");
    await choose(player, "spell3", "attack");
    expect([...progressOf(gm), speedOf(gm, "Fighter")]).toEqual([1, "between", 45]);
    await gm.click("Next Round");
    expect(progressOf(gm)).toEqual([2, "choosing"]);
  });

  test("is not one that was left running on another scene", async () => {
    const data = skirmish();
    const sorcerer = data.actors.find(({ name }) => name === "Sorcerer");
    const tokens = [token(sorcerer, 1, 1, { name: "Earlier" }), token(minion(), 6, 4, { name: "Stray" })];
    const cellar = scene("Cellar", tokens, { active: false });
    data.scenes.push(cellar);
    data.combats.unshift({ ...combatOn(cellar), round: 7, turn: 0 });
    Object.assign(data.combats[1], { round: 1, turn: 0 });
    const { gm } = await mageTable({ data });
    expect(duelOf(gm).clock).toEqual({ combat: data.combats[1]._id, round: 1 });
    expect(Object.values(duelOf(gm).setup.members).map(({ length }) => length)).toEqual([3, 3]);
  });

  test("keeps this round's exchange when the last round's is overruled", async () => {
    const { gm, nextRound } = await withRows("14-5.3", { buff: 6 });
    await nextRound();
    await overrule(gm, { "Damage to Sorcerer": 1 });
    expect([...progressOf(gm), hpOf(gm, "Sorcerer"), rowEffects(gm)]).toEqual([2, "choosing", 78, []]);
  });

  test("ends the duel, and undoing that goes on without one", async () => {
    const { gm, table, combat } = await withRows("14-5.3", {});
    await combat().delete();
    await table.settle();
    await control(gm, "undo");
    await gm.click("Next exchange", DUEL);
    expect(progressOf(gm)).toEqual([2, "choosing"]);
  });
});

describe("a deleted token", () => {
  async function remove({ gm, table }, name) {
    await gm.token(name).delete();
    await table.advance(200);
  }

  test("loses the duel, and the rows last out the round", async () => {
    const at = await withRows("14-5.3", { buff: 6 });
    await remove(at, "Archmage");
    expect(at.player.text(CARD)).toContain("Sorcerer wins. Archmage is gone.");
    expect(speedOf(at.gm, "Fighter")).toBe(45);
    await at.nextRound();
    expect([duelOf(at.gm).phase, rowEffects(at.gm), offers(at.gm, "nudge")]).toEqual(["ended", [], false]);
  });

  test("keeps its name in the recap of a duel that it lost", async () => {
    const at = await withRows("14-5.3", { check: 20, buff: 6 }, { check: 1 }, { cast: { archmage: { hp: 5 } } });
    await remove(at, "Archmage");
    expect(at.player.text(DUEL)).toContain("Sorcerer wins. Archmage is at 0 HP.");
    expect(at.player.text(DUEL)).not.toContain("Someone");
  });

  test("stays unknown if it was hidden, as a duelist or a member", async () => {
    const tokens = { Archmage: { hidden: true }, "Minion 1": { hidden: true } };
    const at = await withRows("14-5.3", {}, { debuff: 14 }, { tokens, d20: [1, 20, 20] });
    expect(at.player.text(".dramatic-duels")).not.toMatch(/Archmage|Minion 1|blinded:/);
    await remove(at, "Minion 1");
    await remove(at, "Archmage");
    expect(at.player.text(".dramatic-duels")).toContain("Minion 2 saves");
    expect(at.player.text(".dramatic-duels")).not.toMatch(/Archmage|Minion 1|blinded:/);
  });
});

test("a villain whose disposition is secret still leads the hostile tokens", async () => {
  const { gm } = await rowsTable("14-5.3", { tokens: { Archmage: { disposition: -2 } } });
  expect(Object.values(duelOf(gm).setup.members).map(({ length }) => length)).toEqual([3, 3]);
});

test("a member that is marked dead gets no row and is no arc's target, whatever its hit points", async () => {
  const { gm, table, exchange } = await rowsTable("14-5.3");
  await actorOf(gm, "Minion 1").createEmbeddedDocuments("ActiveEffect", [{ name: "Dead", statuses: ["dead"] }]);
  await table.settle();
  await exchange({ buff: 10 }, { buff: 5 });
  const { value, temp } = sheetOf(gm, "Minion 1").attributes.hp;
  expect([value, temp ?? 0, gm.text(CARD)]).toEqual([22, 0, expect.stringContaining("Nobody is in range")]);
});

test("players never see an NPC's slots or sorcery points, even while it owes some", async () => {
  const { table, gm } = await mageTable({ data: skirmish() });
  await gm.fill('select[data-seat="a"]:not([data-grant])', "gm", DUEL);
  const watcher = await table.join("Player 2");
  rig(table, { check: 20, debuff: 5 }, { check: 1 });
  await choose(gm, "spell3", "attack", "a");
  await choose(gm, "spell3", "attack", "b");
  expect(gm.text(DUEL)).toContain("sorcery points (11 left)");
  expect(watcher.text(DUEL)).toContain("Waiting for");
  expect(
    watcher
      .findAll(".dramatic-duels")
      .map(({ innerHTML }) => innerHTML)
      .join(),
  ).not.toMatch(/\d+ left/);
});
