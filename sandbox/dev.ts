import { setTimeout as sleep } from "node:timers/promises";
import { type BuildStep, MODULE_STEPS } from "../tools/build-module.ts";
import { fingerprint } from "../tools/fingerprint.ts";
import { launchSandbox } from "./launch.ts";
import { buildPage } from "./page/build.ts";
import type { Sandbox } from "./server/http.ts";

// Polling, because Node 20's recursive watcher loses a file on Linux once an editor replaces it.
const POLL_MS = 250;

const STEPS: BuildStep[] = [...MODULE_STEPS, { sources: ["sandbox"], run: buildPage }];
const lastSeen = new Map<BuildStep, string>();
const owed = new Set<BuildStep>();
let sandbox: Sandbox | undefined;

function hasChanged(step: BuildStep): boolean {
  const before = lastSeen.get(step);
  lastSeen.set(step, fingerprint(step.sources));
  return lastSeen.get(step) !== before;
}

const explain = (error: unknown): string => (error instanceof Error ? error.message : String(error));

const isPackInUse = (error: unknown): boolean =>
  error instanceof Error && "code" in error && String(error.code).startsWith("LEVEL_");

/** Says whether the result is fit to serve. */
async function attempt(step: BuildStep): Promise<boolean> {
  try {
    await step.run();
    owed.delete(step);
    return true;
  } catch (error) {
    owed.add(step);
    console.error(isPackInUse(error) ? "The packs were not rebuilt. Does Foundry have a world open?" : explain(error));
    return isPackInUse(error);
  }
}

async function rebuild(): Promise<void> {
  const changed = STEPS.filter(hasChanged);
  if (!changed.length) return;
  const start = performance.now();
  const results: boolean[] = [];
  for (const step of new Set([...changed, ...owed])) results.push(await attempt(step));
  if (results.includes(false)) return console.error("The build failed. Save a file to try again.");
  if (sandbox) await sandbox.reload();
  else sandbox = await launchSandbox();
  console.log(`Built in ${Math.round(performance.now() - start)} ms. Watching for changes.`);
}

for (;;) {
  await rebuild().catch((error: unknown) => console.error(explain(error)));
  await sleep(POLL_MS);
}
