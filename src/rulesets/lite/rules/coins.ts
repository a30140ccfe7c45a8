/** A number for each kind of coin, such as `{ gp: 12, sp: 5 }`. */
export type Coins = Record<string, number>;

export interface Purse {
  coins: Coins;
  /** What each kind is worth, as a whole number. A kind that cannot be exchanged is worth 0. */
  worth: Coins;
}

/** Coins of one kind that enter a purse, or leave it when `by` is negative. */
export interface Payment {
  coin: string;
  by: number;
}

/** Exchange rates that need finer parts of the smallest coin than this are rounded. */
const FINEST_PART = 100;

/** Takes how many of each coin make one of the standard coin, and gives each a whole worth. */
export function worthsOf(rates: Coins): Coins {
  const most = Math.max(...Object.values(rates));
  const worths = Object.entries(rates).map(([coin, rate]) => [coin, rate > 0 ? most / rate : 0] as const);
  const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-6;
  let parts = 1;
  while (parts < FINEST_PART && !worths.every(([, worth]) => isWhole(worth * parts))) parts++;
  return Object.fromEntries(worths.map(([coin, worth]) => [coin, Math.round(worth * parts)]));
}

/** Kinds of coin with their worth, from the largest down. */
type Falling = [kind: string, worth: number][];

/** As many large coins as still let the rest come out exactly. */
function exactly(value: number, [largest, ...smaller]: Falling): Coins | null {
  if (value === 0) return {};
  if (!largest) return null;
  const [kind, worth] = largest;
  const most = Math.floor(value / worth);
  for (let count = most; count >= (smaller.length > 0 ? 0 : most); count--) {
    const rest = exactly(value - count * worth, smaller);
    if (rest) return count > 0 ? { [kind]: count, ...rest } : rest;
  }
  return null;
}

/** Few tables want electrum, where smaller coins can stand for it. Less than the smallest coin may be left over. */
function changeFor(value: number, falling: Falling): Coins {
  const wanted = falling.filter(
    ([kind, worth]) => kind !== "ep" || !falling.some(([, each]) => each < worth && worth % each === 0),
  );
  for (let given = value; ; given--) {
    const change = exactly(given, wanted);
    if (change) return change;
  }
}

/** How each pile changes, with change made where needed. Null when the purse is too short. */
export function pilesMoved({ coins, worth }: Purse, { coin, by }: Payment): Coins | null {
  const unit = worth[coin];
  if (unit === undefined) return null;
  if ((coins[coin] ?? 0) + by >= 0) return { [coin]: by };

  const rising = Object.entries(worth)
    .filter(([, value]) => value > 0)
    .sort(([, first], [, second]) => first - second);
  const falling = rising.toReversed();
  const moved: Coins = {};
  let due = -by * unit;
  // Breaking one large coin disturbs a purse less than counting out many small ones.
  const larger = rising.filter(([, value]) => value >= unit);
  for (const [kind, value] of [...larger, ...falling.filter(([, each]) => each < unit)]) {
    const count = Math.min(coins[kind] ?? 0, Math.ceil(due / value));
    if (count <= 0) continue;
    moved[kind] = -count;
    due -= count * value;
  }
  if (due > 0 || unit === 0) return null;
  for (const [kind, count] of Object.entries(changeFor(-due, falling))) moved[kind] = (moved[kind] ?? 0) + count;
  return moved;
}

/** Undoes a payment: with the very coins where the purse still has them, otherwise with their value. */
export function pilesMovedBack(purse: Purse, { coin, by }: Payment, moved: Coins): Coins | null {
  const piles = Object.entries(moved);
  return piles.every(([kind, count]) => (purse.coins[kind] ?? 0) >= count)
    ? Object.fromEntries(piles.map(([kind, count]) => [kind, -count]))
    : pilesMoved(purse, { coin, by: -by });
}

/** The piles that a payment touches, as they are afterwards. */
export const pilesAfter = ({ coins }: Purse, moved: Coins): Coins =>
  Object.fromEntries(Object.entries(moved).map(([kind, count]) => [kind, (coins[kind] ?? 0) + count]));

export interface LiteChanges {
  /** `who` is the token that messages name, since `target` is its actor. */
  coins: { who: string; coin: string; by: number };
}

declare module "../../../engine/changes.ts" {
  interface ChangeKinds extends LiteChanges {}
}
