import { MODULE_ID, t, templatePath } from "../foundry/module.ts";
import { copyStockTable, useTable } from "../foundry/own-tables.ts";
import { currentTable, loadTables, ownTables, rowsIn, stockTable, tableInUse } from "../foundry/tables.ts";
import { mechanicOf, TABLE_KINDS, type TableKind } from "../rules/mage/rows.ts";
import { isRefusal } from "../rules/text.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TABLE_HOOKS = [
  "createRollTable",
  "updateRollTable",
  "deleteRollTable",
  "createTableResult",
  "updateTableResult",
  "deleteTableResult",
] as const;

const kindAt = (element: Element): TableKind => (element.closest("[data-kind=debuff]") ? "debuff" : "buff");

function describeChoice(kind: TableKind): object {
  const own = ownTables()[kind];
  const table = own ? tableInUse(kind) : undefined;
  const checked = currentTable(kind);
  return {
    kind,
    own,
    exists: !!table,
    rows: rowsIn(table),
    problem: isRefusal(checked) && t(checked.refused.key, checked.refused.data),
    mechanics: rowsIn(stockTable(kind)).filter((row) => mechanicOf(row).kind !== "text"),
  };
}

/** Where the GM picks each table, and says what its rows do. Wording and ranges are edited on Foundry's own sheet. */
class DuelTables extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "duel-tables",
    classes: [MODULE_ID, "duel-tables"],
    window: { title: "DUELS.tables.title", icon: "fa-solid fa-table-list" },
    position: { width: 560 },
    actions: {
      copy: (_event: Event, button: HTMLElement) => copyStockTable(kindAt(button)).then(redraw),
      edit: (_event: Event, button: HTMLElement) => void tableInUse(kindAt(button))?.sheet?.render(true),
      renumber: (_event: Event, button: HTMLElement) => void tableInUse(kindAt(button))?.normalize(),
    },
  };
  static override PARTS = { choices: { template: templatePath("tables"), scrollable: [""] } };

  protected override async _prepareContext(): Promise<object> {
    await loadTables();
    const tables = game.tables.map(({ id, name }) => ({ id, name })).sort((a, b) => a.name.localeCompare(b.name));
    return { tables, choices: TABLE_KINDS.map(describeChoice) };
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      const select = [...this.element.querySelectorAll("select")].find((each) => each === target);
      if (select) void save(select).finally(redraw);
    });
    return Promise.resolve();
  }
}

async function save(select: HTMLSelectElement): Promise<void> {
  const { row } = select.dataset;
  const kind = kindAt(select);
  if (!row) return useTable(kind, game.tables.get(select.value));
  await tableInUse(kind)?.results.get(row)?.setFlag(MODULE_ID, "mechanic", select.value);
}

let shown: DuelTables | undefined;
const redraw = (): void => void shown?.render();

export function openTables(): void {
  if (!shown) for (const hook of TABLE_HOOKS) Hooks.on(hook, redraw);
  shown ??= new DuelTables();
  void shown.render({ force: true });
}
