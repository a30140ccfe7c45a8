/** A number for each kind of coin, such as `{ gp: 12, sp: 5 }`. */
export type Coins = Record<string, number>;

export interface Purse {
  coins: Coins;
  /** What each kind is worth in the smallest one. A kind that cannot be exchanged is worth 0. */
  worth: Coins;
}

/** Coins of one kind that enter a purse, or leave it when `by` is negative. */
export interface Payment {
  coin: string;
  by: number;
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
  // Change comes in decimal coins, since few tables want electrum.
  for (const [kind, value] of falling.filter(([, each]) => /^10*$/.test(String(each)))) {
    const count = Math.floor(-due / value);
    if (count > 0) moved[kind] = (moved[kind] ?? 0) + count;
    due += count * value;
  }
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
