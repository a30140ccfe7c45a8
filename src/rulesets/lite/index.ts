import { MODULE_ID } from "../../platform/foundry/module.ts";
import { tickBox } from "../../platform/foundry/settings.ts";
import type { RulesetDescriptor } from "../descriptor.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dramatic-duels.monasticTraining": boolean;
  }
}

export const liteDescriptor: RulesetDescriptor = {
  load: () => import("./parts.ts"),
  init() {
    game.settings.register(MODULE_ID, "monasticTraining", tickBox("monasticTraining", "world", false));
  },
};
