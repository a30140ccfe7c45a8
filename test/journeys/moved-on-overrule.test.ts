import { describe, expect, test } from "vitest";
import { control, overrule, playedTable, sheetsOf } from "../support/control.ts";
import { CARD, choose, DUEL, duelOf, hpOf, sheetOf } from "../support/mage.ts";
import {
  actorOf,
  attack,
  buttonsOf,
  effectsOf,
  placeOf,
  press,
  rowEffects,
  rowsTable,
  strike,
  withRows,
} from "../support/rows.ts";

const PLATFORM = "14-5.3";
const FORM = ".dramatic-duels.overrule";
/** The Sorcerer wins the check, so the Archmage takes 12 and the Sorcerer 6. */
const WINS = { check: 20 };

const halve = (gm) => overrule(gm, { "Damage to Archmage": 6 });
const field = (gm, label) =>
  gm
    .findAll(`${FORM} label`)
    .find((each) => each.querySelector("span").textContent === label)
    .querySelector("input, select");
const winner = (gm) => field(gm, "Winner").selectedOptions[0].textContent;

async function hurt(gm, name, damage) {
  await actorOf(gm, name).applyDamage(damage);
  await gm.table.settle();
}

async function expectOnlyHalved(table, gm) {
  const expected = sheetsOf(table);
  const before = hpOf(gm, "Archmage");
  await halve(gm);
  const sheets = sheetsOf(table);
  expect(hpOf(gm, "Archmage")).toBe(before + 6);
  for (const each of [expected, sheets]) [each.actors.Archmage.hp, each.tokens.Archmage.hp] = [0, 0];
  expect(sheets).toEqual(expected);
}

describe("halving one duelist's damage", () => {
  test("leaves an arc's victim dead, and its neighbour unhurt", async () => {
    const { table, gm, player } = await withRows(PLATFORM, { ...WINS, buff: 10 });
    await hurt(gm, "Minion 1", 99);
    await gm.token("Fighter").update({ x: gm.token("Minion 2").x - 100 });
    await expectOnlyHalved(table, gm);
    expect(player.text(CARD)).toContain("Minion 1 takes");
    expect(player.text(CARD)).not.toContain("Minion 2 takes");
  });

  test("moves no token that was teleported and has walked on", async () => {
    const { table, gm, exchange } = await rowsTable(PLATFORM);
    const start = placeOf(gm, "Wizard");
    await exchange({ ...WINS, debuff: 12 });
    expect(placeOf(gm, "Wizard")).not.toEqual(start);
    await gm.token("Fighter").update({ x: 0, y: 0 });
    await expectOnlyHalved(table, gm);
  });

  test("refills no temporary hit points", async () => {
    const { table, gm } = await withRows(PLATFORM, { ...WINS, buff: 5 });
    await hurt(gm, "Fighter", 10);
    expect(sheetOf(gm, "Fighter").attributes.hp.temp).toBe(0);
    await expectOnlyHalved(table, gm);
  });

  test.each([7, 11, 12])("leaves buff %i spent, and what it did", async (buff) => {
    const { table, gm, player, turnOf } = await withRows(PLATFORM, { ...WINS, buff });
    await turnOf(buff === 7 ? "Fighter" : "Minion 1");
    table.dice.script({ d20: buff === 7 ? [1] : [19, 19] });
    if (buff !== 7) await attack(gm, "Minion 1", "Fighter");
    if (buff !== 11) await press(buttonsOf(player).length > 0 ? player : gm, "Minion 1");
    const isUsed = () =>
      buff === 12
        ? ![...buttonsOf(gm), ...buttonsOf(player)].join().includes("Minion 1")
        : effectsOf(gm, "Fighter").length === 0;
    expect(isUsed()).toBe(true);
    await expectOnlyHalved(table, gm);
    expect(isUsed()).toBe(true);
  });

  test.each([9, 15])("hands back no buff %i that its owner has used", async (buff) => {
    const { table, gm, turnOf } = await withRows(PLATFORM, { ...WINS, buff });
    const by = await table.join("Player 3");
    await turnOf("Fighter");
    await press(by, buff === 9 ? "teleport" : "add 3d6");
    if (buff === 9) await by.click('[data-x="800"][data-y="400"]');
    else await strike(gm, "Fighter", "Minion 1", "Longsword", { by });
    await expectOnlyHalved(table, gm);
    expect([buttonsOf(by), effectsOf(gm, "Fighter")]).toEqual([[], []]);
  });

  test("tests no concentration a second time", async () => {
    const { table, gm } = await withRows(PLATFORM, WINS);
    const changes = [];
    gm.window.Hooks.on("updateActor", (actor) => void changes.push(actor.system.attributes.hp.value));
    const before = hpOf(gm, "Archmage");
    await expectOnlyHalved(table, gm);
    expect(changes).toEqual([before + 6]);
  });

  test("keeps a lock in the next exchange", async () => {
    const { gm, player, nextRound } = await withRows(PLATFORM, { ...WINS, buff: 6 });
    await nextRound();
    await choose(player, "spell1", "shield");
    await halve(gm);
    expect([player.text(DUEL), rowEffects(gm)]).toEqual([expect.stringContaining("Locked."), []]);
    await choose(gm, "spell1", "attack");
    expect(duelOf(gm).latest.play).toMatchObject({
      number: 2,
      input: { exchange: { duelists: { a: { stance: "shield" } } } },
    });
  });

  test("goes with that damage when the other duelist comes to win", async () => {
    const { gm } = await withRows(PLATFORM, WINS);
    await overrule(gm, { "Damage to Archmage": 3 });
    await overrule(gm, { "Total of Sorcerer": 0 });
    expect([hpOf(gm, "Sorcerer"), hpOf(gm, "Archmage")]).toEqual([79 - 12, 99 - 6]);
  });
});

