import { expect, it } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { DUEL, duelOf, fillSetup, HANDOVER_MS, openSetup, recordOf, SETUP, warningsOf } from "../support/mage.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

const MISSING = ".dramatic-duels.missing";

async function tuesday(options = {}, platform?) {
  const table = await openTable({ platform, data: bossFight(platform) });
  const gm = await table.join("Gamemaster");
  const settled = async (call) => (await Promise.all([call, table.advance(HANDOVER_MS)]))[0];
  const saved = await settled(gm.api.prepare({ title: "Mother", a: "Sorcerer", b: "Archmage", ...options }));
  return { table, gm, settled, saved, macro: () => gm.game.macros.contents[0] };
}

const namesOf = (gm, uuids) => uuids.map((uuid) => gm.window.foundry.utils.fromUuidSync(uuid).name);

async function hudOf(tab, name) {
  await tab.window.canvas.tokens.hud.bind(tab.token(name).object);
  await tab.table.settle();
  return tab.findAll("#token-hud [class*=prepared]").map((button) => button.getAttribute("aria-label"));
}

it.each(PLATFORMS)("on %s, saving shows nobody anything, and either duelist's HUD starts it", async (platform) => {
  const table = await openTable({ platform, data: bossFight(platform) });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const heard = [];
  for (const tab of [gm, player]) tab.window.Hooks.on("dramatic-duels.start", (duel) => heard.push(duel));
  await openSetup(gm);
  const title = "<b>Mother</b>";
  await fillSetup(gm, { title, secretTitle: true, "handicap.a": "+3", ending: "half", "controller.b": "ruthless" });
  await gm.click("Save for later");
  expect(gm.text(`${SETUP} .prepared li`)).toBe(title);
  expect([heard, await gm.api.duels(), gm.game.messages.size]).toEqual([[], [], 0]);
  expect([gm.notifications, player.notifications, player.find(".dramatic-duels")]).toEqual([[], [], null]);
  expect(player.game.macros.filter(({ visible }) => visible)).toEqual([]);
  await expect(player.api.start({ prepared: title })).rejects.toThrow(/GM/);

  await gm.reload();
  const offer = [`Start “${title}”`];
  expect([await hudOf(gm, "Wizard"), await hudOf(player, "Sorcerer")]).toEqual([[], []]);
  expect([await hudOf(gm, "Sorcerer"), await hudOf(gm, "Archmage")]).toEqual([offer, offer]);
  await gm.click(offer[0]);
  await table.advance(HANDOVER_MS);
  const { setup, seats } = duelOf(gm);
  expect([setup.ending, setup.duelists.a.handicap, seats.b.controller.style]).toEqual(["half", 3, "ruthless"]);
  expect(gm.text(`${DUEL} .window-title`)).toContain(title);
  expect([!!player.find(DUEL), player.text().includes("Mother")]).toEqual([true, false]);
});

it("reads the sheets on the night, and its macro outlives a new name and a second click", async () => {
  const { gm, settled, macro } = await tuesday({ harmless: true });
  await gm.token("Archmage").actor.update({ "system.attributes.hp.value": 40 });
  await macro().update({ name: "The last fight" });
  await settled(Promise.all([macro().execute(), macro().execute()]));
  expect([recordOf(gm).duels.length, duelOf(gm).state.kept.b.hp]).toEqual([1, 40]);
  expect(warningsOf(gm)).toEqual(["“The last fight” is already under way."]);
});

it("keeps all of a Dueling Lite setup through editing and saving again", async () => {
  const wager = { stake: { a: "5 sp", b: "10 gold" }, backed: { b: true }, wagerText: "The ring", anyCaster: true };
  const { gm, settled, macro } = await tuesday({ kind: "lite", mode: "magic", a: "Fighter", points: 5, ...wager });
  await openSetup(gm);
  await gm.click("Edit “Mother”");
  await fillSetup(gm, { "handicap.b": 2 });
  await gm.click("Save for later");
  expect([gm.game.macros.size, macro().name]).toEqual([1, "Mother"]);
  await settled(gm.click("Start “Mother”"));
  expect(duelOf(gm).setup).toMatchObject({
    mode: "magic",
    terms: { points: 5 },
    wagerText: "The ring",
    duelists: { a: { stake: { amount: 5, coin: "sp" } }, b: { handicap: 2, stake: { amount: 10, backed: true } } },
  });
});

it("asks only for the tokens that are gone, and suggests a new token of the same actor", async () => {
  const { gm, settled } = await tuesday({ members: { a: ["Wizard", "Fighter"], b: [] }, handicap: { a: 4 } });
  const boss = gm.token("Archmage");
  const copy = { ...boss.toObject(), _id: undefined, name: "Mother" };
  await boss.delete();
  await gm.token("Wizard").delete();
  await gm.game.scenes.active.createEmbeddedDocuments("Token", [copy]);
  await expect(gm.api.start({ prepared: " mother " })).rejects.toThrow("in place of Archmage");
  expect(gm.findAll(`${MISSING} select`).map((select) => select.selectedOptions[0].text)).toEqual([
    "Mother",
    "Nobody: leave them out",
  ]);
  await settled(gm.click("Start", MISSING));
  const { seats, setup } = duelOf(gm);
  expect(namesOf(gm, [seats.b.creature, ...setup.members.a])).toEqual(["Mother", "Fighter"]);
  expect([setup.duelists.a.handicap, gm.find(MISSING)]).toEqual([4, null]);
});

