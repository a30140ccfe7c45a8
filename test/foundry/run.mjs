// Plain JavaScript, so that without an address it installs nothing and contacts nothing.
import { spawnSync } from "node:child_process";

const ABOUT = `This runs "Check this world" in a real Foundry, and then plays a combat with a player. You need a licence.

1. Install the module, and launch a dnd5e test world with it enabled. Log every GM out.
2. Run: FOUNDRY_URL=<the world's address> npm run test:foundry

FOUNDRY_USER names the GM ("Gamemaster" if left out), and FOUNDRY_PASSWORD is that user's password.
The test makes its own scene, actors, player and combat, and removes them and its chat cards afterwards.

FOUNDRY_URL is not set, so nothing was run and nothing was contacted.`;

if (process.env.FOUNDRY_URL?.trim()) {
  await import("../../tools/ensure-dependencies.mjs");
  const command = ["node_modules/@playwright/test/cli.js", "test", "--config", "test/foundry/playwright.config.ts"];
  process.exitCode = spawnSync(process.execPath, command, { stdio: "inherit" }).status ?? 1;
} else console.log(ABOUT);
