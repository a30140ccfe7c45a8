import * as v from "valibot";
import type { Stamp } from "../../engine/ports.ts";
import type { Text } from "../../engine/text.ts";
import { listIn } from "../foundry/lists.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { storedPlayIds } from "../foundry/store.ts";
import { withTimeout } from "../foundry/writes.ts";
import type { Item5e, Updatable } from "./actor.ts";
import { restored } from "./restoring.ts";

const ReceiptSchema = v.object({
  id: v.string(),
  play: v.string(),
  /** The uuid of the sheet that it was written on. A duplicate of that sheet has a copy of the receipt. */
  on: v.optional(v.string()),
  changed: v.array(v.object({ path: v.string(), from: v.number(), to: v.number() })),
  /** What damage came to after the creature's defences, though it may have had fewer hit points to lose. */
  taken: v.optional(v.number()),
});
export type Receipt = v.InferOutput<typeof ReceiptSchema>;

/** An actor or an item. */
export type Holder = Updatable & Pick<Item5e, "flags">;

export const RECEIPTS = `flags.${MODULE_ID}.receipts`;

export const receiptsOf = (holder: object): Receipt[] =>
  listIn(ReceiptSchema, foundry.utils.getProperty(holder, RECEIPTS));

export const receiptFor = (holder: object, stamp: Pick<Stamp, "id">): Receipt | undefined =>
  receiptsOf(holder).find(({ id }) => id === stamp.id);

/** A prepared item's activities are a collection, which a path cannot enter. Their stored data is a plain object. */
export const numberAt = (holder: Holder, path: string): number =>
  Number(foundry.utils.getProperty(holder, path) ?? foundry.utils.getProperty(holder, `_source.${path}`) ?? 0);

const otherReceipts = (holder: Holder, stamp: Stamp): Receipt[] =>
  receiptsOf(holder).filter(({ id, play }) => id !== stamp.id && storedPlayIds().has(play));

const uuidOf = (holder: object): string => String(foundry.utils.getProperty(holder, "uuid"));

/** What stays of a receipt once its change is taken back, so that a second try, after a reload, tells the same story. */
const stubOf = (holder: Holder, id: string, play: string, whole: boolean): Receipt => ({
  id: `${id}/${whole ? "whole" : "short"}`,
  play,
  on: uuidOf(holder),
  changed: [],
});

/** The flag to write in the same update as `values`, so that a change and its proof land together or not at all. */
export function receiptUpdate(
  holder: Holder,
  stamp: Stamp,
  values: Record<string, number>,
  { before = {}, taken }: { before?: Record<string, number>; taken?: number } = {},
): Record<string, Receipt[]> {
  const changed = Object.entries(values)
    .map(([path, to]) => ({ path, from: before[path] ?? numberAt(holder, path), to }))
    .filter(({ from, to }) => from !== to);
  const { id, play, replaces } = stamp;
  const others = otherReceipts(holder, stamp).map((each) =>
    each.id === replaces ? stubOf(holder, replaces, play, true) : each,
  );
  return { [RECEIPTS]: [...others, { id, play, on: uuidOf(holder), changed, ...(taken !== undefined && { taken }) }] };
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

const tracesOf = (holder: object, stamp: Pick<Stamp, "id">): Receipt[] =>
  receiptsOf(holder).filter(({ id }) => `${id}/`.startsWith(`${stamp.id}/`));

/** Whether a change was made to this holder, or to one that it is a copy of, even if it has since been taken back. */
export const hasMet = (holder: object, stamp: Pick<Stamp, "id">): boolean => tracesOf(holder, stamp).length > 0;

/** The same, but never for a copy. Format 1's receipts do not name their sheet, so Foundry's note of a copy must do. */
export const wasMadeOn = (holder: object, stamp: Stamp, actor: object): boolean =>
  tracesOf(holder, stamp).some(({ on }) =>
    on ? on === uuidOf(holder) : !foundry.utils.getProperty(actor, "_stats.duplicateSource"),
  );

/** Sets numbers by path and turns the receipt into a stub, in one update. */
export async function writeBack(
  holder: Holder,
  stamp: Stamp,
  who: string,
  values: Record<string, number | boolean>,
  whole = true,
): Promise<Text[]> {
  const update = {
    ...values,
    [RECEIPTS]: [...otherReceipts(holder, stamp), stubOf(holder, stamp.id, stamp.play, whole)],
  };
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
  const receipt = receiptFor(holder, stamp);
  if (receipt) {
    const { values, whole } = restored(receipt.changed, (path) => numberAt(holder, path), maxOf);
    const failures = await writeBack(holder, stamp, who, values, whole);
    if (failures.length > 0) return failures;
  }
  return receiptFor(holder, { id: `${stamp.id}/short` }) ? [{ key: "change.partlyRestored", who }] : [];
}
