import { expect, test } from "./support/index.ts";
import { duelWindow } from "./support/mage.ts";

test("a practice waits for a GM, and a double click on a stance plays one bout", async ({ openTable }) => {
  const table = await openTable();
  const player = await table.join("Player 1");
  await player.openTab("Actors");
  await player.page.getByRole("button", { name: "Practice a duel" }).click();
  await player.page.getByRole("radio", { name: "Dueling Lite" }).check();
  await player.page.getByRole("button", { name: "Start", exact: true }).dblclick();
  await expect(duelWindow(player).getByRole("button", { name: "Take it back" })).toBeVisible();
  await player.expectAccessible(".dramatic-duels.duel .window-content");

  const gm = await table.join("Gamemaster");
  await duelWindow(player).locator("[data-action=lock][data-value=attack]").dblclick({ delay: 100 });
  await expect(duelWindow(player)).toContainText("Bout 2");
  await expect(duelWindow(player).locator("[data-action=lock][data-value=attack]")).toBeVisible();
  await expect(duelWindow(player)).not.toContainText("Bout 3");
  await gm.openTab("Actors");
  await gm.page.getByRole("button", { name: /^Open the practice/ }).click();
  await expect(duelWindow(gm)).toBeVisible();
});
