import type { Stamp } from "../../engine/ports.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { withTimeout } from "../foundry/writes.ts";
import type { ChangeOf } from "../../engine/changes.ts";
import type { Text } from "../../engine/text.ts";
import { hitPointsOf, maxUses, type Creature5e, type Uses } from "./actor.ts";
import { entriesOf } from "./damage.ts";
import { blocked, numberAt, receiptFor, receiptUpdate, revertNumbers, writeNumbers } from "./receipts.ts";
import { fellSince, HP, resized, TEMP_HP } from "./restoring.ts";

/** Makes and takes back one kind of change. Both may be repeated, and return why something could not be done. */
export interface Handler<Change> {
  apply(actor: Creature5e, change: Change, stamp: Stamp): Promise<Text[]>;
  revert(actor: Creature5e, change: Change, stamp: Stamp): Promise<Text[]>;
}

/** Hands damage to dnd5e. `amend` may edit the one update that it is about to make. */
async function deal(
  actor: Creature5e,
  { parts, magical, caster, attack }: ChangeOf<"damage">,
  stamp: Stamp,
  amend: (updates: Record<string, unknown>, amount: number) => void,
): Promise<void> {
  // Registered now, so that it runs after other modules' hooks and sees what they leave.
  const hook = Hooks.on("dnd5e.preApplyDamage", (_actor, amount, updates, options) => {
    if (options[MODULE_ID] === stamp.id) amend(updates, amount);
  });
  const damages = entriesOf({ parts, magical });
  await withTimeout(
    actor.applyDamage(damages, { [MODULE_ID]: stamp.id, spellCaster: caster, spellAttack: attack }),
  ).finally(() => Hooks.off("dnd5e.preApplyDamage", hook));
}

type HitPoints = Record<typeof HP | typeof TEMP_HP, number>;

const hitPointsIn = (actor: Creature5e, updates: Record<string, unknown> = {}): HitPoints => ({
  [HP]: Number(updates[HP] ?? numberAt(actor, HP)),
  [TEMP_HP]: Number(updates[TEMP_HP] ?? numberAt(actor, TEMP_HP)),
});

/** The hit points tell what other modules made of dnd5e's `amount`, unless they stop at 0. */
function takenBetween(before: HitPoints, after: HitPoints, amount: number): number {
  const lost = before[HP] + before[TEMP_HP] - after[HP] - after[TEMP_HP];
  return Math.max(lost, after[HP] > 0 ? 0 : amount);
}

const staysDown = (who: string): Text[] => [{ key: "correction.stayedDown", who }];

/** Puts damage in the place of other damage, in one write, so that less of it tests no concentration. */
async function resize(actor: Creature5e, change: ChangeOf<"damage">, stamp: Stamp, replaced: string): Promise<Text[]> {
  const now = (path: string): number => numberAt(actor, path);
  const steps = receiptFor(actor, { id: replaced })?.changed;
  if (steps) {
    await deal(actor, change, stamp, (updates, amount) => {
      const taken = takenBetween(hitPointsIn(actor), hitPointsIn(actor, updates), amount);
      const { values, before, after } = resized(steps, taken, now, hitPointsOf(actor)?.max ?? 0);
      Object.assign(updates, values, receiptUpdate(actor, stamp, after, { before, taken }));
    });
  }
  const receipt = receiptFor(actor, stamp);
  // With neither receipt this is another sheet, which is told when the first damage is taken back.
  if (!receipt) return steps ? blocked(change.target) : [];
  return fellSince(receipt.changed, now) ? staysDown(change.target) : [];
}

export const damage: Handler<ChangeOf<"damage">> = {
  async apply(actor, change, stamp) {
    if (stamp.replaces) return resize(actor, change, stamp, stamp.replaces);
    if (receiptFor(actor, stamp)) return [];
    let before = hitPointsIn(actor);
    let planned = before;
    let amount = 0;
    const receiptUpTo = (after: HitPoints): Record<string, unknown> =>
      receiptUpdate(actor, stamp, after, { before, taken: takenBetween(before, after, amount) });
    await deal(actor, change, stamp, (updates, calculated) => {
      [before, planned, amount] = [hitPointsIn(actor), hitPointsIn(actor, updates), calculated];
      Object.assign(updates, receiptUpTo(planned));
    });
    // Another module may have altered the update after that, or have made its own. Undo needs what was really lost.
    const after = hitPointsIn(actor);
    const noted = receiptFor(actor, stamp) ? planned : before;
    if (after[HP] !== noted[HP] || after[TEMP_HP] !== noted[TEMP_HP])
      await withTimeout(actor.update(receiptUpTo(after)));
    return receiptFor(actor, stamp) ? [] : blocked(change.target);
  },
  async revert(actor, { target }, stamp) {
    const maxOf = (path: string): number => (path === HP ? (hitPointsOf(actor)?.max ?? 0) : Infinity);
    const failures = await revertNumbers(actor, stamp, target, maxOf);
    const fellShort = failures.length > 0 && !receiptFor(actor, stamp);
    return fellShort && numberAt(actor, HP) === 0 ? staysDown(target) : failures;
  },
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
