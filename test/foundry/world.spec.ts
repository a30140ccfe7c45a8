import { test } from "@playwright/test";
import { joinWorld } from "./join.ts";
import { checkWorld, playWithPlayer } from "./steps.ts";

const { FOUNDRY_URL = "", FOUNDRY_USER, FOUNDRY_PASSWORD } = process.env;

test("the world check, and then a player's seat in a combat", async ({ page, browser }) => {
  await joinWorld(page, FOUNDRY_URL, FOUNDRY_USER?.trim() || undefined, FOUNDRY_PASSWORD);
  console.log(await checkWorld(page));
  await playWithPlayer(page, await browser.newPage(), FOUNDRY_URL);
});
