import { describe, expect, test } from "vitest";
import {
  archmage,
  effect,
  feat,
  fighter,
  idOf,
  item,
  sorcerer,
  token,
  wizard,
  world,
} from "../../sandbox/cast/index.ts";
import { clashTable, spells } from "../support/clash.ts";
import {
  answer,
  answersOf,
  bard,
  darkLuck,
  featureTable,
  inspired,
  INSPIRED,
  lastCard,
  limited,
  usesOf,
  winnersOf,
} from "../support/features.ts";
import { openLiteTable, pickStance, playBout, startLite } from "../support/lite-table.ts";
import { choose, DUEL, duelOf, hpOf, sheetOf, warningsOf } from "../support/mage.ts";
import { NO_SLOTS } from "../support/rows.ts";
import { PLATFORMS } from "../support/table.ts";

describe.each(PLATFORMS)("on %s", (platform) => {
  test("a new d20: Heroic Inspiration turns a check lost by 1, is spent once, and comes back with undo", async () => {
    const { gm, player, exchange } = await featureTable({ platform, hero: INSPIRED });
    await exchange([13, 10, 18]);
    expect(player.text(`${DUEL} .wait`)).toContain("Sorcerer is losing by 1.");
    expect(answersOf(player)).toEqual(["Heroic Inspiration: a new d20 (30% to turn it)", "Accept"]);
    expect([hpOf(gm, "Sorcerer"), inspired(gm)]).toEqual([79, true]);
    await answer(player, "Heroic Inspiration");
    expect([winnersOf(gm), inspired(gm), hpOf(gm, "Archmage")]).toEqual([["a"], false, 99 - 8]);
    expect(lastCard(player)).toContain("Sorcerer spends Heroic Inspiration, and the new d20 shows 18.");
    await gm.click("Undo");
    expect([inspired(gm), hpOf(gm, "Archmage")]).toEqual([true, 99]);
  });

  test("a die added: a 2024 bard's gift is found on the sheet, and the card names its giver", async () => {
    const origin = `Actor.${idOf("Bard")}.Item.${idOf("Bardic Inspiration")}`;
    const hero = { effects: [effect("Inspired", [], { origin })] };
    const { table, gm, player, exchange } = await featureTable({ platform, hero, allies: [bard()] });
    const isHeld = () => gm.token("Sorcerer").actor.effects.getName("Inspired").active;
    table.dice.script({ d10: [4] });
    await exchange([11, 10]);
    await answer(player, "Bardic Inspiration: add 1d10 (70% to turn it)");
    expect([winnersOf(gm), isHeld(), usesOf(gm, "Bard", "Bardic Inspiration")]).toEqual([["a"], false, 3]);
    expect(lastCard(player)).toContain("+4 Bardic Inspiration = 24 Bardic Inspiration from Bard adds 4 (1d10).");
    await gm.click("Undo");
    expect(isHeld()).toBe(true);
  });
});

test("advantage: 2014 Inspiration goes with the choice, and is spent at the reveal", async () => {
  const { table, gm, player } = await featureTable({ rules: "legacy", hero: INSPIRED });
  table.dice.script({ d20: [2, 19, 10, 1, 20, 1, 20] });
  await player.fill("[data-field=advantage]", "inspiration");
  await choose(player, "spell1", "attack");
  expect([player.text(`${DUEL} .sealed`), inspired(gm)]).toEqual([
    expect.stringContaining("You spend Inspiration"),
    true,
  ]);
  await choose(gm, "spell1", "attack");
  expect([winnersOf(gm), inspired(gm)]).toEqual([["a"], false]);
  expect(lastCard(gm)).toContain("Sorcerer spends Inspiration for advantage.");
});

