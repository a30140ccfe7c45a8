// The rolls of activities: `rollAttack` in dnd5e's module/documents/activity/attack.mjs, `rollDamage` in mixin.mjs and
// `rollFormula` in utility.mjs.
import { ChatMessage, Hooks, mergeObject } from "../../core/index.ts";
import { combineFields } from "../data/advantage.ts";
import { field } from "../data/paths.ts";
import { exhaustionPenalty } from "../dice/d20-tests.ts";
import { buildRolls, namedParts, withCallerRolls } from "../dice/process.ts";
import { BasicRoll, D20Roll, DamageRoll } from "../dice/rolls.ts";
import { type Data, isSix } from "../helpers.ts";
import { activitySource, rollData, sourceOf } from "../message-data.ts";

/** The item properties that damage carries along, because they can bypass a resistance. */
const PHYSICAL = ["ada", "mgc", "sil"];

function messageFor(activity: Data, title: string, data: Data, message: Data): Data {
  const speaker = ChatMessage.getSpeaker({ actor: activity.actor });
  const own = { ...mergeObject(activitySource(activity), data), flavor: `${activity.item.name} - ${title}`, speaker };
  // 6 validates a message that it does not post too (module/data/chat-message/fields/targets-field.mjs).
  const stray = message.data?.system?.targets?.find(({ token }: Data) => token && !/\.Token\.\w+$/.test(token));
  if (stray) throw new Error(`system.targets: "${stray.token}" is not the uuid of a Token`);
  return mergeObject({ create: true, data: own }, message);
}

/** Rolling writes the choices made to the item, as defaults for the next time. */
async function remember({ item, actor, id }: Data, choices: Data): Promise<void> {
  if (item.isOwner && actor?.items.has(item.id)) await item.setFlag("dnd5e", `last.${id}`, choices);
}

export async function rollAttack(activity: Data, config: Data, dialog: Data, message: Data): Promise<Data[] | null> {
  const { actor, item, attack, actionType } = activity;
  const attackMode = item.type !== "weapon" ? undefined : item.system.properties.has("two") ? "twoHanded" : "oneHanded";
  const data = rollData("attack", { attackMode }, { mode: attackMode ?? null, ability: activity.ability });
  const { targets } = sourceOf({ flags: {}, ...activitySource(activity) });
  const { halflingLucky, weaponCriticalThreshold } = actor.flags.dnd5e ?? {};
  const process = mergeObject(
    { attackMode, halflingLucky, target: targets.length === 1 ? targets[0].ac : undefined },
    config,
  );
  const options: Data = {
    attackMode,
    criticalSuccess: attack.critical.threshold ?? ((attackMode && Number(weaponCriticalThreshold)) || 20),
  };
  if (isSix()) {
    const { advantage, disadvantage } = combineFields(actor.system, [
      "rolls.attack.mode",
      `rolls.attack.${actionType}.mode`,
    ]);
    Object.assign(options, { advantage, disadvantage });
  }
  process.hookNames = [...(config.hookNames ?? []), "attack", "d20Test"];
  Object.assign(process, { rolls: withCallerRolls({ options }, config), subject: activity });
  const buildConfig = (_: Data, roll: Data): void => {
    const own = activity.getRollData();
    const values = {
      mod: attack.ability === "none" ? null : own.mod,
      prof: item.system.prof.term,
      bonus: attack.bonus,
      weaponMagic: item.system.magicalBonus,
      actorBonus: field(actor.system, `bonuses.${actionType}.attack`),
      exhaustion: exhaustionPenalty(actor),
    };
    const { parts } = namedParts(attack.flat ? { toHit: attack.bonus } : values, own);
    Object.assign(roll, { parts: [...roll.parts, ...parts], data: { ...own, ...roll.data } });
  };
  const rolls = await buildRolls(
    D20Roll,
    process,
    mergeObject({ options: { buildConfig } }, dialog),
    messageFor(activity, "Attack Roll", data, message),
  );
  if (!rolls.length) return null;
  if (attackMode) await remember(activity, { attackMode });
  for (const hook of ["dnd5e.rollAttack", "dnd5e.rollAttackV2"])
    Hooks.callAll(hook, rolls, { subject: activity, ammoUpdate: null });
  Hooks.callAll("dnd5e.postRollAttack", rolls, { subject: activity });
  return rolls;
}

function damageRoll(activity: Data, part: Data, index: number, scaling: number | undefined): Data {
  const { item, actor, actionType, id } = activity;
  const data = activity.getRollData();
  const formula = part.scaledFormula(scaling ?? data.scaling.increase);
  const parts = [
    formula,
    index === 0 && field(actor?.system, `bonuses.${actionType}.damage`),
    index === 0 && item.system.damageBonus,
  ];
  if (part.base && /d\d/.test(formula) && !formula.includes("@mod")) parts.push("@mod");
  if (part.base) parts.push(item.system.magicalBonus);
  const types = [...part.types];
  const last = item.flags.dnd5e?.last?.[id]?.damageType?.[index];
  const properties = PHYSICAL.filter((key) => item.system.properties.has(key));
  return {
    data,
    parts: parts.filter(Boolean).map(String),
    options: { type: types.includes(last) ? last : types[0], types, properties },
    ...(part.base && { base: true }),
  };
}

export function damageConfig(activity: Data, config: Data): Data {
  const parts: Data[] = activity.healing ? [activity.healing] : (activity.damage?.parts ?? []);
  const own = parts
    .map((part, index) => damageRoll(activity, part, index, config.scaling))
    .filter((roll) => roll.parts.length);
  return { ...config, rolls: [...own, ...(config.rolls ?? [])] };
}

export async function rollDamage(
  activity: Data,
  config: Data,
  dialog: Data,
  message: Data,
): Promise<Data[] | undefined> {
  const hookNames = [...(config.hookNames ?? []), "damage"];
  const process = { ...damageConfig(activity, config), hookNames, subject: activity };
  const onSave = activity.damage?.onSave;
  const data = rollData(
    activity.healing ? "healing" : "damage",
    onSave && { damageOnSave: onSave },
    onSave && { onSave },
  );
  const title = activity.healing ? "Healing Roll" : "Damage Roll";
  const rolls = await buildRolls(
    DamageRoll,
    process,
    mergeObject({ options: {} }, dialog),
    messageFor(activity, title, data, message),
  );
  if (!rolls.length) return undefined;
  await remember(activity, { damageType: Object.fromEntries(rolls.map((roll, index) => [index, roll.options.type])) });
  for (const hook of ["dnd5e.rollDamage", "dnd5e.rollDamageV2"]) Hooks.callAll(hook, rolls, { subject: activity });
  return rolls;
}

export async function rollFormula(
  activity: Data,
  config: Data,
  dialog: Data,
  message: Data,
): Promise<Data[] | undefined> {
  if (!activity.roll.formula) return undefined;
  const rolls = [{ parts: [activity.roll.formula], data: activity.getRollData() }, ...(config.rolls ?? [])];
  const process = { ...config, rolls, hookNames: [...(config.hookNames ?? []), "formula"], subject: activity };
  const made = await buildRolls(
    BasicRoll,
    process,
    { configure: !!activity.roll.prompt, ...dialog },
    messageFor(activity, "Other Formula", rollData("generic"), message),
  );
  if (!made.length) return undefined;
  for (const hook of ["dnd5e.rollFormula", "dnd5e.rollFormulaV2"]) Hooks.callAll(hook, made, { subject: activity });
  return made;
}
