import type { ChangeOf } from "../../../engine/changes.ts";
import type { Duel } from "../../../engine/record.ts";
import type { Text } from "../../../engine/text.ts";
import type { Handler } from "../../../platform/dnd5e/number-changes.ts";
import { blocked } from "../../../platform/dnd5e/receipts.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { derivedId, orElse, withTimeout } from "../../../platform/foundry/writes.ts";
import { traitsOf, type RowEffect } from "../rules/row-effects.ts";
import { mechanicOf } from "../rules/rows.ts";
import { effectData } from "./effect-data.ts";
import { flagOf, type RowFlag } from "./active-rows.ts";
import { SCARS_ID } from "./scars.ts";

/** One id for a row in a duel, so that neither a repeated write nor a row that comes up twice doubles it. */
const idFor = (duel: string, mechanic: string): string =>
  mechanicOf({ mechanic }).kind === "scars" ? SCARS_ID : derivedId(duel + mechanic);

async function remove(
  actor: Actor.Implementation | null,
  who: string,
  test: (flag: RowFlag) => boolean,
): Promise<Text[]> {
  const left = (): string[] =>
    (actor?.effects.contents ?? []).flatMap((effect) => {
      const flag = flagOf(effect);
      return (flag && test(flag) && effect.id) || [];
    });
  await orElse(async () => {
    if (actor && left().length > 0) await withTimeout(actor.deleteEmbeddedDocuments("ActiveEffect", left()));
  }, undefined);
  return left().length > 0 ? [{ key: "effect.stuck", who, code: "leftBehind" }] : [];
}

export const effect: Handler<ChangeOf<"effect">> = {
  async apply(creature, change, { duel, id: stamp }) {
    const { target: who } = change;
    const actor = actorOf(who);
    // A roll spends the one-use rows of every duel.
    const goes = (flag: RowFlag): boolean =>
      change.remove.includes(flag.mechanic) && (flag.duel === duel || !!traitsOf(flag)?.once);
    const failures = await remove(actor, who, goes);
    const wanted = new Map(change.add.map((rowEffect) => [idFor(duel, rowEffect.mechanic), rowEffect]));
    const missing = (): RowEffect[] =>
      [...wanted].flatMap(([id, rowEffect]) => (actor?.effects.has(id) ? [] : rowEffect));
    if (!actor || missing().length === 0) return failures;
    const data = missing().map((rowEffect) => ({
      _id: idFor(duel, rowEffect.mechanic),
      ...effectData({ ...rowEffect, duel, stamp }, actor, creature),
    }));
    await withTimeout(actor.createEmbeddedDocuments("ActiveEffect", data, { keepId: true }));
    return missing().length > 0 ? [...failures, ...blocked(who)] : failures;
  },
  revert: (_creature, { target, add }, stamp) =>
    remove(
      actorOf(target),
      target,
      (flag) => flag.stamp === stamp.id && add.some(({ mechanic }) => mechanic === flag.mechanic),
    ),
};

/** Looks beyond the sides, for members who have left them and for copies of their tokens. */
export async function sweep(duel: Duel): Promise<Text[]> {
  const scenes = new Set([duel.scene, ...(JSON.stringify(duel.setup).match(/(?<=Scene\.)\w+/g) ?? [])]);
  const tokens = [...scenes].flatMap((id) => game.scenes.get(id ?? "")?.tokens.contents ?? []);
  const holders = new Map([
    ...game.actors.map((actor) => [actor, actor.uuid] as const),
    ...tokens.flatMap(({ actor, uuid }) => (actor ? [[actor, uuid] as const] : [])),
  ]);
  const isTimed = (flag: RowFlag): boolean => flag.duel === duel.id && mechanicOf(flag).kind !== "scars";
  return (await Promise.all([...holders].map(([actor, who]) => remove(actor, who, isTimed)))).flat();
}
