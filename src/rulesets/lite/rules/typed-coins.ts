import { readWhole, sum } from "../../../engine/numbers.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";

export const STAKE_RANGE = { min: 1, max: 1_000_000 };
const LONGEST_STAKE = 100;

export interface NamedCoin {
  coin: string;
  /** Its abbreviation, and its name in full. */
  name: string;
  label: string;
  /** As in a purse. */
  worth: number;
}

export interface Amount {
  amount: number;
  coin: string;
}

/** A number, with or without separators between its thousands, and the words after it. */
const PILE = /(\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+)(\D*)/g;
const NO_STAKE = /^(0*|none|-)$/;

/** "Gold pieces, and" comes to "gold". */
const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s.,;+&]+/)
    .filter((word) => !/^(|and|pieces?|coins?)$/.test(word));

const singular = (word: string): string => word.replace(/s$/, "");

/** A whole name wins. Otherwise part of one will do ("plat", "dragons"), where only one coin has it. */
function coinCalled(words: string[], coins: NamedCoin[]): NamedCoin | undefined {
  const whole = (["name", "coin", "label"] as const).flatMap((key) =>
    coins.filter((coin) => singular(wordsOf(coin[key]).join()) === singular(words.join())),
  );
  const partly = coins.filter(({ label }) =>
    words.every((word) => wordsOf(label).some((each) => each.startsWith(singular(word) || word))),
  );
  return whole[0] ?? (partly.length === 1 ? partly[0] : undefined);
}

/** Several piles count as one, in the largest coin that is no larger than any of them and leaves nothing over. */
function asOnePile(piles: (NamedCoin & Amount)[], coins: NamedCoin[]): Amount | undefined {
  const [first] = piles;
  if (first && piles.every(({ coin }) => coin === first.coin)) {
    return { amount: sum(piles.map(({ amount }) => amount)), coin: first.coin };
  }
  const value = sum(piles.map(({ amount, worth }) => amount * worth));
  const least = Math.min(...piles.map(({ worth }) => worth));
  const unit = [...piles, ...coins]
    .toSorted((one, another) => another.worth - one.worth)
    .find(({ worth }) => worth <= least && value % worth === 0);
  return unit && { amount: value / unit.worth, coin: unit.coin };
}

/**
 * Reads coins as people type them: "1,000", "10 gold", "10 gp.", "5 gp 3 sp". A bare number is in the coin `picked`.
 * Blank or "0" is none. `field` is the language key that names what was typed.
 */
export function readStake(
  typed: string,
  picked: string,
  coins: NamedCoin[],
  field = "lite.setup.stake",
): Amount | Refusal | null {
  const cleaned = typed.trim().replace(/^\+\s*/, "");
  if (NO_STAKE.test(cleaned.toLowerCase())) return null;
  const about = { terms: { field }, data: { typed: cleaned.slice(0, 24), ...STAKE_RANGE } };
  if (cleaned.length > LONGEST_STAKE || /^[-−–]\s*\d/.test(cleaned)) return refuse("refusal.outOfRange", about);
  const parts = [...cleaned.matchAll(PILE)];
  if (parts[0]?.index !== 0) return refuse("refusal.notWhole", about);

  const piles: (NamedCoin & Amount)[] = [];
  for (const [, digits = "", rest = ""] of parts) {
    const words = wordsOf(rest);
    if (words.length === 0 && parts.length > 1) return refuse("refusal.notWhole", about);
    const coin = words.length > 0 ? coinCalled(words, coins) : coins.find((each) => each.coin === picked);
    if (!coin) return refuse("lite.refusal.noSuchCoin", { data: { coin: (words.join(" ") || picked).slice(0, 24) } });
    const amount = Number(digits.replace(/\D/g, ""));
    if (amount > 0) piles.push({ ...coin, amount });
  }
  if (piles.length === 0) return null;
  const pile = asOnePile(piles, coins);
  if (!pile) return refuse("coins.unmixable", about);
  const amount = readWhole(pile.amount, field, STAKE_RANGE);
  return isRefusal(amount) ? refuse("refusal.outOfRange", about) : pile;
}
