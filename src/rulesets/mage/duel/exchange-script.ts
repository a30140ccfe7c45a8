import * as v from "valibot";
import type { Change } from "../../../engine/changes.ts";
import { playExchange, type ExchangeOutcome } from "../rules/exchange.ts";
import { rowsOf } from "../rules/draws.ts";
import { damageOf } from "../rules/house.ts";
import { rollOwnRows } from "../rules/own-rolls.ts";
import { usePower } from "../rules/powers.ts";
import { spill } from "../rules/spill.ts";
import { distinctRows } from "../rules/tables.ts";
import { approval, look, show, type Script } from "../../../engine/script.ts";
import { bySeat, bySeatSchema, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { isUp } from "./duelists.ts";
import type { ExchangeInput, ExchangeReport, MageInput, MageTypes, MageWorld } from "./types.ts";

function duelistChanges(input: ExchangeInput, { costs, harm }: ExchangeOutcome, seat: Seat): Change[] {
  const { creature: target, pools, slot, madeFor = 0 } = input.exchange.duelists[seat];
  const changes: Change[] = [];
  const value = harm[seat].total;
  const parts = [{ value, type: damageOf(input.exchange).type }];
  if (value > 0 && input.kept[seat].hp === null) changes.push({ kind: "damage", target, parts, magical: true });
  const pointItem = input.pointItems?.[seat];
  const points = (costs[seat].pools[0]?.points?.left ?? 0) - (pools[0]?.points?.left ?? 0);
  if (pointItem && points !== 0) changes.push({ kind: "uses", target, item: pointItem, by: points });
  for (const [index, { key, left }] of (input.kept[seat].pools || pointItem ? [] : pools).entries()) {
    const made = Number(madeFor > 0 && key === slot.key);
    const by = (costs[seat].pools[index]?.left ?? left) - left + made;
    if (by !== 0) changes.push({ kind: "slot", target, slot: key, by });
  }
  const item = input.sorceryItems[seat];
  const sorcery = madeFor + (costs[seat].toll === "points" ? slot.level : 0);
  if (item && sorcery > 0) changes.push({ kind: "uses", target, item, by: -sorcery });
  return changes;
}

function* count({ exchange }: ExchangeInput, { harm }: ExchangeOutcome, world: MageWorld): Script<BySeat<number>> {
  const { type } = damageOf(exchange);
  return yield* look(
    "counted",
    bySeatSchema(v.number()),
    () => bySeat((seat) => world.field.wouldTake(exchange.duelists[seat].creature, harm[seat].total, type)),
    bySeat((seat) => `${harm[seat].total}`),
  );
}

function* exchangeScript(input: ExchangeInput, world: MageWorld): Script<ExchangeReport, ExchangeReport> {
  const { exchange, members, turns, sides = members } = input;
  const played = yield* playExchange(exchange);
  const outcome = { ...played, counted: input.resisted ? yield* count(input, played, world) : undefined };
  yield* show(outcome);
  yield* approval();

  const battlefield = { ...world.field, isUp: (who: string) => isUp(who, world) };
  const rows = SEATS.flatMap((seat) =>
    distinctRows(rowsOf(outcome.draws, seat)).map((row) => ({ seat, row, members: members[seat], personal: false })),
  );
  const costs = SEATS.flatMap((seat) => duelistChanges(input, outcome, seat));
  const spilled = yield* spill("rows", rows, costs, { exchange, sides: members, battlefield });
  const down = yield* look(
    "down",
    bySeatSchema(v.boolean()),
    () =>
      bySeat((seat) => {
        const { hp } = input.kept[seat];
        if (hp !== null) return hp <= (outcome.counted?.[seat] ?? outcome.harm[seat].total);
        const { creature } = exchange.duelists[seat];
        return world.creature(creature)?.hp?.value === 0 && !world.field.isInForm(creature);
      }),
    bySeat((seat) => `${outcome.harm[seat].total}`),
  );
  const report = { ...outcome, down, spilled };
  yield* show(report);

  for (const [index, places] of turns.entries()) {
    const begun = SEATS.flatMap((seat) => places[seat].map((place) => ({ who: members[seat][place] ?? "", seat })));
    spilled.push(...(yield* rollOwnRows(`turn/${index}`, begun, outcome.draws, { exchange, sides, battlefield })));
  }
  return report;
}

export function* mageScript(input: MageInput, world: MageWorld): Script<MageTypes["report"], MageTypes["report"]> {
  return input.type === "power" ? { lines: yield* usePower(input, world.field) } : yield* exchangeScript(input, world);
}
