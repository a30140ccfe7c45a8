import { bossFight, minion } from "../../sandbox/cast/index.ts";
import { expect, test } from "./support/index.ts";

const MODULE = ".application.dramatic-duels";
/** Seeded in this order, the two players meet only in the final. */
const ENTRANTS = ["Fighter", "Monk", "Archmage", "Minion 1", "Minion 2", "Minion 3", "Minion 4", "Minion 5"];

const liveDuel = (seat) => seat.page.locator(`${MODULE}.duel`).filter({ has: seat.page.locator(".choice") });
const attack = (seat) =>
  liveDuel(seat)
    .getByRole("button", { name: /^\W*Attack [+−]/ })
    .click();

test("eight entrants and a spectator's bet take one setup, and no more GM clicks than matches", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  await gm.page.evaluate(() => globalThis.game.settings.set("dramatic-duels", "allowBets", true));
  const players = { Fighter: await table.join("Player 3"), Monk: await table.join("Player 4") };
  const cleric = await table.join("Player 5");

  for (const name of ENTRANTS) await gm.token(name).click({ modifiers: ["Shift"] });
  await (await gm.openTab("Actors")).getByRole("button", { name: "Tournament" }).click();
  const setup = gm.window("Set up a tournament");
  await expect(setup).toContainText("8 entrants");
  await setup.getByLabel("Name", { exact: true }).fill("The Midsummer Lists");
  await setup.getByRole("radio", { name: "Seed by hand" }).check();
  await setup.getByLabel("Points for Score").fill("1");
  await setup.getByLabel("Entry fee").fill("5 gold");
  await setup.getByLabel("Matches between NPCs play themselves").check();
  await expect(setup).toContainText("The champion wins 40 gp.");
  await gm.expectAccessible(`${MODULE} .window-content`);
  await setup.getByRole("button", { name: "Start the tournament" }).click();

  const bracket = (seat) => seat.window("The Midsummer Lists").filter({ has: seat.page.locator(".rounds") });
  await expect(bracket(cleric).locator(".through")).toHaveCount(2);
  await gm.expectAccessible(`${MODULE} .window-content`);

  let clicks = 0;
  async function gmClicks(name) {
    clicks++;
    await gm.page
      .locator(`${MODULE}.${clicks === 1 ? "bracket" : "duel"}`)
      .getByRole("button", { name })
      .click();
  }
  for (const name of ["Fighter", "Monk", "Fighter", "Monk"]) {
    await gmClicks(new RegExp(`^\\W*Next match: ${name} against`));
    table.dice.script({ d20: [20, 1] });
    await attack(players[name]);
    await attack(gm);
    await expect(players[name].page.locator(`${MODULE}.duel`).filter({ hasText: `${name} wins.` })).toHaveCount(1);
  }

  await gmClicks("Take bets on it");
  const bets = cleric.page.getByRole("group", { name: "Bets" });
  await bets.getByLabel("Your bet").fill("10");
  await cleric.expectAccessible(`${MODULE} .window-content`);
  await bets.getByRole("button", { name: "Bet on Monk" }).click();
  await expect(gm.page.getByRole("group", { name: "Bets" })).toContainText("Cleric has 10 gp on Monk.");
  await expect(liveDuel(players.Monk)).toHaveCount(0);
  await gmClicks("Close betting");
  table.dice.script({ d20: [1, 20] });
  await attack(players.Fighter);
  await attack(players.Monk);

  await expect(cleric.cards.last()).toContainText("Monk is the champion! Monk collects 40 gp.");
  await expect(cleric.cards.nth(-2)).toContainText("Cleric wins 10 gp on Monk.");
  await expect(bracket(cleric).locator(".through")).toHaveCount(7);
  await cleric.expectAccessible(`${MODULE} .window-content, .dramatic-duels.card`);
  const gold = await Promise.all(["Fighter", "Monk", "Cleric"].map((name) => gm.read(name, "system.currency.gp")));
  expect(gold).toEqual([55, 60, 85]);
  expect(clicks).toBeLessThanOrEqual(ENTRANTS.length - 1);
});

test("a bracket is set up among many actors, bet on and run with the keyboard alone", async ({ openTable }, info) => {
  const data = bossFight();
  for (let at = 0; at < 200; at++) {
    const [actor, name] = [minion(), `Cultist ${at}`];
    const prototypeToken = { ...actor.prototypeToken, name };
    data.actors.push({ ...actor, _id: `many${at}x`.padEnd(16, "0"), name, prototypeToken });
  }
  const table = await openTable({ data });
  const gm = await table.join("Gamemaster");
  const { keyboard } = gm.page;
  await gm.page.evaluate(() => globalThis.game.settings.set("dramatic-duels", "allowBets", true));
  /** The focus must be in the control's window already, and stay there. */
  async function press(window, name, key = "Tab") {
    const control = window.getByRole("button", { name });
    await expect(control).toBeVisible();
    await tabTo(window, control, key);
    await keyboard.press("Enter");
  }
  async function tabTo(window, control, key) {
    while (!(await control.evaluate((element) => element.matches(":focus")))) {
      await expect(window.locator(":focus")).toHaveCount(1);
      await keyboard.press(key);
    }
  }

  await (await gm.openTab("Actors")).getByRole("button", { name: "Tournament" }).press("Enter");
  const setup = gm.window("Set up a tournament");
  const search = setup.getByRole("textbox", { name: /search by name/ });
  await tabTo(setup, search, "Shift+Tab");
  expect(await setup.locator("[name=picked] option").count()).toBeLessThan(100);
  for (const name of ["Cultist 199", "Archmage", "Cultist 198", "Minion 1"]) {
    await keyboard.type(name.toLowerCase());
    await keyboard.press("Enter");
    await expect(setup.locator("[name=picked]:focus :checked")).toHaveText(name);
    await keyboard.press("Enter");
    await expect(setup.locator(".entrants li").last()).toHaveText(name);
  }
  await keyboard.type("minion 2");
  await press(setup, /^Add$/);
  await press(setup, "Remove Minion 2", "Shift+Tab");
  await expect(setup).toContainText("4 entrants");
  await tabTo(setup, setup.getByRole("radio", { name: "Seed by strength" }), "Tab");
  await keyboard.press("ArrowLeft");
  await press(setup, "Move Archmage up", "Shift+Tab");
  await expect(setup.locator(".entrants li").first()).toHaveText("Archmage");
  await gm.expectAccessible(`${MODULE} .window-content`);
  await gm.page.screenshot({ path: info.outputPath("setup.png") });
  await press(setup, "Start the tournament");

  const [bracket, duel] = [gm.page.locator(`${MODULE}.bracket`), gm.page.locator(`${MODULE}.duel`)];
  await press(bracket, "Withdraw");
  await gm.page.getByRole("button", { name: "Yes" }).press("Enter");
  await expect(bracket.locator(".through")).toHaveText([/Minion 1/]);
  await press(bracket, "Take bets on it", "Shift+Tab");
  await press(duel, "Close betting", "Shift+Tab");
  await press(duel, "Next bout", "Shift+Tab");
  await expect(duel.getByRole("button", { name: "Undo" })).toBeVisible();
  await expect(duel.getByRole("button", { name: "Next bout" })).toBeFocused();
  await gm.page.screenshot({ path: info.outputPath("match.png") });
  await press(duel, "Play to the end");
  await press(duel, "Next match", "Shift+Tab");
  await press(duel, "Play to the end", "Shift+Tab");
  await expect(bracket).toContainText("is the champion!");
});
