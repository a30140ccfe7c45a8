import { test } from "@playwright/test";
import { joinWorld } from "./join.ts";
import { playEachKind } from "./steps.ts";

const { FOUNDRY_URL = "", FOUNDRY_USER, FOUNDRY_PASSWORD } = process.env;

test("a short duel of each kind", async ({ page }) => {
  console.log(await joinWorld(page, FOUNDRY_URL, FOUNDRY_USER?.trim() || undefined, FOUNDRY_PASSWORD));
  await playEachKind(page);
});
