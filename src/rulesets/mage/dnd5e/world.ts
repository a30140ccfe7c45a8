import type { OddsWorld } from "../../../engine/odds/preview.ts";
import type { SheetWork } from "../../../platform/dnd5e/sheets.ts";
import { oddsWorld, world } from "../../../platform/dnd5e/world.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import type { MageWorld } from "../duel/types.ts";
import { mageWithAutomatic } from "../odds/automatic.ts";
import type { MageChanges } from "../rules/row-effects.ts";
import { limitedItems, readCaster } from "./caster.ts";
import { effect, sweep } from "./effects.ts";
import { field } from "./field.ts";
import { currentTables } from "./tables.ts";

export const mageWorld: MageWorld & OddsWorld = {
  ...world,
  ...oddsWorld,
  caster: (uuid) => readCaster(actorOf(uuid)),
  tables: currentTables,
  damageTypes: () => Object.keys(CONFIG.DND5E.damageTypes),
  limitedItems: (uuid) => limitedItems(actorOf(uuid)),
  field,
};
export const mage = mageWithAutomatic(mageWorld);

export const mageSheets: SheetWork<keyof MageChanges> = { changes: { effect }, sweep };
