import { expect } from "@playwright/test";
import { world } from "../../../sandbox/cast/index.ts";

export async function sitDown(openTable, actors, platform?) {
  const table = await openTable({ platform, data: world({ actors }) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 2");
  const tracker = await gm.openTab("Combat");
  await tracker.getByRole("button", { name: "Begin Combat" }).click();
  await tracker.getByRole("button", { name: "Spell clashes: off" }).click();
  await expect(tracker.getByRole("button", { name: "Spell clashes: on" })).toBeVisible();
  table.dice.always({ d6: 3, d10: 5 });
  return { table, gm, player };
}

export async function castFromSheet(seat, caster, spell, target) {
  await seat.target(target);
  await seat.token(caster).dblclick();
  await seat.window(caster).getByRole("button", { name: spell }).click();
  await seat.page.getByRole("button", { name: "Cast Spell" }).click();
  await seat.window(caster).getByRole("button", { name: "Close Window" }).dispatchEvent("click");
}

/** Unfolds the further spells first, if the button is among them. */
export async function press(seat, name) {
  const button = seat.window("Spell Clash").getByRole("button", { name, exact: true, includeHidden: true });
  await button.waitFor({ state: "attached" });
  if (!(await button.isVisible())) await seat.window("Spell Clash").locator(".clash-rest summary").click();
  await button.click();
}
