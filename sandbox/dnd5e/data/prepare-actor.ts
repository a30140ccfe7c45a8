// Derived actor data, after dnd5e's module/data/actor/{character,npc}.mjs and their templates.
import { setProperty } from "../../core/index.ts";
import { convertLength, DND5E, SPEEDS } from "../config.ts";
import { type Data, intoSets, isLegacy, isSix, staticID } from "../helpers.ts";
import { changeMode } from "./advantage.ts";
import { Proficiency, sheetBonus, simplifyBonus } from "./numbers.ts";
import { field, migrateToSix, pathOf } from "./paths.ts";
import { actorSystem } from "./schema.ts";

const TRAIT_SETS = ["di", "dr", "dv", "dm", "ci"].flatMap((key) => [`traits.${key}.value`, `traits.${key}.bypasses`]);

/** The system data before effects. */
export function baseSystem(actor: Data): Data {
  const system = actorSystem(actor.type, actor._source.system);
  const kinds = { isCharacter: "character", isNPC: "npc", isVehicle: "vehicle", isGroup: "group" };
  for (const [name, type] of Object.entries(kinds))
    if (actor.type === type) Object.defineProperty(system, name, { value: true });
  if (system.isCharacter || system.isNPC) Object.defineProperty(system, "isCreature", { value: true });
  Object.defineProperties(system, { _source: { value: actor._source.system }, parent: { value: actor } });
  if (!system.abilities) return system;
  intoSets(system, TRAIT_SETS);
  if (isSix()) {
    migrateToSix(system);
    system.attributes.movement.multiplier ??= "1";
  }
  Object.assign(system.attributes.ac, { armor: 10, shield: 0, cover: 0, min: "", bonus: "" });
  const classes = actor._source.items.filter((item: Data) => item.type === "class");
  const level = classes.reduce((sum: number, item: Data) => sum + (item.system.levels ?? 1), 0);
  if (system.isCreature) system.details.level = level;
  const rating = system.isNPC ? Math.max(system.details.cr, level, 1) : level;
  system.attributes.prof = system.isVehicle ? 0 : system.details.cr === null ? null : Math.floor((rating + 7) / 4);
  return system;
}

/** Jack of All Trades and Remarkable Athlete reach plain checks only under the 2014 rules. */
export function checkProficiency(actor: Data, multiplier: number, ability: string, isSkill: boolean): Proficiency {
  const { prof } = actor.system.attributes;
  const flags = actor.flags.dnd5e ?? {};
  if (multiplier < 1 && isLegacy() && flags.remarkableAthlete && ["str", "dex", "con"].includes(ability)) {
    return new Proficiency(prof, 0.5, false);
  }
  const half = multiplier < 1 && (isSkill || isLegacy()) && flags.jackOfAllTrades;
  return new Proficiency(prof, half ? 0.5 : multiplier);
}

type Bonus = (path: string) => number;

function prepareAbilities(actor: Data, bonus: Bonus): void {
  const { system } = actor;
  const { prof } = system.attributes;
  for (const [id, ability] of Object.entries<Data>(system.abilities)) {
    const saveProf = new Proficiency(prof, actor.flags.dnd5e?.diamondSoul ? 1 : ability.proficient);
    setProperty(system, pathOf(`abilities.${id}.saveProf`), saveProf);
    setProperty(system, pathOf(`abilities.${id}.checkProf`), checkProficiency(actor, 0, id, false));
    const bonusTo = (test: string) => bonus(`abilities.${id}.bonuses.${test}`) + bonus(`bonuses.abilities.${test}`);
    const saveBonus = bonusTo("save") + (id === "dex" ? actor.coverBonus : 0);
    setProperty(system, pathOf(`abilities.${id}.checkBonus`), bonusTo("check"));
    setProperty(system, pathOf(`abilities.${id}.saveBonus`), saveBonus);
    ability.save.value = ability.mod + saveBonus + sheetBonus(saveProf);
    ability.attack = ability.mod + prof;
    ability.dc = 8 + ability.attack + bonus("bonuses.spell.dc");
    const hinder = (test: string) => changeMode(system, `abilities.${id}.${test}.roll.mode`, "add", -1);
    if (actor.hasConditionEffect("abilityCheckDisadvantage")) hinder("check");
    const restrained = id === "dex" && actor.hasConditionEffect("dexteritySaveDisadvantage");
    if (restrained || actor.hasConditionEffect("abilitySaveDisadvantage")) hinder("save");
  }
}

