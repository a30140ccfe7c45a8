import { execFileSync } from "node:child_process";
import { PLATFORMS } from "../../sandbox/platform.ts";
import { joinWorld } from "../foundry/join.ts";
import { playEachKind } from "../foundry/steps.ts";
import { expect, test } from "./support/index.ts";

const belongings = ({ store: { actors, scenes, messages, combats } }) =>
  structuredClone({ actors, scenes, messages, combats });

for (const [seed, platform] of PLATFORMS.entries()) {
  test(`the steps for a real Foundry pass in the sandbox, and leave nothing behind (${platform})`, async ({
    openTable,
  }) => {
    const table = await openTable({ platform, seed });
    const before = belongings(table.world);
    const page = await table.openPage("Gamemaster");
    await joinWorld(page, ` ${table.url}game `);
    await playEachKind(page);
    expect(belongings(table.world)).toEqual(before);
  });
}

test("without an address, the test for a real Foundry explains itself", () => {
  const env = { ...process.env, FOUNDRY_URL: " " };
  expect(execFileSync(process.execPath, ["test/foundry/run.mjs"], { env, encoding: "utf8" })).toContain(
    "nothing was contacted",
  );
});
