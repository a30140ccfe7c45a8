// The steps and hooks of `use` in dnd5e's module/documents/activity/mixin.mjs.
import { CONFIG, deepClone, game, Hooks, mergeObject, ui } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import { BasicRoll } from "../dice/rolls.ts";
import { type Data, isSix } from "../helpers.ts";
import { activitySource, originData } from "../message-data.ts";
import { usageCard } from "../views/cards.ts";
import { askAboutUsage, askForTemplate } from "../views/dialogs.ts";
import { consume } from "./consumption.ts";

export function mayUse({ item }: Data): boolean {
  if (item.isEmbedded && !item.isOwner) ui.notifications.error("You may not use what you do not own.");
  return item.isEmbedded && item.isOwner;
}

function addConsumption(activity: Data, usage: Data, linked: Data): void {
  const { targets, spellSlot } = activity.consumption;
  const paysLinked = linked?.consumption.targets.length > 0 && !(activity.isSpell && !spellSlot);
  if (linked) usage.cause = { activity: linked.relativeUUID, resources: paysLinked, ...usage.cause };
  if (usage.consume === false) return;
  const paysSlot = !linked && activity.requiresSpellSlot && spellSlot;
  if (usage.consume !== true) usage.consume = { resources: [...targets.keys()], spellSlot: paysSlot, ...usage.consume };
  usage.hasConsumption = targets.length > 0 || paysLinked || paysSlot;
}

/** The slot is only a default here, and it is set even for a cast that spends none. */
function addScaling(activity: Data, usage: Data, linked: Data): void {
  const { level, method } = activity.item.system;
  if (!(linked ? linked.consumption.scaling.allowed : activity.canScale)) usage.scaling = false;
  if (activity.requiresSpellSlot) {
    const castLevel = linked?.spell?.level;
    usage.spell ??= {};
    usage.spell.slot ??= castLevel
      ? `spell${castLevel}`
      : (DND5E.spellcasting[method].getSpellSlotKey?.(level) ?? `spell${level}`);
    usage.scaling ??= Math.max((activity.actor.system.spells[usage.spell.slot]?.level ?? 0) - level, 0);
  }
  usage.scaling ??= 0;
}

function withDefaults(activity: Data, given: Data): Data {
  const usage = deepClone(given);
  const linked = activity.getLinkedActivity(usage.cause?.activity);
  if (usage.create !== false)
    usage.create = { measuredTemplate: !!activity.target.template.type && activity.target.prompt, ...usage.create };
  addConsumption(activity, usage, linked);
  addScaling(activity, usage, linked);
  if (!activity.requiresConcentration || game.settings.get("dnd5e", "disableConcentration")) return usage;
  const held = [...activity.actor.concentration.effects];
  usage.concentration = { begin: true, ...usage.concentration };
  if (held.length >= activity.actor.system.attributes.concentration.limit) usage.concentration.end ??= held[0].id;
  return usage;
}

const needsDialog = ({ concentration, create, hasConsumption, scaling }: Data): boolean =>
  concentration?.begin || create?.measuredTemplate || hasConsumption || scaling !== false;

/** The slot's level decides the scaling, whatever `usage.scaling` said. */
function scale(item: Data, usage: Data, message: Data): void {
  const level = item.type === "spell" && item.actor.system.spells?.[usage.spell?.slot]?.level;
  if (level) {
    usage.scaling = level - item.system.level;
    message.data.system[isSix() ? "level" : "spellLevel"] = level;
  }
  if (!usage.scaling) return;
  message.data.system.scaling = usage.scaling;
  item.updateSource({ "flags.dnd5e.scaling": usage.scaling });
}

async function concentrate(activity: Data, usage: Data, message: Data): Promise<Data[]> {
  if (!usage.concentration?.begin) return [];
  const effect = await activity.actor.beginConcentrating(activity, { "flags.dnd5e.scaling": usage.scaling });
  if (effect) message.data.system.concentration = effect.id;
  const ended = usage.concentration.end ? await activity.actor.endConcentration(usage.concentration.end) : [];
  return [effect, ...ended].filter(Boolean);
}

async function postCard(activity: Data, message: Data): Promise<Data> {
  const Message = CONFIG.ChatMessage.documentClass;
  const speaker = Message.getSpeaker({ actor: activity.actor });
  const data = {
    type: "usage",
    title: `${activity.item.name} - ${activity.name}`,
    content: usageCard(activity, message),
    speaker,
  };
  const config = mergeObject({ data, rollMode: BasicRoll.getMessageMode() }, message);
  Hooks.callAll("dnd5e.preCreateUsageMessage", activity, config);
  Message._applyVisibility(config.data, config.rollMode);
  const card = config.create === false ? config.data : await Message.create(config.data);
  Hooks.callAll("dnd5e.postCreateUsageMessage", activity, card);
  return card;
}

/** Hooks get the activity of a clone of the item. */
export async function useActivity(original: Data, given: Data, givenDialog: Data, givenMessage: Data): Promise<Data> {
  if (!mayUse(original)) return undefined;
  const item = original.item.clone({}, { keepId: true });
  let activity = item.system.activities.get(original.id);
  const usage = withDefaults(activity, given);
  const dialog = mergeObject({ configure: true }, givenDialog);
  const effects = original.applicableEffects?.map(({ _id }: Data) => `.ActiveEffect.${_id}`);
  const data = mergeObject(activitySource(original), { system: { effects } });
  const message = mergeObject({ create: true, data, hasConsumption: usage.hasConsumption }, givenMessage);
  if (Hooks.call("dnd5e.preUseActivity", activity, usage, dialog, message) === false) return undefined;
  if (dialog.configure && needsDialog(usage) && !(await askAboutUsage(activity, usage))) return undefined;
  scale(item, usage, message);
  activity = item.system.activities.get(original.id);
  const updates = await consume(activity, usage, message);
  if (!updates) return undefined;
  const results: Data = { effects: await concentrate(activity, usage, message), templates: [], updates };
  results.message = await postCard(activity, message);
  if (usage.create?.measuredTemplate) await askForTemplate(activity);
  if (Hooks.call("dnd5e.postUseActivity", activity, usage, results) === false || usage.subsequentActions === false)
    return results;
  activity._triggerSubsequentActions(usage, results);
  return results;
}

export function rollFirst(activity: Data, usage: Data, results: Data): void {
  const next = { attack: "rollAttack", damage: "rollDamage", heal: "rollDamage" }[activity.type as string];
  if (next) void activity[next]({ event: usage.event }, {}, { data: originData(results.message?.id) });
}
