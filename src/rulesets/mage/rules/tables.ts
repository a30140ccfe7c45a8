import * as v from "valibot";
import { clamp, WholeSchema } from "../../../engine/numbers.ts";
import { roll, type Script } from "../../../engine/script.ts";
import { mechanicOf, type Mechanic, type TableKind } from "./rows.ts";

const RowSchema = v.object({
  id: v.string(),
  /** Empty for a row in the words that it shipped with, which each reader gets in their own language. */
  name: v.string(),
  low: WholeSchema,
  high: WholeSchema,
  /** The row's flag, such as "buff-14". */
  mechanic: v.nullable(v.string()),
});
export type Row = v.InferOutput<typeof RowSchema>;

/** Its rows are in ascending order, with no gaps. */
const TableSchema = v.object({ uuid: v.string(), formula: v.string(), rows: v.array(RowSchema) });
export type Table = v.InferOutput<typeof TableSchema>;

export const TablesSchema = v.object({ buff: TableSchema, debuff: TableSchema });
export type Tables = v.InferOutput<typeof TablesSchema>;

const NO_TABLE: Table = { uuid: "", formula: "", rows: [] };

/** Nothing is rolled on a table with no rows. */
export const NO_TABLES: Tables = { buff: NO_TABLE, debuff: NO_TABLE };

export interface TableRoll {
  rolled: number;
  modifier: number;
  /** The sum, clamped to the table. */
  total: number;
  row: Row;
}

/** A whole result: the rolls that counted, and the distinct rows that they give. */
export interface TableResult {
  rolls: TableRoll[];
  rows: Row[];
}

const MAX_REROLLS = 100;

export const modifierOn = (kind: TableKind, slotLevel: number): number => (kind === "buff" ? slotLevel : -slotLevel);

export const hasMechanic = (rows: readonly Row[], kind: Mechanic["kind"]): boolean =>
  rows.some((row) => mechanicOf(row).kind === kind);

export const distinctRows = (rows: readonly Row[]): Row[] => [
  ...new Map(rows.map((row) => [row.mechanic ?? row.id, row])).values(),
];

export function lookUp({ rows }: Table, rolled: number, modifier: number): TableRoll | null {
  const total = clamp(Math.floor(rolled + modifier), { min: rows[0]?.low ?? 0, max: rows.at(-1)?.high ?? 0 });
  const row = rows.find(({ high }) => total <= high);
  return row ? { rolled, modifier, total, row } : null;
}

/** Rolls one whole result, rerolling the rows that `avoid` names. */
export function* rollResult(
  key: string,
  table: Table,
  modifier: number,
  avoid: (row: Row) => boolean = () => false,
): Script<TableResult> {
  function* rollAvoiding(part: number, unwanted: (row: Row) => boolean): Script<TableRoll[]> {
    for (let reroll = 0; reroll <= MAX_REROLLS; reroll++) {
      const found = lookUp(table, (yield* roll(`${key}/${part}/${reroll}`, table.formula)).total, modifier);
      if (found && !unwanted(found.row)) return [found];
    }
    return [];
  }
  const doubles = (row: Row): boolean => mechanicOf(row).kind === "twoRows";
  const rolls = yield* rollAvoiding(0, avoid);
  if (rolls.some(({ row }) => doubles(row))) {
    for (const part of [1, 2]) rolls.push(...(yield* rollAvoiding(part, (row) => doubles(row) || avoid(row))));
  }
  return { rolls, rows: distinctRows(rolls.map(({ row }) => row).filter((row) => !doubles(row))) };
}
