import type { Locator } from "@playwright/test";
import { archmage, sorcerer, world } from "../../sandbox/cast/index.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { duelWindow } from "./support/mage.ts";

const hasFocus = (part: Locator) => part.evaluate((element) => element.matches(":focus-within"));

async function type({ page }: Seat, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Only a few presses are allowed, so a focus that has been lost to the page fails. */
async function tabTo(seat: Seat, control: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 16 && !(await hasFocus(control)); presses++) await type(seat, key);
  expect(await hasFocus(control)).toBe(true);
}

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
  await activate(gm, "Start");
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
