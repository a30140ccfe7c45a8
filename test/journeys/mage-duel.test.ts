import { describe, expect, it } from "vitest";
import { archmage, bossFight, sorcerer, world } from "../../sandbox/cast/index.ts";
import { CARD, choose, DUEL, duelOf, hpOf, mageTable, rig, sheetOf, warningsOf } from "../support/mage.ts";
import { PLATFORMS } from "../support/table.ts";

const pair = (hero = {}, boss = {}) => world({ actors: [sorcerer(hero), archmage(boss)], inCombat: false });

describe.each(PLATFORMS)("a Mage Duel on %s", (platform) => {
  it("spends the slots, deals the damage and ends at 0 HP", async () => {
    const { table, gm, player } = await mageTable({ platform, data: pair({}, { hp: 20 }) });
    rig(table, { check: 19 }, { check: 2 });
    await choose(player, "spell3", "attack");
    await choose(gm, "spell2", "attack");
    expect([hpOf(gm, "Sorcerer"), hpOf(gm, "Archmage")]).toEqual([79 - 6, 20 - 6 - 6]);
    expect([sheetOf(gm, "Sorcerer").spells.spell3.value, sheetOf(gm, "Archmage").spells.spell2.value]).toEqual([2, 2]);
    expect(player.text(`${CARD} .side.a .check`)).toBe("19 +5 Charisma +4 proficiency +1 slot = 29");
    expect(player.text(CARD)).toContain("Rolled 4: Fresh Finery 1 on the die and +3 for the slot make 4.");

    await gm.click("Next exchange");
    rig(table, { check: 19 }, { check: 2 });
    await choose(gm, "spell1", "attack");
    await choose(player, "spell1", "attack");
    expect(hpOf(gm, "Archmage")).toBe(0);
    expect(player.text(`${DUEL} .outcome`)).toBe("Sorcerer wins. Archmage is at 0 HP.");
    expect(gm.token("Archmage").actor.statuses.has("dead")).toBe(false);
    expect([...warningsOf(gm), ...warningsOf(player), ...table.dice.unused]).toEqual([]);
  });
});

describe("a Mage Duel", () => {
  it("gives the winning stance advantage, and lets Tricky keep one of two buffs", async () => {
    const { table, gm, player } = await mageTable({ data: pair() });
    rig(table, { check: 5, buff: [1, 18] }, { check: [3, 15] });
    await choose(player, "spell1", "tricky");
    await choose(gm, "spell1", "attack");
    expect(player.text(`${DUEL} .side.b .check`)).toBe("3 15 +5 Intelligence +8 proficiency = 28");
    expect([hpOf(gm, "Sorcerer"), gm.text(`${DUEL} .wait`)]).toEqual([79, expect.stringContaining("Player 1")]);
    await player.click('[data-action="decide"][data-value="1"]');
    expect([hpOf(gm, "Sorcerer"), sheetOf(gm, "Sorcerer").spells.spell1.value]).toEqual([79 - 2 - 6, 4]);
  });

  it("lets a sorcerer pay debuff 2 in sorcery points, and so keep the check", async () => {
    const { table, gm, player } = await mageTable({ data: pair() });
    rig(table, { check: 20, debuff: 5 }, { check: 1 });
    await choose(player, "spell3", "attack");
    await choose(gm, "spell1", "attack");
    await player.click("Pay 3 sorcery points");
    expect(gm.token("Sorcerer").actor.items.getName("Font of Magic").system.uses.value).toBe(8);
    expect([hpOf(gm, "Archmage"), sheetOf(gm, "Sorcerer").spells.spell3.value]).toEqual([99 - 12, 2]);
  });

  it("meets resistance once, on the sum", async () => {
    const system = { traits: { dr: { value: ["force"] } } };
    const { table, gm, player } = await mageTable({ data: pair({}, { system }) });
    table.dice.always({ d6: 1 });
    rig(table, { check: 20 }, { check: 1 });
    await choose(player, "spell3", "attack");
    await choose(gm, "spell1", "attack");
    expect(hpOf(gm, "Archmage")).toBe(99 - 3);
  });

  it("ends at a yield with nothing spent or rolled", async () => {
    const { table, gm, player } = await mageTable({ data: pair() });
    await choose(gm, "spell9", "attack");
    await player.click("Sorcerer yields");
    await player.click("Yes");
    expect(gm.text(`${DUEL} .outcome`)).toBe("Archmage wins. Sorcerer yielded.");
    expect([table.dice.rolled, sheetOf(gm, "Archmage").spells.spell9.value]).toEqual([[], 1]);
  });

  it("offers slot 0 only once nothing else is left", async () => {
    const empty = Object.fromEntries([2, 3, 4, 5, 6].map((level) => [`spell${level}`, { value: 0 }]));
    const { table, gm, player } = await mageTable({
      data: pair({ system: { spells: { ...empty, spell1: { value: 1 } } } }),
    });
    expect(player.findAll(`${DUEL} .slots input`).map((input: any) => input.value)).toEqual(["spell1"]);
    rig(table, {});
    await choose(player, "spell1", "attack");
    await choose(gm, "spell1", "attack");
    await gm.click("Next exchange");
    expect(player.text(`${DUEL} .slots`)).toBe("No slot");
  });

  it("refuses a slot that was spent after locking, and spends nothing", async () => {
    const { table, gm, player } = await mageTable({ data: pair() });
    await choose(player, "spell6", "attack");
    await player.token("Sorcerer").actor.update({ "system.spells.spell6.value": 0 });
    await choose(gm, "spell9", "attack");
    expect(player.text(`${DUEL} .warning`)).toContain("Sorcerer has no such slot left.");
    expect([duelOf(gm).phase, table.dice.rolled, sheetOf(gm, "Archmage").spells.spell9.value]).toEqual([
      "choosing",
      [],
      1,
    ]);
  });

  it("shows players an NPC's duel damage, and never its hit points", async () => {
    const { gm, player } = await mageTable({ data: bossFight() });
    expect(player.text(`${DUEL} .gauge`)).toBe("79 / 79 HP 0 duel damage taken");
    expect(gm.text(`${DUEL} .gauge`)).toBe("79 / 79 HP 99 / 99 HP");
  });
});
