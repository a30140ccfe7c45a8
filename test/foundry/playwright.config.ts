import { defineConfig } from "@playwright/test";
import sandboxConfig from "../../playwright.config.ts";

// A real world is slow to load without a graphics card, and warns about a small window.
export default defineConfig({
  reporter: "list",
  outputDir: "../../test-results",
  timeout: 600_000,
  expect: { timeout: 30_000 },
  use: { ...sandboxConfig.use, viewport: { width: 1600, height: 1000 }, actionTimeout: 60_000 },
});
