import * as v from "valibot";
import type { ChangeOf } from "../../../engine/changes.ts";
import type { Stamp } from "../../../engine/ports.ts";
import type { Text } from "../../../engine/text.ts";
import { hitPointsOf } from "../../../platform/dnd5e/actor.ts";
import type { Handler } from "../../../platform/dnd5e/number-changes.ts";
import { blocked, receiptFor, revertNumbers, writeNumbers } from "../../../platform/dnd5e/receipts.ts";
import { endless } from "../../../platform/dnd5e/versions.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { derivedId, withTimeout } from "../../../platform/foundry/writes.ts";
import { conditionsLeft } from "../rules/reach.ts";
import { isDealt } from "./cards.ts";
import { cardFlagged, useQuietly } from "./casting.ts";
import { giveCondition, slay } from "./conditions.ts";
import { concentrationOn } from "./leftovers.ts";
import {
  activityOf,
  casterOf,
  isEffect,
  isRemnant,
  spellAt,
  type Caster5e,
  type Effect5e,
  type Remnant,
  type SpellItem,
} from "./shapes.ts";
import { conditionIn } from "./spell-effects.ts";

export const legendary: Handler<ChangeOf<"legendary">> = {
  async apply(actor, { target }, stamp) {
    const pool = casterOf(target)?.system.resources?.legres;
    if (receiptFor(actor, stamp)) return [];
    if (!pool?.value) return [{ key: "change.usesGone", who: target }];
    return writeNumbers(actor, stamp, target, { "system.resources.legres.spent": pool.spent + 1 });
  },
  revert: (actor, { target }, stamp) => revertNumbers(actor, stamp, target),
};

function documentAt(uuid: string): Remnant | null {
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return isRemnant(found) ? found : null;
}

const DataSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ _id: v.string() }));

/** A document's absence is its own receipt. */
export const remove: Handler<ChangeOf<"remove">> = {
  async apply(_actor, { target, documents }) {
    for (const { uuid } of documents) await withTimeout(documentAt(uuid)?.delete() ?? Promise.resolve());
    return documents.some(({ uuid }) => documentAt(uuid)) ? blocked(target) : [];
  },
  async revert(_actor, { target, documents }) {
    for (const { uuid, data: json } of documents.toReversed().filter((each) => !documentAt(each.uuid))) {
      const [data, path] = [v.parse(DataSchema, json), uuid.split(".")];
      const parent = path.length > 2 ? documentAt(path.slice(0, -2).join(".")) : null;
      if (parent) await withTimeout(parent.createEmbeddedDocuments(path.at(-2) ?? "", [data], { keepId: true }));
      else if (path.length === 2) await withTimeout(ChatMessage.implementation.create(data, { keepId: true }));
    }
    return documents.every(({ uuid }) => documentAt(uuid)) ? [] : [{ key: "change.partlyRestored", who: target }];
  },
};

const idOf = (stamp: Stamp): string => derivedId(stamp.id);

const made = (actor: Caster5e | null, stamp: Stamp): Pick<Remnant, "delete"> | undefined =>
  actor?.effects.contents.find(({ id, flags }) => [id, flags[MODULE_ID]?.cast].includes(idOf(stamp))) ??
  cardFlagged(idOf(stamp));

/** Healing or damage that was applied from a spell's card, by hand or by another module, has no receipt to take back. */
export function appliedFromCard({ caster, item, part, playsOn }: ChangeOf<"spell">, stamp: Stamp): Text[] {
  const card = part === "card" && playsOn && cardFlagged(idOf(stamp));
  if (!card || !isDealt(card.id ?? "")) return [];
  return [{ key: "since.applied", data: { spell: spellAt(caster, item)?.name ?? "" } }];
}

/** Follows dnd5e's own effect tray. Returns false when the target already has the effect. */
async function giveEffect(
  actor: Caster5e,
  item: SpellItem,
  effect: Effect5e,
  change: ChangeOf<"spell">,
  _id: string,
): Promise<boolean> {
  const concentration = concentrationOn(item.actor, item.id);
  const origin = (concentration ?? effect).uuid;
  const isSame = (each: Effect5e): boolean => each.active && each.origin === origin && each.name === effect.name;
  if (actor.effects.contents.some(isSame)) return false;
  const scaling = change.level - item.system.level;
  const data = foundry.utils.mergeObject(effect.toObject(), {
    _id,
    origin,
    statuses: conditionsLeft([...effect.statuses], [...actor.system.traits.ci.value]),
    disabled: false,
    transfer: false,
    _stats: { [effect.inCompendium ? "compendiumSource" : "duplicateSource"]: effect.uuid },
    flags: {
      dnd5e: { scaling, spellLevel: change.level, ...(concentration && { dependentOn: origin }) },
      [MODULE_ID]: { wasProne: actor.statuses.has("prone") },
    },
  });
  const activity = activityOf(item, change.activity);
  if (effect.duration.value === Infinity && effect.expirySupportsDuration?.()) {
    const duration = activity?.duration?.getEffectData();
    if (!foundry.utils.isEmpty(duration)) Object.assign(data, { duration });
    else if (!effect.duration.expiry) Object.assign(data, endless());
  }
  const changes = await dnd5e.documents.ActiveEffect5e.forApplication?.(data.system.changes, activity ?? item, actor);
  if (changes) data.system.changes = changes;
  await withTimeout(actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }));
  return true;
}

/** What a landing spell makes is found again by an id derived from the stamp. */
export const spell: Handler<ChangeOf<"spell">> = {
  async apply(_actor, change, stamp) {
    const { target, caster, level, part } = change;
    const [actor, item] = [casterOf(target), spellAt(caster, change.item, level)];
    const activity = activityOf(item, change.activity);
    const condition = conditionIn(part);
    if (made(actor, stamp)) return [];
    if (!actor || !item) return [{ key: "clash.refusal.gone", who: caster }];
    if (condition) {
      const failures = condition.status === "dead" ? await slay(actor, stamp, target) : [];
      if (failures.length > 0) return failures;
      await giveCondition(actor, item, condition, idOf(stamp));
    } else if (part === "card")
      await withTimeout(useQuietly(caster, change, idOf(stamp), concentrationOn(actor, item.id)?.id));
    else if (part === "concentration" && activity) {
      const data = { [`flags.${MODULE_ID}.cast`]: idOf(stamp), "flags.dnd5e.scaling": level - item.system.level };
      await withTimeout(actor.beginConcentrating(activity, data));
    } else {
      const effect: unknown = item.effects.get(part) ?? (await foundry.utils.fromUuid(part));
      if (!isEffect(effect)) return [{ key: "clash.noEffect", who: target, data: { spell: item.name } }];
      if (!(await giveEffect(actor, item, effect, change, idOf(stamp)))) return [];
    }
    return made(actor, stamp) ? [] : blocked(target);
  },
  async revert(creature, { target }, stamp) {
    const actor = casterOf(target);
    const effect = actor?.effects.get(idOf(stamp));
    // dnd5e lays an unconscious creature prone with a second effect, which outlasts the first.
    const felled = effect?.statuses.has("unconscious") && !effect.flags[MODULE_ID]?.wasProne;
    const prone = felled && actor?.effects.contents.find((each) => each !== effect && each.statuses.has("prone"));
    if (prone) await withTimeout(prone.delete());
    await withTimeout(made(actor, stamp)?.delete() ?? Promise.resolve());
    if (made(actor, stamp)) return blocked(target);
    return revertNumbers(creature, stamp, target, () => hitPointsOf(creature)?.max ?? 0);
  },
};
