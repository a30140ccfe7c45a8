import type { MageStance } from "../rules/basics.ts";
import { PICKING_STANCE } from "../rules/draws.ts";
import { mechanicOf, TABLE_KINDS } from "../rules/rows.ts";
import { lookUp, modifierOn, type Row, type Table, type Tables } from "../rules/tables.ts";
import { sum } from "../../../engine/numbers.ts";
import {
  combine,
  exactly,
  formulaDistribution,
  gather,
  higherOfTwo,
  type Distribution,
} from "../../../engine/odds/distribution.ts";

/** What a row is worth to the duelist who rolled it. */
type Measure = (row: Row) => number;

/** A formula that is more than a sum of dice is taken to reach each row in proportion to its range. */
function rollsOn({ formula, rows }: Table): Distribution {
  const range = sum(rows.map(({ low, high }) => high - low + 1));
  return (
    formulaDistribution(formula) ?? gather(rows.map(({ low, high }) => [(low + high) / 2, (high - low + 1) / range]))
  );
}

/** The worth of one whole result. A row that comes up twice is counted twice, which only the worth of a side feels. */
function resultDistribution(table: Table, modifier: number, measure: Measure): Distribution {
  const singles = [...rollsOn(table)].flatMap(([rolled, chance]) => {
    const row = lookUp(table, rolled, modifier)?.row;
    return row && mechanicOf(row).kind !== "twoRows" ? [[measure(row), chance] as const] : [];
  });
  const single = sum(singles.map(([, chance]) => chance));
  if (single === 0) return exactly(0);
  const further = gather(singles.map(([worth, chance]) => [worth, chance / single]));
  const pairs = [...combine(further, further)].map(([worth, chance]) => [worth, chance * (1 - single)] as const);
  return gather([...singles, ...pairs]);
}

/** The worth of the rows kept from both tables at one slot level, for a duelist who keeps the better of two. */
export function keptDistributions(
  tables: Tables,
  level: number,
  measure: Measure,
): (stance: MageStance) => Distribution[] {
  const results = TABLE_KINDS.map(
    (kind) => [kind, resultDistribution(tables[kind], modifierOn(kind, level), measure)] as const,
  );
  return (stance) => results.map(([kind, result]) => (stance === PICKING_STANCE[kind] ? higherOfTwo(result) : result));
}
