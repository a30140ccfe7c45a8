import { TABLE_KINDS, type TableKind } from "../rules/rows.ts";
import { checkTable } from "../rules/table-check.ts";
import type { Row, Table, Tables } from "../rules/tables.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dramatic-duels.tables": OwnTables;
  }
  interface FlagConfig {
    TableResult: { "dramatic-duels": { mechanic: string } };
  }
}

/** The name is kept so that a deleted table can still be named. */
export type OwnTables = Partial<Record<TableKind, { id: string; name: string } | null>>;

const STOCK_IDS: Record<TableKind, string> = { buff: "duelBuffTable000", debuff: "duelDebuffTable0" };
const MAX_NAME_LENGTH = 80;
const stock = new Map<TableKind, RollTable.Implementation>();

/** Fetches the shipped tables, so that everything else here can answer at once. */
export async function loadTables(): Promise<void> {
  await Promise.all(
    TABLE_KINDS.map(async (kind) => {
      const table = await foundry.utils.fromUuid(`Compendium.${MODULE_ID}.tables.RollTable.${STOCK_IDS[kind]}`);
      if (table instanceof RollTable) stock.set(kind, table);
    }),
  );
}

export const stockTable = (kind: TableKind): RollTable.Implementation | undefined => stock.get(kind);

export const ownTables = (): OwnTables => game.settings.get(MODULE_ID, "tables");

export function tableInUse(kind: TableKind): RollTable.Implementation | undefined {
  const own = ownTables()[kind];
  return own ? game.tables.get(own.id) : stock.get(kind);
}

/** A row's description without the passages that the GM marked as secret. */
function publicPart(result: TableResult.Implementation | undefined): HTMLElement {
  const { body } = new DOMParser().parseFromString(result?.description ?? "", "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body;
}

function readRow(result: TableResult.Implementation): Row {
  const [low = 0, high = 0] = result.range.map(Number);
  const mechanic = foundry.utils.getProperty(result.flags, `${MODULE_ID}.mechanic`);
  const name = result.name.trim() || publicPart(result).textContent.trim() || `#${low}`;
  return {
    id: result.id ?? "",
    name: name.slice(0, MAX_NAME_LENGTH),
    low,
    high,
    mechanic: typeof mechanic === "string" && mechanic ? mechanic : null,
  };
}

export const rowsIn = (table: RollTable.Implementation | undefined): Row[] =>
  table?.results.map(readRow).sort((a, b) => a.low - b.low) ?? [];

/** The tables that a duel can be given in place of the world's. */
export const allTables = (): RollTable.Implementation[] => [...stock.values(), ...game.tables];

export const tableNamed = (named: string): RollTable.Implementation | undefined =>
  allTables().find(({ uuid, id }) => named === uuid || named === id) ??
  allTables().findLast(({ name }) => name.toLowerCase() === named.toLowerCase());

export function currentTable(kind: TableKind, named?: string): Table | Refusal {
  const table = named ? tableNamed(named) : tableInUse(kind);
  if (named && !table) return refuse("mage.house.refusal.noTable", { data: { table: named } });
  if (!table) {
    const own = ownTables()[kind];
    return own ? refuse("tables.missing", { data: { table: own.name } }) : refuse("tables.stockMissing");
  }
  const read = { uuid: table.uuid, formula: table.formula?.trim() ?? "", rows: rowsIn(table) };
  return checkTable(table.name, read, (formula) => Roll.validate(formula)) ?? read;
}

export function currentTables(named: Partial<Record<TableKind, string>> = {}): Tables | Refusal {
  const buff = currentTable("buff", named.buff);
  const debuff = currentTable("debuff", named.debuff);
  if (isRefusal(buff)) return buff;
  return isRefusal(debuff) ? debuff : { buff, debuff };
}

function resultOf(tableUuid: string, rowId: string): TableResult.Implementation | undefined {
  return allTables()
    .find(({ uuid }) => uuid === tableUuid)
    ?.results.get(rowId);
}

/** By the description as written. Every redraw asks for these, and cleaning parses each one twice. */
const cleaned = new Map<string | undefined, string>();

/** Safe HTML. Empty once the row or its table is gone. */
export function rowDescription(tableUuid: string, rowId: string): string {
  const result = resultOf(tableUuid, rowId);
  const html = cleaned.get(result?.description) ?? foundry.utils.cleanHTML(publicPart(result).innerHTML);
  cleaned.set(result?.description, html);
  return html;
}

export const rowImage = (tableUuid: string, rowId: string): string =>
  resultOf(tableUuid, rowId)?.img ?? "icons/svg/aura.svg";
