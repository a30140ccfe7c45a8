import { defineConfig } from "vitest/config";

/** `npm test` leaves these journeys to `npm run test:full`. Those that remain cover each ruleset. */
const FULL_ONLY = [
  "bad-input",
  "clash-declining",
  "clash-quick",
  "clash-readings",
  "clash-sheets",
  "debuffs",
  "clicks",
  "connections",
  "distances",
  "faults",
  "house-rules",
  "house-sets",
  "features",
  "mage-combats",
  "mage-recorded",
  "moved-on",
  "other-modules",
  "own-dice",
  "own-tables",
  "prepared",
  "row-buttons",
  "row-clock",
  "row-writes",
  "set-piece",
  "setup-window",
  "space-in-a-duel",
  "srd-features",
  "teleports",
  "true-cards",
  "tournament",
  "two-duels",
  "waits",
].map((name) => `test/journeys/${name}.test.ts`);

export default defineConfig(({ mode }) => ({
  test: {
    include: ["{src,sandbox,test,tools}/**/*.test.ts"],
    exclude: ["test/browser/**", ...(mode === "quick" ? [...FULL_ONLY, "test/tournament/house.test.ts"] : [])],
    env: mode === "full" ? { PLATFORM: "all" } : {},
    globalSetup: "test/support/table/build.ts",
    // Each tab has a realm of its own, so test files can share a worker and load jsdom once.
    isolate: false,
    // The main process only waits, so the workers can have every core.
    maxWorkers: "100%",
    // Redraws make much short-lived garbage, which a larger young generation collects less often.
    execArgv: ["--max-semi-space-size=64"],
    unstubGlobals: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
}));
