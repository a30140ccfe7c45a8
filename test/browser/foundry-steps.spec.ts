import { execFileSync } from "node:child_process";
import { PLATFORMS } from "../../sandbox/platform.ts";
import { joinWorld } from "../foundry/join.ts";
import { checkWorld, playWithPlayer } from "../foundry/steps.ts";
import { expect, test } from "./support/index.ts";
import { pressIn, tabTo } from "./support/keyboard.ts";

const belongings = ({ store: { actors, scenes, messages, combats, macros, users } }) =>
  structuredClone({ actors, scenes, messages, combats, macros, users: users.map(({ name }) => name) });

for (const [seed, platform] of PLATFORMS.entries()) {
  test(`the steps for a real Foundry pass in the sandbox, and leave nothing behind (${platform})`, async ({
    openTable,
  }) => {
    test.slow();
    const table = await openTable({ platform, seed });
    const before = belongings(table.world);
    const page = await table.openPage("Gamemaster");
    await joinWorld(page, ` ${table.url}game `);
    expect(await checkWorld(page)).toMatch(/Passed \([4-6]\d\)/);
    await playWithPlayer(page, await table.openPage("Guest"), table.url);
    expect(belongings(table.world)).toEqual(before);
  });
}

test("without an address, the test for a real Foundry explains itself", () => {
  const env = { ...process.env, FOUNDRY_URL: " " };
  expect(execFileSync(process.execPath, ["test/foundry/run.mjs"], { env, encoding: "utf8" })).toContain(
    "nothing was contacted",
  );
});

test("the check loads only when it is clicked, and its report is accessible by keyboard", async ({ openTable }) => {
  const table = await openTable();
  const gm = await table.join("Gamemaster");
  const fetched = () => gm.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect((await fetched()).filter((name) => /chunks\/(?!start)/.test(name))).toEqual([]);
  await (await gm.openTab("Settings")).getByRole("button", { name: "Check this world" }).press("Enter");
  await gm.page.evaluate(() => void (globalThis.CONFIG.Token.documentClass.prototype.move = async () => false));
  await pressIn(gm, gm.page.locator(".dialog"), "Run the check", "Shift+Tab");
  await expect(gm.page.getByRole("button", { name: "Copy the report" })).toBeFocused({ timeout: 60_000 });
  await expect(gm.page.locator(".world-check .broken li")).toHaveText([/A token can be teleported/]);
  await gm.expectAccessible(".world-check");
  await tabTo(gm, gm.page.locator(".world-check .broken"), "Shift+Tab");
  await pressIn(gm, gm.page.locator(".world-check"), "Close Window", "Shift+Tab");
  await expect(gm.page.locator(".world-check")).toBeHidden();
});
