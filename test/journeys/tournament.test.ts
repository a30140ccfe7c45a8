import { expect, test } from "vitest";
import { recordOf } from "../support/mage.ts";
import {
  CARD,
  DUEL,
  openLiteTable,
  pickStance,
  playBout,
  purseOf,
  setUpLite,
  startLite,
  TAKEOVER_MS,
} from "../support/lite-table.ts";

const SETUP = ".dramatic-duels.bracket-setup";
const BRACKET = ".dramatic-duels.bracket";
const MINIONS = ["Minion 1", "Minion 2", "Minion 3"];

const lastNotice = (tab) => tab.notifications.at(-1)?.message;

async function startBracket(gm, options) {
  const summary = await gm.api.bracket({ points: 1, ...options });
  await gm.table.advance(TAKEOVER_MS);
  return summary;
}

function drop(tab, text) {
  const event = new tab.window.Event("drop", { bubbles: true, cancelable: true });
  tab.find(`${SETUP} .drop`).dispatchEvent(Object.assign(event, { dataTransfer: { getData: () => text } }));
  return tab.table.settle();
}

test("the API seeds by strength, plays NPCs through, pays the champion and tells every tab once", async () => {
  const { table, gm } = await openLiteTable();
  const player = await table.join("Player 1");
  const heard = [];
  player.window.Hooks.on("dramatic-duels.champion", (bracket) => heard.push(bracket));
  const entrants = [...MINIONS, "Archmage"];
  const summary = await startBracket(gm, { entrants, fee: "2 gold", autoplay: true, points: 2 });

  expect(summary.entrants).toEqual(["Archmage", ...MINIONS].map((name) => gm.token(name).uuid));
  expect(heard).toMatchObject([{ id: summary.id, champion: heard[0].matches[2].winner }]);
  const champion = entrants.find((name) => gm.token(name).uuid === heard[0].champion);
  expect(entrants.map((name) => purseOf(gm, name).gp)).toEqual(
    entrants.map((name) => (name === "Archmage" ? 498 : 3) + (name === champion ? 8 : 0)),
  );
  expect(player.text(CARD)).toContain(`${champion} is the champion! ${champion} collects 8 gp.`);
  expect(player.find(DUEL)).toBeNull();
  const final = (await gm.api.duels()).find(({ id }) => id === heard[0].matches[2].duel);
  expect(final.score[final.winner]).toBe(2);

  await gm.click(`[data-duel="${final.id}"]`, BRACKET);
  await gm.click("Undo", DUEL);
  expect(player.text(CARD)).not.toContain("champion!");
  expect(purseOf(gm, champion).gp).toBe(champion === "Archmage" ? 498 : 3);
});

test("the API names what is wrong, and changes nothing", async () => {
  const { table, gm } = await openLiteTable();
  const player = await table.join("Player 1");
  const refusals = [
    [{ entrants: ["Fighter", "Monk"] }, "at least 3 entrants, and this one has 2"],
    [{ entrants: Array(100_000).fill("Monk") }, "at most 32 entrants"],
    [{ entrants: "Monk" }, "entrants must be a list"],
    [{ entrants: ["Fighter", "Monk", gm.game.actors.getName("Monk")] }, "Monk cannot enter twice"],
    [{ entrants: ["Fighter", "Monk", "Cleric"], fee: 26 }, "Monk's purse is too short for an entry fee of 26 gp"],
    [{ entrants: MINIONS, fee: -1 }, "Entry fee must be from 1"],
    [{ entrants: MINIONS, mode: "magic" }, "neither Spellcasting nor Pact Magic"],
    [{ entrants: MINIONS, stake: { a: 1 } }, "cannot have “stake”"],
  ];
  for (const [options, message] of refusals) await expect(gm.api.bracket(options)).rejects.toThrow(message);
  await expect(player.api.bracket({ entrants: MINIONS })).rejects.toThrow("Only a GM");
  expect(gm.game.settings.get("dramatic-duels", "record")).toEqual({});
});

