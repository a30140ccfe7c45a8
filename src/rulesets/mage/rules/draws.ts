import { decide, rulableOption, type Decision, type Script } from "../../../engine/script.ts";
import type { Seat } from "../../../engine/seats.ts";
import { subjectOf, type Text } from "../../../engine/text.ts";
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

/** A text whose placeholders are filled with the names of rows. */
function naming(key: string, rows: Record<string, Row>, data: Text["data"] = {}): Text {
  const terms: Text["terms"] = {};
  const names: Text["data"] = {};
  for (const [place, { name, mechanic }] of Object.entries(rows)) {
    if (name) names[place] = name;
    else terms[place] = `effect.name.${mechanic}`;
  }
  return { key, data: { ...data, ...names }, terms };
}

function resultLabel([first, second]: Row[]): Text {
  if (!first) return { key: "common.verbatim", data: { text: "" } };
  return second ? naming("shipped.both", { first, second }) : naming("common.verbatim", { text: first });
}

const pickDecision = (draw: Draw, duelists: Exchange["duelists"]): Decision => ({
  key: pickKey(draw),
  asks: { seat: draw.seat },
  prompt: { key: `mage.keep.${draw.kind}`, ...subjectOf(duelists, draw.seat) },
  options: draw.results.map(({ rows }, index) => ({
    value: String(index),
    label: resultLabel(rows),
  })),
});

export function* keepDraws({ duelists, tables }: Exchange, draws: readonly Draw[]): Script<Draw[]> {
  const picks = yield* decide(draws.filter(({ kept }) => kept === null).map((draw) => pickDecision(draw, duelists)));
  const settled: Draw[] = [];
  for (const draw of draws) {
    const kept = draw.kept ?? Number(picks[pickKey(draw)]);
    const swaps = tables[draw.kind].rows.filter((row) => mechanicOf(row).kind !== "twoRows");
    const options = swaps.map((row) => ({
      value: row.id,
      label: naming("shipped.numbered", { row }, { number: row.low }),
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
