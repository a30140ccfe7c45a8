import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));
const executablePath = process.env.CHROMIUM_PATH ?? onPath;

export default defineConfig({
  testDir: "test/browser",
  globalSetup: "./test/browser/support/global-setup.ts",
  workers: 1,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1366, height: 820 },
    colorScheme: "dark",
    actionTimeout: 15_000,
    launchOptions: {
      ...(executablePath ? { executablePath } : { channel: "chrome" }),
      args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    },
  },
});