test("setup takes dropped actors, an order by hand and a set of house rules, and the bracket outlasts a break", async () => {
  const { table, gm } = await openLiteTable();
  const player = await table.join("Player 1");
  expect(player.find(".directory-footer .dramatic-duels-bracket")).toBeNull();
  await gm.token("Archmage").update({ hidden: true });
  await gm.click(gm.find(".directory-footer .dramatic-duels-bracket"));
  for (const name of ["Fighter", "Monk", "Archmage", "Monk"]) {
    await drop(gm, JSON.stringify({ type: "Actor", uuid: gm.game.actors.getName(name).uuid }));
  }
  expect(lastNotice(gm)).toBe("Monk cannot enter twice.");
  await drop(gm, "a line of text");
  expect(lastNotice(gm)).toContain("can be dropped here");
  await gm.fill("[name=title]", "<b>[[1d6]]</b>", SETUP);
  await gm.fill("[name=houseSet]", gm.findAll(`${SETUP} [name=houseSet] option`)[1].value, SETUP);
  await gm.click("[name=seeding][value=hand]", SETUP);
  await table.advance(200);
  await gm.click("Move Monk up", SETUP);
  await gm.click("button[type=submit]", SETUP);
  await table.advance(TAKEOVER_MS);
  expect(player.findAll(`${BRACKET} li .entrant`).map(({ textContent }) => textContent)).toEqual([
    "Monk",
    "No opponent",
    "Fighter",
    "Someone",
    "Monk",
    "To be decided",
  ]);
  expect(player.text(CARD).replaceAll("\u2060", "")).toContain(
    "<b>[[1d6]]</b> The entrants are Monk, Fighter, and Someone.",
  );

  await gm.token("Fighter").delete();
  await Promise.all([gm.close(), player.close()]);
  await gm.reload();
  await player.reload();
  await gm.click("Open the bracket", CARD);
  await gm.click("Next match: Fighter against Archmage", BRACKET);
  await table.advance(TAKEOVER_MS);
  expect(gm.text(DUEL)).toContain("Charge");
  await player.click(player.find(".directory-footer .dramatic-duels-bracket"));
  expect(player.findAll(`${BRACKET} .live`)).toHaveLength(1);
  expect(player.text(".dramatic-duels")).not.toContain("Archmage");
});

test("the audience watches NPCs bout by bout, at the GM's pace", async () => {
  const { table, gm } = await openLiteTable();
  const player = await table.join("Player 1");
  await startBracket(gm, { entrants: MINIONS, points: 3 });
  await gm.click("Next match", BRACKET);
  expect(player.text(DUEL)).toContain("The GM calls each bout");
  await gm.click("Next bout", DUEL);
  expect((await gm.api.duels())[0].history).toHaveLength(1);
  await gm.click("Play to the end", DUEL);
  expect(player.text(DUEL)).toContain("wins.");
  await gm.click("Play it at once", DUEL);
  expect([player.find(DUEL), player.text(BRACKET)]).toEqual([null, expect.stringContaining("is the champion!")]);
});

test("a spectator bets on a plain duel, whose loser asks for a rematch and sees the record", async () => {
  const { table, gm } = await openLiteTable({ settings: ["playerChallenges"] });
  const [fighter, monk, cleric] = [
    await table.join("Player 3"),
    await table.join("Player 4"),
    await table.join("Player 5"),
  ];
  await startLite(gm, "Fighter", "Monk", { points: 1, stake: { b: 2 } });
  await fighter.click("Accept", DUEL);
  await monk.click("Accept", DUEL);
  await gm.game.settings.set("dramatic-duels", "allowBets", true);
  await table.advance(200);
  await gm.fill("[name=limit]", "100 gold", DUEL);
  await gm.click("Open betting", DUEL);
  expect(monk.find(`${DUEL} :is([name=stake], [data-value=attack])`)).toBeNull();

  for (const [typed, message] of [
    ["", "Your bet needs some coins"],
    ["2.5", "whole number"],
    ["101", "The highest bet on this match is 100 gp"],
    ["76", "purse is too short for a bet of 76 gp"],
  ]) {
    await cleric.fill("[name=stake]", typed, DUEL);
    await cleric.click("[data-on=a]", DUEL);
    expect(lastNotice(cleric)).toContain(message);
  }
  await cleric.fill("[name=stake]", " +5 Gold ", DUEL);
  await cleric.click("[data-on=a]", DUEL);
  expect(cleric.text(CARD)).toContain("Betting is open, up to 100 gp. Cleric has 5 gp on Fighter.");
  await gm.click("Close betting", DUEL);
  await playBout([fighter, "attack"], [monk, "attack"], [20, 1]);
  expect([purseOf(gm, "Cleric"), cleric.find("[data-action=rematch]")]).toEqual([{ gp: 80 }, null]);

  await monk.click("Rematch", DUEL);
  expect(monk.text(DUEL)).toMatch(/Fighter leads 1–0.*Monk stakes 2 gp/);
  await fighter.click("Accept");
  table.dice.script({ d20: [20, 1] });
  await pickStance(monk, "a", "attack");
  await pickStance(fighter, "b", "attack");
  expect(monk.text(DUEL)).toContain("level at 1–1");
  await gm.click("Clear their record");
  await gm.click("Yes");
  expect(monk.text(DUEL)).not.toContain("Their record");
});

