import { expect, test } from "./support/index.ts";
import { duelWindow, openSetup } from "./support/mage.ts";

test("the GM exports house rules and imports them again, and a player reads them", async ({ openTable }, info) => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const setup = await openSetup(gm);
  const button = (name: string) => setup.getByRole("button", { name, exact: true });
  await setup.locator("summary", { hasText: "House rules" }).press("Enter");
  await expect(setup.getByLabel("Checks to win")).toBeHidden();
  await button("Tourney").press("Enter");
  await setup.getByLabel("Checks to win").fill("4");
  await setup.getByLabel("Sorcerer pays with").selectOption("Font of Magic");
  await setup.getByLabel("The set's name").fill("Spring tourney");
  const [download] = await Promise.all([gm.page.waitForEvent("download"), button("Export").click()]);

  await button("No house rules").click();
  await expect(setup.getByRole("checkbox", { name: /^Ward/ })).not.toBeChecked();
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), button("Import").click()]);
  await chooser.setFiles(await download.path());
  await expect(button("Spring tourney")).toBeVisible();
  await expect(setup.getByLabel("Checks to win")).toHaveValue("4");
  await gm.expectAccessible(".house");
  await gm.page.screenshot({ path: info.outputPath("mage.png") });

  await setup.getByRole("radio", { name: /Dueling Lite/ }).check();
  await button("Joust").click();
  await expect(setup.getByRole("radio", { name: /Martial duel/ })).toBeHidden();
  await gm.expectAccessible(".house");
  await gm.page.screenshot({ path: info.outputPath("lite.png") });

  await button("Start").click();
  await duelWindow(player).locator("summary", { hasText: "House rules" }).click();
  await expect(duelWindow(player).getByText("Charge rolls Animal Handling, and beats Aim.")).toBeVisible();
  await player.expectAccessible(".stage");
  await player.page.screenshot({ path: info.outputPath("player.png") });
});
