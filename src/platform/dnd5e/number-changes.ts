import type { Stamp } from "../../engine/ports.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { withTimeout } from "../foundry/writes.ts";
import type { ChangeOf } from "../../engine/changes.ts";
import type { Text } from "../../engine/text.ts";
import { hitPointsOf, maxUses, type Creature5e, type Uses } from "./actor.ts";
import { blocked, numberAt, receiptFor, receiptUpdate, revertNumbers, writeNumbers } from "./receipts.ts";

/** Makes and takes back one kind of change. Both may be repeated, and return why something could not be done. */
export interface Handler<Change> {
  apply(actor: Creature5e, change: Change, stamp: Stamp): Promise<Text[]>;
  revert(actor: Creature5e, change: Change, stamp: Stamp): Promise<Text[]>;
}

export const HP = "system.attributes.hp.value";
export const TEMP_HP = "system.attributes.hp.temp";

export const damage: Handler<ChangeOf<"damage">> = {
  async apply(actor, { target, parts, magical, caster, attack }, stamp) {
    if (receiptFor(actor, stamp)) return [];
    const read = (): Record<string, number> => ({ [HP]: numberAt(actor, HP), [TEMP_HP]: numberAt(actor, TEMP_HP) });
    let before = read();
    let planned = before;
    // Registered now, so that it runs after other modules' hooks and records what they leave.
    const hook = Hooks.on("dnd5e.preApplyDamage", (_actor, _amount, updates, options) => {
      if (options[MODULE_ID] !== stamp.id) return;
      before = read();
      planned = Object.fromEntries(Object.entries(before).map(([path, now]) => [path, Number(updates[path] ?? now)]));
      Object.assign(updates, receiptUpdate(actor, stamp, planned));
    });
    const damages = parts.map((part) => ({ ...part, properties: new Set(magical ? ["mgc"] : []) }));
    await withTimeout(
      actor.applyDamage(damages, { [MODULE_ID]: stamp.id, spellCaster: caster, spellAttack: attack }),
    ).finally(() => Hooks.off("dnd5e.preApplyDamage", hook));
    // Another module may have altered the update after that, or have made its own. Undo needs what was really lost.
    const after = read();
    const noted = receiptFor(actor, stamp) ? planned : before;
    if (after[HP] !== noted[HP] || after[TEMP_HP] !== noted[TEMP_HP]) {
      await withTimeout(actor.update(receiptUpdate(actor, stamp, after, before)));
    }
    return receiptFor(actor, stamp) ? [] : blocked(target);
  },
  revert: (actor, { target }, stamp) =>
    revertNumbers(actor, stamp, target, (path) => (path === HP ? (hitPointsOf(actor)?.max ?? 0) : Infinity)),
};

export const tempHp: Handler<ChangeOf<"tempHp">> = {
  // `applyTempHP` has the same rule, but no way to carry a receipt.
  apply: (actor, { target, value }, stamp) =>
    writeNumbers(actor, stamp, target, { [TEMP_HP]: Math.max(value, actor.system.attributes.hp.temp ?? 0) }),
  revert: (actor, { target }, stamp) => revertNumbers(actor, stamp, target),
};

export const slot: Handler<ChangeOf<"slot">> = {
  async apply(actor, { target, slot: key, by }, stamp) {
    if (receiptFor(actor, stamp)) return [];
    const left = (actor.system.spells[key]?.value ?? 0) + by;
    if (left < 0) return [{ key: "change.slotGone", who: target }];
    return writeNumbers(actor, stamp, target, { [`system.spells.${key}.value`]: left });
  },
  revert: (actor, { target, slot: key }, stamp) =>
    revertNumbers(actor, stamp, target, () => actor.system.spells[key]?.max ?? 0),
};

function usesAt(actor: Creature5e, { item, activity }: ChangeOf<"uses">): Uses | undefined {
  const system = actor.items.get(item)?.system;
  return (activity ? system?.activities?.get(activity) : system)?.uses;
}

export const uses: Handler<ChangeOf<"uses">> = {
  async apply(actor, change, stamp) {
    const item = actor.items.get(change.item);
    if (item && receiptFor(item, stamp)) return [];
    const pool = usesAt(actor, change);
    if (!item || !pool || pool.value + change.by < 0) return [{ key: "change.usesGone", who: change.target }];
    const path = `system.${change.activity ? `activities.${change.activity}.` : ""}uses.spent`;
    return writeNumbers(item, stamp, change.target, { [path]: Math.max(0, pool.spent - change.by) });
  },
  async revert(actor, change, stamp) {
    const item = actor.items.get(change.item);
    if (!item) return [{ key: "change.partlyRestored", who: change.target }];
    return revertNumbers(item, stamp, change.target, () => maxUses(usesAt(actor, change)));
  },
};
