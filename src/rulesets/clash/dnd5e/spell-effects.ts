import type { SpellEffect } from "../rules/spell.ts";
import type { Condition, Erratum } from "./erratum.ts";
import { isEffect, type SpellActivity, type SpellItem } from "./shapes.ts";

/** dnd5e 6 can name an effect in a compendium. Until that has loaded, it goes by its spell's name. */
function effectAt(uuid: string, name: string): { name: string; statuses: Iterable<string> } {
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  if (isEffect(found)) return found;
  void foundry.utils.fromUuid(uuid);
  return { name, statuses: [] };
}

function fromSheet(item: SpellItem, profiles: NonNullable<SpellActivity["effects"]>, level: number): SpellEffect[] {
  return profiles.flatMap(({ _id, uuid, level: range }) => {
    const effect = uuid ? effectAt(uuid, item.name) : item.effects.get(_id);
    const applies = level >= (range?.min ?? 0) && level <= (range?.max ?? level);
    return effect && applies ? [{ id: uuid || _id, name: effect.name, statuses: [...effect.statuses] }] : [];
  });
}

/** The condition that an effect's id stands for. Null for the id of an effect on a sheet. */
export function conditionIn(id: string): Condition | null {
  const [prefix, status = "", seconds] = id.split(":");
  return prefix === "status" ? { status, seconds: Number(seconds) || undefined } : null;
}

export function statusOf(id: string): { name: string; img: string } | null {
  const found = CONFIG.statusEffects.find((each) => each.id === id);
  return found ? { name: game.i18n.localize(found.name), img: found.img ?? "" } : null;
}

/** The effects that a casting can bring, with the conditions that its sheet lacks. */
export function effectsOf(item: SpellItem, activity: SpellActivity, erratum: Erratum, level: number): SpellEffect[] {
  const { when = {}, conditions = [], slays, anyEffect } = erratum;
  const profiles = anyEffect ? item.effects.contents.map(({ id }) => ({ _id: id })) : (activity.effects ?? []);
  const own = fromSheet(item, profiles, level).flatMap((effect) =>
    when[effect.id] === null ? [] : [{ ...effect, ...when[effect.id] }],
  );
  const death: Condition[] = slays ? [{ status: "dead", hp: [0, slays] }] : [];
  const isOnSheet = ({ status, hp }: Condition): boolean =>
    !hp && own.some(({ statuses }) => statuses.includes(status));
  const added = [...death, ...conditions]
    .filter((condition) => !isOnSheet(condition))
    .map(({ status, seconds = 0, ...rest }) => ({
      id: `status:${status}:${seconds}`,
      name: statusOf(status)?.name ?? item.name,
      statuses: status ? [status] : [],
      ...rest,
    }));
  return [...own, ...added];
}

/** Whether the erratum tells apart effects that this copy of the spell holds under other ids. */
export const hasStrangeEffects = (item: SpellItem, { when = {} }: Erratum): boolean =>
  item.effects.contents.length > 0 && Object.entries(when).some(([id, rule]) => rule && !item.effects.get(id));
