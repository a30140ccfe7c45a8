import { expect, test } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { ARCS, battle } from "../support/battle.ts";
import { CARD, choose, DUEL, duelOf, HANDOVER_MS, hpOf, recordOf, rig, sheetOf } from "../support/mage.ts";
import { actorOf, placeOf, rowEffects, rowsTable, speedOf, withRows } from "../support/rows.ts";

const membersOf = (tab) =>
  tab.game.scenes.contents[0].tokens.map(({ name, x, y, actor }) => {
    const { value, temp } = actor.system.attributes.hp;
    return { name, x, y, hp: value, temp: temp ?? 0, effects: actor.effects.map((effect) => effect.name).sort() };
  });

/** From the second lock until everything is applied. */
async function measure(data, a, b) {
  const { table, gm, player } = await rowsTable("14-5.3", { data });
  rig(table, a, b);
  await choose(gm, "spell3", "attack");
  await player.click('input[value="spell3"]', DUEL);
  await player.click('input[value="attack"]', DUEL);
  const [trips, writes] = [table.roundTrips, table.writes.length];
  await player.click("Lock", DUEL);
  return {
    gm,
    trips: table.roundTrips - trips,
    recordWrites: table.writes.slice(writes).filter(({ type }) => type === "Setting").length,
    bytes: JSON.stringify(recordOf(gm)).length,
  };
}

// With a 3rd-level slot: buffs 5 and 18, and debuffs 12 and 14.
const BUSIEST = { buff: [17, 2, 15], debuff: [4, 15, 17] };

test.each([
  ["timed effects and arcs on both sides", ARCS, ARCS],
  ["teleports and saves as well", BUSIEST, ARCS],
])("4 against 12 with %s settle in 14 round trips, on a small record", async (_, a, b) => {
  const { trips, bytes, gm } = await measure(bossFight(), a, b);
  expect(speedOf(gm, "Minion 12")).toBe(60);
  expect(trips).toBeLessThanOrEqual(14);
  expect(bytes).toBeLessThan(65_536);
});

test(
  "250 members a side get their rows, with no more writes to the record than 4 against 12",
  { timeout: 120_000 },
  async () => {
    const small = await measure(battle(4, 12), BUSIEST, ARCS);
    const large = await measure(battle(250, 250), BUSIEST, ARCS);
    expect([large.recordWrites, large.trips]).toEqual([small.recordWrites, small.trips]);
    const members = membersOf(large.gm).slice(2);
    expect(
      members.filter(({ effects }) => effects.includes("Quickening") && effects.includes("Overawed")),
    ).toHaveLength(250);
    expect(new Set(members.map(({ x, y }) => `${x},${y}`)).size).toBe(500);
  },
);

test("undo takes back effects, positions, damage and the members' own rolls, and keeps later damage", async () => {
  const { gm, table, exchange, turnOf } = await rowsTable("14-6");
  const before = membersOf(gm);
  await exchange({ buff: [20, 13, 10], debuff: 12 }, { buff: 5, debuff: [1, 14, 4] });
  table.dice.script({ d20: [5] });
  await turnOf("Fighter");
  expect(sheetOf(gm, "Fighter").attributes.hp.temp).toBe(8);
  expect(placeOf(gm, "Fighter")).not.toEqual([600, 500]);
  await actorOf(gm, "Wizard").applyDamage(7);
  await gm.click('[data-action="undo"]', DUEL);
  expect(membersOf(gm)).toEqual(before.map((each) => (each.name === "Wizard" ? { ...each, hp: 68 - 7 } : each)));
  expect(gm.findAll(`${CARD}.undone`)).toHaveLength(2);
});

test("undo takes back scars that the exchange gave, and not older ones", async () => {
  const { gm, exchange, nextRound } = await withRows("14-5.3", { debuff: 18, level: 1 });
  await nextRound();
  await exchange({ debuff: 18, level: 1 }, { debuff: 18, level: 1 });
  await gm.click('[data-action="undo"]', DUEL);
  expect(rowEffects(gm)).toEqual(["Fighter", "Wizard", "Cleric"].map((name) => `${name}: Branching Scars`));
});

test("an overruled row gives way to the new one, and an overruled save lifts the blindness", async () => {
  const { gm } = await withRows("13-5.3", { buff: 6, debuff: 12 }, { debuff: 14 }, { d20: [1, 20, 20] });
  expect(rowEffects(gm)).toContain("Minion 1: Blinded");
  await gm.click('[data-action="overrule"]', DUEL);
  for (const [was, wanted] of [
    ["Tailwind", "Quickening"],
    ["Spatial Hiccup", "Ringing Ears"],
    ["failure", "success"],
  ]) {
    const has = (option, words) => (option.text + option.value).includes(words);
    const select: any = gm.findAll(".point select").find((each: any) => has(each.selectedOptions[0], was));
    await gm.fill(select, [...select.options].find((option) => has(option, wanted)).value);
  }
  await gm.click('.overrule [type="submit"]');
  expect([speedOf(gm, "Fighter"), placeOf(gm, "Fighter"), placeOf(gm, "Wizard")]).toEqual([60, [600, 500], [400, 500]]);
  expect(rowEffects(gm)).toEqual(["Fighter", "Wizard", "Cleric"].map((name) => `${name}: Quickening`));
});

test("while the GM reviews a result nothing lands, and arcs go by where the members stand afterwards", async () => {
  const { gm, exchange } = await rowsTable("14-5.3");
  await gm.game.settings.set("dramatic-duels", "reviewResults", true);
  await exchange({ buff: [20, 6, 10] });
  expect(rowEffects(gm)).toEqual([]);
  await gm.token("Minion 1").update({ x: 1400, y: 0 });
  await gm.token("Minion 3").update({ x: 200, y: 1000 });
  await gm.click('[data-action="approve"]', DUEL);
  expect([hpOf(gm, "Minion 1"), hpOf(gm, "Minion 3"), speedOf(gm, "Fighter")]).toEqual([22, 22 - 3, 45]);
});

test.each([
  ["crash-before", "ActiveEffect"],
  ["crash-after", "ActiveEffect"],
  ["crash-after", "Token"],
] as const)("a %s during the %s writes ends as an unbroken exchange does", async (fate, type) => {
  const play = async (crash: boolean) => {
    const { gm, table, exchange } = await rowsTable("14-5.3");
    table.dice.always({ d720720: 1, d20: 3 });
    const trap = table.intercept(fate, (write) => crash && write.type === type, { skip: 1 });
    await exchange({ buff: [20, 6, 10], debuff: 12 }, { buff: 17, debuff: 14 });
    expect(trap.caught).toHaveLength(Number(crash));
    await gm.reload();
    await table.advance(HANDOVER_MS);
    return [membersOf(gm), duelOf(gm).phase];
  };
  expect(await play(true)).toEqual(await play(false));
});

test("rolls are listened to once during a duel, not after it, and again when an undo reopens it", async () => {
  const { table, gm, player } = await rowsTable("14-5.3");
  const listeners = () => [gm, player].map((tab) => tab.window.Hooks.events["dnd5e.preRollAttack"].length);
  rig(table, {}, {});
  for (const tab of [gm, player]) await choose(tab, "spell1", "attack");
  expect(listeners()).toEqual([1, 1]);
  await player.click("Sorcerer yields");
  await player.click("Yes");
  // The last exchange's rows stay for their round.
  expect(listeners()).toEqual([1, 1]);
  await gm.click("[data-action=end]");
  await gm.click("Yes");
  expect(listeners()).toEqual([0, 0]);
  await gm.click("[data-action=undo]");
  expect(listeners()).toEqual([1, 1]);
});
