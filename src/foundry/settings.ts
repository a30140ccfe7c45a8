import { MODULE_ID } from "./module.ts";

const hidden = (scope: "world" | "client") => ({ scope, config: false, type: Object, default: {} }) as const;

/** A tick box in the settings window, worded by the keys below `DUELS.settings.<key>`. */
const tickBox = (
  key: string,
  scope: "world" | "client",
  on: boolean,
): { name: string; hint: string; scope: typeof scope; config: true; type: BooleanConstructor; default: boolean } => ({
  name: `DUELS.settings.${key}.name`,
  hint: `DUELS.settings.${key}.hint`,
  scope,
  config: true,
  type: Boolean,
  default: on,
});

export function registerSettings(onRecordChange: () => void, onRulingsChange: () => void): void {
  const { settings } = game;
  settings.register(MODULE_ID, "record", { ...hidden("world"), onChange: onRecordChange });
  settings.register(MODULE_ID, "driver", hidden("world"));
  settings.register(MODULE_ID, "tables", hidden("world"));
  settings.register(MODULE_ID, "remembered", hidden("client"));
  settings.register(MODULE_ID, "reviewResults", tickBox("reviewResults", "world", false));
  settings.register(MODULE_ID, "playerChallenges", tickBox("playerChallenges", "world", false));
  settings.register(MODULE_ID, "monasticTraining", tickBox("monasticTraining", "world", false));
  settings.register(MODULE_ID, "showOdds", tickBox("showOdds", "world", false));
  settings.register(MODULE_ID, "rulings", { ...hidden("world"), onChange: onRulingsChange });
  settings.register(MODULE_ID, "halfOnSave", tickBox("halfOnSave", "world", true));
  settings.register(MODULE_ID, "maskChoices", tickBox("maskChoices", "client", false));
  settings.register(MODULE_ID, "spectate", tickBox("spectate", "client", true));
}
