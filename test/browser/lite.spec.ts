import { expect, test } from "./support/index.ts";

const MODULE = ".application.dramatic-duels";

async function openSetup(seat, own, opponent) {
  await seat.target(opponent);
  await (await seat.openHud(own)).locator(".dramatic-duels-hud").click();
  const setup = seat.page.locator(`${MODULE}.setup`);
  await setup.getByRole("radio", { name: "Dueling Lite" }).check();
  return setup;
}

const stance = (seat, name) =>
  seat.window("Dueling Lite").getByRole("button", { name: new RegExp(`^\\W*${name} [+−]`) });

test("two players fight a martial duel for a wager", async ({ openTable }) => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  await gm.page.evaluate(() => globalThis.game.settings.set("dramatic-duels", "playerChallenges", true));
  const fighter = await table.join("Player 3");
  const monk = await table.join("Player 4");

  const setup = await openSetup(fighter, "Fighter", "Monk");
  await setup.getByLabel("Points for Score").fill("2");
  await setup.getByRole("group", { name: "Fighter" }).getByLabel("Stake").fill("10");
  await setup.getByRole("group", { name: "Monk" }).getByLabel("Stake").fill("35");
  await setup.getByRole("group", { name: "Monk" }).getByLabel("Coin").selectOption("sp");
  await setup.getByLabel("Anything else at stake").fill("<b>The last pie</b>");
  await fighter.expectAccessible(`${MODULE} .window-content`);
  await setup.getByRole("button", { name: "Start" }).click();

  await expect(monk.window("Dueling Lite")).toContainText("Monk stakes 35 sp. <b>The last pie</b>");
  await monk.window("Dueling Lite").getByRole("button", { name: "Accept" }).click();

  table.dice.script({ d20: [4, 17, 6, 15, 2] });
  await stance(fighter, "Attack").click();
  await stance(monk, "Feint").click();
  await expect(monk.cards).toContainText("Fighter 1 – 0 Monk");
  await expect(monk.window("Dueling Lite")).toContainText("Bout 2: pick a stance");
  await monk.expectAccessible(`${MODULE} .window-content, .dramatic-duels.card`);
  await stance(monk, "Defend").click();
  await stance(fighter, "Defend").click();

  await expect(monk.cards).toHaveCount(1);
  await expect(monk.cards).toContainText("Fighter collects 35 sp.");
  expect(await monk.read("Monk", "system.currency")).toMatchObject({ gp: 21, sp: 5 });
  expect(await monk.read("Fighter", "system.currency")).toMatchObject({ gp: 60, sp: 35 });
  await expect(gm.window("Dueling Lite")).toContainText("Fighter wins.");
});

test("a wizard draws first blood in a magic duel against the GM's archmage", async ({ openTable }) => {
  const table = await openTable({ platform: "13-5.3" });
  const gm = await table.join("Gamemaster");
  const wizard = await table.join("Player 2");

  const setup = await openSetup(gm, "Archmage", "Wizard");
  await setup.getByRole("radio", { name: "Magic duel" }).check();
  await setup.getByRole("radio", { name: "First blood" }).check();
  await gm.expectAccessible(`${MODULE} .window-content`);
  await setup.getByRole("button", { name: "Start" }).click();

  table.dice.script({ d20: [14, 5, 8, 3, 15] });
  await stance(wizard, "Reflect").click();
  await stance(gm, "Reflect").click();
  await expect(wizard.cards).toContainText("Archmage 1 – 0 Wizard");
  await expect(gm.window("Dueling Lite")).toContainText("Bout 2: pick a stance");
  await stance(gm, "Instinct").click();
  await expect(wizard.window("Dueling Lite")).toContainText("Bout 2: pick a stance");
  await wizard.reload();
  await stance(wizard, "Reflect").click();

  await expect(wizard.cards).toContainText("Wizard wins");
  await expect(wizard.cards).toContainText("First blood");
  await expect(wizard.cards).toHaveCount(1);
});
