import { MODULE_ID } from "../platform/foundry/module.ts";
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

/** The API is there from `init`, and its first call fetches the code behind it. */
export function registerApi(load: () => Promise<DuelsApi>): void {
  async function loaded(): Promise<DuelsApi> {
    if (!game.ready) await new Promise((resolve) => Hooks.once("ready", () => resolve(null)));
    return load();
  }
  game.modules.get(MODULE_ID).api = {
    start: async (options) => (await loaded()).start(options),
    prepare: async (options) => (await loaded()).prepare(options),
    duels: async () => (await loaded()).duels(),
    end: async (duel) => (await loaded()).end(duel),
    bracket: async (options) => (await loaded()).bracket(options),
    odds: async (options, assumed) => (await loaded()).odds(options, assumed),
  };
}
