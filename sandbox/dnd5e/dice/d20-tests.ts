// Skill checks, ability checks and saving throws, after dnd5e's module/documents/actor/actor.mjs.
import { ChatMessage, deepClone, Hooks, mergeObject } from "../../core/index.ts";
import { DND5E } from "../config.ts";
import { combineFields } from "../data/advantage.ts";
import { field } from "../data/paths.ts";
import { checkProficiency } from "../data/prepare-actor.ts";
import { capitalize, type Data, isLegacy, isSix } from "../helpers.ts";
import { rollData } from "../message-data.ts";
import { buildRolls, namedParts, withCallerRolls } from "./process.ts";
import { D20Roll } from "./rolls.ts";

/** Under the 2024 rules each level of exhaustion takes 2 off a d20 test. */
export function exhaustionPenalty({ system }: Data): number | null {
  return isLegacy() || system.traits?.ci.value.has("exhaustion") ? null : -2 * system.attributes?.exhaustion || null;
}

const termOf = (prof: Data): string | null => (prof?.hasProficiency ? prof.term : null);
const globalModes = (...tests: string[]): string[] =>
  isSix() ? tests.map((test) => `rolls.ability.${test}.mode`) : [];

const messageFor = (actor: Data, flavor: string, data: Data, message: Data): Data =>
  mergeObject({ create: true, data: { ...data, flavor, speaker: ChatMessage.getSpeaker({ actor }) } }, message);

export async function rollSkill(actor: Data, config: Data, dialog: Data, message: Data): Promise<Data[] | null> {
  const { system } = actor;
  if (!system.skills) return null;
  const skill = system.skills[config.skill];
  if (!skill) return actor.rollAbilityCheck(config, dialog, message);
  const ability = config.ability ?? skill.ability;
  const paths = [
    `abilities.${ability}.check.roll.mode`,
    `skills.${config.skill}.roll.mode`,
    ...globalModes("check", "skill"),
  ];
  const { advantage, disadvantage } = combineFields(system, paths);
  const { halflingLucky, reliableTalent } = actor.flags.dnd5e ?? {};
  // The caller's `advantage` replaces the actor's own, even when it is false.
  const process = mergeObject(
    { advantage, disadvantage, ability, halflingLucky, reliableTalent: skill.value >= 1 && reliableTalent },
    config,
  );
  const limits = [skill.roll, system.abilities[ability]?.check.roll];
  const options = {
    maximum: Math.min(...limits.map((roll) => roll?.max ?? Infinity)),
    minimum: Math.max(...limits.map((roll) => roll?.min ?? -Infinity)),
  };
  process.hookNames = [...(config.hookNames ?? []), "skill", "abilityCheck", "d20Test"];
  Object.assign(process, { rolls: withCallerRolls({ options }, config), subject: actor });
  const buildConfig = (_: Data, roll: Data): void => {
    const values = {
      mod: system.abilities[process.ability]?.mod,
      prof: termOf(checkProficiency(actor, skill.effectValue, process.ability, true)),
      [`${config.skill}Bonus`]: field(system, `skills.${config.skill}.bonuses.check`),
      extraBonus: process.bonus,
      [`${process.ability}CheckBonus`]: field(system, `abilities.${process.ability}.bonuses.check`),
      skillBonus: field(system, "bonuses.abilities.skill"),
      abilityCheckBonus: field(system, "bonuses.abilities.check"),
      exhaustion: exhaustionPenalty(actor),
    };
    const { parts, data } = namedParts(values, actor.getRollData());
    Object.assign(roll, { parts: [...roll.parts, ...parts], data: { ...data, ...roll.data } });
  };
  const flavor = `${DND5E.abilities[ability]?.label ?? ""} (${DND5E.skills[config.skill].label}) Check`;
  const data = rollData("skill", { skillId: config.skill }, { ability, skill: config.skill });
  const rolls = await buildRolls(
    D20Roll,
    process,
    mergeObject({ options: { buildConfig, chooseAbility: true } }, dialog),
    messageFor(actor, flavor, data, message),
  );
  if (!rolls.length) return null;
  for (const hook of ["dnd5e.rollSkill", "dnd5e.rollSkillV2"]) {
    Hooks.callAll(hook, rolls, { ability: process.ability, skill: config.skill, subject: actor });
  }
  return rolls;
}

export async function rollAbility(
  actor: Data,
  test: "check" | "save",
  config: Data,
  dialog: Data,
  message: Data,
): Promise<Data[] | null> {
  const { system } = actor;
  const id = config.ability;
  const ability = system.abilities?.[id];
  const name = test === "check" ? "AbilityCheck" : "SavingThrow";
  const values = {
    mod: ability?.mod,
    prof: termOf(field(system, `abilities.${id}.${test}Prof`)),
    [`${id}${capitalize(test)}Bonus`]: field(system, `abilities.${id}.bonuses.${test}`),
    [`${test}Bonus`]: field(system, `bonuses.abilities.${test}`),
    cover: id === "dex" && test === "save" ? system.attributes?.ac?.cover : null,
    exhaustion: exhaustionPenalty(actor),
  };
  // 5.3 sees only the net mode, so an actor with both advantage and disadvantage looks as if it had neither.
  const { mode, advantage, disadvantage } = combineFields(system, [
    `abilities.${id}.${test}.roll.mode`,
    ...globalModes(test),
  ]);
  const options = {
    advantage: isSix() ? advantage : mode === 1,
    disadvantage: isSix() ? disadvantage : mode === -1,
    maximum: ability?.[test].roll.max,
    minimum: ability?.[test].roll.min,
  };
  const process = mergeObject({ halflingLucky: actor.flags.dnd5e?.halflingLucky }, config);
  process.hookNames = [...(config.hookNames ?? []), name, "d20Test"];
  Object.assign(process, {
    rolls: withCallerRolls({ ...namedParts(values, actor.getRollData()), options }, config),
    subject: actor,
  });
  const flavor = `${DND5E.abilities[id]?.label ?? ""} ${test === "check" ? "Ability Check" : "Saving Throw"}`;
  const data = rollData(test === "check" ? "ability" : "save", { ability: id }, { ability: id });
  const rolls = await buildRolls(D20Roll, process, deepClone(dialog), messageFor(actor, flavor, data, message));
  if (!rolls.length) return null;
  Hooks.callAll(`dnd5e.roll${name}`, rolls, { ability: id, subject: actor });
  return rolls;
}
