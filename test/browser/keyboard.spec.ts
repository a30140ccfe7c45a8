import { archmage, character, feat, sorcerer, world } from "../../sandbox/cast/index.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { hasFocus, tabTo, type } from "./support/keyboard.ts";
import { choose as chooseByMouse, duelWindow, startMageDuel } from "./support/mage.ts";

async function activate(seat: Seat, name: string, key?: string): Promise<void> {
  await tabTo(seat, seat.page.locator(".application").getByRole("button", { name, exact: true }), key);
  await type(seat, "Enter");
}

async function choose(seat: Seat, slot: number, stance: number): Promise<void> {
  for (const [group, steps] of [[".slots", slot] as const, [".triangle", stance] as const]) {
    await tabTo(seat, duelWindow(seat).locator(group));
    await type(seat, "Space", ...Array(steps).fill("ArrowRight"));
  }
  await activate(seat, "Lock");
}

test("a GM and a player fight a duel with the keyboard alone", async ({ openTable }) => {
  const table = await openTable({ data: world({ actors: [sorcerer(), archmage({ hp: 20 })], inCombat: false }) });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  table.dice.always({ d6: 2 });

  await type(gm, "Shift+J");
  const setup = gm.window("Start a duel");
  await expect(setup.getByRole("button", { name: "Start", exact: true })).toBeFocused();
  for (const [seat, name] of Object.entries({ b: "Archmage", a: "Sorcerer" })) {
    await tabTo(gm, setup.locator(`[name="creature.${seat}"]`), "Shift+Tab");
    await type(gm, name[0]!);
    await expect(setup.locator(`fieldset.${seat} legend`).first()).toHaveText(name);
  }
  // Enter in a field starts the duel, which spares the walk back through the options.
  await tabTo(gm, setup.locator('[name="handicap.a"]'));
  await type(gm, "Enter");
  await expect(duelWindow(gm).locator(".prompts")).toBeFocused();

  await expect(duelWindow(player)).toBeVisible();
  await type(player, "Shift+J");
  await expect(duelWindow(player).locator(".prompts")).toBeFocused();
  table.dice.script({ d20: [20, 20, 1, 1, 2, 20, 1, 20] });
  await choose(player, 1, 1);
  await expect(player.page.getByRole("button", { name: "Unlock" })).toBeFocused();
  table.dice.script({ d20: [20] });
  await choose(gm, 0, 2);
  await expect(duelWindow(player).locator(".spoken")).toContainText("Sorcerer: Tricky, 2nd");
  await tabTo(player, duelWindow(player).locator("[data-action=decide]").first());
  await type(player, "Space");

  await activate(gm, "Next exchange");
  table.dice.script({ d20: [20, 1, 1, 20, 1, 20] });
  await choose(gm, 0, 0);
  await choose(player, 5, 0);
  await expect(duelWindow(player).getByRole("status").filter({ hasText: "Sorcerer wins." })).toBeVisible();
  for (const seat of [gm, player]) expect(await hasFocus(duelWindow(seat))).toBe(true);
});

test("a player and an ally declare, roll and spend with the keyboard alone", async ({ openTable }) => {
  test.slow();
  const items = [feat("Bardic Inspiration", { uses: { max: "3" } }), feat("Cutting Words")];
  const bard = character("Bard", { classes: { bard: 11 }, owner: "Player 2", items });
  const hero = sorcerer({ system: { attributes: { inspiration: true } }, items: [feat("Portent")] });
  const table = await openTable({ data: world({ actors: [hero, archmage(), bard], inCombat: false }) });
  const [gm, player, ally] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 2"),
  ];
  await startMageDuel(gm);
  table.dice.always({ d6: 2, d10: 7 });
  table.dice.script({ d20: [13, 20, 12, 1, 20, 1, 20] });
  const panel = duelWindow(player);
  await expect(panel).toBeVisible();

  await type(player, "Shift+J");
  await tabTo(player, panel.locator("[data-field=set]"));
  await type(player, "ArrowDown", "ArrowDown", "Tab", "1", "0");
  await tabTo(player, panel.locator("[data-own-dice]"));
  await type(player, "Space");
  await tabTo(player, panel.locator(".sorcery summary"), "Shift+Tab");
  await type(player, "Enter", "Tab", "Space");
  await tabTo(player, panel.locator(".triangle"));
  await type(player, "Space");
  await activate(player, "Lock");
  await expect(panel.locator(".sealed")).toContainText("Portent");
  await chooseByMouse(gm, "1st", "Attack");

  const press = async (seat: Seat, name: RegExp) => {
    const button = duelWindow(seat).locator(".wait").getByRole("button", { name });
    await expect(button).toBeVisible();
    await tabTo(seat, button);
    await type(seat, "Enter");
    await expect(button).toBeHidden();
  };
  await press(player, /^Roll$/);
  await press(player, /^Heroic Inspiration/);
  await press(player, /^Roll$/);
  await type(ally, "Shift+J");
  await press(ally, /^Cutting Words/);
  await expect.poll(() => gm.read("Archmage", "system.attributes.hp.value")).toBe(99 - 8);
  await expect(player.cards.last()).toContainText("sorcery points");
});
