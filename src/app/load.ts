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

/** Everything but the ways in is fetched on demand. Call this only once the game is ready. */
export const loadRuntime = (): Promise<Runtime> => (loading ??= fetchAndStart());
