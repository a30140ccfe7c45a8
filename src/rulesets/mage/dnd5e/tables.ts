import { TABLE_KINDS, type TableKind } from "../rules/rows.ts";
import { checkTable } from "../rules/table-check.ts";
import type { Row, Table, Tables } from "../rules/tables.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { translatedId } from "../../../engine/translated-id.ts";
import { MODULE_ID, t } from "../../../platform/foundry/module.ts";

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
/** Both tables, in every language. */
const shipped = new Map<string, RollTable.Implementation>();
const shippedWordings = new Set<string>();

function mechanicIn({ flags }: TableResult.Implementation): string | null {
  const mechanic = foundry.utils.getProperty(flags, `${MODULE_ID}.mechanic`);
  return typeof mechanic === "string" && mechanic ? mechanic : null;
}

const wordingOf = (result: TableResult.Implementation): string =>
  [mechanicIn(result), result.name, result.description].join("\n");

/** Whether a row still says what it shipped with, in any language. One that a GM has reworded keeps its words. */
const isAsShipped = (result: TableResult.Implementation): boolean => shippedWordings.has(wordingOf(result));

/** Fetches the shipped tables, so that everything else here can answer at once. */
export async function loadTables(): Promise<void> {
  for (const table of (await game.packs.get(`${MODULE_ID}.tables`)?.getDocuments()) ?? []) {
    if (!(table instanceof RollTable) || !table.id) continue;
    shipped.set(table.id, table);
    for (const result of table.results) shippedWordings.add(wordingOf(result));
  }
}

/** Duels roll on the English one, so that its uuid means the same to everyone. */
const stockTable = (kind: TableKind): RollTable.Implementation | undefined => shipped.get(STOCK_IDS[kind]);

/** The shipped table in this user's language. */
export const readableTable = (kind: TableKind): RollTable.Implementation | undefined =>
  shipped.get(translatedId(STOCK_IDS[kind], game.i18n.lang)) ?? stockTable(kind);

/** A table's name for this user. */
export function tableTitle(table: RollTable.Implementation): string {
  const kind = TABLE_KINDS.find((each) => table === stockTable(each));
  return kind ? t(`shipped.table.${kind}.name`) : table.name;
}

/** The name of a row, or of its effect, for this user. */
export const titleOf = ({ name, mechanic }: { name?: string | undefined; mechanic: string | null }): string =>
  name || t(`effect.name.${mechanic}`);

export const ownTables = (): OwnTables => game.settings.get(MODULE_ID, "tables");

export function tableInUse(kind: TableKind): RollTable.Implementation | undefined {
  const own = ownTables()[kind];
  return own ? game.tables.get(own.id) : stockTable(kind);
}

/** A row's description without the passages that the GM marked as secret. */
function publicPart(result: TableResult.Implementation | undefined): HTMLElement {
  const { body } = new DOMParser().parseFromString(result?.description ?? "", "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body;
}

function readRow(result: TableResult.Implementation): Row {
  const [low = 0, high = 0] = result.range.map(Number);
  const name = result.name.trim() || publicPart(result).textContent.trim() || `#${low}`;
  return {
    id: result.id ?? "",
    name: isAsShipped(result) ? "" : name.slice(0, MAX_NAME_LENGTH),
    low,
    high,
    mechanic: mechanicIn(result),
  };
}

export const rowsIn = (table: RollTable.Implementation | undefined): Row[] =>
  table?.results.map(readRow).sort((a, b) => a.low - b.low) ?? [];

/** The tables that a duel can be given in place of the world's. */
export const allTables = (): RollTable.Implementation[] => [
  ...TABLE_KINDS.flatMap((kind) => stockTable(kind) ?? []),
  ...game.tables,
];

const knownTables = (): RollTable.Implementation[] => [...shipped.values(), ...game.tables];

export const tableNamed = (named: string): RollTable.Implementation | undefined =>
  knownTables().find(({ uuid, id }) => named === uuid || named === id) ??
  knownTables().findLast(({ name }) => name.toLowerCase() === named.toLowerCase());

export function currentTable(kind: TableKind, named?: string): Table | Refusal {
  const table = named ? tableNamed(named) : tableInUse(kind);
  if (named && !table) return refuse("mage.house.refusal.noTable", { data: { table: named } });
  if (!table) {
    const own = ownTables()[kind];
    return own ? refuse("tables.missing", { data: { table: own.name } }) : refuse("tables.stockMissing");
  }
  const read = { uuid: table.uuid, formula: table.formula?.trim() ?? "", rows: rowsIn(table) };
  const rows = read.rows.map((row) => ({ ...row, name: titleOf(row) }));
  return checkTable(table.name, { ...read, rows }, (formula) => Roll.validate(formula)) ?? read;
}

export function currentTables(named: Partial<Record<TableKind, string>> = {}): Tables | Refusal {
  const buff = currentTable("buff", named.buff);
  const debuff = currentTable("debuff", named.debuff);
  if (isRefusal(buff)) return buff;
  return isRefusal(debuff) ? debuff : { buff, debuff };
}

function resultOf(tableUuid: string, rowId: string): TableResult.Implementation | undefined {
  return knownTables()
    .find(({ uuid }) => uuid === tableUuid)
    ?.results.get(rowId);
}

/** By the description as written. Every redraw asks for these, and cleaning parses each one twice. */
const cleaned = new Map<string | undefined, string>();

/** Safe HTML. Empty once the row or its table is gone. */
export function rowDescription(tableUuid: string, rowId: string): string {
  const result = resultOf(tableUuid, rowId);
  if (result && isAsShipped(result))
    return `<p>${foundry.utils.escapeHTML(t(`shipped.row.${mechanicIn(result)}`))}</p>`;
  const html = cleaned.get(result?.description) ?? foundry.utils.cleanHTML(publicPart(result).innerHTML);
  cleaned.set(result?.description, html);
  return html;
}

export const rowImage = (tableUuid: string, rowId: string): string =>
  resultOf(tableUuid, rowId)?.img ?? "icons/svg/aura.svg";
