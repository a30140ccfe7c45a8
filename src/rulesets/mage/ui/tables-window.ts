import { isRefusal } from "../../../engine/text.ts";
import { MODULE_ID, t, templatePath } from "../../../platform/foundry/module.ts";
import { say } from "../../../ui/say.ts";
import type { ButtonModel, SelectOption } from "../../../ui/template.ts";
import { DuelsWindow, inputOf, REDRAW_DELAY_MS, type WindowOptions } from "../../../ui/window.ts";
import { copyStockTable, renumber, useTable } from "../dnd5e/own-tables.ts";
import { currentTable, ownTables, readableTable, rowsIn, tableInUse, titleOf } from "../dnd5e/tables.ts";
import { mechanicOf, TABLE_KINDS, type TableKind } from "../rules/rows.ts";

const kindOf = ({ kind }: DOMStringMap): TableKind => (kind === "debuff" ? kind : "buff");

interface RowModel {
  id: string;
  kind: TableKind;
  range: string;
  name: string;
  label: string;
  mechanic: string;
  mechanics: SelectOption[];
}

interface ChoiceModel {
  kind: TableKind;
  title: string;
  table: string;
  tables: (SelectOption & { disabled?: boolean })[];
  problem: string;
  buttons: ButtonModel[];
  rows: RowModel[];
}

interface TablesModel {
  choices: ChoiceModel[];
}

/** A row can be plain text, or do what any stock row does. */
function mechanicOptions(): SelectOption[] {
  const stock = TABLE_KINDS.flatMap((kind) =>
    rowsIn(readableTable(kind))
      .filter((row) => mechanicOf(row).kind !== "text")
      .map((row) => ({
        value: row.mechanic ?? "",
        label: t("tables.asRow", { name: titleOf(row), number: row.low }),
        group: t(`tables.${kind}`),
      })),
  );
  return [{ value: "", label: t("tables.plainText") }, ...stock];
}

function buttonsFor(kind: TableKind, hasOwn: boolean): ButtonModel[] {
  const data = { kind };
  // Edit takes Copy's place, and with its id the keyboard's focus.
  const id = `duel-tables-${kind}-edit`;
  if (!hasOwn) return [{ action: "copy", id, data, label: t("tables.copy") }];
  return [
    { action: "edit", id, data, label: t("tables.edit") },
    {
      action: "renumber",
      id: `duel-tables-${kind}-renumber`,
      data: { kind, tooltip: "DUELS.tables.renumberHint" },
      label: t("tables.renumber"),
    },
  ];
}

function choiceModel(kind: TableKind): ChoiceModel {
  const own = ownTables()[kind];
  const table = own ? tableInUse(kind) : undefined;
  const checked = currentTable(kind);
  const mechanics = mechanicOptions();
  const inWorld = game.tables
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const deleted =
    own && !table ? [{ value: own.id, label: t("tables.deleted", { table: own.name }), disabled: true }] : [];
  return {
    kind,
    title: t(`tables.${kind}`),
    table: own?.id ?? "",
    tables: [{ value: "", label: t("tables.stock") }, ...inWorld, ...deleted],
    problem: isRefusal(checked) ? say(checked.refused) : "",
    buttons: buttonsFor(kind, !!table),
    rows: rowsIn(table).map(({ id, name, low, high, mechanic }) => ({
      id,
      kind,
      range: low === high ? `${low}` : `${low}–${high}`,
      name: titleOf({ name, mechanic }),
      label: t("tables.mechanicFor", { row: titleOf({ name, mechanic }) }),
      mechanic: mechanic ?? "",
      mechanics,
    })),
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
    actions: { copy: TablesWindow.#copy, edit: TablesWindow.#edit, renumber: TablesWindow.#renumber },
    id: "duel-tables",
    classes: ["duel-tables"],
    window: { title: "DUELS.tables.title" },
    position: { width: 560, top: 60 },
  };
  static override PARTS = { choices: { template: templatePath("mage/tables"), scrollable: [""] } };

  #busy = false;

  protected override readonly models = { choices: (): TablesModel => ({ choices: TABLE_KINDS.map(choiceModel) }) };

  static #edit(_event: PointerEvent, { dataset }: HTMLElement): void {
    void tableInUse(kindOf(dataset))?.sheet?.render(true);
  }

  static async #renumber(_event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const table = tableInUse(kindOf(dataset));
    if (table) await renumber(table);
  }

  static async #copy(this: TablesWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (this.#busy) return;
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
