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

/** How a language writes an amount of coins. Its words are in lower case. */
export interface Tongue {
  /** What separates thousands. The other of the two marks is a decimal point, and is refused. */
  thousands: "," | ".";
  /** Words that say nothing, such as "and". */
  fillers: string[];
  none: string[];
  /** Each coin's names, besides those on the sheet. */
  names: Record<string, string[]>;
}

/** Macros are read in this, whoever runs them. */
export const ENGLISH: Tongue = {
  thousands: ",",
  fillers: ["and", "piece", "pieces", "coin", "coins"],
  none: ["none"],
  names: { pp: ["platinum"], gp: ["gold"], ep: ["electrum"], sp: ["silver"], cp: ["copper"] },
};

/** A number, with or without separators between its thousands, and the words after it. */
const pileIn = ({ thousands }: Tongue): RegExp =>
  new RegExp(String.raw`(\d{1,3}(?:[${thousands} ]\d{3})+(?!\d)|\d+)(\D*)`, "g");

/** "Gold pieces, and" comes to "gold". */
const wordsOf = (text: string, { fillers }: Tongue): string[] =>
  text
    .toLowerCase()
    .split(/[\s.,;+&]+/)
    .filter((word) => word && !fillers.includes(word));

const singular = (word: string): string => word.replace(/s$/, "");

/** A whole name wins, and the sheet's before the language's. Otherwise part of one will do ("plat", "dragons"), where only one coin has it. */
function coinCalled(words: string[], coins: NamedCoin[], tongue: Tongue): NamedCoin | undefined {
  const isTyped = (name: string): boolean => singular(wordsOf(name, tongue).join()) === singular(words.join());
  const whole = (["name", "coin", "label"] as const).flatMap((key) => coins.filter((coin) => isTyped(coin[key])));
  const spoken = coins.find(({ coin }) => tongue.names[coin]?.some(isTyped));
  const partly = coins.filter(({ label }) =>
    words.every((word) => wordsOf(label, tongue).some((each) => each.startsWith(singular(word) || word))),
  );
  return whole[0] ?? spoken ?? (partly.length === 1 ? partly[0] : undefined);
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
  tongue = ENGLISH,
  field = "lite.setup.stake",
): Amount | Refusal | null {
  const cleaned = typed.trim().replace(/^\+\s*/, "");
  if (/^(0*|-)$/.test(cleaned) || tongue.none.includes(cleaned.toLowerCase())) return null;
  const about = { terms: { field }, data: { typed: cleaned.slice(0, 24), ...STAKE_RANGE } };
  if (cleaned.length > LONGEST_STAKE || /^[-−–]\s*\d/.test(cleaned)) return refuse("refusal.outOfRange", about);
  const parts = [...cleaned.matchAll(pileIn(tongue))];
  if (parts[0]?.index !== 0) return refuse("refusal.notWhole", about);

  const piles: (NamedCoin & Amount)[] = [];
  for (const [, digits = "", rest = ""] of parts) {
    const words = wordsOf(rest, tongue);
    if (words.length === 0 && parts.length > 1) return refuse("refusal.notWhole", about);
    const coin = words.length > 0 ? coinCalled(words, coins, tongue) : coins.find((each) => each.coin === picked);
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
