import { decide, rulableOption, type Decision, type Script } from "../../../engine/script.ts";
import type { Seat } from "../../../engine/seats.ts";
import { subjectOf } from "../../../engine/text.ts";
import type { MageStance } from "./basics.ts";
import { mechanicOf, TABLE_KINDS, type TableKind } from "./rows.ts";
import type { Exchange } from "./snapshot.ts";
import { distinctRows, modifierOn, rollResult, type Row, type TableResult } from "./tables.ts";

/** What one duelist rolled on one table. */
export interface Draw {
  seat: Seat;
  kind: TableKind;
  results: TableResult[];
  /** The index of the result kept; null while its duelist is still picking. */
  kept: number | null;
  rows: Row[];
}

export const PICKING_STANCE: Record<TableKind, MageStance> = { buff: "tricky", debuff: "shield" };

export const pickKey = ({ seat, kind }: Pick<Draw, "seat" | "kind">): string => `keep/${seat}/${kind}`;

export const rowsOf = (draws: readonly Draw[], seat: Seat): Row[] =>
  draws.filter((draw) => draw.seat === seat).flatMap((draw) => draw.rows);

const signature = ({ rows }: TableResult): string => String(rows.map(({ id }) => id).toSorted());

export function* rollDraws({ duelists, tables }: Exchange, seat: Seat): Script<Draw[]> {
  const { stance, slot } = duelists[seat];
  const draws: Draw[] = [];
  for (const kind of TABLE_KINDS.filter((each) => tables[each].rows.length > 0)) {
    const results: TableResult[] = [];
    for (const index of stance === PICKING_STANCE[kind] ? [0, 1] : [0]) {
      results.push(yield* rollResult(`${seat}/${kind}/${index}`, tables[kind], modifierOn(kind, slot.level)));
    }
    draws.push({ seat, kind, results, kept: new Set(results.map(signature)).size > 1 ? null : 0, rows: [] });
  }
  return draws;
}

const pickDecision = (draw: Draw, duelists: Exchange["duelists"]): Decision => ({
  key: pickKey(draw),
  asks: { seat: draw.seat },
  prompt: { key: `mage.keep.${draw.kind}`, ...subjectOf(duelists, draw.seat) },
  options: draw.results.map(({ rows }, index) => ({
    value: String(index),
    label: { key: "common.verbatim", data: { text: rows.map(({ name }) => name).join(" + ") } },
  })),
});

export function* keepDraws({ duelists, tables }: Exchange, draws: readonly Draw[]): Script<Draw[]> {
  const picks = yield* decide(draws.filter(({ kept }) => kept === null).map((draw) => pickDecision(draw, duelists)));
  const settled: Draw[] = [];
  for (const draw of draws) {
    const kept = draw.kept ?? Number(picks[pickKey(draw)]);
    const swaps = tables[draw.kind].rows.filter((row) => mechanicOf(row).kind !== "twoRows");
    const options = swaps.map(({ id, low, name }) => ({
      value: id,
      label: { key: "common.verbatim", data: { text: `${low}. ${name}` } },
    }));
    const label = { key: `overrule.row.${draw.kind}`, ...subjectOf(duelists, draw.seat) };
    const rows: Row[] = [];
    for (const [index, row] of (draw.results[kept]?.rows ?? []).entries()) {
      const id = yield* rulableOption(`row/${draw.seat}/${draw.kind}/${index}`, label, row.id, options);
      rows.push(swaps.find((swap) => swap.id === id) ?? row);
    }
    settled.push({ ...draw, kept, rows: distinctRows(rows) });
  }
  return settled;
}
