import { expect, test } from "vitest";
import { control } from "../support/control.ts";
import { answer } from "../support/features.ts";
import { openLiteTable, playBout, purseOf, TAKEOVER_MS } from "../support/lite-table.ts";
import { choose, DUEL, duelOf, hpOf, sheetOf, warningsOf } from "../support/mage.ts";

const BRACKET = ".dramatic-duels.bracket";

async function run(gm, call) {
  const [result] = await Promise.all([call, gm.table.advance(TAKEOVER_MS)]);
  return result;
}

test("a prepared tourney on a sorcerer's own points is read on the night, and an undo gives all back", async () => {
  const { table, gm } = await openLiteTable();
  const player = await table.join("Player 1");
  const spellPoints = { a: { item: "font of magic", highest: 5 } };
  const options = { houseRules: "Tourney", ending: { wins: 1 }, attackDice: "2d8", spellPoints };
  await gm.api.prepare({ title: "Lists", a: "Sorcerer", b: "Archmage", ...options });
  const font = gm.token("Sorcerer").actor.items.getName("Font of Magic");
  await font.update({ name: "Wellspring", "system.uses.spent": font.system.uses.max - 6 });
  await expect(gm.api.start({ prepared: "Lists" })).rejects.toThrow("Sorcerer");
  await font.update({ name: "Font of Magic" });
  await run(gm, gm.api.start({ prepared: "Lists" }));
  const slots = player.findAll(`${DUEL} .slots input:not(:disabled)`).map(({ value }) => value);
  expect(slots).toEqual(["points1", "points2", "points3", "points4"]);

  const state = () => [
    gm.token("Sorcerer").actor.items.getName("Font of Magic").system.uses.value,
    sheetOf(gm, "Archmage").spells.spell1.value,
    hpOf(gm, "Archmage"),
    duelOf(gm).result?.winner,
  ];
  table.dice.script({ d20: [20, 1] });
  await choose(player, "points4", "attack");
  await choose(gm, "spell1", "attack");
  expect(state()).toEqual([0, 3, 99, "a"]);
  await control(gm, "undo");
  expect(state()).toEqual([6, 4, 99, undefined]);
  expect(duelOf(gm).state.kept.b.hp).toBe(99);
});

test("a final in the GM's own stances waits for a player's own dice, and its undo takes back the prize and the bet", async () => {
  const { table, gm } = await openLiteTable({ settings: ["allowBets"] });
  const [fighter, cleric] = [await table.join("Player 3"), await table.join("Player 5")];
  const name = "<b>[[1d6]]</b> {name} $&";
  const stances = [name, "Two", "Three"].map((each) => ({ name: each, skill: "ath" }));
  const entrants = ["Fighter", "Minion 1", "Minion 2"];
  const gold = () => ["Fighter", "Cleric"].map((who) => purseOf(gm, who).gp);
  const [own, watching] = gold();
  await run(gm, gm.api.bracket({ entrants, seeding: "hand", fee: "1 gold", autoplay: true, points: 1, stances }));
  await gm.click("Take bets on it", BRACKET);
  await cleric.fill("[name=stake]", "10 gp.", DUEL);
  await cleric.click("[data-on=a]", DUEL);
  await gm.click("Close betting", DUEL);
  await fighter.fill("[data-own-dice]", true);
  await playBout([fighter, "first"], [gm, "first"], [20, 1]);
  expect(gold()).toEqual([own - 1, watching - 10]);
  await answer(fighter, "Roll");
  expect(gold()).toEqual([own + 2, watching + 10]);
  expect(cleric.text(".chat-log").replaceAll("\u2060", "")).toContain(name);
  expect(cleric.find(".chat-log .inline-roll")).toBeNull();

  await control(gm, "undo");
  expect(gold()).toEqual([own - 1, watching - 10]);
  expect(warningsOf(gm)).toEqual([]);
});
