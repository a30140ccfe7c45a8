// The wrappers of skills, checks and saves: `doD20Roll` in patching.ts.
import { CONFIG, foundry, game, Hooks, mergeObject } from "../core/index.ts";
import { combineFields } from "../dnd5e/data/advantage.ts";
import { type Data, isSix } from "../dnd5e/helpers.ts";
import { originData } from "../dnd5e/message-data.ts";
import { html } from "../interface/html.ts";

const KINDS = {
  rollSkill: { type: "skill", hook: "Skill", expiry: "isSkill" },
  rollAbilityCheck: { type: "check", hook: "AbilityCheck", expiry: "isCheck" },
  rollSavingThrow: { type: "save", hook: "SavingThrow", expiry: "isSave" },
};

type Kind = (typeof KINDS)[keyof typeof KINDS];

/** `displayDSNForRoll` in utils.ts. It marks the dice as shown, so that their message does not throw them again. */
export async function showDice(rolls: Data[]): Promise<void> {
  for (const roll of rolls) await game.dice3d?.showForRoll(roll, game.user, true);
  for (const result of rolls.flatMap(({ dice }) => dice).flatMap(({ results }) => results)) result.hidden = true;
}

/** `buildPreComputedAdvantageMap`: the sheet's own sources and Midi's flags, but nothing in the roll's options. */
function edgesOf(actor: Data, { type }: Kind, { ability, skill }: Data): Data {
  const paths = [`abilities.${ability}.${type === "save" ? "save" : "check"}.roll.mode`];
  const sheet = combineFields(actor.system, skill ? [...paths, `skills.${skill}.roll.mode`] : paths);
  const has = (edge: "advantage" | "disadvantage") => sheet[edge] || !!actor.flags["midi-qol"]?.[edge]?.all;
  return { advantage: has("advantage"), disadvantage: has("disadvantage") };
}

/** `applyPreComputedAdvantage`: a caller's own advantage takes the place of Midi's reckoning. */
function takesCallersEdge(config: Data): boolean {
  const given = { ...config.rolls?.[0]?.options, ...config };
  if (config.midiOptions.recomputeAdvantage || (given.advantage ?? given.disadvantage) === undefined) return false;
  config.advantage ??= given.advantage;
  config.disadvantage ??= given.disadvantage;
  return true;
}

/** The older `createBuildConfig` of apps/MidiRollChoiceDialog.ts overwrites the mode even when no dialog is shown. */
function overwriteMode(dialog: Data, { advantage, disadvantage }: Data): void {
  const own = dialog.options?.buildConfig;
  const buildConfig = (process: Data, roll: Data, ...rest: unknown[]): void => {
    own?.(process, roll, ...rest);
    if (!advantage && !disadvantage) return;
    if (advantage !== disadvantage) roll.options.advantageMode = advantage ? 1 : -1;
    delete roll.options.advantage;
    delete roll.options.disadvantage;
  };
  dialog.options = { ...dialog.options, buildConfig };
}

/** `bonusCheck`: the roll waits for as long as this dialog is open. */
async function offerBonus(actor: Data): Promise<void> {
  if (!actor.flags["midi-qol"]?.optional) return;
  const content = html`<p>Use an optional bonus for ${actor.name}?</p>`.text;
  await foundry.applications.api.DialogV2.confirm({ window: { title: "Optional bonus" }, content });
}

async function rollD20(actor: Data, wrapped: Data, kind: Kind, [config = {}, dialog = {}, message = {}]: Data[]) {
  const options = (config.midiOptions ??= {});
  config.target = options.target ?? config.target;
  const isGiven = takesCallersEdge(config);
  const edges = edgesOf(actor, kind, config);
  // `linkRollToCard`
  const card = options.itemCardUuid?.split(".").at(-1);
  const data = mergeObject(message.data ?? {}, card ? originData(card) : {});
  let configured: Data;
  const hook = `dnd5e.preRoll${kind.hook}`;
  const id = Hooks.on(hook, (process: Data, shown: Data, posted: Data) => {
    if (process.subject !== actor) return;
    Hooks.off(hook, id);
    configured = posted;
    if (!isGiven) Object.assign(process, edges);
    if (!isSix()) overwriteMode(shown, edges);
  });
  const rolls = await wrapped.call(actor, config, dialog, { ...message, data, create: false });
  Hooks.off(hook, id);
  // Nothing from here on asks whether the rolls were evaluated.
  if (!rolls) return rolls;
  await showDice(rolls);
  if (!options.simulate && !config.simulate) await offerBonus(actor);
  if (message.create !== false) {
    const posted = await CONFIG.ChatMessage.documentClass.create({ ...configured.data, rolls });
    for (const roll of rolls) roll.parent = posted;
  }
  // `expireRollEffect` in utils.ts
  const expired = actor.effects.filter(({ flags }: Data) => flags.dae?.specialDuration?.includes(kind.expiry));
  for (const effect of expired) await effect.delete();
  return rolls;
}

export function wrapRolls(): void {
  const { prototype } = CONFIG.Actor.documentClass;
  for (const [method, kind] of Object.entries(KINDS)) {
    const wrapped = prototype[method];
    prototype[method] = function (...given: Data[]) {
      return rollD20(this, wrapped, kind, given);
    };
  }
}
