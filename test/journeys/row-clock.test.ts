import { describe, expect, test } from "vitest";
import { minion, scene, token } from "../../sandbox/cast/index.ts";
import { CARD, choose, DUEL, duelOf, HANDOVER_MS, hpOf, rig, sheetOf } from "../support/mage.ts";
import {
  actorOf,
  attack,
  BAR,
  buttonsOf,
  effectsOf,
  placeOf,
  press,
  rowEffects,
  rowsTable,
  skirmish,
  speedOf,
  withRows,
} from "../support/rows.ts";
import { PLATFORMS } from "../support/table.ts";

const ownRollCards = (tab) => tab.findAll(CARD).filter(({ textContent }) => textContent.includes("own rolls"));
const d20sRolled = (table) => table.dice.rolled.filter(({ faces }) => faces === 20).length;

test("situation 2: a member with two owners rolls once for itself, with five players online", async () => {
  const data = skirmish();
  const ownership = data.actors.find(({ name }) => name === "Fighter").ownership;
  ownership[data.users.find(({ name }) => name === "Player 4")._id] = 3;
  const { table, turnOf } = await withRows("14-5.3", { buff: 13 }, {}, { data });
  const others = [];
  for (const name of ["Player 2", "Player 3", "Player 4", "Player 5", "Assistant"]) others.push(await table.join(name));
  const before = d20sRolled(table);
  table.dice.script({ d20: [6] });
  await turnOf("Fighter");
  expect([d20sRolled(table) - before, ownRollCards(others[0]).length, speedOf(others[0], "Fighter")]).toEqual([
    1, 1, 45,
  ]);
});

test("situation 8: arcs and teleports land on the duel's scene while the GM looks at another", async () => {
  const data = skirmish();
  data.scenes.push(scene("Cellar", [token(minion(), 6, 4, { name: "Stray" })], { active: false }));
  const { gm, table, exchange, nextRound } = await rowsTable("13-5.3", { data });
  await gm.game.scenes.getName("Cellar").view();
  await exchange({ buff: 10 }, { buff: 6 });
  expect([hpOf(gm, "Minion 1"), hpOf(gm, "Stray"), speedOf(gm, "Minion 3")]).toEqual([22 - 6, 22, 45]);
  await nextRound();
  await exchange({}, { debuff: 12 });
  await table.settle();
  expect(placeOf(gm, "Minion 1")).not.toEqual([700, 500]);
  expect([placeOf(gm, "Stray"), rowEffects(gm)]).toEqual([[600, 400], []]);
});

test.each(PLATFORMS)(
  "situation 11: a row that comes up twice running works again and leaves no copy, on %s",
  async (platform) => {
    const { gm, table, exchange, nextRound, combat } = await withRows(platform, { buff: 11 });
    expect(await attack(gm, "Minion 1", "Fighter")).toBe("disadvantage");
    await nextRound();
    await exchange({ buff: 11 });
    expect(effectsOf(gm, "Wizard")).toEqual(["Lucky Glimmer"]);
    expect(actorOf(gm, "Wizard").effects.contents[0]._showsIcon).toBe(true);
    expect(await attack(gm, "Minion 1", "Fighter")).toBe("disadvantage");
    await combat().delete();
    await table.settle();
    expect(rowEffects(gm)).toEqual([]);
  },
);

test.each([
  ["first", ["Sorcerer", "Fighter", "Minion 1", "Archmage"]],
  ["last", ["Archmage", "Fighter", "Minion 1", "Sorcerer"]],
])("situation 12: with the duelist %s in initiative, a timed row lasts every turn of the round", async (_, order) => {
  const { gm, table, combat } = await withRows("14-6", { buff: 6 }, {}, { order });
  const speeds = [];
  for (const _turn of [...order, "the next round"]) {
    speeds.push(speedOf(gm, "Fighter"));
    await combat().nextTurn();
    await table.settle();
  }
  expect(speeds).toEqual([45, 45, 45, 45, 30]);
});