it("names the allies whose tokens are gone while it is edited, until it is saved without them", async () => {
  const { gm } = await tuesday({ members: { a: ["Wizard", "Fighter", "Monk"], b: [] } });
  const warning = `${SETUP} .prepared .warning`;
  await openSetup(gm);
  await gm.click("Edit “Mother”");
  expect(gm.find(warning)).toBeNull();
  for (const name of ["Wizard", "Monk"]) await gm.token(name).delete();
  await gm.click("Edit “Mother”");
  expect(gm.text(warning)).toContain("The tokens of Wizard and Monk are gone.");
  await gm.click("Save for later");
  expect(gm.find(warning)).toBeNull();
});

it("asks before it replaces or deletes one", async () => {
  const { gm, macro } = await tuesday();
  const before = macro().toObject();
  await openSetup(gm, "Wizard");
  await fillSetup(gm, { title: "mother" });
  await gm.click("Save for later");
  await gm.click("No", ".dialog");
  expect(macro().toObject()).toEqual(before);
  await gm.click("Delete “Mother”");
  await gm.click("Yes", ".dialog");
  expect([gm.game.macros.size, gm.text(`${SETUP} .prepared`)]).toEqual([0, ""]);
});

it("names what is wrong with a title, an option or a stored duel, and starts nothing", async () => {
  const { gm, macro, table } = await tuesday();
  const pair = { a: "Sorcerer", b: "Archmage" };
  await expect(gm.api.prepare({ ...pair, title: "x".repeat(101) })).rejects.toThrow("at most 100 characters");
  await expect(gm.api.prepare({ ...pair, pool: { b: 3 } })).rejects.toThrow("list of up to nine");
  await expect(gm.api.start({ ...pair, beatenAt: { b: 500 } })).rejects.toThrow("beaten at once");
  await expect(gm.api.start({ prepared: "Father" })).rejects.toThrow("No prepared duel is called “Father”");
  await expect(gm.api.start({ prepared: "Mother", ward: true })).rejects.toThrow("cannot have “ward”");
  await macro().update({ ownership: { [table.userId("Player 1")]: 3 } });
  await expect(gm.api.start({ prepared: "Mother" })).rejects.toThrow("No prepared duel");
  await macro().update({ ownership: { [table.userId("Player 1")]: 0 }, "flags.dramatic-duels.prepared": "{" });
  await expect(gm.api.start({ prepared: "Mother" })).rejects.toThrow("damaged");
  expect([await gm.api.duels(), gm.game.macros.size]).toEqual([[], 1]);
});

it("is dragged as a link for a journal, whose click starts it with the API's house rules, and not for a player", async () => {
  const rules = { attackDice: "2d8", tables: "none", ending: { wins: 3 } };
  const { table, gm, settled } = await tuesday(rules);
  const player = await table.join("Player 1");
  await openSetup(gm);
  const dragged = {};
  const dataTransfer = { setData: (type, text) => (dragged[type] = text) };
  const drag = Object.assign(new gm.window.Event("dragstart", { bubbles: true }), { dataTransfer });
  gm.find(`${SETUP} [data-prepared][draggable=true]`).dispatchEvent(drag);
  const { type, uuid } = JSON.parse(dragged["text/plain"]);
  expect(type).toBe("Macro");
  const follow = (tab) =>
    settled(tab.window.foundry.utils.fromUuidSync(uuid)._onClickDocumentLink(new tab.window.MouseEvent("click")));

  await follow(player);
  expect(await gm.api.duels()).toEqual([]);
  await follow(gm);
  expect(duelOf(gm).setup).toMatchObject(rules);
  expect([!!gm.find(DUEL), !!player.find(DUEL)]).toEqual([true, true]);
});

it("follows its duelists and their allies to another scene, but not one duelist alone", async () => {
  const { gm, settled } = await tuesday({ b: "Wizard", members: { a: ["Fighter"], b: [] } });
  const [sorcerer, ...others] = ["Sorcerer", "Wizard", "Fighter"].map((name) => gm.token(name).toObject());
  const first = gm.game.scenes.current;
  const lair = await gm.window.CONFIG.Scene.documentClass.create({ name: "Lair", tokens: [sorcerer] });
  await lair.view();
  async function scenesOfItsCast() {
    const { id } = await settled(gm.api.start({ prepared: "Mother" }));
    const { seats, setup } = duelOf(gm);
    await settled(gm.api.end(id));
    return [seats.a.creature, seats.b.creature, ...setup.members.a].map((uuid) => uuid.split(".")[1]);
  }
  expect(await scenesOfItsCast()).toEqual(Array(3).fill(first.id));
  await lair.createEmbeddedDocuments("Token", others);
  expect(await scenesOfItsCast()).toEqual(Array(3).fill(lair.id));
});

it("gives a duelist who is swapped in their own slots, not the pool of the one before", async () => {
  const { gm, settled } = await tuesday({ b: "Minion 1", members: { a: ["Wizard", "Fighter"], b: [] } });
  await openSetup(gm);
  await gm.click("Edit “Mother”");
  await fillSetup(gm, { "creature.b": gm.token("Wizard").uuid });
  await settled(gm.click("button[type=submit]", SETUP));
  const { setup } = duelOf(gm);
  expect([setup.duelists.b.pool, namesOf(gm, setup.members.a)]).toEqual([null, ["Fighter"]]);
});
