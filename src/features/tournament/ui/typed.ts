import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { allCoins, ENGLISH, ownTongue, readStake, SETUP_DEFAULTS } from "../../../rulesets/lite/for-features.ts";
import type { Amount } from "../rules/payments.ts";

/** Coins as people type them, or null for none. `field` is the language key that names them. */
export const readCoins = (
  typed: string | undefined,
  field: string,
  coin = SETUP_DEFAULTS.coin,
): Amount | Refusal | null => readStake(typed ?? "", coin, allCoins(), ownTongue(), field);

/** As a macro gives them, which means the same in every language. */
export const readGivenCoins = (given: number | string | undefined, field: string): Amount | Refusal | null =>
  readStake(`${given ?? ""}`, SETUP_DEFAULTS.coin, allCoins(), ENGLISH, field);

export function readSomeCoins(typed: string, field: string, coin?: string): Amount | Refusal {
  const coins = readCoins(typed, field, coin) ?? refuse("bets.refusal.blank", { terms: { field } });
  return isRefusal(coins) ? coins : { amount: coins.amount, coin: coins.coin };
}

export const usualLimit = (): string => game.settings.get(MODULE_ID, "betLimit");

export const readLimit = (typed = usualLimit()): Amount | Refusal => readSomeCoins(typed, "bets.limit");
