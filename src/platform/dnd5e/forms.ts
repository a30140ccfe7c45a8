import type { Change } from "../../engine/changes.ts";
import type { Stamp } from "../../engine/ports.ts";
import { dealtBy } from "../../engine/taken.ts";
import type { Text } from "../../engine/text.ts";
import { actorOf } from "../foundry/creatures.ts";
import { asCreature } from "./actor.ts";
import { hasMet } from "./receipts.ts";

/** A linked token that transforms gets a copy of its sheet, receipts and all, so a change can be on both. */
export function sheetsBearing(change: Change): string[] {
  const form = actorOf(change.target);
  const originalId = asCreature(form)?.flags.dnd5e?.originalActor;
  const original = typeof originalId === "string" ? game.actors.get(originalId) : undefined;
  if (!original || form?.isToken || change.kind === "move") return [change.target];
  const bearing = [original.uuid, change.target].filter(
    (uuid) => change.kind !== "uses" || actorOf(uuid)?.items.has(change.item),
  );
  return bearing.length > 0 ? bearing : [change.target];
}

/** When a form ends, dnd5e carries some of its numbers back and drops its receipts. Says what that leaves undone. */
export function leftOnOtherSheet(change: Change, stamp: Stamp): Text | null {
  const { kind, target: who } = change;
  if (!stamp.landed || (kind !== "damage" && kind !== "tempHp" && kind !== "slot")) return null;
  const sheets = sheetsBearing(change).map(actorOf);
  if (sheets.some((sheet) => !sheet || hasMet(sheet, stamp))) return null;
  const value = kind === "damage" ? dealtBy(change) : 0;
  return { key: `correction.otherSheet.${kind}`, who, data: { value } };
}
