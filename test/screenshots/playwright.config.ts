import { defineConfig } from "@playwright/test";
import browser from "../../playwright.config.ts";

export default defineConfig(browser, {
  testDir: ".",
  globalSetup: "../browser/support/global-setup.ts",
  outputDir: "../../test-results",
  timeout: 300_000,
  use: { viewport: { width: 1040, height: 820 } },
});
