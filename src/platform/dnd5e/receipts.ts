import * as v from "valibot";
import { clamp } from "../../engine/numbers.ts";
import type { Stamp } from "../../engine/ports.ts";
import type { Text } from "../../engine/text.ts";
import { actorOf } from "../foundry/creatures.ts";
import { listIn } from "../foundry/lists.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { storedPlayIds } from "../foundry/store.ts";
import { withTimeout } from "../foundry/writes.ts";
import type { Item5e, Updatable } from "./actor.ts";

const ReceiptSchema = v.object({
  id: v.string(),
  play: v.string(),
  changed: v.array(v.object({ path: v.string(), from: v.number(), to: v.number() })),
});
type Receipt = v.InferOutput<typeof ReceiptSchema>;

/** An actor or an item. */
export type Holder = Updatable & Pick<Item5e, "flags">;

const RECEIPTS = `flags.${MODULE_ID}.receipts`;

const receiptsOf = (holder: object): Receipt[] => listIn(ReceiptSchema, foundry.utils.getProperty(holder, RECEIPTS));

export const receiptFor = (holder: object, stamp: Stamp): Receipt | undefined =>
  receiptsOf(holder).find(({ id }) => id === stamp.id);

/** A prepared item's activities are a collection, which a path cannot enter. Their stored data is a plain object. */
export const numberAt = (holder: Holder, path: string): number =>
  Number(foundry.utils.getProperty(holder, path) ?? foundry.utils.getProperty(holder, `_source.${path}`) ?? 0);

const otherReceipts = (holder: Holder, stamp: Stamp): Receipt[] =>
  receiptsOf(holder).filter(({ id, play }) => id !== stamp.id && storedPlayIds().has(play));

/** The flag to write in the same update as `values`, so that a change and its proof land together or not at all. */
export function receiptUpdate(
  holder: Holder,
  stamp: Stamp,
  values: Record<string, number>,
  before: Record<string, number> = {},
): Record<string, Receipt[]> {
  const changed = Object.entries(values)
    .map(([path, to]) => ({ path, from: before[path] ?? numberAt(holder, path), to }))
    .filter(({ from, to }) => from !== to);
  return { [RECEIPTS]: [...otherReceipts(holder, stamp), { id: stamp.id, play: stamp.play, changed }] };
}

export const blocked = (who: string): Text[] => [{ key: "change.blocked", who }];

/** Sets numbers by path, once. Check `receiptFor` first where the values depend on what the sheet holds now. */
export async function writeNumbers(
  holder: Holder,
  stamp: Stamp,
  who: string,
  values: Record<string, number>,
): Promise<Text[]> {
  if (!receiptFor(holder, stamp))
    await withTimeout(holder.update({ ...values, ...receiptUpdate(holder, stamp, values) }));
  return receiptFor(holder, stamp) ? [] : blocked(who);
}

/** Whether a change was made to this holder, even if it has since been taken back. */
export const hasMet = (holder: object, stamp: Stamp): boolean =>
  receiptsOf(holder).some(({ id }) => `${id}/`.startsWith(`${stamp.id}/`));

/**
 * Sets numbers by path and drops the receipt, in one update. A stub stays where a second try, after a reload, would
 * otherwise tell another story: when the numbers fell short, or when only the receipt led to this holder.
 */
export async function writeBack(
  holder: Holder,
  stamp: Stamp,
  who: string,
  values: Record<string, number>,
  whole = true,
): Promise<Text[]> {
  const stub = { id: `${stamp.id}/${whole ? "whole" : "short"}`, play: stamp.play, changed: [] };
  const update = { ...values, [RECEIPTS]: otherReceipts(holder, stamp).concat(whole && actorOf(who) ? [] : stub) };
  await withTimeout(holder.update(update, { dnd5e: { concentrationCheck: false } }));
  return receiptFor(holder, stamp) ? blocked(who) : [];
}

/** Reverses the differences in a receipt, so that whatever came later stays. `maxOf` gives a path's ceiling. */
export async function revertNumbers(
  holder: Holder,
  stamp: Stamp,
  who: string,
  maxOf: (path: string) => number = () => Infinity,
): Promise<Text[]> {
  const shortfall = { ...stamp, id: `${stamp.id}/short` };
  const told = (): Text[] => (receiptFor(holder, shortfall) ? [{ key: "change.partlyRestored", who }] : []);
  const receipt = receiptFor(holder, stamp);
  if (!receipt) return told();
  const update: Record<string, number> = {};
  let whole = true;
  for (const { path, from, to } of receipt.changed) {
    const wanted = numberAt(holder, path) + from - to;
    update[path] = clamp(wanted, { min: 0, max: Math.max(from, maxOf(path)) });
    whole &&= update[path] === wanted;
  }
  const failures = await writeBack(holder, stamp, who, update, whole);
  return failures.length > 0 ? failures : told();
}
