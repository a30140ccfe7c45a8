import { expect, type Locator } from "@playwright/test";
import type { Seat } from "./seat.ts";

export const duelWindow = (seat: Seat): Locator => seat.page.locator(".dramatic-duels.duel");

export async function openSetup(gm: Seat, a = "Sorcerer", b = "Archmage"): Promise<Locator> {
  await gm.target(b);
  await (await gm.openHud(a)).getByRole("button", { name: "Start a duel" }).click();
  return gm.page.locator(".dramatic-duels.setup");
}

export async function startMageDuel(gm: Seat, a?: string, b?: string): Promise<void> {
  await (await openSetup(gm, a, b)).getByRole("button", { name: "Start", exact: true }).click();
  await expect(duelWindow(gm)).toBeVisible();
}

/** `slot` and `stance` are how their buttons begin: "3rd", "Attack". */
export async function choose(seat: Seat, slot: string, stance: string): Promise<void> {
  for (const name of [slot, stance])
    await duelWindow(seat)
      .getByRole("radio", { name: new RegExp(`^${name}`) })
      .check();
  await duelWindow(seat).getByRole("button", { name: "Lock", exact: true }).click();
}

export async function useTracker(gm: Seat, name: "Begin Combat" | "Next Round" | "Next Turn"): Promise<void> {
  await (await gm.openTab("Combat")).getByRole("button", { name }).click();
  await gm.openTab("Chat");
}
