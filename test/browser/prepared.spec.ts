import { bossFight, minion } from "../../sandbox/cast/index.ts";
import { expect, test } from "./support/index.ts";
import { choose, duelWindow, openSetup } from "./support/mage.ts";

const HP = "system.attributes.hp.value";

test("a warded duel that ends at half HP is saved unseen, and later played from the hotbar", async ({
  openTable,
}, info) => {
  const table = await openTable();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const setup = await openSetup(gm);
  await setup.getByText("House rules", { exact: true }).first().click();
  await setup.locator('[name="ending"]').selectOption("half");
  await setup.locator('[name="ward"]').check();
  await setup.getByText("Edit the allies").click();
  await setup.getByRole("button", { name: "Put Monk on no side" }).press("Enter");
  await expect(setup.getByRole("button", { name: "Put Monk on the side of Archmage" })).toBeFocused();
  await setup.getByRole("textbox", { name: "Title" }).fill("Mother");
  await gm.page.keyboard.press("Enter");
  await setup.locator(".prepared li span").dragTo(gm.page.getByRole("button", { name: "Slot 1" }));
  await expect(setup.locator(".verdict")).toBeVisible();
  await gm.expectAccessible(".dramatic-duels.setup .window-content");
  await gm.page.screenshot({ path: info.outputPath("saved.png") });

  await gm.reload();
  await player.reload();
  await player.openHud("Sorcerer");
  await expect(player.page.locator(".dramatic-duels, .notification, .chat-message, [class*=prepared]")).toHaveCount(0);
  expect(await player.page.content()).not.toContain("Mother");
  expect(await player.page.evaluate('game.modules.get("dramatic-duels").api.duels()')).toEqual([]);

  await gm.page.locator("#hotbar").getByRole("button", { name: "Mother" }).click();
  await expect(duelWindow(player)).toBeVisible();
  await player.page.screenshot({ path: info.outputPath("player.png") });
  await player.page.evaluate("game.user.character.applyDamage([{ value: 10, type: 'fire' }]).then(() => null)");
  expect(await player.read("Sorcerer", HP)).toBe(79);

  table.dice.always({ d6: 6 });
  table.dice.script({ d20: [20, 1, 1, 14, 1, 16] });
  await choose(player, "6th", "Attack");
  await choose(gm, "1st", "Attack");
  await expect(duelWindow(player).locator(".outcome")).toContainText("Archmage is at half HP or less.");
  expect(await gm.read("Archmage", HP)).toBe(99 - 36 - 18);
});

test("a prepared duel asks for its missing token among 2,000 actors", async ({ openTable }, info) => {
  const data = bossFight();
  for (let at = 0; at < 2000; at++) {
    const [actor, name] = [minion(), `Cultist ${at}`];
    data.actors.push({
      ...actor,
      _id: `many${at}x`.padEnd(16, "0"),
      name,
      prototypeToken: { ...actor.prototypeToken, name },
    });
  }
  const gm = await (await openTable({ data })).join("Gamemaster");
  await gm.page.evaluate(
    `game.modules.get("dramatic-duels").api.prepare({ title: "Mother", a: "Sorcerer", b: "Archmage" })`,
  );
  await gm.page.evaluate(`canvas.scene.tokens.getName("Archmage").delete().then(() => null)`);
  await (await gm.openHud("Sorcerer")).getByRole("button", { name: "Start “Mother”" }).click();
  const asking = gm.window("Start “Mother”");
  await asking.getByRole("textbox", { name: /search by name/ }).pressSequentially("cultist 1999");
  await gm.page.keyboard.press("Enter");
  await expect(asking.locator("option:checked")).toHaveText("Cultist 1999");
  await gm.expectAccessible(".dramatic-duels.missing .window-content");
  await gm.page.screenshot({ path: info.outputPath("missing.png") });
  await asking.getByRole("button", { name: "Start", exact: true }).click();
  await expect(duelWindow(gm).locator(".duelist.b .name")).toHaveText("Cultist 1999");
});
