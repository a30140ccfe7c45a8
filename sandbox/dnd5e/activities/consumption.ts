// Paying for an activity: `consume` and `refund` in dnd5e's module/documents/activity/mixin.mjs.
import { flattenObject, getProperty, Hooks, isEmpty, setProperty, ui, unsupported } from "../../core/index.ts";
import { simplifyBonus } from "../data/numbers.ts";
import type { Data } from "../helpers.ts";

/** One stored number that changes. `itemId` is absent for the actor's own. */
interface Cost {
  itemId?: string;
  keyPath: string;
  delta: number;
}

function resourceCosts(activity: Data, chosen: Data, upcast: number, errors: string[]): Cost[] {
  const targets: Data[] = activity.consumption.targets.filter(
    (_: Data, index: number) => chosen === true || chosen?.includes?.(index),
  );
  return targets.map(({ type, target, value, scaling }) => {
    if (type !== "itemUses" && type !== "activityUses") unsupported(`consumption of type "${type}"`);
    const item = (type === "itemUses" && activity.actor.items.get(target)) || activity.item;
    // `resolveCost` in module/data/activity/fields/consumption-targets-field.mjs.
    const steps = scaling?.mode === "amount" ? upcast : 0;
    const delta =
      simplifyBonus(value, activity.getRollData()) +
      steps * simplifyBonus(scaling?.formula || "1", activity.getRollData());
    if (delta > (type === "itemUses" ? item.system : activity).uses.value)
      errors.push(`${item.name} has too few uses left.`);
    return {
      itemId: item.id,
      keyPath: `system.${type === "itemUses" ? "" : `activities.${activity.id}.`}uses.spent`,
      delta,
    };
  });
}

function costsOf(activity: Data, { consume, cause, spell, concentration, scaling }: Data, errors: string[]): Cost[] {
  if (consume === false) return [];
  const { actor } = activity;
  const costs = resourceCosts(activity, consume === true || consume.resources, scaling || 0, errors);
  const slot = actor.system.spells?.[spell?.slot];
  if (cause)
    costs.push(
      ...resourceCosts(
        activity.getLinkedActivity(cause.activity),
        consume === true || cause.resources,
        scaling || 0,
        errors,
      ),
    );
  else if (
    (consume === true || consume.spellSlot) &&
    activity.requiresSpellSlot &&
    activity.consumption.spellSlot &&
    slot
  ) {
    if (!slot.value) errors.push(`There is no ${slot.label} slot left for ${activity.item.name}.`);
    costs.push({ keyPath: `system.spells.${spell.slot}.value`, delta: -1 });
  }
  const held = [...actor.concentration.effects].map(({ id }) => id);
  if (
    concentration?.begin &&
    (concentration.end ? !held.includes(concentration.end) : held.length >= actor.system.attributes.concentration.limit)
  ) {
    errors.push("Concentration cannot begin until the earlier one ends.");
  }
  return costs;
}

function updatesFor(actor: Data, costs: Cost[]): Data {
  const updates: Data = { activity: {}, actor: {}, create: [], delete: [], item: [], rolls: [] };
  for (const { itemId, keyPath, delta } of costs) {
    const value = (getProperty((itemId ? actor.items.get(itemId) : actor)?._source, keyPath) ?? 0) + delta;
    const ofActivity = /^(system\.activities\.\w+)\.uses\.spent$/.exec(keyPath)?.[1];
    if (ofActivity) updates.item.push({ _id: itemId, [ofActivity]: { uses: { spent: value } } });
    else if (itemId) updates.item.push({ _id: itemId, [keyPath]: value });
    else setProperty(updates.actor, keyPath, value);
  }
  return updates;
}

/** Read from the updates, which a hook may have edited. */
function deltasOf(actor: Data, updates: Data): Data {
  const changed = (document: Data, changes: Data) =>
    Object.entries(flattenObject(changes))
      .map(([keyPath, value]) => ({ keyPath, delta: value - (getProperty(document._source, keyPath) ?? 0) }))
      .filter(({ delta }) => delta);
  const items = updates.item.map(({ _id, ...changes }: Data) => [_id, changed(actor.items.get(_id), changes)]);
  return { actor: changed(actor, updates.actor), item: Object.fromEntries(items) };
}

async function store(actor: Data, updates: Data): Promise<void> {
  if (!isEmpty(updates.actor)) await actor.update(updates.actor);
  if (updates.item.length) await actor.updateEmbeddedDocuments("Item", updates.item);
}

/** Resolves to the updates made, or to false when a hook cancels or the actor cannot pay. */
export async function consume(activity: Data, usage: Data, message: Data): Promise<Data> {
  if (Hooks.call("dnd5e.preActivityConsumption", activity, usage, message) === false) return false;
  const errors: string[] = [];
  const costs = costsOf(activity, usage, errors);
  for (const error of errors) ui.notifications.error(error, { console: false });
  const updates = updatesFor(activity.actor, costs);
  if (errors.length || Hooks.call("dnd5e.activityConsumption", activity, usage, message, updates) === false)
    return false;
  const deltas = deltasOf(activity.actor, updates);
  await store(activity.actor, updates);
  if (deltas.actor.length || updates.item.length) setProperty(message, "data.system.deltas", deltas);
  if (usage.cause?.activity) setProperty(message, "data.system.cause", usage.cause.activity);
  return Hooks.call("dnd5e.postActivityConsumption", activity, usage, message, updates) === false ? false : updates;
}

export function refund(actor: Data, deltas: Data): Promise<void> {
  const ofItems = Object.entries<Cost[]>(deltas.item ?? {}).flatMap(([itemId, costs]) =>
    costs.map((cost) => ({ ...cost, itemId })),
  );
  const costs: Cost[] = [...(deltas.actor ?? []), ...ofItems.filter(({ itemId }) => actor.items.has(itemId))];
  return store(
    actor,
    updatesFor(
      actor,
      costs.map((cost) => ({ ...cost, delta: -cost.delta })),
    ),
  );
}
