import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { archmage, fighter, minion, monk, sorcerer, token, world } from "../../sandbox/cast/index.ts";
import { clashTable } from "../support/clash.ts";
import { playBout } from "../support/lite-table.ts";
import { choose, DUEL, duelOf, HANDOVER_MS, hpOf, recordOf, rig, startMageDuel, warningsOf } from "../support/mage.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

const EVENTS = ["start", "reveal", "result", "end"];

async function apiTable(platform?) {
  const actors = [sorcerer(), archmage(), fighter(), monk(), minion()];
  const tokens = actors.map((actor, index) => token(actor, 2 * index, 3));
  tokens.push(token(actors[4], 1, 8, { _id: "secondMinion0000" }));
  tokens.push(token(actors[4], 3, 8, { name: "Lurker", hidden: true }));
  const table = await openTable({ platform, data: world({ actors, tokens, inCombat: false }) });
  const gm = await table.join("Gamemaster");
  const start = async (options) => {
    const duel = await gm.api.start(options);
    await table.advance(HANDOVER_MS);
    return duel;
  };
  return { table, gm, start };
}

function listen(tab) {
  const heard = [];
  for (const event of EVENTS) tab.window.Hooks.on(`dramatic-duels.${event}`, (duel) => heard.push({ event, ...duel }));
  return heard;
}
const eventsIn = (heard) => heard.splice(0).map(({ event }) => event);
const FIRST_POINT = { kind: "lite", a: "Fighter", b: "Monk", points: 1, controller: { a: "gm", b: "gm" } };

test.each(PLATFORMS)("every example in the manual does what it says (%s)", async (platform) => {
  const { table, gm, start } = await apiTable(platform);
  const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  async function runNext() {
    const result = await new gm.window.Macro({ name: "Example", type: "script", command: examples.shift() }).execute();
    await table.advance(HANDOVER_MS);
    return result;
  }

  expect(await runNext()).toMatchObject({ id: duelOf(gm).id, kind: "mage", a: gm.token("Sorcerer").uuid });
  expect(duelOf(gm)).toMatchObject({
    seats: { b: { controller: { style: "cunning" } } },
    setup: { duelists: { a: { handicap: 2 } } },
  });
  expect(await runNext()).toMatchObject({ phase: "inviting", a: gm.token("Fighter").uuid });
  expect(duelOf(gm).setup).toMatchObject({
    terms: { kind: "tournament", points: 2 },
    duelists: { a: { stake: { amount: 10, coin: "gp" } }, b: { stake: { amount: 35, coin: "sp" } } },
  });
  expect(await runNext()).toEqual({ title: "The tower", uuid: gm.game.macros.getName("The tower").uuid });
  expect(await runNext()).toBe(2);
  expect(recordOf(gm).duels.map(({ phase }) => phase)).toEqual(["ended", "ended"]);

  const writes = table.writes.length;
  await runNext();
  expect(warningsOf(gm).at(-1)).toMatch(/^The sorcerer wins \d\d?% of the time/);
  await runNext();
  expect(warningsOf(gm).at(-1)).toContain("Sorcerer is in both seats");
  expect(table.writes).toHaveLength(writes);

  await runNext();
  await start(FIRST_POINT);
  await playBout([gm, "attack"], [gm, "attack"], [20, 1]);
  expect(warningsOf(gm).at(-1)).toBe("attack against attack!");
  expect(gm.text(".chat-log")).toContain("The crowd roars for Fighter!");
  expect(examples).toEqual([]);
});

test.each(["Mage", "Lite", "Clash"])("the %s macro starts a duel, or says what it needs", async (name) => {
  const { table, gm } = await apiTable();
  const macro = await gm.window.fromUuid(
    `Compendium.dramatic-duels.macros.Macro.${`duelMacro${name}`.padEnd(16, "0")}`,
  );
  await macro.execute();
  expect(warningsOf(gm)).toEqual([expect.stringContaining("Pick both duelists")]);
  gm.token("Sorcerer").object.control();
  gm.token("Archmage").object.setTarget(true);
  await macro.execute();
  await table.advance(HANDOVER_MS);
  expect(duelOf(gm)).toMatchObject({ kind: name.toLowerCase(), seats: { a: { name: "Sorcerer" } }, result: null });
  expect(gm.text(DUEL)).toContain("Archmage");
});

