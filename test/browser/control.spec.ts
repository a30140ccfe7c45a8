import { archmage, fighter, minion, sorcerer, world } from "../../sandbox/cast/index.ts";
import { expect, test } from "./support/index.ts";
import { choose, duelWindow, startMageDuel } from "./support/mage.ts";
import type { Seat } from "./support/seat.ts";

const HP = "system.attributes.hp.value";
const SLOTS = "system.spells.spell3.value";
const SPEED = "system.attributes.movement.speed";

const control = (gm: Seat, name: string) => duelWindow(gm).getByRole("button", { name, exact: true }).click();

/** The player's lock is all that is missing from an exchange that deals 36 and 18, and speeds the Fighter up. */
async function beforeExchange(openTable, hp = 99) {
  const data = world({ actors: [sorcerer(), archmage({ hp }), fighter(), minion()] });
  const table = await openTable({ data });
  const [gm, player]: Seat[] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await (await gm.openTab("Combat")).getByRole("button", { name: "Begin Combat" }).click();
  await gm.openTab("Chat");
  await startMageDuel(gm);
  table.dice.always({ d6: 6 });
  table.dice.script({ d20: [20, 1, 3, 20, 1, 20] });
  await choose(gm, "1st", "Attack");
  const read = () =>
    Promise.all([
      player.read("Archmage", HP),
      player.read("Sorcerer", HP),
      player.read("Sorcerer", SLOTS),
      player.read("Fighter", SPEED),
    ]);
  return { table, gm, player, sheets: () => expect.poll(read, { timeout: 20_000 }) };
}

test("the GM undoes the exchange that ended a duel", async ({ openTable }) => {
  const { gm, player, sheets } = await beforeExchange(openTable, 30);
  await choose(player, "3rd", "Attack");
  await sheets().toEqual([0, 61, 2, 45]);
  await expect(duelWindow(player).locator(".outcome")).toContainText("Sorcerer wins.");
  await control(gm, "Undo");
  await sheets().toEqual([30, 79, 3, 30]);
  await expect(player.cards.last()).toContainText("Undone by the GM.");
  await expect(duelWindow(player).getByRole("button", { name: "Lock", exact: true })).toBeVisible();
});

test("the GM overrules the winner", async ({ openTable }) => {
  const { gm, player, sheets } = await beforeExchange(openTable);
  await choose(player, "3rd", "Attack");
  await sheets().toEqual([63, 61, 2, 45]);
  await control(gm, "Overrule");
  const form = gm.page.locator(".dramatic-duels.overrule");
  await form.getByLabel("Winner").selectOption({ label: "Archmage" });
  await form.getByRole("button", { name: "Overrule" }).click();
  await sheets().toEqual([81, 55, 2, 45]);
  await expect(player.cards.last()).toContainText("The GM ruled on this result.");
});

test("the GM reads what a correction will do to a duelist who has been hurt since", async ({ openTable }) => {
  const { gm, player, sheets } = await beforeExchange(openTable);
  await choose(player, "3rd", "Attack");
  await sheets().toEqual([63, 61, 2, 45]);
  await gm.page.evaluate(() => (globalThis as any).canvas.scene.tokens.getName("Archmage").actor.applyDamage(13));

  await control(gm, "Overrule");
  const form = gm.page.locator(".dramatic-duels.overrule");
  await form.getByRole("button", { name: "Halve" }).last().click();
  await expect(form).toContainText("will go from 50 to 68 HP");
  await gm.expectAccessible(".dramatic-duels.overrule .window-content");
  await form.getByRole("button", { name: "Overrule" }).click();
  await sheets().toEqual([68, 61, 2, 45]);

  await control(gm, "Undo");
  await expect(gm.page.locator(".dramatic-duels.undo")).toContainText("will go from 68 to 86 HP");
  await gm.expectAccessible(".dramatic-duels.undo .window-content");
  await gm.page.getByRole("button", { name: "Undo anyway" }).press("Enter");
  await sheets().toEqual([86, 79, 3, 30]);
});

test("the GM reloads between the roll and the damage", async ({ openTable }) => {
  const { table, gm, player, sheets } = await beforeExchange(openTable);
  // This page's updates of actors never leave it.
  await gm.page.evaluate(() => {
    (globalThis as any).CONFIG.Actor.documentClass.prototype._preUpdate = () => new Promise(() => {});
  });
  await choose(player, "3rd", "Attack");
  await expect(duelWindow(player).locator(".side.a .check")).toContainText("20");
  await sheets().toEqual([99, 79, 3, expect.anything()]);
  const rolled = table.dice.rolled.length;
  await gm.reload();
  await sheets().toEqual([63, 61, 2, 45]);
  await expect(player.cards).toHaveCount(2);
  expect(table.dice.rolled).toHaveLength(rolled);
});
