import type { DamagePart } from "../../../engine/changes.ts";
import { sum } from "../../../engine/numbers.ts";
import type { Spell } from "./spell.ts";

/** Whether a spell rolls its parts: as damage, as a pool, or beside the condition that is its point. */
export const rollsDice = ({ kind, defence, parts }: Spell): boolean =>
  kind === "damage" || defence === "pool" || (kind === "hostile" && parts.some(({ always }) => always));

export const totalOf = (parts: DamagePart[]): number => sum(parts.map(({ value }) => value));

/** One part for each type, the largest first. dnd5e would halve two parts of one type separately. */
export function byType(parts: DamagePart[]): DamagePart[] {
  return [...new Set(parts.map(({ type }) => type))]
    .map((type) => ({ type, value: totalOf(parts.filter((part) => part.type === type)) }))
    .sort((first, second) => second.value - first.value);
}

/** The same mix of types at another total. The largest type takes what rounding leaves over. */
export function resized(parts: DamagePart[], total: number): DamagePart[] {
  const before = totalOf(parts) || 1;
  const [largest, ...rest] = byType(parts).map(({ type, value }) => ({
    type,
    value: Math.floor((value * total) / before),
  }));
  return [{ type: largest?.type ?? "", value: total - totalOf(rest) }, ...rest];
}
