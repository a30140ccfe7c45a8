import type { Locator } from "@playwright/test";
import { archmage, fighter, monk, wizard, world } from "../../sandbox/cast/index.ts";
import { castFromSheet, press, sitDown } from "../browser/support/clash.ts";
import { expect, test, type Seat } from "../browser/support/index.ts";
import { choose, duelWindow, openSetup, useTracker } from "../browser/support/mage.ts";
import { Film } from "./film.ts";

async function photograph(seat: Seat, name: string, part?: Locator): Promise<void> {
  await seat.page.mouse.move(0, 0);
  await seat.stillness();
  await (part ?? seat.page).screenshot({ path: `docs/images/${name}.png` });
}

test("the setup window and a Mage Duel", async ({ openTable }) => {
  const table = await openTable();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await useTracker(gm, "Begin Combat");
  const setup = await openSetup(gm);
  await setup.locator('[name="handicap.a"]').fill("6");
  await expect(setup.locator(".insight")).toContainText("Bonus +6");
  await expect(setup.locator(".verdict .a")).toHaveText(/^\d\d%/);
  await photograph(gm, "setup", setup);
  await setup.locator('[name="handicap.a"]').fill("0");
  await setup.getByRole("button", { name: "Start", exact: true }).click();

  table.dice.script({ d20: [7, 18, 9, 9, 18, 12, 12, 11] });
  await choose(gm, "4th", "Tricky");
  await expect(duelWindow(player).locator(".duelist.b .status")).toHaveText("Ready");

  // The window grows with the reveal.
  const film = new Film(player, { ...(await duelWindow(player).boundingBox())!, height: 442 });
  await film.hold(1200);
  for (const name of [/^5th/, /^Attack/]) {
    await duelWindow(player).getByRole("radio", { name }).check();
    await film.hold(800);
  }
  await film.follow(async () => {
    await duelWindow(player).getByRole("button", { name: "Lock", exact: true }).click();
    await expect(player.cards).toHaveCount(2);
    await expect(duelWindow(player).locator(".fresh")).toContainText("Quickening");
  });
  await film.hold(4000);
  await film.save("docs/images/mage-duel.png");
});

test("Dueling Lite", async ({ openTable }) => {
  const table = await openTable({ data: world({ actors: [fighter(), monk()] }) });
  const gm = await table.join("Gamemaster");
  const [one, another] = [await table.join("Player 3"), await table.join("Player 4")];
  const setup = await openSetup(gm, "Fighter", "Monk");
  await setup.getByRole("radio", { name: "Dueling Lite" }).check();
  await setup.getByRole("button", { name: "Start", exact: true }).click();
  table.dice.script({ d20: [4, 17, 6, 3, 15, 11, 12, 5, 19] });
  for (const [bout, stances] of ["Attack Feint", "Attack Defend", "Defend Feint"].entries()) {
    for (const [index, seat] of [one, another].entries()) {
      await expect(duelWindow(seat)).toContainText(`Bout ${bout + 1}: pick a stance`);
      await duelWindow(seat)
        .locator(`[data-value=${stances.split(" ")[index]!.toLowerCase()}]`)
        .click();
    }
  }
  await expect(duelWindow(one)).toContainText("Bout 4: pick a stance");
  await one.useTheme("light");
  await photograph(one, "dueling-lite", duelWindow(one));
});

test("a Spell Clash", async ({ openTable }) => {
  const { table, gm, player } = await sitDown(openTable, [archmage(), wizard()]);
  table.dice.script({ d6: [2, 5, 1, 3, 4, 2, 6, 1, 6, 4, 5, 3, 6, 2, 5, 4] });
  await castFromSheet(gm, "Archmage", "Fireball", "Wizard");
  await press(player, "Answer with Lightning Bolt");
  await expect(duelWindow(player)).toContainText("Archmage takes");
  await photograph(player, "spell-clash", duelWindow(player));
});
