import * as v from "valibot";
import type { Hit } from "../duel/types.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { RowEffectSchema, traitsOf, type ActiveRow } from "../rules/row-effects.ts";
import { targetsIn } from "../../../platform/dnd5e/versions.ts";
import { causeOf } from "./cause.ts";

const FlagSchema = v.object({ ...RowEffectSchema.entries, duel: v.string(), stamp: v.string() });
export type RowFlag = v.InferOutput<typeof FlagSchema>;

/** A roll's own note of the effects that it met, and of the turn that it was made in. */
const TagSchema = v.object({ [MODULE_ID]: v.object({ keys: v.array(v.string()), turn: v.number() }) });

const RECENT_MESSAGES = 100;

export function flagOf(effect: ActiveEffect.Implementation): RowFlag | null {
  const flag = effect.flags[MODULE_ID]?.row;
  return flag && v.is(FlagSchema, flag) ? flag : null;
}

export const tagOf = ({ options }: Roll): { keys: string[]; turn: number } =>
  // Every roll in the world comes here, and a failed check is slow, as it builds a report.
  MODULE_ID in options && v.is(TagSchema, options) ? options[MODULE_ID] : { keys: [], turn: 0 };

const messagesThatMet = (key: string): ChatMessage.Implementation[] =>
  game.messages.contents
    .slice(-RECENT_MESSAGES)
    .filter(({ rolls }) => rolls.some((roll) => tagOf(roll).keys.includes(key)));

const isBy = ({ author }: ChatMessage.Implementation, actor: Actor.Implementation | null | undefined): boolean =>
  !!author && !!actor?.testUserPermission(author, "OWNER");

export const isOneUse = ({ traits }: ActiveRow): boolean => !!traits.once || traits.power?.kind === "surge";

/** The chat log says at once, on every screen, that an effect is spent. Its deletion can then wait for the driver. */
const isSpent = (row: ActiveRow, actor: Actor.Implementation): boolean =>
  isOneUse(row) &&
  messagesThatMet(row.key).some(
    (message) => isBy(message, actor) || targetsIn(message).some((target) => target.actor === actor.uuid),
  );

export function activeRowsOf(actor: Actor.Implementation | null | undefined, spent = false): ActiveRow[] {
  return (actor?.effects.contents ?? []).flatMap((effect) => {
    const flag = flagOf(effect);
    const traits = flag && traitsOf(flag);
    if (!actor || !traits || !effect.active) return [];
    const row = { ...flag, traits, key: `${effect.uuid}|${flag.stamp}` };
    return isSpent(row, actor) === spent ? row : [];
  });
}

/** dnd5e stores no verdict, so this is its cards' rule: a critical hits, a fumble misses, and so does total cover. */
export function hitsOn(who: string, row: ActiveRow): Hit[] {
  return messagesThatMet(row.key).flatMap((message) => {
    const { id, rolls, speaker } = message;
    const roll: (Roll & { isCritical?: boolean; isFumble?: boolean }) | undefined = rolls.find((each) =>
      tagOf(each).keys.includes(row.key),
    );
    const ac = targetsIn(message).find(({ actor }) => actor === actorOf(who)?.uuid)?.ac ?? null;
    const by = causeOf(message)?.by;
    if (!id || !roll || ac === null || !by || !isBy(message, by)) return [];
    if (!roll.isCritical && (roll.isFumble || (roll.total ?? 0) < ac)) return [];
    const tokens = game.scenes.get(speaker.scene ?? "")?.tokens;
    const token = tokens?.get(speaker.token ?? "") ?? tokens?.find(({ actor }) => actor === by);
    return token ? { id, attacker: token.uuid, turn: tagOf(roll).turn } : [];
  });
}
