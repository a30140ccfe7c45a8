import { readCaster } from "../dnd5e/caster.ts";
import { readFencer } from "../dnd5e/fencer.ts";
import { oddsWorld } from "../dnd5e/odds-world.ts";
import type { LiteWorld } from "../duel/lite/types.ts";
import type { MageWorld } from "../duel/mage/types.ts";
import { liteWithAutomatic, mageWithAutomatic } from "../duel/odds/automatic.ts";
import type { OddsWorld } from "../duel/odds/types.ts";
import type { Context } from "../duel/ports.ts";
import type { Ruleset } from "../duel/ruleset.ts";
import { clash } from "./clash-world.ts";
import { actorOf } from "./creatures.ts";
import { MODULE_ID } from "./module.ts";
import { field } from "./field.ts";
import { currentTables } from "./tables.ts";
import { world } from "./world.ts";

export const mageWorld: MageWorld & OddsWorld = {
  ...world,
  ...oddsWorld,
  caster: (uuid) => readCaster(actorOf(uuid)),
  tables: currentTables,
  field,
};
export const mage = mageWithAutomatic(mageWorld);

export const liteWorld: LiteWorld & OddsWorld = {
  ...world,
  ...oddsWorld,
  fencer: (uuid) => readFencer(actorOf(uuid)),
  allowsChallenges: () => game.settings.get(MODULE_ID, "playerChallenges"),
  monasticTraining: () => game.settings.get(MODULE_ID, "monasticTraining"),
};
export const lite = liteWithAutomatic(liteWorld);

const RULESETS: Ruleset[] = [mage, lite, clash];

export const context: Context = { world, rulesets: new Map(RULESETS.map((ruleset) => [ruleset.kind, ruleset])) };
