import { MODULE_ID } from "../foundry/module.ts";
import { loadRuntime } from "../load.ts";

/** A settings menu has to be a window class from the start. This one only fetches the real window. */
class TablesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    (await loadRuntime()).openTables();
    return this;
  }
}

export function registerTablesMenu(): void {
  game.settings.registerMenu(MODULE_ID, "chooseTables", {
    name: "DUELS.tables.title",
    label: "DUELS.tables.menu",
    hint: "DUELS.tables.menuHint",
    icon: "fa-solid fa-table-list",
    type: TablesMenu,
    restricted: true,
  });
}
