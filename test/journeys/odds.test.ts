import { expect, test } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { finish } from "../../src/engine/odds/forecast.ts";
import { forecastLite } from "../../src/rulesets/lite/odds/forecast.ts";
import { liteMatchup } from "../support/matchups.ts";
import { recordOf } from "../support/mage.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

const TYPING_PAUSE_MS = 200;
const HANDOVER_MS = 2000;

async function openSetup({ platform = "14-5.3", a = "Sorcerer", b = "Archmage", kind = "mage", prepare } = {}) {
  const table = await openTable({ platform, data: bossFight(platform) });
  const gm = await table.join("Gamemaster");
  await prepare?.(gm);
  await gm.click(".dramatic-duels-start");
  await gm.click(`[name=kind][value=${kind}]`);
  await table.advance(HANDOVER_MS);
  const edit = async (name, value) => {
    await gm.fill(`[name="${name}"]`, value);
    await table.advance(TYPING_PAUSE_MS);
  };
  await edit("creature.a", gm.token(a).uuid);
  await edit("creature.b", gm.token(b).uuid);
  const chance = (seat) => parseInt(gm.text(`.verdict .${seat} strong`).replace("<1", "0").replace(">", ""));
  return { table, gm, edit, chance, value: (name) => gm.find(`[name="${name}"]`).value };
}

const chancesOn = (tab) => tab.findAll(".chances tbody tr").map((row) => row.textContent.match(/\d+%/g).join(" "));

const affect = (tab, name, key, value) =>
  tab.token(name).actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Test", changes: [{ key, mode: 2, value }] }]);

test.each(PLATFORMS)("on %s, setup forecasts a Mage Duel as the GM edits, and writes no duel", async (platform) => {
  const { table, gm, edit, chance } = await openSetup({ platform });
  expect(gm.text(".verdict .a")).toMatch(/^[3-6]% Sorcerer wins$/);
  expect(gm.text(".verdict")).toMatch(/4\.\d exchanges on average/);
  expect(gm.findAll(".chart li").length).toBeGreaterThan(3);
  expect(gm.text(".assumptions")).toContain("highest slot in a random stance");

  await edit("handicap.a", " + 8 ");
  expect(chance("a")).toBeGreaterThan(35);
  await edit("handicap.a", "eight");
  expect(gm.find(".verdict")).toBeNull();
  expect(table.writes.filter(({ type }) => type !== "Setting")).toEqual([]);
  expect(recordOf(gm).duels ?? []).toEqual([]);
});

test("the forecast counts resistance to force, and who plays each seat", async () => {
  const prepare = (gm) => affect(gm, "Sorcerer", "system.traits.dr.value", "force");
  const { edit, chance } = await openSetup({ prepare });
  const resisting = chance("a");
  expect(resisting).toBeGreaterThan(20);
  await edit("controller.b", "random");
  expect(chance("a")).toBeGreaterThan(resisting + 10);
});

test("the forecast of Dueling Lite is the exact one for the two sheets", async () => {
  const { gm, chance } = await openSetup({ kind: "lite", a: "Fighter", b: "Wizard" });
  const matchup = liteMatchup([9, 5, 7], [3, 6, 6], { kind: "score", points: 3 });
  const { a, length } = finish(forecastLite(matchup, { a: null, b: null }));
  expect(chance("a")).toBe(Math.round(a * 100));
  expect(gm.text(".verdict")).toContain(`${length.toFixed(1)} bouts on average`);
});

test("Balance fills in the handicap of whoever needs it, and the duel starts with it", async () => {
  const { gm, edit, chance, value } = await openSetup();
  await edit("handicap.b", "4");
  await edit("target", " 60 % ");
  await gm.click("Balance this duel");
  expect(Math.abs(chance("a") - 60)).toBeLessThanOrEqual(4);
  expect(value("handicap.b")).toBe("0");
  expect(gm.text(".proposal")).toContain(`+${value("handicap.a")} for Sorcerer comes nearest to 60%`);

  await edit("target", "1");
  await gm.click("Balance this duel");
  const handicap = Number(value("handicap.b"));
  expect([value("handicap.a"), handicap > 0]).toEqual(["0", true]);
  await gm.click("button[type=submit]");
  expect(recordOf(gm).duels[0].setup.duelists.b.handicap).toBe(handicap);
});

test.each([
  ["half", "whole number"],
  ["100", "99"],
])("a target of %j is refused, and the form is left as it was", async (typed, reason) => {
  const { gm, edit, value } = await openSetup();
  await edit("handicap.a", "3");
  await edit("target", typed);
  await gm.click("Balance this duel");
  expect(gm.notifications.at(-1).message).toContain(reason);
  expect([value("handicap.a"), value("target")]).toEqual(["3", typed]);
});