test("a die set beforehand: a Portent's number is the player's word, and 0 or 21 is refused", async () => {
  const { gm, player, exchange } = await featureTable({ hero: { items: [limited("Portent", 2)] } });
  await player.fill("[data-field=set]", "portent/foe");
  for (const face of ["0", "21"]) {
    await player.fill("[data-field=face]", face);
    await choose(player, "spell1", "attack");
    expect([warningsOf(player).at(-1), duelOf(gm).locks.a]).toEqual([
      expect.stringMatching(/d20's number.*1.*20/),
      null,
    ]);
  }
  await player.fill("[data-field=face]", " 2 ");
  await exchange([10, 20]);
  expect([winnersOf(gm), usesOf(gm, "Sorcerer", "Portent")]).toEqual([["a"], 1]);
  expect(lastCard(gm)).toContain("Sorcerer spends Portent, and says that its number is 2.");
});

test("a die taken: the bard's player is offered Cutting Words, and the boss may answer the new lead", async () => {
  const boss = { items: [darkLuck()] };
  const { table, gm, player, exchange } = await featureTable({ boss, allies: [bard([feat("Cutting Words")])] });
  const ally = await table.join("Player 2");
  table.dice.script({ d10: [6, 1] });
  await exchange([12, 10]);
  expect([answersOf(player), player.text(`${DUEL} .wait`)]).toEqual([[], expect.stringContaining("Player 2")]);
  await answer(ally, "Cutting Words: take 1d10 off their roll (80% to turn it)");
  expect(gm.text(`${DUEL} .wait`)).toContain("Archmage is losing by 4.");
  await answer(gm, "Dark One's Own Luck");
  expect(winnersOf(gm)).toEqual(["a"]);
  expect([usesOf(gm, "Bard", "Bardic Inspiration"), usesOf(gm, "Archmage", "Dark One's Own Luck")]).toEqual([2, 0]);
  expect(lastCard(player)).toContain("Bard spends Cutting Words to take off 6 (1d10).");
});

test("nobody is asked who is out of range, or has nothing that could change the result", async () => {
  const hero = { items: [darkLuck()] };
  const tokens = (actors) => actors.map((actor, index) => token(actor, [2, 0, 15][index], 4));
  const { gm, exchange } = await featureTable({ hero, allies: [bard([feat("Cutting Words")])], tokens });
  await exchange([3, 10]);
  expect([winnersOf(gm), usesOf(gm, "Sorcerer", "Dark One's Own Luck")]).toEqual([["b"], 1]);
});

test("an absent ally's offer calls the GM", async () => {
  const { gm, exchange } = await featureTable({ allies: [bard([feat("Cutting Words")])] });
  await exchange([12, 10]);
  expect(gm.text(`${DUEL} .wait.mine`)).toContain("Cutting Words");
});

test("a 2014 Bardic Inspiration die is held by the player's word, and the card says so", async () => {
  const { table, gm, player, exchange } = await featureTable({ rules: "legacy", allies: [bard([], "2014")] });
  await player.fill("[data-claim]", "8");
  table.dice.script({ d8: [5] });
  await exchange([11, 10]);
  await answer(player, "Bardic Inspiration: add 1d8");
  expect(lastCard(gm)).toContain("held by the player's word, to add 5 (1d8).");
  await gm.click("Next exchange");
  await exchange([11, 10]);
  expect(winnersOf(gm)).toEqual(["a", "b"]);
});

test("a feature that was spent on the sheet meanwhile is refused by name, and Accept still works", async () => {
  const { table, gm, player, exchange } = await featureTable({ hero: INSPIRED });
  await exchange([13, 10]);
  await player.token("Sorcerer").actor.update({ "system.attributes.inspiration": false });
  await table.settle();
  await answer(player, "Heroic Inspiration");
  expect(warningsOf(player).at(-1)).toContain("Sorcerer no longer has a use of Heroic Inspiration");
  await answer(player, "Accept");
  expect(winnersOf(gm)).toEqual(["b"]);
});

test("the GM teaches an item, and grants disadvantage and a die to one check only", async () => {
  const hero = { items: [item("equipment", "Lucky Coin", { uses: { max: "2" } })] };
  const { table, gm, player, exchange } = await featureTable({ hero });
  await gm.click("Teach a feature", DUEL);
  await gm.fill("[name=item]", "lucky-coin");
  await gm.fill("[name=die]", "d0");
  await gm.click("button[type=submit]", ".teach");
  expect(warningsOf(gm).at(-1)).toContain('"d0" is not a die');
  await gm.fill("[name=die]", " +2D4 ");
  await gm.click("button[type=submit]", ".teach");
  expect(gm.text(".teach .lessons")).toContain("Adds 2d4 to its holder's roll");

  await gm.fill("[data-seat=b][data-grant=edge]", "disadvantage");
  await gm.fill("[data-seat=a][data-grant=die]", "12");
  expect(player.text(`${DUEL} .declaring`)).toBe("The GM grants an extra d12.");
  table.dice.script({ d12: [3], d4: [2, 2] });
  await exchange([10, 20, 10]);
  await answer(player, "Lucky Coin: add 2d4");
  expect([winnersOf(gm), usesOf(gm, "Sorcerer", "Lucky Coin")]).toEqual([["a"], 1]);
  expect(lastCard(player)).toContain("+3 GM's 1d12 +4 Lucky Coin = 26");
  await gm.click("Next exchange");
  await exchange([1, 20]);
  expect(lastCard(player)).not.toContain("GM");
});

describe("a sorcerer", () => {
  test("with no slot left makes one from sorcery points, which undo gives back", async () => {
    const { gm, player, exchange } = await featureTable({ hero: NO_SLOTS });
    const purse = () => [usesOf(gm, "Sorcerer", "Font of Magic"), sheetOf(gm, "Sorcerer").spells.spell3.value];
    expect(player.text(`${DUEL} .sorcery summary`)).toBe("11 sorcery points: make a slot");
    await exchange([20, 1], { slot: "made3" });
    expect([purse(), hpOf(gm, "Archmage")]).toEqual([[6, 0], 99 - 12]);
    expect(lastCard(gm)).toContain("Makes the slot from 5 sorcery points.");
    await gm.click("Undo");
    expect(purse()).toEqual([11, 0]);
  });

  test("keeps a made slot that is refunded, and is offered only what the points left can buy", async () => {
    const { gm, player, exchange } = await featureTable();
    const purse = () => [usesOf(gm, "Sorcerer", "Font of Magic"), sheetOf(gm, "Sorcerer").spells.spell5.value];
    await exchange([20, 1], { slot: "made5", rows: [14, 20, 1, 20] });
    expect(purse()).toEqual([4, 3]);
    await gm.click("Next exchange");
    expect(player.findAll(`${DUEL} .sorcery input`).map(({ value }) => value)).toEqual(["made1", "made2"]);
    await gm.click("Undo");
    expect(purse()).toEqual([11, 2]);
  });

  test("has one slot picked, whether made or from the sheet", async () => {
    const { player } = await featureTable();
    for (const slot of ["spell1", "made2", "spell1", "made2"]) {
      await player.click(`input[value="${slot}"]`, DUEL);
      expect(player.findAll(`${DUEL} [data-field=slot]:checked`).map(({ value }) => value)).toEqual([slot]);
    }
  });

  test("whose points go on the sheet after locking chooses again, and loses nothing", async () => {
    const { table, gm, player } = await featureTable();
    await choose(player, "made5", "attack");
    await gm.token("Sorcerer").actor.items.getName("Font of Magic").update({ "system.uses.spent": 5 });
    await table.settle();
    await choose(gm, "spell1", "attack");
    expect(player.text(DUEL)).toContain("Sorcerer does not have the sorcery points to make that slot.");
    expect([usesOf(gm, "Sorcerer", "Font of Magic"), sheetOf(gm, "Archmage").spells.spell1.value]).toEqual([6, 4]);
  });
});

test("in Dueling Lite, Tactical Mind costs Second Wind only when it turns the bout", async () => {
  const actors = [fighter({ items: [limited("Second Wind", 3), feat("Tactical Mind")] }), archmage()];
  const { table, gm } = await openLiteTable({ data: world({ actors }) });
  const player = await table.join("Player 3");
  await startLite(gm, "Fighter", "Archmage");
  table.dice.script({ d10: [1, 10] });
  for (const left of [3, 2]) {
    await playBout([player, "attack"], [gm, "attack"], [5, 15]);
    await answer(player, "Tactical Mind");
    expect(usesOf(gm, "Fighter", "Second Wind")).toBe(left);
  }
  expect(winnersOf(gm)).toEqual(["b", "a"]);
});

test("an automatic duelist spends a feature only when that is likelier than not to turn the check", async () => {
  const actors = [fighter({ abilities: {} }), archmage({ items: [darkLuck(2)], abilities: {} })];
  const { table, gm } = await openLiteTable({ data: world({ actors }) });
  const player = await table.join("Player 3");
  await startLite(gm, "Fighter", "Archmage");
  await gm.fill(`${DUEL} .seating [data-seat=b]`, "random");
  table.dice.always({ d10: 10, d20: 10 });
  // The d20s all tie, so the Fighter leads by the GM's die: a d10 beats 5 half of the time, and 4 more often.
  for (const [lead, left] of [
    [5, 2],
    [4, 1],
  ]) {
    await gm.fill("[data-seat=a][data-grant=die]", "6");
    table.dice.script({ d6: [lead] });
    await pickStance(player, "a", "attack");
    expect(usesOf(gm, "Archmage", "Dark One's Own Luck")).toBe(left);
  }
  expect(winnersOf(gm)).toEqual(["a", "b"]);
});

test("an ally turns a row's blinding save with Indomitable", async () => {
  const { table, gm, exchange } = await featureTable({ allies: [fighter({ items: [limited("Indomitable")] })] });
  const ally = await table.join("Player 3");
  await exchange([20, 1], { rows: [1, 15, 1, 20, 2, 4] });
  expect(ally.text(`${DUEL} .wait`)).toContain("Fighter is failing the save, with 9 against DC 17.");
  await answer(ally, "Indomitable");
  expect([gm.token("Fighter").actor.statuses.has("blinded"), usesOf(gm, "Fighter", "Indomitable")]).toEqual([false, 0]);
  expect(lastCard(ally)).toContain("Fighter spends Indomitable, and the new d20 shows 4.");
});

test("in a clash, advantage is offered before the save, and undo gives it back", async () => {
  const { table, gm, player, cast, statuses, card } = await clashTable({
    actors: [wizard(INSPIRED), archmage(), sorcerer()],
    rules: "legacy",
  });
  await cast(player, "Wizard", "Charm Person", ["Archmage"]);
  table.dice.script({ d20: [20, 20, 2, 19] });
  await gm.click("Answer with Hold Person");
  await answer(player, "Inspiration: advantage");
  expect([statuses("Wizard"), inspired(gm, "Wizard")]).toEqual([[], false]);
  expect(card()).toContain("2 19 +1 Wisdom +4 proficiency = 24 Wizard spends Inspiration for advantage.");
  await gm.click("Undo");
  expect(inspired(gm, "Wizard")).toBe(true);
});

test("in a clash, a Portent sets the opposing caster's save", async () => {
  const hero = wizard({ items: [limited("Portent", 2), ...spells("Hold Person")] });
  const { table, gm, player, cast, statuses } = await clashTable({ actors: [hero, archmage()] });
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.always({ d20: 20 });
  await gm.click("Answer with Hold Person");
  await player.fill(`${DUEL} input.face`, "21");
  await answer(player, "Portent: set the d20 of Archmage");
  expect(warningsOf(player).at(-1)).toContain("d20's number");
  await player.fill(`${DUEL} input.face`, "3");
  await answer(player, "Portent: set the d20 of Archmage");
  expect([statuses("Archmage").includes("paralyzed"), usesOf(gm, "Wizard", "Portent")]).toEqual([true, 1]);
});
