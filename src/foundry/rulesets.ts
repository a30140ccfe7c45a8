import { readCaster } from "../dnd5e/caster.ts";
import { mageRuleset } from "../duel/mage/ruleset.ts";
import type { MageWorld } from "../duel/mage/types.ts";
import type { Context } from "../duel/ports.ts";
import type { Ruleset } from "../duel/ruleset.ts";
import { actorOf } from "./creatures.ts";
import { currentTables } from "./tables.ts";
import { world } from "./world.ts";

export const mageWorld: MageWorld = { ...world, caster: (uuid) => readCaster(actorOf(uuid)), tables: currentTables };
export const mage = mageRuleset(mageWorld);

const RULESETS: Ruleset[] = [mage];

export const context: Context = { world, rulesets: new Map(RULESETS.map((ruleset) => [ruleset.kind, ruleset])) };
