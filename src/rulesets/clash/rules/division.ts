import { readWhole, sum } from "../../../engine/numbers.ts";
import type { Script } from "../../../engine/script.ts";
import { isRefusal, refuse, type Refusal, type Text } from "../../../engine/text.ts";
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
  const problemWith = (typed: string): Text | null => {
    const read = readShares(typed, total, count);
    return isRefusal(read) ? read.refused : null;
  };
  const prompt = { key: "clash.divide", who: divider, data: { total } };
  const evenly = { value: even.join(";"), label: { key: "clash.evenly" } };
  const shares = readShares(yield* askOwner(DIVISION, prompt, [evenly], problemWith), total, count);
  return isRefusal(shares) ? even : shares;
}
