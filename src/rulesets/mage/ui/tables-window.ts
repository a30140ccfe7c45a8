import { isRefusal } from "../../../engine/text.ts";
import { MODULE_ID, templatePath } from "../../../platform/foundry/module.ts";
import { DuelsWindow, inputOf, REDRAW_DELAY_MS, type WindowOptions } from "../../../ui/window.ts";
import { copyStockTable, renumber, useTable } from "../dnd5e/own-tables.ts";
import { currentTable, ownTables, rowsIn, stockTable, tableInUse } from "../dnd5e/tables.ts";
import { mechanicOf, TABLE_KINDS, type TableKind } from "../rules/rows.ts";

const kindOf = ({ kind }: DOMStringMap): TableKind => (kind === "debuff" ? kind : "buff");

function describeChoice(kind: TableKind): object {
  const own = ownTables()[kind];
  const table = own ? tableInUse(kind) : undefined;
  const checked = currentTable(kind);
  return {
    kind,
    own,
    exists: !!table,
    rows: rowsIn(table),
    problem: isRefusal(checked) && checked.refused,
    mechanics: rowsIn(stockTable(kind)).filter((row) => mechanicOf(row).kind !== "text"),
  };
}

async function save(event: Event): Promise<void> {
  const input = inputOf(event);
  if (!input) return;
  const { dataset, value } = input;
  if (dataset.row) await tableInUse(kindOf(dataset))?.results.get(dataset.row)?.setFlag(MODULE_ID, "mechanic", value);
  else await useTable(kindOf(dataset), game.tables.get(value));
}

/** Where the GM picks each table, and says what its rows do. Wording and ranges are edited on Foundry's own sheet. */
class TablesWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: { copy: TablesWindow.#clicked, edit: TablesWindow.#clicked, renumber: TablesWindow.#clicked },
    id: "duel-tables",
    classes: ["duel-tables"],
    window: { title: "DUELS.tables.title" },
    position: { width: 560, top: 60 },
  };
  static override PARTS = { choices: { template: templatePath("mage/tables"), scrollable: [""] } };

  #busy = false;

  protected override readonly models = { choices: (): object => this.#model() };

  static async #clicked(this: TablesWindow, _event: PointerEvent, target: HTMLElement): Promise<void> {
    await this.#onAction(target.dataset.action ?? "", target);
  }

  #model(): object {
    const tables = game.tables.map(({ id, name }) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name));
    return { tables, choices: TABLE_KINDS.map(describeChoice) };
  }

  async #onAction(action: string, { dataset }: HTMLElement): Promise<void> {
    const table = tableInUse(kindOf(dataset));
    if (action === "edit") void table?.sheet?.render(true);
    if (action === "renumber" && table) await renumber(table);
    if (action !== "copy" || this.#busy) return;
    this.#busy = true;
    await copyStockTable(kindOf(dataset)).finally(() => (this.#busy = false));
    await this.render();
  }

  protected override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", (event) => void save(event).finally(() => void this.render()));
  }
}

let shown: TablesWindow | undefined;

export function openTables(): void {
  if (!shown) {
    const redraw = foundry.utils.debounce(() => void shown?.render(), REDRAW_DELAY_MS);
    for (const verb of ["create", "update", "delete"] as const) {
      Hooks.on(`${verb}RollTable`, redraw);
      Hooks.on(`${verb}TableResult`, redraw);
    }
    shown = new TablesWindow();
  }
  void shown.render({ force: true });
}
