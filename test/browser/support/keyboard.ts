import { expect, type Locator } from "@playwright/test";
import type { Seat } from "./seat.ts";

export const hasFocus = (part: Locator) => part.evaluate((element) => element.matches(":focus-within"));

export async function type({ page }: Seat, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Only a few presses are allowed, so a focus that has been lost to the page fails. */
export async function tabTo(seat: Seat, control: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 16 && !(await hasFocus(control)); presses++) await type(seat, key);
  expect(await hasFocus(control)).toBe(true);
}

/** Waits for the focus to be in the window, tabs to one of its buttons, and presses it. */
export async function pressIn(seat: Seat, window: Locator, name: string | RegExp, key?: string): Promise<void> {
  const button = window.getByRole("button", { name }).first();
  await expect(button).toBeVisible();
  await expect(window.locator(":focus")).toHaveCount(1);
  await tabTo(seat, button, key);
  await type(seat, "Enter");
}
