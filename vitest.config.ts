import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";

const journey = (name: string): string => `test/journeys/${name}.test.ts`;

/** The journeys of `npm test`, which cover each ruleset. The others run in `npm run test:full`. */
const QUICK = [
  "api",
  "clash",
  "corrections",
  "duel-window",
  "lite-stances",
  "lite-wagers",
  "mage-duel",
  "mage-secrets",
  "platform",
  "ward",
].map(journey);

/** Besides the other journeys, `npm test` leaves out the long simulations. */
const FULL_ONLY = [
  ...readdirSync("test/journeys")
    .map((file) => `test/journeys/${file}`)
    .filter((path) => !QUICK.includes(path)),
  "test/tournament/**",
];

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
  const skipped = ["test/browser/**", ...(mode === "quick" ? FULL_ONLY : [])];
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