test("a Mage Duel's rematch keeps its bonuses and the allies who are left, and setup shows the record", async () => {
  const { table, gm } = await openLiteTable();
  const { id } = await gm.api.start({ a: "Sorcerer", b: "Archmage", handicap: { a: 2 }, members: { b: MINIONS } });
  await table.advance(TAKEOVER_MS);
  await gm.click("[data-action=yield][data-seat=b]", DUEL);
  await gm.click("Yes");
  await setUpLite(gm, "Archmage", "Sorcerer");
  expect(gm.text(".dramatic-duels.setup")).toContain("Sorcerer leads 1–0");
  await gm.token("Minion 2").delete();
  await gm.click("Rematch", DUEL);
  const [first, second] = [recordOf(gm).duels.find((duel) => duel.id === id), recordOf(gm).duels.at(-1)];
  const members = { ...first.setup.members, b: ["Minion 1", "Minion 3"].map((name) => gm.token(name).uuid) };
  expect(second).toMatchObject({ phase: "choosing", seats: first.seats, setup: { ...first.setup, members } });
});

test("a bet comes from the purse that was picked, whoever bets meanwhile", async () => {
  const { table, gm } = await openLiteTable({ settings: ["allowBets", "playerChallenges"] });
  await gm.token("Wizard").actor.update({ ownership: { [table.userId("Player 5")]: 3 } });
  const [sorcerer, fighter, cleric] = [
    await table.join("Player 1"),
    await table.join("Player 3"),
    await table.join("Player 5"),
  ];
  await startLite(gm, "Fighter", "Minion 1", { points: 1, handicap: { b: 1 } });
  const enter = new gm.window.KeyboardEvent("keydown", { key: "Enter", bubbles: true });
  gm.find(`${DUEL} [name=limit]`).dispatchEvent(enter);
  await table.advance(200);
  const before = [purseOf(gm, "Cleric").gp, purseOf(gm, "Wizard").gp];
  await cleric.fill("[name=purse]", gm.token("Wizard").actor.uuid, DUEL);
  await cleric.fill("[name=stake]", "3", DUEL);
  cleric.find(`${DUEL} [name=stake]`).focus();
  await sorcerer.fill("[name=stake]", "1", DUEL);
  await sorcerer.click("[data-on=b]", DUEL);
  await cleric.click("[data-on=a]", DUEL);
  expect([purseOf(gm, "Cleric").gp, purseOf(gm, "Wizard").gp]).toEqual([before[0], before[1] - 3]);

  // The bonus was the GM's to give, so the player's challenge on these terms would only be refused.
  await gm.click("Close betting", DUEL);
  await playBout([fighter, "attack"], [gm, "attack"], [20, 1]);
  expect([gm, fighter].map((tab) => !!tab.find("[data-action=rematch]"))).toEqual([true, false]);
});

test("the API says who plays an NPC against a player", async () => {
  const { gm } = await openLiteTable();
  const entrants = ["Monk", "Fighter", "Minion 1"];
  await startBracket(gm, { entrants, seeding: "hand", npcs: "Random", title: "The\u0000\nLists" });
  await gm.click("Next match", BRACKET);
  const [{ seats, title }] = recordOf(gm).duels;
  expect([seats.b.controller, title]).toEqual([{ kind: "automatic", style: "random" }, "The Lists"]);
});
