import { MODULE_ID } from "../foundry/module.ts";
import { loadRuntime } from "../load.ts";
import type { DuelHooks, DuelsApi } from "./types.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface ModuleConfig {
    "dramatic-duels": { api: DuelsApi };
  }
  interface RequiredModules {
    "dramatic-duels": true;
  }
  namespace Hooks {
    interface HookConfig extends DuelHooks {}
  }
}

async function loaded(): Promise<DuelsApi> {
  if (!game.ready) await new Promise((resolve) => Hooks.once("ready", () => resolve(null)));
  return (await loadRuntime()).api;
}

/** The API is there from `init`, and its first call fetches the code behind it. */
export function registerApi(): void {
  game.modules.get(MODULE_ID).api = {
    start: async (options) => (await loaded()).start(options),
    duels: async () => (await loaded()).duels(),
    end: async (duel) => (await loaded()).end(duel),
    odds: async (options) => (await loaded()).odds(options),
  };
}
