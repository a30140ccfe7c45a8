import type { TableKind } from "../../src/rulesets/mage/rules/rows.ts";
import type { Row, Table } from "../../src/rulesets/mage/rules/tables.ts";

/** The tables as shipped, without their wording: row N has the mechanic "buff-N" or "debuff-N". */
export function plainTable(kind: TableKind): Table {
  const rows = Array.from({ length: 20 }, (_, index): Row => {
    const id = `${kind}-${index + 1}`;
    return { id, name: id, low: index + 1, high: index + 1, mechanic: id };
  });
  return { uuid: kind, formula: "1d20", rows };
}
