import * as v from "valibot";
import type { Change } from "../../rules/changes.ts";
import { playExchange, type ExchangeOutcome } from "../../rules/mage/exchange.ts";
import { apply, look, show, type Script } from "../../rules/script.ts";
import { bySeat, bySeatSchema, SEATS, type Seat } from "../../rules/seats.ts";
import type { ExchangeInput, ExchangeReport, MageWorld } from "./types.ts";

function duelistChanges(input: ExchangeInput, { costs, harm }: ExchangeOutcome, seat: Seat): Change[] {
  const { creature: target, pools, slot } = input.exchange.duelists[seat];
  const changes: Change[] = [];
  const value = harm[seat].total;
  if (value > 0) changes.push({ kind: "damage", target, parts: [{ value, type: "force" }], magical: true });
  for (const [index, { key, left }] of (input.kept[seat].pools ? [] : pools).entries()) {
    const by = (costs[seat].pools[index]?.left ?? left) - left;
    if (by !== 0) changes.push({ kind: "slot", target, slot: key, by });
  }
  const item = input.sorceryItems[seat];
  if (item && costs[seat].toll === "points") changes.push({ kind: "uses", target, item, by: -slot.level });
  return changes;
}

export function* exchangeScript(input: ExchangeInput, world: MageWorld): Script<ExchangeReport, ExchangeReport> {
  const outcome = yield* playExchange(input.exchange);
  yield* show(outcome);
  yield* apply(
    "duelists",
    SEATS.flatMap((seat) => duelistChanges(input, outcome, seat)),
  );
  const down = yield* look("down", bySeatSchema(v.boolean()), () =>
    bySeat((seat) => {
      const { hp } = input.kept[seat];
      if (hp !== null) return hp <= outcome.harm[seat].total;
      return world.creature(input.exchange.duelists[seat].creature)?.hp?.value === 0;
    }),
  );
  return { ...outcome, down };
}
