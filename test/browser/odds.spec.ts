import { expect, test } from "./support/index.ts";

test("the GM reads the forecast, balances the duel and sees the chances", async ({ openTable }, info) => {
  const gm = await (await openTable()).join("Gamemaster");
  await gm.target("Archmage");
  await (await gm.openHud("Sorcerer")).getByRole("button", { name: "Start a duel" }).click();
  const setup = gm.window("Start a duel");
  await expect(setup.locator(".verdict .a")).toHaveText(/^[3-6]% Sorcerer wins$/);

  const handicap = setup.locator('[name="handicap.a"]');
  await handicap.fill("");
  await handicap.pressSequentially("12", { delay: 200 });
  await expect(setup.locator(".verdict .a")).toHaveText(/^[6-8]\d% /);
  await expect(handicap).toBeFocused();
  await expect(handicap).toHaveValue("12");

  await setup.getByRole("button", { name: "Balance this duel" }).click();
  await expect(setup.locator(".proposal")).toContainText("for Sorcerer comes nearest to 50%");
  await gm.expectAccessible(".forecast, .balance");
  await gm.page.screenshot({ path: info.outputPath("setup.png") });

  await setup.getByRole("button", { name: "Start", exact: true }).click();
  await expect(gm.page.locator(".chances td:not(:empty)")).toHaveCount(9);
  await gm.expectAccessible(".chances");
  await gm.page.screenshot({ path: info.outputPath("chances.png") });
});

test("a player starts a practice duel from the sidebar", async ({ openTable }, info) => {
  const table = await openTable();
  await table.join("Gamemaster");
  const player = await table.join("Player 1");
  await (await player.openTab("Actors")).getByRole("button", { name: "Practice a duel" }).click();
  const setup = player.window("Start a duel");
  await setup.getByRole("radio", { name: /Dueling Lite/ }).check();
  await expect(setup.locator(".verdict")).toContainText("bouts on average");
  await expect(setup.getByRole("button", { name: "Start", exact: true })).toBeInViewport({ ratio: 1 });
  await player.page.screenshot({ path: info.outputPath("setup.png") });

  await setup.getByRole("button", { name: "Start", exact: true }).click();
  const duel = player.window("(practice)");
  await duel.getByRole("button", { name: /^Feint/ }).click();
  await expect(duel.locator(".stage")).toContainText("Feint");
  await player.page.screenshot({ path: info.outputPath("bout.png") });
});
