import { defineConfig } from "vitest/config";

const journey = (name: string): string => `test/journeys/${name}.test.ts`;

/** `npm test` leaves these journeys to `npm run test:full`. Those that remain cover each ruleset. */
const FULL_ONLY = [
  "bad-input",
  "clash-counting",
  "clash-declining",
  "clash-quick",
  "clash-readings",
  "clash-sheets",
  "debuffs",
  "languages",
  "clicks",
  "combined",
  "connections",
  "distances",
  "faults",
  "features-reach",
  "house-rules",
  "house-sets",
  "features",
  "mage-combats",
  "mage-recorded",
  "midi",
  "moved-on",
  "other-modules",
  "own-dice",
  "own-stance-odds",
  "own-tables",
  "plain-words",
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
  "world-check",
].map(journey);

/** `npm run test:full` repeats these with Midi-QOL, on one platform. */
const WITH_MIDI = ["buffs", "debuffs", "row-buttons", "ward", "clash", "clash-*"].map(journey);

const project = (name: string, include: string[], exclude: string[], env: Record<string, string>) => ({
  test: {
    name,
    include,
    exclude,
    env,
    globalSetup: "test/support/table/build.ts",
    // Each tab has a realm of its own, so test files can share a worker and load jsdom once.
    isolate: false,
    // Redraws make much short-lived garbage, which a larger young generation collects less often.
    execArgv: ["--max-semi-space-size=64"],
    unstubGlobals: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});

export default defineConfig(({ mode }) => {
  const skipped = ["test/browser/**", ...(mode === "quick" ? [...FULL_ONLY, "test/tournament/house.test.ts"] : [])];
  const plain = project(
    "plain",
    ["{src,sandbox,test,tools}/**/*.test.ts"],
    skipped,
    mode === "full" ? { PLATFORM: "all" } : {},
  );
  const midi = project("midi", WITH_MIDI, [], { PLATFORM: "14-6", MIDI: "on" });
  return {
    test: {
      projects: mode === "full" ? [plain, midi] : [plain],
      // The main process only waits, so the workers can have every core.
      maxWorkers: "100%",
    },
  };
});
