import * as v from "valibot";
import type { Change } from "../../../engine/changes.ts";
import { apply, look, lookAgain, type Script } from "../../../engine/script.ts";
import { bySeat, other, type BySeat, type Seat } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import { arcs, blindingSaves, hurt, scatter, type Consequences, type Battlefield } from "./battlefield.ts";
import { describe, type RowEffect } from "./row-effects.ts";
import { landingOrder, mechanicOf } from "./rows.ts";
import type { Exchange } from "./snapshot.ts";
import type { Row } from "./tables.ts";

/** A row on its way to some members of one side. */
export interface Dealt {
  seat: Seat;
  row: Row;
  members: string[];
  /** Rolled by these members for themselves, rather than by their duelist. */
  personal: boolean;
}

/** A line with a `who` tells of that creature alone. */
export type Spilled = Dealt & { lines: Text[] };

export interface Battle {
  exchange: Exchange;
  sides: BySeat<string[]>;
  battlefield: Battlefield;
}

/** One write for all of a creature's effects and one for all of its damage, however many rows reach it. */
function merged(changes: Change[]): Change[] {
  const merging = new Map<string | number, Change>();
  for (const [index, change] of changes.entries()) {
    const key = change.kind === "effect" || change.kind === "damage" ? change.kind + change.target : index;
    const first = merging.get(key);
    if (first?.kind === "damage" && change.kind === "damage") {
      merging.set(key, { ...first, parts: [...first.parts, ...change.parts] });
    } else if (first?.kind === "effect" && change.kind === "effect") {
      merging.set(key, { ...first, add: [...first.add, ...change.add], remove: [...first.remove, ...change.remove] });
    } else merging.set(key, change);
  }
  return [...merging.values()];
}

function* reach(
  key: string,
  dealt: Dealt,
  pending: Change[],
  { exchange, sides, battlefield }: Battle,
): Script<Consequences> {
  const { seat, row, members } = dealt;
  const { slot, mod, dc, creature } = exchange.duelists[seat];
  const mechanic = mechanicOf(row);
  const rowEffect: RowEffect = { mechanic: row.mechanic ?? "", name: row.name, seat, level: slot.level, dc };
  const value = Math.max(0, slot.level + mod);
  const give = (targets: string[], given: RowEffect): Change[] =>
    targets.map((target) => ({ kind: "effect", target, add: [given], remove: [] }));
  const each = (make: (target: string) => Change): Consequences => ({
    changes: value > 0 ? members.map(make) : [],
    lines: [{ key: `spill.${mechanic.kind}`, data: { value, level: slot.level, mod } }],
  });

  switch (mechanic.kind) {
    case "text":
    case "twoRows":
    case "refund":
    case "toll":
      return { changes: [], lines: [] };
    case "tempHp":
      return each((target) => ({ kind: "tempHp", target, value }));
    case "backlash":
      return each((target) => hurt(target, value, mechanic.type));
    case "scars":
    case "timed": {
      const consequences = { changes: give(members, rowEffect), lines: [describe(rowEffect)] };
      if ("foes" in mechanic && mechanic.foes && !dealt.personal) {
        const handed = { mechanic: mechanic.foes, seat: other(seat), level: slot.level, dc };
        consequences.changes.push(...give(sides[other(seat)], handed));
        consequences.lines.push({ key: `spill.${mechanic.foes}` });
      }
      return consequences;
    }
    case "scatter":
      return yield* scatter(key, members, mechanic.feet, pending, battlefield);
    case "arc": {
      const candidates = sides[mechanic.at === "foe" ? other(seat) : seat];
      const consequences = yield* arcs(key, members, candidates, mechanic, slot.level, battlefield);
      return consequences.lines.length > 0 ? consequences : { changes: [], lines: [{ key: "spill.noArc" }] };
    }
    case "blindingSave":
      return yield* blindingSaves(key, members, rowEffect, creature, battlefield);
  }
}

/**
 * The rows reach the members. `alongside` are changes that may be written together with the first of them.
 * Writing pauses only where a row must read what an earlier one did: arcs follow teleports, and saves follow effects.
 */
export function* spill(key: string, rows: Dealt[], alongside: Change[], battle: Battle): Script<Spilled[]> {
  const { sides, battlefield } = battle;
  const fallen = yield* look(`${key}/fallen`, v.array(v.string()), () =>
    [...new Set(rows.flatMap(({ members }) => members))].filter((who) => !battlefield.isUp(who)),
  );
  const fallenSince = (play: string): string[] =>
    [...sides.a, ...sides.b].filter((who) => !battlefield.isUp(who) && !battlefield.wasFelledBy(who, play));

  const spilled: Spilled[] = [];
  let pending = alongside;
  let paused = false;
  for (const each of rows.toSorted((one, another) => landingOrder(one.row) - landingOrder(another.row))) {
    const rowKey = `${key}/${each.seat}/${each.row.mechanic}`;
    const down = [...fallen, ...(yield* lookAgain(`${rowKey}/fallen`, v.array(v.string()), fallenSince, []))];
    const stillUp = (members: string[]): string[] => members.filter((who) => !down.includes(who));
    const now = { ...battle, sides: bySeat((seat) => stillUp(sides[seat])) };
    const dealt = { ...each, members: stillUp(each.members) };
    const { kind } = mechanicOf(dealt.row);
    const reads = kind === "blindingSave" || (kind === "arc" && pending.some((change) => change.kind === "move"));
    if (reads && dealt.members.length > 0 && !paused) {
      yield* apply(`${key}/early`, merged(pending));
      pending = [];
      paused = true;
    }
    const { changes, lines } = yield* reach(rowKey, dealt, pending, now);
    pending = [...pending, ...changes];
    spilled.push({ ...dealt, lines });
  }
  yield* apply(key, merged(pending));
  return spilled;
}
