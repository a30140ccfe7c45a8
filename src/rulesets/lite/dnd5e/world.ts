import type { OddsWorld } from "../../../engine/odds/preview.ts";
import type { SheetWork } from "../../../platform/dnd5e/sheets.ts";
import { oddsWorld, world } from "../../../platform/dnd5e/world.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import type { LiteWorld } from "../duel/types.ts";
import { liteWithAutomatic } from "../odds/automatic.ts";
import type { LiteChanges } from "../rules/coins.ts";
import { coins } from "./coins.ts";
import { readFencer } from "./fencer.ts";

const labelsOf = (config: Record<string, { label: string } | undefined>): Record<string, string> =>
  Object.fromEntries(Object.entries(config).map(([key, entry]) => [key, entry?.label ?? key]));

export const liteWorld: LiteWorld & OddsWorld = {
  ...world,
  ...oddsWorld,
  fencer: (uuid) => readFencer(actorOf(uuid)),
  checkNames: () => ({ ability: labelsOf(CONFIG.DND5E.abilities), skill: labelsOf(CONFIG.DND5E.skills) }),
  allowsChallenges: () => game.settings.get(MODULE_ID, "playerChallenges"),
  monasticTraining: () => game.settings.get(MODULE_ID, "monasticTraining"),
};
export const lite = liteWithAutomatic(liteWorld);

export const liteSheets: SheetWork<keyof LiteChanges> = { changes: { coins } };
