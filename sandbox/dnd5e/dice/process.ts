// The steps and hooks of every roll: `build` in dnd5e's module/dice/basic-roll.mjs.
import { CONFIG, expandObject, Hooks, mergeObject, Roll } from "../../core/index.ts";
import { capitalize, type Data, isSix } from "../helpers.ts";
import { originData } from "../message-data.ts";
import { askAboutRoll } from "../views/dialogs.ts";
import { BasicRoll, D20Roll, DamageRoll } from "./rolls.ts";

/** Turns named values into `@name` parts and the data for them. Blank values are left out, but not 0. */
export function namedParts(values: Data, data: Data): { parts: string[]; data: Data } {
  const present = Object.entries<Data>(values).filter(([, value]) => value || value === 0);
  for (const [name, value] of present) {
    data[name] = typeof value === "string" ? Roll.replaceFormulaData(value, data, { missing: "0" }) : value;
  }
  return { parts: present.map(([name]) => `@${name}`), data };
}

/** Folds the caller's first roll into the system's own, taking it out of the caller's array as dnd5e does. */
export function withCallerRolls(own: Data, config: Data): Data[] {
  const { parts = [], data, options } = config.rolls?.shift() ?? {};
  const first = {
    parts: [...parts, ...(own.parts ?? [])],
    data: { ...own.data, ...data },
    options: { ...own.options, ...options },
  };
  for (const key of ["advantage", "disadvantage"]) if (own.options[key]) first.options[key] = true;
  return [first, ...(config.rolls ?? [])];
}

function applyKeys(Class: Data, config: Data, dialog: Data): void {
  const { shiftKey, altKey, ctrlKey, metaKey } = config.event ?? {};
  const lowered = ctrlKey || metaKey;
  dialog.configure ??= !(shiftKey || altKey || lowered);
  for (const roll of config.rolls) {
    const options = (roll.options ??= {});
    if (Class === DamageRoll) options.isCritical ??= !!(config.isCritical || altKey) && !lowered;
    if (Class !== D20Roll) continue;
    const [up, down] = [
      options.advantage || config.advantage || altKey,
      options.disadvantage || config.disadvantage || lowered,
    ];
    options.advantageMode = Number(!!up) - Number(!!down);
  }
}

async function configure(Class: Data, config: Data, dialog: Data, message: Data): Promise<Data[]> {
  config.hookNames = [...config.hookNames, ""];
  const names: string[] = config.hookNames.map(capitalize);
  const preHooks = names.flatMap((name) => [`dnd5e.preRoll${name}`, `dnd5e.preRoll${name}V2`]);
  if (preHooks.some((hook) => Hooks.call(hook, config, dialog, message) === false)) return [];
  applyKeys(Class, config, dialog);
  const build = (): Data[] =>
    config.rolls.map((given: Data, index: number) => {
      const roll = { ...given, parts: [...(given.parts ?? [])], options: { ...given.options } };
      dialog.options?.buildConfig?.(config, roll, null, index);
      for (const name of names) Hooks.callAll(`dnd5e.postBuild${name}RollConfig`, config, roll, index);
      return Class.fromConfig(roll, config);
    });
  const confirmed = dialog.configure === false || (await askAboutRoll(build(), config, message.data.flavor));
  const rolls = confirmed ? build() : [];
  const rollType = isSix() ? message.data.type : message.data.flags?.dnd5e?.roll?.type;
  for (const roll of rolls) roll.options.rollType ??= rollType;
  const refused = names.some(
    (name) => Hooks.call(`dnd5e.post${name}RollConfiguration`, rolls, config, dialog, message) === false,
  );
  return refused ? [] : rolls;
}

async function post(rolls: Data[], config: Data, message: Data): Promise<void> {
  const card = config.event?.target?.closest("[data-message-id]")?.dataset.messageId;
  const data = mergeObject(expandObject(message.data), card ? originData(card) : {});
  if (rolls[0].hasAdvantage) data.flavor += " (Advantage)";
  if (rolls[0].hasDisadvantage) data.flavor += " (Disadvantage)";
  const Message = CONFIG.ChatMessage.documentClass;
  const visible = Message._applyVisibility({ ...data, rolls }, message.rollMode ?? BasicRoll.getMessageMode());
  if (message.create === false) return void (message.data = new Message(visible).toObject());
  message.document = await Message.create(visible);
  for (const roll of rolls) roll.parent = message.document;
}

/** Resolves to no rolls when a hook or the person cancels. */
export async function buildRolls(Class: Data, config: Data, dialog: Data, message: Data): Promise<Data[]> {
  const rolls = await configure(Class, config, dialog, message);
  if (config.evaluate === false || !rolls.length) return rolls;
  for (const roll of rolls) await roll.evaluate();
  await post(rolls, config, message);
  return rolls;
}
