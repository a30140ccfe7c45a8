import { PLATFORMS } from "../../sandbox/platform.ts";
import { expect, test } from "./support/index.ts";

for (const platform of PLATFORMS) {
  test(`a GM and a player share the boss fight (${platform})`, async ({ openTable }) => {
    const table = await openTable({ platform });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    await expect(gm.page.locator(".token-bar")).toHaveCount(18);
    await expect(player.page.locator(".token-bar")).toHaveCount(1);

    const start = (await player.token("Sorcerer").boundingBox())!;
    await player.token("Sorcerer").hover();
    await player.page.mouse.down();
    await player.page.mouse.move(start.x + start.width * 2.7, start.y + start.height / 2);
    await player.page.mouse.up();
    await expect.poll(async () => (await gm.token("Sorcerer").boundingBox())!.x).toBeCloseTo(start.x + start.width * 2);

    await (await gm.openHud("Minion 1")).getByLabel("Toggle Visibility").click();
    await expect(player.token("Minion 1")).toBeHidden();

    table.dice.script({ d20: [6] });
    await (await player.openTab("Compendium Packs")).getByRole("button", { name: "Mage Duel: Buffs" }).click();
    await player.window("Buffs").getByRole("button", { name: "Roll 1d20" }).click();
    await expect(gm.cards).toContainText(["6: Tailwind"]);

    await (await gm.openTab("Combat")).getByRole("button", { name: "Begin Combat" }).click();
    await player.reload();
    await expect(await player.openTab("Combat")).toContainText("Round 1");
  });
}

test("the front page seats a GM and a player, with separate storage and no secure-context crypto", async ({
  openTable,
}) => {
  const table = await openTable();
  const page = await table.openPage("Visitor");
  await page.goto(table.url);
  const [gm, player] = [page.frameLocator("[name=Left]"), page.frameLocator("[name=Right]")];
  await gm.getByRole("group", { name: "Sorcerer" }).hover();
  await page.keyboard.press("t");
  await expect(gm.locator(".token:has(.token-target)")).toHaveText("Sorcerer");

  await player.getByRole("button", { name: "Settings" }).click();
  await player.getByLabel("Theme").selectOption("Light");
  await page.reload();
  await expect(player.locator("body[data-ready]")).toHaveClass(/theme-light/);
  await expect(gm.locator("body[data-ready]")).toHaveClass(/theme-dark/);
  expect(await player.locator("body").evaluate(() => "subtle" in crypto)).toBe(false);

  await page.getByRole("combobox", { name: "Seat" }).last().selectOption("Player 2");
  await expect(player.locator("#seat")).toHaveText("Player 2");
});

test("a window can be dragged, and detached with its styles", async ({ openTable }) => {
  const gm = await (await openTable()).join("Gamemaster");
  await gm.token("Archmage").dblclick();
  const sheet = gm.window("Archmage");
  const before = (await sheet.boundingBox())!;
  await gm.page.mouse.move(before.x + 100, before.y + 15);
  await gm.page.mouse.down();
  await gm.page.mouse.move(before.x + 160, before.y + 15);
  await gm.page.mouse.up();
  expect((await sheet.boundingBox())!.x).toBeCloseTo(before.x + 60);

  const popup = await gm.detach(sheet);
  await expect(popup.locator(".window-header")).toHaveCSS("display", "flex");
  await expect(sheet).toHaveCount(0);
});

test("the frame passes axe in both themes", async ({ openTable }) => {
  const gm = await (await openTable()).join("Gamemaster");
  await gm.openHud("Archmage");
  await gm.expectAccessible();
  for (const tab of ["Combat", "Actors", "Compendium Packs", "Settings"] as const) {
    await gm.openTab(tab);
    await gm.expectAccessible("#sidebar");
  }
});
