import { describe, expect, test } from "vitest";
import { archmage, fighter, minion, monk, sorcerer, world } from "../../sandbox/cast/index.ts";
import { clashTable } from "../support/clash.ts";
import { answer, answersOf, featureTable, INSPIRED, lastCard, QUIET_ROWS, winnersOf } from "../support/features.ts";
import { playBout, startLite } from "../support/lite-table.ts";
import { choose, DUEL, duelOf, HANDOVER_MS, mageTable, recordOf, warningsOf } from "../support/mage.ts";
import { PLATFORMS } from "../support/table.ts";

const TICK = "[data-own-dice]";

const d20sRolled = (table) => table.dice.rolled.filter(({ faces }) => faces === 20).length;

async function useManualDice(tab) {
  await tab.game.settings.set("core", "diceConfiguration", { d20: "manual" });
  await tab.table.settle();
}

async function typeDice(tab, faces) {
  await tab.fill("[name=faces]", faces, ".roll-resolver");
  await tab.click("button[type=submit]", ".roll-resolver");
}

/** The choices are revealed, and the Sorcerer's player is asked to roll. */
async function awaitingRoll(d20, options = {}) {
  const at = await featureTable(options);
  await at.player.fill(TICK, true);
  await at.exchange(d20);
  return at;
}

describe.each(PLATFORMS)("on %s", (platform) => {
  test("the result waits for the player's Roll, which goes through the sheet in their own browser", async () => {
    const { table, gm, player } = await awaitingRoll([13, 10, 19], { platform, hero: INSPIRED });
    const heard = [];
    for (const tab of [gm, player])
      tab.window.Hooks.on("dnd5e.preRollSkillV2", ({ evaluate, subject }) => {
        if (evaluate !== false) heard.push([tab === gm, subject.name]);
      });
    expect([d20sRolled(table), gm.text(`${DUEL} .wait p`)]).toEqual([
      0,
      expect.stringContaining("Waiting for Player 1 to roll."),
    ]);
    expect(player.text(`${DUEL} .side.b`)).toContain("Attack");
    await answer(player, "Roll");
    expect(heard).toEqual([
      [false, "Sorcerer"],
      [true, "Archmage"],
    ]);
    await answer(player, "Heroic Inspiration");
    expect(player.text(`${DUEL} .wait`)).toContain("Roll 1d20 for Heroic Inspiration.");
    await answer(player, "Roll");
    expect(winnersOf(gm)).toEqual(["a"]);
    await player.reload();
    await gm.click("Next exchange");
    expect(player.find(TICK).checked).toBe(true);
  });
});

test("the table's default starts off, is for its players, and yields to a player's own tick", async () => {
  const { table, gm, player, exchange } = await featureTable();
  expect(player.find(TICK).checked).toBe(false);
  await gm.game.settings.set("dramatic-duels", "ownDice", true);
  await table.settle();
  await exchange([20, 1]);
  expect([answersOf(player), answersOf(gm)]).toEqual([["Roll", "Roll for me"], ["Roll for them"]]);
  await answer(gm, "Roll for them");
  await gm.click("Next exchange");
  await player.fill(TICK, false);
  await exchange([20, 1]);
  expect(winnersOf(gm)).toEqual(["a", "a"]);
});

test("neither a second click nor a reload gives a second roll", async () => {
  const { table, gm, player } = await awaitingRoll([3, 10]);
  table.intercept("crash-before", (write) => write.type === "User");
  const roll = player.find(`${DUEL} [data-action=rollOwn]`);
  roll.click();
  roll.click();
  await table.settle();
  await player.reload();
  await table.advance(HANDOVER_MS);
  expect([d20sRolled(table), answersOf(player)]).toEqual([1, ["Send my roll"]]);
  await answer(player, "Send my roll");
  expect(lastCard(gm)).toContain("3 +5 Charisma +4 proficiency = 12");
});

test("a roll cannot be traded for the driver's while its dice still tumble", async () => {
  const { table, gm, player } = await awaitingRoll([3, 10]);
  let land;
  player.game.dice3d = { showForRoll: () => new Promise((resolve) => (land = resolve)) };
  await player.click("[data-action=rollOwn]");
  await answer(player, "Roll for me");
  expect(d20sRolled(table)).toBe(1);
  land(true);
  await table.settle();
  expect(lastCard(gm)).toContain("3 +5 Charisma");
});

test("a typed d20 of 0 or 21 is refused with its cause, and the player types another", async () => {
  const { gm, player, exchange } = await featureTable();
  await useManualDice(player);
  await exchange([10]);
  for (const face of [0, 21]) {
    await answer(player, "Roll");
    await typeDice(player, `${face}`);
    expect(warningsOf(player).at(-1)).toContain(`A d20 cannot show ${face}.`);
  }
  await answer(player, "Roll");
  await typeDice(player, "17");
  expect([winnersOf(gm), lastCard(gm)]).toEqual([["a"], expect.stringContaining("17 +5 Charisma")]);
});

test("the GM's manual dice ask for the GM's d20 alone, and hold up no other duel", async () => {
  const data = world({ actors: [sorcerer(), archmage(), fighter(), monk(), minion()], inCombat: false });
  const { table, gm, player } = await mageTable({ data });
  const [third, fourth] = [await table.join("Player 3"), await table.join("Player 4")];
  await useManualDice(gm);
  await choose(player, "spell1", "attack");
  await choose(gm, "spell1", "attack");
  await answer(gm, "Roll");
  expect(gm.findAll(".roll-resolver")).toHaveLength(1);

  await startLite(gm, "Fighter", "Monk");
  await playBout([third, "attack"], [fourth, "attack"], [20, 1]);
  expect([winnersOf(gm), recordOf(gm).duels[0].phase]).toEqual([["a"], "playing"]);

  table.dice.script({ d20: [10, ...QUIET_ROWS] });
  await typeDice(gm, "2");
  expect([recordOf(gm).duels[0].history[0].seats.b.total, gm.find(".roll-resolver")]).toEqual([15, null]);
});

test("allies roll their own saves against a row, with the advantage that another gives, and the GM can go on without them", async () => {
  const { table, gm, exchange } = await featureTable({ allies: [fighter(), monk()] });
  const [third, fourth] = [await table.join("Player 3"), await table.join("Player 4")];
  for (const tab of [third, fourth]) await tab.fill(TICK, true);
  await exchange([20, 1], { rows: [16, 15, 1, 20, 2, 19, 1, 1] });
  expect(third.text(`${DUEL} .wait.mine`)).toContain("Roll the Constitution saving throw for Fighter.");
  expect(gm.find("[data-action=proceed]")).not.toBeNull();
  await answer(third, "Roll");
  await answer(gm, "Roll for them");
  expect(["Fighter", "Monk"].map((name) => gm.token(name).actor.statuses.has("blinded"))).toEqual([false, true]);
  expect(duelOf(gm).phase).toBe("between");
});

test("a player rolls their own save in a clash", async () => {
  const { table, gm, player, cast, statuses } = await clashTable();
  await gm.game.settings.set("dramatic-duels", "ownDice", true);
  await cast(player, "Wizard", "Charm Person", ["Archmage"]);
  table.dice.script({ d20: [1, 20, 20] });
  await gm.click("Answer with Hold Person");
  expect([statuses("Wizard"), d20sRolled(table)]).toEqual([[], 0]);
  await answer(player, "Roll");
  expect(statuses("Wizard")).toContain("paralyzed");
});
