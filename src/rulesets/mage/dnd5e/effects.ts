import type { ChangeOf } from "../../../engine/changes.ts";
import type { Duel } from "../../../engine/record.ts";
import type { Text } from "../../../engine/text.ts";
import type { Handler } from "../../../platform/dnd5e/number-changes.ts";
import { blocked } from "../../../platform/dnd5e/receipts.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { derivedId, orElse, withTimeout } from "../../../platform/foundry/writes.ts";
import { traitsOf, type RowEffect } from "../rules/row-effects.ts";
import { mechanicOf } from "../rules/rows.ts";
import { hasRowData } from "./copies.ts";
import { effectData } from "./effect-data.ts";
import { titleOf } from "./tables.ts";
import { activeRowsOf, flagOf, type RowFlag } from "./active-rows.ts";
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

/** The rows of a change that their holder has since spent, or lost. */
export function usedUp({ target: who, add }: ChangeOf<"effect">): Text[] {
  const actor = actorOf(who);
  const held = (actor?.effects.contents ?? []).map((each) => flagOf(each)?.mechanic);
  const spent = activeRowsOf(actor, true).map(({ mechanic }) => mechanic);
  return add
    .filter(({ mechanic }) => !held.includes(mechanic) || spent.includes(mechanic))
    .map((row) => ({ key: "since.row", who, data: { row: titleOf(row) } }));
}

const isTimed = (flag: RowFlag): boolean => mechanicOf(flag).kind !== "scars";

/** Any sheet may be a copy of a member's. A token's own actor is costly to build, so its stored data is asked first. */
function everyHolder({ scene }: Duel): Map<Actor.Implementation | null, string> {
  const tokens = game.scenes.contents
    .flatMap((each) => each.tokens.contents)
    .filter((token) => token.parent?.id === scene || hasRowData(token._source.delta));
  return new Map([
    ...game.actors.map((actor) => [actor, actor.uuid] as const),
    ...tokens.map(({ actor, uuid }) => [actor, uuid] as const),
  ]);
}

export async function sweep(duel: Duel, only?: string[]): Promise<Text[]> {
  const holders = only?.map((who) => [actorOf(who), who] as const) ?? [...everyHolder(duel)];
  const goes = (flag: RowFlag): boolean => flag.duel === duel.id && isTimed(flag);
  return (await Promise.all(holders.map(([actor, who]) => remove(actor, who, goes)))).flat();
}

const attemptIn = (id: string): number => Number(id.split("/")[1]);

/** Takes from a copy that has just arrived the timed rows whose exchange is over. The others go with the next sweep. */
export async function sweepCopy(actor: Actor.Implementation, duels: Duel[]): Promise<void> {
  await remove(actor, "", (flag) => {
    const duel = duels.find(({ id }) => id === flag.duel);
    const isCurrent = duel?.hasEffects && attemptIn(flag.stamp) >= attemptIn(duel.latest?.play.id ?? "");
    return isTimed(flag) && !isCurrent;
  });
}