test("left-out options are the setup window's", async () => {
  const { gm, start } = await apiTable();
  await gm.api.end(await start({ a: "Sorcerer", b: "Archmage" }));
  await startMageDuel(gm);
  const [scripted, clicked] = recordOf(gm).duels.map(({ seats, setup }) => ({ seats, setup }));
  for (const { setup } of [scripted, clicked]) setup.members.b.sort();
  expect(scripted).toEqual(clicked);
  expect(scripted.setup.members.b).toHaveLength(2);
});

test("a creature can be given in any of its forms, and words and numbers as people type them", async () => {
  const { gm, start } = await apiTable();
  for (const name of ["Fighter", "Lurker"]) {
    const document = gm.token(name);
    const { object, actor, uuid } = document;
    for (const a of [document, object, actor, actor.uuid, ` ${uuid} `, ` ${name.toUpperCase()} `]) {
      const duel = await gm.api.start({ kind: "lite", a, b: "Monk" });
      expect(duel.a).toBe(uuid);
      await gm.api.end(duel.id);
    }
  }
  const controller = { a: gm.game.users.getName("Player 2"), b: " player 1" };
  await start({ ...FIRST_POINT, kind: " Lite", terms: "First Blood", handicap: { b: " +2 " }, controller });
  expect(duelOf(gm)).toMatchObject({
    setup: { terms: { kind: "firstBlood" }, duelists: { b: { handicap: 2 } } },
    seats: { a: { controller: { user: controller.a.id } }, b: { controller: { user: gm.table.userId("Player 1") } } },
  });
  await start({ a: "Sorcerer", b: "Archmage", members: { a: ["Lurker"] } });
  expect(duelOf(gm).setup.members.a).toEqual([gm.token("Lurker").uuid]);
  expect(duelOf(gm).setup.members.b).toHaveLength(2);
});

test("what cannot be done names its cause and writes nothing", async () => {
  const { table, gm } = await apiTable();
  const player = await table.join("Player 1");
  const mage = { a: "Sorcerer", b: "Archmage" };
  for (const [options, cause] of [
    ["lite", "options must be an object"],
    [null, "options must be an object"],
    [gm.token("Monk"), "options must be an object"],
    [{ ...mage, kind: "chess" }, "kind cannot be “chess”. Use one of these: mage, lite, clash."],
    [{ ...mage, stake: { a: 5 } }, "cannot have “stake”"],
    [{ ...mage, b: undefined }, "b: “undefined” is not a token"],
    [{ ...mage, b: "Nobody" }, "b: “Nobody” is not a token"],
    [{ ...mage, b: gm.token("Monk").actor.items.contents[0] }, "is not a token"],
    [{ ...mage, b: gm.game.actors.contents[4].prototypeToken.name }, "several tokens"],
    [{ ...mage, handicap: 2 }, "handicap must be an object, with any of these keys: a, b."],
    [{ ...mage, handicap: { a: 99 } }, "Bonus must be from -30 to 30"],
    [{ ...mage, practice: "maybe" }, "practice cannot be “maybe”"],
    [{ ...mage, controller: { a: "Zed" } }, "controller cannot be “Zed”"],
    [{ ...mage, members: { a: ["Monk"], b: ["Monk"] } }, "Monk is on both sides"],
    [{ ...FIRST_POINT, mode: "rap" }, "mode cannot be “rap”"],
    [{ ...FIRST_POINT, points: 1.5 }, "must be a whole number"],
  ]) {
    await expect(gm.api.start(options)).rejects.toThrow(cause);
  }
  await expect(gm.api.end("nothing")).rejects.toThrow("No duel has the id “nothing”");
  await expect(gm.api.odds({ ...mage, kind: "clash" })).rejects.toThrow(/odds|forecast/);
  await expect(player.api.start(mage)).rejects.toThrow("Only a GM");
  await expect(player.api.start({ ...mage, b: "Lurker" })).rejects.toThrow("is not a token");
  await expect(player.api.start({ ...mage, practice: true })).rejects.toThrow("not yours");
  expect(table.writes).toEqual([]);
  const duel = await gm.api.start(mage);
  await table.advance(HANDOVER_MS);
  await expect(player.api.end(duel)).rejects.toThrow("Only a GM");
});

