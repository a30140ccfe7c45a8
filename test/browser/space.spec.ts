import { archmage, fighter, minion, sorcerer, token, world } from "../../sandbox/cast/index.ts";
import { expect, test } from "./support/index.ts";
import { choose, startMageDuel } from "./support/mage.ts";

test("a GM makes a table of their own, and a player teleports by keyboard under one of its rows", async ({
  openTable,
}) => {
  const [champion, boss, ally, rabble] = [sorcerer(), archmage(), fighter(), minion()];
  const tokens = [token(champion, 1, 1), token(boss, 12, 1), token(ally, 3, 8), token(rabble, 2, 7)];
  const data = world({ actors: [champion, boss, ally, rabble], tokens, inCombat: false });
  data.scenes![0]!.walls = [{ c: [500, 600, 500, 1200] }];
  const table = await openTable({ data });
  const gm = await table.join("Gamemaster");

  await (await gm.openTab("Settings")).getByRole("button", { name: "Choose Tables" }).click();
  const tables = gm.window("Mage Duel Tables");
  await tables.getByRole("button", { name: "Make an editable copy" }).first().click();
  await tables.getByLabel("What the duel does for Sweet Air").selectOption("Blink Step (9)");
  await gm.expectAccessible(".duel-tables .window-content");
  await tables.getByRole("button", { name: "Close Window" }).click();

  const [duelist, member] = [await table.join("Player 1"), await table.join("Player 3")];
  await startMageDuel(gm);
  table.dice.script({ d20: [10, 10, 1, 20, 2, 20] });
  await choose(duelist, "1st", "Attack");
  await choose(gm, "1st", "Attack");
  await member.page.getByRole("button", { name: "Sweet Air: teleport" }).press("Enter");
  await expect(
    member.window("Teleport Fighter").getByRole("button", { name: "10 ft north, 10 ft west" }),
  ).toBeFocused();
  expect((await member.page.locator(".duel-map button").first().boundingBox())!.width).toBeGreaterThan(40);
  await member.expectAccessible(".duel-picker .window-content");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await member.page.keyboard.press(key);
  await expect.poll(() => table.world.store.scenes[0]!.tokens[2]).toMatchObject({ x: 300, y: 600 });
  await expect(member.window("Teleport Fighter")).toBeHidden();
});
