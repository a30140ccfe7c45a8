import type { Change } from "../../../engine/changes.ts";
import type { Script } from "../../../engine/script.ts";
import type { Seat } from "../../../engine/seats.ts";
import { rowsOf, type Draw } from "./draws.ts";
import { traitsOf } from "./row-effects.ts";
import { mechanicOf } from "./rows.ts";
import { spill, type Battle, type Dealt, type Spilled } from "./spill.ts";
import { rollResult, type Row } from "./tables.ts";

/** A member can neither roll for itself again nor touch its duelist's slots. */
const rerolled = (row: Row): boolean => !!traitsOf(row)?.ownRoll || ["refund", "toll"].includes(mechanicOf(row).kind);

/** The rolls that members make for themselves, for the turns that have just begun. */
export function* rollOwnRows(
  key: string,
  turns: { who: string; seat: Seat }[],
  draws: readonly Draw[],
  battle: Battle,
): Script<Spilled[]> {
  const dealt = new Map<string, Dealt>();
  const spent: Change[] = [];
  for (const [index, { who, seat }] of turns.entries()) {
    for (const source of rowsOf(draws, seat)) {
      const kind = traitsOf(source)?.ownRoll;
      if (!kind) continue;
      spent.push({ kind: "effect", target: who, add: [], remove: [source.mechanic ?? ""] });
      const table = battle.exchange.tables[kind];
      if (table.rows.every(rerolled)) continue;
      for (const row of (yield* rollResult(`${key}/${index}/${kind}`, table, 0, rerolled)).rows) {
        const name = `${seat}/${row.mechanic ?? row.id}`;
        const members = [...new Set(dealt.get(name)?.members).add(who)];
        dealt.set(name, { seat, row, members, personal: true });
      }
    }
  }
  return yield* spill(key, [...dealt.values()], spent, battle);
}