test("a call made before the game is ready waits for it", async () => {
  const { table, start } = await apiTable();
  const { id } = await start(FIRST_POINT);
  let early: Promise<unknown> | undefined;
  const before = ({ Hooks, game }) =>
    Hooks.once("setup", () => (early = game.modules.get("dramatic-duels").api.duels()));
  await table.join("Player 1", { before });
  expect(await early).toMatchObject([{ id, phase: "choosing" }]);
});

test.each(PLATFORMS)("each hook fires once in each tab, and never shows a secret (%s)", async (platform) => {
  const { table, gm, start } = await apiTable(platform);
  const [player, bystander] = [await table.join("Player 1"), await table.join("Player 5")];
  const heard = [gm, player, bystander].map(listen);
  table.dice.always({ d6: 2 });
  await start({ a: "Sorcerer", b: "Archmage" });
  await choose(player, "spell3", "attack");
  expect(JSON.stringify([heard, await player.api.duels()])).not.toContain("attack");

  await bystander.reload();
  const afterReload = listen(bystander);
  rig(table, { check: 20 }, { check: 1 });
  await choose(gm, "spell1", "attack");
  const hp = hpOf(gm, "Archmage");
  await gm.api.end(duelOf(gm));
  await table.settle();

  expect(hp).toBeLessThan(99);
  expect(heard[0]).toMatchObject([
    { event: "start", choices: null },
    { event: "reveal", choices: { a: { stance: "attack", level: 3 }, b: { level: 1 } }, history: [] },
    { event: "result", history: [{ number: 1, winner: "a" }] },
    { event: "end", phase: "ended", winner: null },
  ]);
  expect(JSON.stringify(heard[1])).toBe(JSON.stringify(heard[0]));
  expect(eventsIn(heard[2])).toEqual(["start"]);
  expect(eventsIn(afterReload)).toEqual(["reveal", "result", "end"]);
});

test("an undo fires nothing, and an exchange that is called off has no result", async () => {
  const { table, gm, start } = await apiTable();
  const heard = listen(gm);
  await start(FIRST_POINT);
  await playBout([gm, "attack"], [gm, "attack"], [20, 1]);
  expect(heard.at(-1).winner).toBe("a");
  expect(eventsIn(heard)).toEqual(EVENTS);
  await gm.click("[data-action=undo]", DUEL);
  if (gm.find("dialog [data-action=yes]")) await gm.click("dialog [data-action=yes]");
  expect(duelOf(gm).phase).toBe("choosing");
  expect(heard).toEqual([]);

  await gm.game.settings.set("dramatic-duels", "reviewResults", true);
  await playBout([gm, "attack"], [gm, "attack"], [1, 20]);
  await gm.api.end(duelOf(gm));
  await table.settle();
  expect(eventsIn(heard)).toEqual(["reveal", "end"]);
});

test("a clash fires the same hooks, with the spells as its choices", async () => {
  const { gm, player, cast } = await clashTable();
  const heard = listen(player);
  await cast(player, "Wizard", "Fireball", ["Archmage"]);
  await gm.click("[data-action=cast]", DUEL);
  expect(heard[1].choices).toEqual({ a: { spells: ["Fireball"] }, b: { spells: [expect.any(String)] } });
  expect(eventsIn(heard)).toEqual(EVENTS);
});
