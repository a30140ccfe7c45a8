import { describe, expect, it } from "vitest";
import { archmage, character, slotlessMage, sorcerer, token, wizard, world } from "../../sandbox/cast/index.ts";
import { choose, DUEL, hpOf, mageTable, openSetup, rig, SETUP, sheetOf } from "../support/mage.ts";
import { openTable } from "../support/table.ts";

const offered = (tab) =>
  tab.findAll(`${DUEL} .slots .tile`).map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());

describe("a Mage Duel reads and writes the sheets", () => {
  it("situation 3: of unlinked copies, each its own, and never the sidebar's actor", async () => {
    const mage = archmage();
    const copy = (name, at, disposition) => token(mage, at, 0, { name, actorLink: false, disposition });
    const data = world({ actors: [mage], tokens: [copy("One", 0, 1), copy("Two", 5, -1), copy("Three", 1, 1)] });
    const { table, gm } = await mageTable({ data, a: "One", b: "Two" });
    const before = table.snapshot().actors;
    rig(table, { check: 20, buff: 3 }, { check: 1 });
    await choose(gm, "spell3", "attack", "a");
    await choose(gm, "spell1", "attack", "b");
    const state = (name) => {
      const { attributes, spells } = sheetOf(gm, name);
      return [attributes.hp.value, spells.spell1.value, spells.spell3.value, attributes.movement.speed];
    };
    expect(["One", "Two", "Three"].map(state)).toEqual([
      [93, 4, 2, 30],
      [87, 3, 3, 30],
      [99, 4, 3, 45],
    ]);
    expect(table.snapshot().actors).toEqual(before);
  });

  it("situation 4: offers pact and ordinary slots of one level, and the pact pool pays and is refunded", async () => {
    const hero = character("Ada", { classes: { warlock: 3, sorcerer: 3 }, owner: "Player 1", hp: 60 });
    const { table, gm, player } = await mageTable({
      data: world({ actors: [hero, archmage()], inCombat: false }),
      a: "Ada",
    });
    expect(offered(player)).toEqual([
      "1st 4 left +0 to the check 1d6 damage",
      "2nd 2 left +1 to the check 2d6 damage",
      "2nd pact 2 left +1 to the check 2d6 damage",
    ]);
    const exchange = async (buff) => {
      rig(table, { buff });
      await choose(player, "pact", "attack");
      await choose(gm, "spell1", "attack");
      await gm.click("Next exchange");
      return [sheetOf(gm, "Ada").spells.pact.value, sheetOf(gm, "Ada").spells.spell2.value];
    };
    expect([await exchange(1), await exchange(17)]).toEqual([
      [1, 2],
      [1, 2],
    ]);
  });

  it("situation 5: explains and keeps a pool for a boss with spells and no slots", async () => {
    const table = await openTable({ data: world({ actors: [sorcerer(), slotlessMage()], inCombat: false }) });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    await openSetup(gm, "Sorcerer", "Mage");
    expect(gm.text(SETUP)).toContain("Mage has no slots on the sheet");
    await gm.click("Start", SETUP);
    expect(offered(gm)).toEqual([
      "3rd 3 left +1 to the check 3d6 damage",
      "4th 2 left +2 to the check 4d6 damage",
      "5th 1 left +2 to the check 5d6 damage",
    ]);
    const items = JSON.stringify(gm.token("Mage").actor.toObject().items);
    rig(table, {});
    await choose(player, "spell1", "attack");
    await choose(gm, "pool3", "attack");
    await gm.click("Next exchange");
    expect(offered(gm)[0]).toBe("3rd 2 left +1 to the check 3d6 damage");
    expect(JSON.stringify(gm.token("Mage").actor.toObject().items)).toBe(items);
    expect(gm.text() + player.text()).not.toMatch(/NaN|undefined/);
  });

  it("does not refill a pool from an Edit window that stood open through an exchange", async () => {
    const data = world({ actors: [sorcerer(), slotlessMage()], inCombat: false });
    const { table, gm, player } = await mageTable({ data, b: "Mage" });
    await choose(gm, "pool3", "attack");
    await gm.click('[data-action="edit"]', DUEL);
    rig(table, {});
    await choose(player, "spell1", "attack");
    await gm.fill('[name="pool.b.4"]', "2", SETUP);
    await gm.click("Save", SETUP);
    await gm.click("Next exchange");
    expect(offered(gm)[0]).toMatch(/^3rd 2 left/);
  });

  it("situation 6: finds Font of Magic under a German name", async () => {
    const hero = sorcerer();
    for (const item of hero.items)
      item.name = item.name === "Font of Magic" ? "Quelle der Magie" : `Zauber ${item._id}`;
    const { table, gm, player } = await mageTable({ data: world({ actors: [hero, archmage()] }) });
    rig(table, { check: 20, debuff: 4 }, { check: 1 });
    await choose(player, "spell2", "attack");
    await choose(gm, "spell1", "attack");
    await player.click("Pay 2 sorcery points");
    expect(gm.token("Sorcerer").actor.items.getName("Quelle der Magie").system.uses.value).toBe(9);
  });

  it("situation 14: gives temporary hit points that never stack", async () => {
    const allies = [0, 10].map((temp) =>
      character(`Ally ${temp}`, { classes: { fighter: 1 }, system: { attributes: { hp: { temp } } } }),
    );
    const { table, gm, player } = await mageTable({ data: world({ actors: [sorcerer(), archmage(), ...allies] }) });
    rig(table, { buff: 3 });
    await choose(player, "spell2", "attack");
    await choose(gm, "spell1", "attack");
    expect(allies.map(({ name }) => sheetOf(gm, name).attributes.hp.temp)).toEqual([7, 10]);
  });

  it("situation 15: rolls one d20 for a poisoned duelist who wins the stance", async () => {
    const { table, gm, player } = await mageTable({ data: world({ actors: [sorcerer(), archmage(), wizard()] }) });
    await gm.token("Sorcerer").actor.toggleStatusEffect("poisoned");
    rig(table, { check: 20 }, { check: 1, buff: [1, 1] });
    await choose(player, "spell1", "attack");
    await choose(gm, "spell1", "tricky");
    expect([player.text(`${DUEL} .side.a .die`), hpOf(gm, "Archmage"), table.dice.unused]).toEqual(["20", 91, []]);
  });
});
