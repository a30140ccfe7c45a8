import { Hooks } from "../core/index.ts";

/** `asyncHooksCall` in utils.ts: unlike Foundry's own, it waits for each handler. */
export async function callAndWait(hook: string, ...args: unknown[]): Promise<boolean> {
  for (const { fn } of Hooks.events[hook] ?? []) if ((await fn(...args)) === false) return false;
  return true;
}
