import { describe, expect, it } from "vitest";
import { CARD, choose, hpOf, rig, startByApi } from "../support/mage.ts";
import { bossFight } from "../../sandbox/cast/index.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

async function wardedDuel(platform) {
  const table = await openTable({ platform, data: bossFight(platform) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  table.dice.always({ d6: 2 });
  await startByApi(gm, "Sorcerer", "Archmage", { ward: true });
  return { table, gm, player };
}

async function hurt(tab, name, value, type = "fire") {
  await Promise.all([tab.token(name).actor.applyDamage([{ value, type }]), tab.table.settle()]);
  await tab.table.settle();
}

describe.each(PLATFORMS)("a ward on %s", (platform) => {
  it("turns away all damage but the duel's own, and the GM can let it through once, after a reload", async () => {
    const { table, gm, player } = await wardedDuel(platform);
    await hurt(player, "Sorcerer", 12);
    expect(hpOf(gm, "Sorcerer")).toBe(79);
    expect(player.text(CARD)).toContain("The duel's ward turns the damage away from Sorcerer.");
    expect(player.text(CARD)).not.toContain("12");

    rig(table, { check: 19 }, { check: 2 });
    await choose(player, "spell1", "attack");
    await choose(gm, "spell1", "attack");
    expect([hpOf(gm, "Sorcerer"), hpOf(gm, "Archmage")]).toEqual([79 - 6, 99 - 8]);

    await gm.reload();
    await gm.click("Let 12 damage through to Sorcerer");
    expect(hpOf(gm, "Sorcerer")).toBe(79 - 6 - 12);
    expect(gm.text(CARD)).not.toContain("Let 12");
    expect(player.text(CARD)).toContain("The GM let the damage through");
  });
});

it("a ward lets healing in, covers nobody else, and goes with the duel", async () => {
  const { table, gm } = await wardedDuel(undefined);
  const fighter = hpOf(gm, "Fighter");
  await hurt(gm, "Fighter", 5);
  await gm.token("Archmage").actor.update({ "system.attributes.hp.value": 50 });
  await hurt(gm, "Archmage", 5, "healing");
  await hurt(gm, "Archmage", 200);
  expect([hpOf(gm, "Fighter"), hpOf(gm, "Archmage")]).toEqual([fighter - 5, 55]);
  expect(gm.text(CARD)).toContain("Let 200 damage through to Archmage");

  await gm.api.end((await gm.api.duels())[0]);
  await table.advance(200);
  await hurt(gm, "Archmage", 5);
  expect(hpOf(gm, "Archmage")).toBe(50);
});