test("a victory leaves its card while an overruling waits for a player", async () => {
  const { gm, player } = await playedTable("mage", { boss: { hp: 9 } });
  expect(player.findAll(`${CARD} .outcome`)).toHaveLength(1);
  await control(gm, "overrule");
  const label = "Debuff for the allies of Sorcerer";
  await gm.fill(label, [...field(gm, label).options].find(({ text }) => text.startsWith("2.")).value, FORM);
  await gm.click("button[type=submit]", FORM);
  expect([player.findAll(`${CARD} .outcome`).length, player.findAll(`${CARD}.undone`).length]).toEqual([0, 1]);
  await player.click("Pay 3 sorcery points");
  expect([player.findAll(`${CARD} .outcome`).length, player.findAll(`${CARD}.undone`).length]).toEqual([1, 0]);
});

describe("before the GM confirms", () => {
  test("the Winner follows the totals as they are typed, and is the one who is paid", async () => {
    const { table, gm, untouched } = await playedTable("lite");
    await control(gm, "overrule");
    expect(winner(gm)).toBe("Fighter");
    await gm.fill("Total of Archmage", 99, FORM);
    expect(winner(gm)).toBe("Archmage");
    await gm.fill("Winner", "Fighter", FORM);
    await gm.fill("Total of Archmage", 98, FORM);
    expect(winner(gm)).toBe("Fighter");
    await gm.click("button[type=submit]", FORM);
    expect(duelOf(gm).result.winner).toBe("a");
    expect(sheetsOf(table).actors.Fighter.coins.gp).toBe(untouched.actors.Fighter.coins.gp + 5);
  });

  test("an overruling tells of what it touches, and of nothing else", async () => {
    const { gm } = await withRows(PLATFORM, { ...WINS, debuff: 12 });
    await gm.token("Fighter").update({ x: 0, y: 0 });
    await hurt(gm, "Archmage", 20);
    await control(gm, "overrule");
    await gm.click(gm.findAll(`${FORM} [data-action="halve"]`)[1]);
    expect(gm.text(`${FORM} .since ul`)).toBe("Archmage has been hurt or healed since, and will go from 67 to 73 HP.");

    await hurt(gm, "Archmage", 7);
    await gm.click("button[type=submit]", FORM);
    expect([hpOf(gm, "Archmage"), gm.text(FORM)]).toEqual([60, expect.stringContaining("from 60 to 66 HP")]);
    await gm.click("button[type=submit]", FORM);
    expect(hpOf(gm, "Archmage")).toBe(66);
  });

  test("an overruling tells of new damage and a new row for a creature that has been hurt since", async () => {
    const { gm } = await withRows(PLATFORM, WINS);
    await hurt(gm, "Fighter", 5);
    const hp = hpOf(gm, "Fighter");
    await control(gm, "overrule");
    const label = "Debuff for the allies of Sorcerer";
    const pick = (row) =>
      gm.fill(label, [...field(gm, label).options].find(({ text }) => text.startsWith(row)).value, FORM);
    await pick("15.");
    expect(gm.text(`${FORM} .since ul`)).toMatch(/^Fighter has been hurt or healed since\. The new result[^.]+\.$/);
    await pick("16.");
    const warning = gm.text(`${FORM} .since ul`);
    await gm.click("button[type=submit]", FORM);
    expect(warning).toBe(`Fighter has been hurt or healed since, and will go from ${hp} to ${hpOf(gm, "Fighter")} HP.`);
  });
});
