import type { TableKind } from "../rules/rows.ts";
import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { ownTables, readableTable, rowsIn } from "./tables.ts";

/** Without a table, goes back to the one that ships. */
export async function useTable(kind: TableKind, table: RollTable.Implementation | undefined): Promise<void> {
  const own = table?.id ? { id: table.id, name: table.name } : null;
  await game.settings.set(MODULE_ID, "tables", { ...ownTables(), [kind]: own });
}

/** Each copy is a new table, so copying again never overwrites the GM's edits. */
export async function copyStockTable(kind: TableKind): Promise<void> {
  const stock = readableTable(kind);
  if (!stock) return;
  const copy = await RollTable.create({
    name: t("tables.copyName", { table: stock.name }),
    img: stock.img,
    description: stock.description,
    formula: stock.formula,
    results: stock.results.map(({ name, img, description, flags, range }) => {
      const [low = 0, high = 0] = range.map(Number);
      return { name, img, description, flags, range: [low, high] };
    }),
  });
  if (copy) await useTable(kind, copy);
}

/** Lays the rows end to end from 1, each as wide as its weight. Unlike Foundry's `normalize`, it promises their order. */
export async function renumber(table: RollTable.Implementation): Promise<void> {
  let last = 0;
  const rows = rowsIn(table).map(({ id }): TableResult.UpdateData => {
    const first = last + 1;
    last += table.results.get(id)?.weight ?? 1;
    return { _id: id, range: [first, last] };
  });
  await table.updateEmbeddedDocuments("TableResult", rows);
  await table.update({ formula: `1d${last}` });
}
