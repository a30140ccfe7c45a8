import { expect, it } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { CARD, choose, DUEL, mageTable, rig, startByApi } from "../support/mage.ts";
import { openTable } from "../support/table.ts";

it("tells a duelist who had no second slot from one who kept it", async () => {
  const { table, gm, player } = await mageTable();
  rig(table, { check: 20, debuff: 4 }, { check: 1 });
  await choose(player, "spell2", "attack");
  await choose(gm, "spell1", "attack");
  await player.click("Lose the check", DUEL);
  expect(player.text(`${CARD} .side.a`)).toContain("Chose not to pay a second slot");

  await gm.click("Undo", DUEL);
  rig(table, { check: 1 }, { check: 20, debuff: 11 });
  await choose(player, "spell1", "attack");
  await choose(gm, "spell9", "attack");
  expect(player.text(`${DUEL} .side.b`)).toContain("Had no second slot of this level");
});

it("tells only the GM who plays an NPC, and names the double in practice", async () => {
  const table = await openTable({ data: bossFight() });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await startByApi(gm, "Sorcerer", "Archmage", { controller: { b: "cunning" } });
  expect([gm, player].map((tab) => tab.text(DUEL).includes("Automatic"))).toEqual([true, false]);

  await startByApi(gm, "Wizard", "Wizard", { practice: true, controller: { a: "gm", b: "gm" } });
  await gm.click("Wizard's double yields");
  await gm.click('[data-action="yes"]');
  expect(gm.text(`${DUEL} .outcome`)).toBe("Wizard wins. Wizard's double yielded.");
});
