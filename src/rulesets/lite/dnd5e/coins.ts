import type { ChangeOf } from "../../../engine/changes.ts";
import { pilesAfter, pilesMoved, pilesMovedBack, worthsOf, type Coins, type Purse } from "../rules/coins.ts";
import type { NamedCoin } from "../rules/typed-coins.ts";
import type { Text } from "../../../engine/text.ts";
import { isTransformed, type Creature5e } from "../../../platform/dnd5e/actor.ts";
import { coinName } from "../../../platform/dnd5e/globals.ts";
import type { Handler } from "../../../platform/dnd5e/number-changes.ts";
import { receiptFor, writeBack, writeNumbers } from "../../../platform/dnd5e/receipts.ts";

const PILE = "system.currency.";

const worths = (): Coins =>
  worthsOf(
    Object.fromEntries(Object.entries(CONFIG.DND5E.currencies).map(([coin, each]) => [coin, each?.conversion ?? 0])),
  );

export const allCoins = (): NamedCoin[] =>
  Object.entries(worths()).map(([coin, worth]) => ({
    coin,
    name: coinName(coin),
    label: CONFIG.DND5E.currencies[coin]?.label ?? coin,
    worth,
  }));

export const purseOf = (actor: Creature5e): Purse => ({ coins: actor.system.currency, worth: worths() });

const byPath = (purse: Purse, moved: Coins): Coins =>
  Object.fromEntries(Object.entries(pilesAfter(purse, moved)).map(([coin, count]) => [PILE + coin, count]));

const failure = (key: string, { who, coin, by }: ChangeOf<"coins">): Text[] => [
  { key: `lite.failure.${key}`, who, data: { coin, amount: Math.abs(by) } },
];

export const coins: Handler<ChangeOf<"coins">> = {
  async apply(actor, change, stamp) {
    if (receiptFor(actor, stamp)) return [];
    if (isTransformed(actor)) return failure("transformed", change);
    const purse = purseOf(actor);
    const moved = pilesMoved(purse, change);
    return moved ? writeNumbers(actor, stamp, change.who, byPath(purse, moved)) : failure("short", change);
  },
  async revert(actor, change, stamp) {
    const changed = receiptFor(actor, stamp)?.changed;
    if (!changed) return [];
    const purse = purseOf(actor);
    const moved = Object.fromEntries(changed.map(({ path, from, to }) => [path.slice(PILE.length), to - from]));
    const back = pilesMovedBack(purse, change, moved);
    return back ? writeBack(actor, stamp, change.who, byPath(purse, back)) : failure("spent", change);
  },
};
