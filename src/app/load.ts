import { t } from "../platform/foundry/module.ts";
import { RULESETS } from "../rulesets/index.ts";
import type { Runtime } from "./runtime.ts";

let loading: Promise<Runtime> | undefined;

async function fetchAndStart(): Promise<Runtime> {
  const [{ startRuntime }, ...rulesets] = await Promise.all([
    import("./runtime.ts"),
    ...RULESETS.map((descriptor) => descriptor.load()),
  ]);
  return startRuntime(rulesets.map(({ parts }) => parts));
}

/** The next call tries again. */
function giveUp(error: unknown): never {
  loading = undefined;
  ui.notifications?.error(t("connection.notLoaded"));
  throw error;
}

/** Everything but the ways in is fetched on demand. Call this only once the game is ready. */
export const loadRuntime = (): Promise<Runtime> => (loading ??= fetchAndStart().catch(giveUp));
