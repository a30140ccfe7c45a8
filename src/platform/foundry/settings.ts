import { MODULE_ID } from "./module.ts";

type Scope = "world" | "client";

/** A setting that holds the module's own data, and that the settings window does not show. */
export const storage = (
  scope: Scope,
): { scope: Scope; config: false; type: ObjectConstructor; default: Record<string, never> } => ({
  scope,
  config: false,
  type: Object,
  default: {},
});

/** A tick box in the settings window, worded by the keys below `DUELS.settings.<key>`. */
export const tickBox = (
  key: string,
  scope: Scope,
  on: boolean,
): { name: string; hint: string; scope: Scope; config: true; type: BooleanConstructor; default: boolean } => ({
  name: `DUELS.settings.${key}.name`,
  hint: `DUELS.settings.${key}.hint`,
  scope,
  config: true,
  type: Boolean,
  default: on,
});

export function registerSettings(): void {
  const { settings } = game;
  settings.register(MODULE_ID, "record", storage("world"));
  settings.register(MODULE_ID, "driver", storage("world"));
  settings.register(MODULE_ID, "houseRules", storage("world"));
  settings.register(MODULE_ID, "remembered", storage("client"));
  settings.register(MODULE_ID, "reviewResults", tickBox("reviewResults", "world", false));
  settings.register(MODULE_ID, "playerChallenges", tickBox("playerChallenges", "world", false));
  settings.register(MODULE_ID, "showOdds", tickBox("showOdds", "world", false));
  settings.register(MODULE_ID, "ownDice", tickBox("ownDice", "world", false));
  settings.register(MODULE_ID, "taught", storage("world"));
  settings.register(MODULE_ID, "maskChoices", tickBox("maskChoices", "client", false));
  settings.register(MODULE_ID, "spectate", tickBox("spectate", "client", true));
}

/** A settings menu has to be a window class from the start. This one only calls `open`, which fetches the real one. */
export function registerMenu(key: string, words: string, icon: string, open: () => Promise<unknown>): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  game.settings.registerMenu(MODULE_ID, key, {
    name: `DUELS.${words}.title`,
    label: `DUELS.${words}.menu`,
    hint: `DUELS.${words}.menuHint`,
    icon: `fa-solid ${icon}`,
    type: Menu,
    restricted: true,
  });
}