function prepareCreature(actor: Data, bonus: Bonus): void {
  const { abilities, attributes, skills, resources } = actor.system;
  for (const [id, skill] of Object.entries<Data>(skills)) {
    const { mod } = abilities[skill.ability];
    const checkBonus = field(actor.system, `abilities.${skill.ability}.checkBonus`);
    const prof = checkProficiency(actor, skill.value, skill.ability, true);
    const extra = bonus(`skills.${id}.bonuses.check`) + checkBonus + bonus("bonuses.abilities.skill");
    Object.assign(skill, {
      effectValue: skill.value,
      value: prof.multiplier,
      proficient: prof.multiplier,
      prof,
      mod,
      bonus: extra,
    });
    skill.total = mod + extra + sheetBonus(prof);
  }
  const { attack = attributes.prof, dc = 8 + attributes.prof, mod = 0 } = abilities[attributes.spellcasting] ?? {};
  const abilityLabel = DND5E.abilities[attributes.spellcasting]?.label ?? "";
  attributes.spell = { ...attributes.spell, abilityLabel, attack, dc, mod };
  if (actor.type !== "npc") return;
  for (const pool of [resources.legact, resources.legres]) pool.value = Math.max(pool.max - pool.spent, 0);
}

function prepareArmorClass(actor: Data, data: Data): void {
  const { ac } = actor.system.attributes;
  if (!DND5E.armorClasses[ac.calc]) ac.calc = "flat";
  if (ac.calc === "flat") return void (ac.value = Number(ac.flat));
  const worn = actor.itemTypes.equipment.map((item: Data) => item.system).filter((item: Data) => item.equipped);
  const armor = worn.find((item: Data) => ["light", "medium", "heavy"].includes(item.type.value));
  ac.armor = armor?.armor.value ?? ac.armor;
  ac.dex = armor?.type.value === "heavy" ? 0 : Math.min(armor?.armor.dex ?? Infinity, actor.system.abilities.dex.mod);
  ac.shield = worn.find((item: Data) => item.type.value === "shield")?.armor.value ?? 0;
  ac.base = simplifyBonus(DND5E.armorClasses[ac.calc].formula ?? ac.formula, data);
  Object.assign(ac, {
    cover: actor.coverBonus,
    min: simplifyBonus(ac.min, data),
    bonus: simplifyBonus(ac.bonus, data),
  });
  ac.value = Math.max(ac.min, ac.base + ac.shield + ac.bonus + ac.cover);
}

function prepareMovement(actor: Data, bonus: Bonus): void {
  const { movement, exhaustion = 0 } = actor.system.attributes;
  movement.units ??= "ft";
  const tired = isLegacy() || actor.system.traits.ci.value.has("exhaustion") ? 0 : exhaustion;
  const multiplier = isSix() ? bonus("attributes.movement.multiplier") : 1;
  for (const type of SPEEDS) {
    const stopped = actor.hasConditionEffect("noMovement") || (type !== "walk" && actor.hasConditionEffect("crawl"));
    const base = stopped ? 0 : bonus(`attributes.movement.${type}`) - convertLength(5 * tired, "ft", movement.units);
    const speed = base > 0 ? Math.max(0, base + bonus("attributes.movement.bonus")) * multiplier : 0;
    setProperty(
      actor.system,
      pathOf(`attributes.movement.${type}`),
      actor.hasConditionEffect("halfMovement") ? speed / 2 : speed,
    );
  }
  movement.speed = field(actor.system, "attributes.movement.walk");
}

function prepareTraits(actor: Data): void {
  const { ci, di, dr } = actor.system.traits;
  for (const condition of ci.value) actor.statuses.delete(condition);
  if (actor.hasConditionEffect("petrification")) {
    Object.assign(dr, { value: new Set(["ALL"]), bypasses: new Set() });
    di.value.add("poison");
  }
  if (di.value.has("ALL")) dr.value.clear();
  for (const type of di.value) dr.value.delete(type);
}

/** A character's maximum is stored here, as dnd5e allows, because the sandbox has no advancement. */
function prepareHitPoints(actor: Data): void {
  const { hp } = actor.system.attributes;
  if (actor.hasConditionEffect("halfHealth")) hp.max = Math.floor(hp.max / 2);
  hp.effectiveMax = Math.max(hp.max + (hp.tempmax ?? 0), 0);
  hp.value = Math.min(hp.value, hp.effectiveMax);
  hp.damage = hp.effectiveMax - hp.value;
  hp.pct = hp.effectiveMax ? (hp.value / hp.effectiveMax) * 100 : 0;
}

export function deriveSystem(actor: Data): void {
  const { system } = actor;
  if (!system.abilities) return;
  for (const ability of Object.values<Data>(system.abilities)) ability.mod = Math.floor((ability.value - 10) / 2);
  const exhaustion = actor.effects.get(staticID("dnd5eexhaustion"));
  if (system.isCreature) system.attributes.exhaustion = exhaustion?.flags.dnd5e?.exhaustionLevel ?? 0;
  prepareTraits(actor);
  const data = actor.getRollData({ deterministic: true });
  const bonus: Bonus = (path) => simplifyBonus(field(system, path), data);
  prepareAbilities(actor, bonus);
  if (system.isCreature) prepareCreature(actor, bonus);
  prepareArmorClass(actor, data);
  prepareMovement(actor, bonus);
  prepareHitPoints(actor);
}
