import { MODULE_ID } from "../../platform/foundry/module.ts";
import { registerMenu, storage } from "../../platform/foundry/settings.ts";
import type { RulesetDescriptor } from "../descriptor.ts";
import { watchForCopies } from "./dnd5e/copies.ts";
import { healScars } from "./dnd5e/scars.ts";

const load = (): Promise<typeof import("./parts.ts")> => import("./parts.ts");

export const mageDescriptor: RulesetDescriptor = {
  load,
  init(started) {
    game.settings.register(MODULE_ID, "tables", storage("world"));
    registerMenu("chooseTables", "tables", "fa-table-list", async () => (await started().then(load)).openTables());
    Hooks.on("dnd5e.applyDamage", healScars);
    watchForCopies(async (actor) => (await started().then(load)).clearCopy(actor));
  },
};
