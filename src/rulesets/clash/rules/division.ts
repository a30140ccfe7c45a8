import { readWhole, sum } from "../../../engine/numbers.ts";
import type { Script } from "../../../engine/script.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { askOwner } from "./ask.ts";

export const DIVISION = "division";

export const evenShares = (total: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => Math.floor(total / count) + Number(index < total % count));

/** Reads one share for each loser, separated by semicolons. An empty share is 0. */
export function readShares(typed: string, total: number, count: number): number[] | Refusal {
  const shares: number[] = [];
  for (const each of typed.split(";", count + 1)) {
    const share = readWhole(each.trim() || 0, "clash.share", { min: 0, max: total });
    if (isRefusal(share)) return share;
    shares.push(share);
  }
  if (shares.length !== count) return refuse("clash.refusal.shareCount", { data: { count } });
  return sum(shares) === total ? shares : refuse("clash.refusal.shareSum", { data: { sum: sum(shares), total } });
}

export function* divide(divider: string, total: number, count: number): Script<number[]> {
  const even = evenShares(total, count);
  if (count === 1) return even;
  const read = (typed: string): number[] | Refusal => readShares(typed, total, count);
  const shares = read(
    yield* askOwner(
      DIVISION,
      { key: "clash.divide", who: divider, data: { total } },
      [{ value: even.join(";"), label: { key: "clash.evenly" } }],
      (typed) => [read(typed)].find(isRefusal)?.refused ?? null,
    ),
  );
  return isRefusal(shares) ? even : shares;
}
