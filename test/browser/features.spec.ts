import { archmage, character, feat, sorcerer, world } from "../../sandbox/cast/index.ts";
import { expect, test } from "./support/index.ts";
import { choose, duelWindow, startMageDuel } from "./support/mage.ts";

const HP = "system.attributes.hp.value";
const INSPIRATION = "system.attributes.inspiration";
const QUIET_ROWS = [1, 20, 1, 20];

const button = (seat, name) => duelWindow(seat).getByRole("button", { name, exact: true });

async function expectAccessible(seat) {
  await seat.expectAccessible(".dramatic-duels .window-content");
}

test("a player rolls, loses, spends Inspiration and wins, and an ally's die wins the next exchange", async ({
  openTable,
}) => {
  test.slow();
  const bard = character("Bard", {
    classes: { bard: 11 },
    owner: "Player 2",
    img: "portraits/book-open-220.svg",
    items: [feat("Bardic Inspiration", { uses: { max: "3" } }), feat("Cutting Words")],
  });
  const hero = sorcerer({
    system: { attributes: { inspiration: true } },
    items: [feat("Portent"), feat("Tides of Chaos", { uses: { max: "1" } })],
  });
  const table = await openTable({ data: world({ actors: [hero, archmage(), bard], inCombat: false }) });
  const [gm, player, ally] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 2"),
  ];
  await startMageDuel(gm);
  table.dice.always({ d6: 2, d10: 7 });

  table.dice.script({ d20: [13, 10, 18, ...QUIET_ROWS] });
  await duelWindow(player).getByLabel("I roll my own dice").check();
  await expectAccessible(player);
  await choose(player, "1st", "Attack");
  await choose(gm, "1st", "Attack");
  await button(player, "Roll").click();
  await expect(duelWindow(player)).toContainText("Sorcerer is losing by 1.");
  await expectAccessible(player);
  await button(player, "Heroic Inspiration: a new d20 (30% to turn it)").press("Enter");
  await button(player, "Roll").press("Enter");
  await expect(player.cards.last()).toContainText("Sorcerer spends Heroic Inspiration, and the new d20 shows 18.");
  expect([await gm.read("Archmage", HP), await gm.read("Sorcerer", INSPIRATION)]).toEqual([99 - 8, false]);

  table.dice.script({ d20: [9, 10, ...QUIET_ROWS] });
  await button(gm, "Next exchange").click();
  await duelWindow(player).getByText("11 sorcery points: make a slot").click();
  await duelWindow(player)
    .getByRole("radio", { name: /^1st 2 points/ })
    .check();
  await expectAccessible(player);
  await duelWindow(player)
    .getByRole("radio", { name: /^Attack/ })
    .check();
  await button(player, "Lock").click();
  await duelWindow(gm).getByText("Grant", { exact: true }).click();
  await button(gm, "Teach a feature").click();
  await expect(gm.page.locator(".dramatic-duels.teach")).toBeVisible();
  await expectAccessible(gm);
  await gm.page.locator(".dramatic-duels.teach").getByRole("button", { name: "Close" }).click();
  await choose(gm, "1st", "Attack");
  await button(player, "Roll").click();
  await button(ally, "Cutting Words: take 1d10 off their roll (50% to turn it)").click();
  await expect(player.cards.last()).toContainText("Bard spends Cutting Words to take off 7 (1d10).");
  expect([await gm.read("Archmage", HP), await gm.read("Sorcerer", HP)]).toEqual([99 - 16, 79 - 12]);
});