test("situation 13: on a metric scene, speeds and ranges are converted and no new speed appears", async () => {
  const metric = (walk) => ({ system: { attributes: { movement: { walk, units: "m" } } } });
  const data = skirmish({ cast: { wizard: metric("9"), minion: metric("3") } });
  Object.assign(data.scenes[0].grid, { distance: 1.5, units: "m" });
  const { gm } = await withRows("14-6", { buff: [20, 6, 10] }, { debuff: 15 }, { data });
  expect([
    speedOf(gm, "Fighter"),
    speedOf(gm, "Wizard"),
    speedOf(gm, "Minion 1"),
    speedOf(gm, "Wizard", "fly"),
  ]).toEqual([45, 13.5, 0, 0]);
  expect([hpOf(gm, "Minion 1"), hpOf(gm, "Minion 2")]).toEqual([22 - 6, 22]);
});

test("situation 18: players see the villain's token name, and nothing of a hidden member", async () => {
  const tokens = { "Minion 1": { hidden: true } };
  const data = skirmish({ tokens });
  data.actors.find(({ name }) => name === "Archmage").name = "Queen Ysolde";
  const { gm, table, player, turnOf } = await withRows(
    "14-5.3",
    { buff: [20, 7, 10] },
    { buff: 13, debuff: 14 },
    { data, d20: [1, 1, 1] },
  );
  const owner = await table.join("Player 3");
  await turnOf("Fighter");
  table.dice.script({ d20: [6] });
  await turnOf("Minion 1");
  expect([hpOf(gm, "Minion 1"), speedOf(gm, "Minion 1")]).toEqual([16, 45]);
  for (const tab of [player, owner]) {
    expect(tab.text(".dramatic-duels")).toContain("Minion 2 is blinded");
    expect(tab.text(".dramatic-duels")).not.toMatch(/Ysolde|Minion 1|Someone|Tailwind|lightning \(/);
  }
});

describe("turn starts", () => {
  test("a round's own rolls share one card, and rewinding repeats none", async () => {
    const { gm, table, combat, turnOf, exchange, nextRound } = await withRows("14-5.3", {});
    await nextRound();
    await exchange({ buff: 13 }, { debuff: 8 });
    await combat().previousRound();
    await table.settle();
    expect(ownRollCards(gm)).toEqual([]);
    await nextRound();
    table.dice.script({ d20: [6, 15] });
    await turnOf("Minion 1");
    const rolled = d20sRolled(table);
    await combat().previousTurn();
    await table.settle();
    await turnOf("Minion 1");
    expect([d20sRolled(table), duelOf(gm).number]).toEqual([rolled, 2]);
    expect(ownRollCards(gm).map(({ textContent }) => textContent)).toEqual([
      expect.stringMatching(/Fighter: Tailwind[^]*Minion 1: Leaden Feet/),
    ]);
  });

  test("a turn that began while no GM was online rolls once one returns", async () => {
    const { gm, table, player } = await withRows("14-5.3", { buff: 13 });
    await gm.close();
    await player.game.combats.contents[0].update({ turn: 3 });
    table.dice.script({ d20: [6] });
    await gm.reload();
    await table.advance(HANDOVER_MS);
    expect([speedOf(gm, "Fighter"), effectsOf(gm, "Wizard")]).toEqual([45, ["Wild Gift"]]);
  });

  test("without a combat they fire with the exchange, and Next Exchange ends the rows", async () => {
    const { gm } = await withRows("14-5.3", { buff: 13 }, {}, { inCombat: false, fromSetup: true, d20: [6, 6, 14] });
    expect(["Cleric", "Fighter", "Wizard"].map((name) => speedOf(gm, name))).toEqual([45, 45, 60]);
    expect(ownRollCards(gm)).toHaveLength(1);
    await gm.click("Next exchange", DUEL);
    expect(rowEffects(gm)).toEqual([]);
  });
});

describe("the tracker", () => {
  test("an exchange that it leaves behind waits, and can be resolved or skipped", async () => {
    const { gm, exchange, nextRound } = await rowsTable("14-5.3");
    await nextRound();
    await gm.click(gm.findAll(`${DUEL} button`).find(({ textContent }) => /Resolve/.test(textContent!))!);
    await exchange({ buff: 6 });
    expect([speedOf(gm, "Fighter"), duelOf(gm).phase]).toEqual([45, "between"]);
    await nextRound();
    await nextRound();
    await gm.click(gm.findAll(`${DUEL} button`).find(({ textContent }) => /Skip/.test(textContent!))!);
    expect([speedOf(gm, "Fighter"), duelOf(gm).phase, duelOf(gm).history.length]).toEqual([30, "between", 1]);
  });

  test("after a yield the rows and their buttons last out the round", async () => {
    const { gm, table, player, turnOf, nextRound } = await withRows("14-5.3", { buff: 7 });
    await player.click('[data-action="yield"]', DUEL);
    if (player.find("dialog")) await player.click('[data-action="yes"]', "dialog");
    expect(duelOf(gm).phase).toBe("ended");
    await turnOf("Fighter");
    table.dice.script({ d20: [1] });
    await press(gm, "blind Minion 1");
    expect(effectsOf(gm, "Minion 1")).toEqual(["Blinded"]);
    await nextRound();
    expect([rowEffects(gm), gm.find(BAR)]).toEqual([[], null]);
  });

  test("the sweep takes only this duel's effects, also from a copied token and after some were deleted", async () => {
    const { gm, table, combat } = await withRows("13-5.3", { buff: 6 }, { buff: 6 });
    const copy = { ...gm.token("Minion 1").toObject(), name: "Copy", x: 0 };
    await gm.game.scenes.contents[0].createEmbeddedDocuments("Token", [copy]);
    await actorOf(gm, "Fighter").createEmbeddedDocuments("ActiveEffect", [{ name: "Bless" }]);
    await actorOf(gm, "Wizard").effects.contents[0].delete();
    await gm.token("Cleric").delete();
    expect(speedOf(gm, "Copy")).toBe(45);
    await combat().delete();
    await table.settle();
    expect([rowEffects(gm), effectsOf(gm, "Fighter"), gm.game.actors.getName("Cleric").effects.size]).toEqual([
      [],
      ["Bless"],
      0,
    ]);
  });

  test("reinforcements join a side with one click, also after a member's token was deleted", async () => {
    const { gm, table, player, combat, exchange, nextRound } = await withRows("14-6", {}, { buff: 6 });
    const [hall] = gm.game.scenes.contents;
    await gm.token("Minion 3").delete();
    const arrived = await hall.createEmbeddedDocuments(
      "Token",
      [4, 5].map((number) => token(minion(), number, 0, { name: `Minion ${number}` })),
    );
    await combat().createEmbeddedDocuments(
      "Combatant",
      arrived.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: hall.id, initiative: 0 })),
    );
    await table.settle();
    expect([gm.text(BAR), buttonsOf(player)]).toEqual([expect.stringContaining("Minion 4 and Minion 5"), []]);
    await press(gm, "Join Archmage's side");
    expect([speedOf(gm, "Minion 4"), buttonsOf(gm)]).toEqual([30, []]);
    await nextRound();
    await exchange({}, { buff: 6 });
    expect([speedOf(gm, "Minion 4"), speedOf(gm, "Minion 5")]).toEqual([45, 45]);
  });

  test("a member at 0 HP gets no row and is no arc's target", async () => {
    const { gm, table, exchange } = await rowsTable("14-5.3");
    await actorOf(gm, "Minion 1").update({ "system.attributes.hp.value": 0 });
    await table.settle();
    await exchange({ buff: 10 }, { buff: 5 });
    expect([sheetOf(gm, "Minion 1").attributes.hp.temp ?? 0, sheetOf(gm, "Minion 2").attributes.hp.temp]).toEqual([
      0, 8,
    ]);
    expect(gm.text(CARD)).toContain("Nobody is in range");
  });
});

test("a GM's own table keeps a reworded row's mechanic by its flag, and rolling on it ends", async () => {
  const row = (id, low, high, name, mechanic) => ({
    _id: id.padEnd(16, "0"),
    type: "text",
    name,
    range: [low, high],
    flags: { "dramatic-duels": { mechanic } },
  });
  const data = skirmish();
  const own = { id: "ownBuffs00000000", name: "Ours" };
  data.tables = [
    { _id: own.id, name: own.name, formula: "1d20", results: [row("gift", 1, 20, "<b>Again</b>", "buff-13")] },
  ];
  data.settings.push({ key: "dramatic-duels.tables", value: JSON.stringify({ buff: own }) });
  const { gm, table, player, turnOf } = await rowsTable("14-5.3", { data });
  rig(table, {});
  await choose(gm, "spell3", "attack");
  await choose(player, "spell3", "attack");
  await turnOf("Fighter");
  expect([effectsOf(gm, "Fighter"), effectsOf(gm, "Wizard")]).toEqual([[], ["<b>Again</b>"]]);
  await turnOf("Minion 1");
  gm.token("Wizard").object.control();
  await table.settle();
  expect(gm.text(BAR)).toContain("<b>Again</b>");
});
