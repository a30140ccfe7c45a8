import { sum } from "../../../engine/numbers.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import type { Table } from "./tables.ts";

/** An exchange stores both tables and every die rolled on them. */
const TABLE_LIMITS = { rows: 200, dice: 20, formulaCharacters: 60 };

/** Plain dice and arithmetic, keeping or dropping dice at most: exploding and rerolling dice need not end. */
const PLAIN_FORMULA = /^(?:\s|[-+*/()]|(?<![)\d])\d*d\d+(?:[kd][hl]?\d*)?(?![\dd])|\d+(?![\dd]))+$/i;

/** A total that is infinite or inexact could not be stored. */
const UNBOUNDED = /\d{7}|\/(?!\s*[1-9]\d*(?![\dd]))/i;

const countDice = (formula: string): number =>
  sum([...formula.matchAll(/(\d*)d\d+(?:[kd][hl]?\d*)?/gi)].map(([, count]) => Number(count || 1)));

/** Why a table, whose rows are in ascending order, cannot be rolled in a duel. */
export function checkTable(
  name: string,
  { formula, rows }: Table,
  parses: (formula: string) => boolean,
): Refusal | null {
  const report = (key: string, data: Record<string, string | number> = {}): Refusal =>
    refuse(`tables.${key}`, { data: { table: name, ...data } });
  if (rows.length === 0) return report("empty");
  if (rows.length > TABLE_LIMITS.rows) return report("tooLong", { max: TABLE_LIMITS.rows });
  const shown = formula.slice(0, TABLE_LIMITS.formulaCharacters);
  const isPlain = shown === formula && PLAIN_FORMULA.test(formula) && !UNBOUNDED.test(formula);
  if (!isPlain || countDice(formula) > TABLE_LIMITS.dice || !parses(formula)) {
    return report("formula", { formula: shown, max: TABLE_LIMITS.dice });
  }
  for (const [index, { low, name: second }] of rows.entries()) {
    const before = rows[index - 1];
    if (before && low <= before.high) return report("overlap", { total: low, first: before.name, second });
    if (before && low > before.high + 1) return report("gap", { total: before.high + 1 });
  }
  return null;
}
