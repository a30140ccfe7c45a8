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