test("a player sees their chances only once the GM allows it, and they follow the slot picked", async () => {
  const { table, gm } = await openSetup();
  await gm.click("button[type=submit]");
  const player = await table.join("Player 1");
  expect(player.find(".choice")).not.toBeNull();
  expect(chancesOn(player)).toEqual([]);
  expect(chancesOn(gm)).toHaveLength(3);

  await gm.game.settings.set("dramatic-duels", "showOdds", true);
  await player.reload();
  // +12 against +17 wins 105 of 400 rolls; 3,185 of 8,000 with advantage, and 1,015 against it.
  expect(chancesOn(player)).toEqual(["26% 40% 13%", "13% 26% 40%", "40% 13% 26%"]);
  await player.click("[data-field=slot][value=spell1]");
  expect(chancesOn(player)[0]).toMatch(/^1[67]% /);
});

test("the chances count a sheet's dice and its disadvantage", async () => {
  async function prepare(gm) {
    await affect(gm, "Fighter", "system.bonuses.abilities.check", "1d4");
    await affect(gm, "Fighter", "system.abilities.dex.check.roll.mode", "-1");
  }
  const { gm, edit } = await openSetup({ kind: "lite", a: "Fighter", b: "Monk", prepare });
  await edit("controller.a", "gm");
  await gm.click("button[type=submit]");
  const [attack, feint] = chancesOn(gm).map((row) => row.split(" "));
  // Attack against Attack is +9 + 1d4 against +5. Feint against Defend is one d20, +5 + 1d4 against +6.
  expect([attack[0], feint[2]]).toEqual(["75%", "55%"]);
});

test("an automatic boss makes every choice and pick, so the GM only opens the exchanges", async () => {
  const { table, gm, edit } = await openSetup();
  await edit("controller.b", "cunning");
  await edit("controller.a", "random");
  await gm.click("button[type=submit]");
  const duel = () => recordOf(gm).duels[0];
  for (let exchange = 0; exchange < 30 && !duel().result; exchange++) await gm.click("Next exchange");
  await table.settle();
  expect(duel().result.winner).toMatch(/^(a|b|tie)$/);
  const hp = ["Sorcerer", "Archmage"].map((name) => gm.token(name).actor.system.attributes.hp.value);
  expect(hp).toContain(0);
  expect(duel().history.length).toBe(duel().number);
});

test.each(["mage", "lite"])("a player spars with their double in %s, and no sheet or chat changes", async (kind) => {
  const table = await openTable({ platform: "14-5.3", data: bossFight() });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  await player.click("Practice a duel");
  await player.click(`[name=kind][value=${kind}]`);
  expect(player.text('[name="creature.b"]')).not.toContain("Archmage");
  expect(player.text(".verdict")).toContain("Sorcerer's double wins");
  await player.click("button[type=submit]");
  await table.advance(HANDOVER_MS);
  expect(chancesOn(player)).toHaveLength(3);

  for (let step = 0; step < 80 && !player.find(".outcome"); step++) {
    if (player.find("[data-action=decide]")) await player.click("[data-action=decide]");
    else {
      if (kind === "mage") await player.click(player.findAll("[data-field=slot]").at(-1));
      if (kind === "mage") await player.click("[data-field=stance]");
      await player.click("[data-action=lock]");
    }
  }
  expect(player.text(".outcome")).toMatch(/wins|draw/i);
  expect(table.writes.filter(({ type }) => !["Setting", "User"].includes(type))).toEqual([]);
  expect(gm.find(".application.duel")).toBeNull();
});

test("editing a running duel forecasts the rest of it", async () => {
  const { table, gm, chance } = await openSetup();
  await gm.click("button[type=submit]");
  await gm.token("Archmage").actor.update({ "system.attributes.hp.value": 1 });
  await table.settle();
  await gm.click("[data-action=edit]");
  expect(chance("a")).toBeGreaterThan(75);
});

test("a player who challenges an NPC gets no forecast and no numbers, until the GM shows the odds", async () => {
  const table = await openTable({ platform: "14-5.3", data: bossFight() });
  const { settings } = (await table.join("Gamemaster")).game;
  await settings.set("dramatic-duels", "playerChallenges", true);
  const player = await table.join("Player 3");
  const [a, b] = ["Fighter", "Archmage"].map((name) => player.token(name).uuid);
  await player.click(".dramatic-duels-start");
  await player.fill('[name="creature.a"]', a);
  await player.fill('[name="creature.b"]', b);
  expect(player.text(".forecast, .balance").trim()).toBe("");

  const terms = { kind: "firstBlood" };
  const duel = { kind: "lite", a, b, terms: terms.kind };
  await expect(player.api.odds(duel)).rejects.toThrow("Only a GM");

  await settings.set("dramatic-duels", "showOdds", true);
  await table.settle();
  await player.fill('[name="creature.b"]', b);
  const exact = finish(forecastLite(liteMatchup([9, 5, 7], [4, 6, 5], terms), { a: null, b: null }));
  expect((await player.api.odds(duel)).a).toBeCloseTo(exact.a, 8);
  expect(player.text(".verdict")).toContain("Fighter wins");
  expect(player.text(".balance")).toBe("");
});
