import { MODULE_ID } from "../foundry/module.ts";
import { loadRuntime } from "../load.ts";

/** A settings menu has to be a window class from the start. These only fetch the real window. */
function registerMenu(key: string, words: string, icon: string, open: "openTables" | "openRulings"): void {
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await (await loadRuntime())[open]();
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

export function registerMenus(): void {
  registerMenu("chooseTables", "tables", "fa-table-list", "openTables");
  registerMenu("rulingsBook", "clash.book", "fa-book", "openRulings");
}
