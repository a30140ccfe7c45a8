import type { Preview } from "../../engine/preview.ts";
import type { D20Test, RollMode, Tested } from "../../engine/script.ts";
import { actorOf } from "../foundry/creatures.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { asksForDice } from "../foundry/own-dice.ts";
import { rollBesideMidi } from "../midi/rolls.ts";
import { hasMidi } from "../midi/uses.ts";
import { asCreature, type Creature5e, type D20Roll } from "./actor.ts";
import { hasAdvantageAgainstMagic } from "./against-magic.ts";
import { buildUnrolled } from "./unrolled.ts";
import { aimedAt, checkOf } from "./versions.ts";

type Start = (config: object) => Promise<D20Roll[] | null | undefined>;

const make = async (start: Start, evaluate: boolean): Promise<D20Roll | undefined> =>
  evaluate ? (await start({ evaluate }))?.[0] : buildUnrolled(start);

async function build(actor: Creature5e, test: D20Test, evaluate: boolean): Promise<D20Roll | undefined> {
  const { type, ability, bonus, dc } = test;
  const advantage = test.advantage || (test.forcedBy !== undefined && hasAdvantageAgainstMagic(actor, test));
  const skill = type === "arcana" ? "arc" : test.skill;
  const parts = bonus ? ["@duel"] : [];
  const data: Record<string, string | number> = { duel: bonus ?? 0 };
  // Only ever true: a false would erase the actor's own advantage.
  const options: { advantage?: true; disadvantage?: true } = advantage ? { advantage } : {};
  if (test.disadvantage) options.disadvantage = true;
  if (type === "check" && !skill) {
    // A feature's half proficiency already has the part, and this value takes its place.
    data.prof = new dnd5e.documents.Proficiency(actor.system.attributes.prof ?? 0, 1).term;
    if (!checkOf(actor.system.abilities[ability]).prof?.hasProficiency) parts.push("@prof");
  }
  if ((advantage || test.disadvantage) && !skill) {
    // dnd5e 5.3 folds a roll's opposite sources into "normal", which one more advantage would wrongly beat.
    const paths = [`abilities.${ability}.${type === "save" ? "save" : "check"}.roll.mode`];
    const own = dnd5e.dataModels.fields.AdvantageModeField.combineFields(actor.system, paths);
    if (advantage && own.disadvantage) options.disadvantage = true;
    if (test.disadvantage && own.advantage) options.advantage = true;
  }
  const config = { ability, target: dc, rolls: [{ parts, data, options }], [MODULE_ID]: test };
  const quietly = [{ configure: false }, { create: false }] as const;
  const start: Start = (more) =>
    skill
      ? actor.rollSkill({ ...config, ...more, skill }, ...quietly)
      : actor[type === "save" ? "rollSavingThrow" : "rollAbilityCheck"]({ ...config, ...more }, ...quietly);
  return rollBesideMidi(options, (forMidi) => make((more) => start({ ...forMidi, ...more }), evaluate));
}

/** The roll is aimed at the test's own target, whatever the GM who throws it has targeted. */
async function buildSpellAttack(
  actor: Creature5e,
  { attack }: D20Test,
  evaluate: boolean,
): Promise<D20Roll | undefined> {
  const activity = attack && actor.items.get(attack.item)?.system.activities?.get(attack.activity ?? "");
  if (!activity?.rollAttack || !attack) return undefined;
  const message = { create: false, data: aimedAt(actorOf(attack.target)?.uuid) };
  // Midi-QOL's own attack needs a workflow, which would go on to deal the damage.
  const roller = hasMidi() ? dnd5e.documents.activity.AttackActivity.prototype : activity;
  return make(async (config) => roller.rollAttack?.call(activity, config, { configure: false }, message), evaluate);
}

function modeOf({ hasAdvantage, hasDisadvantage }: D20Roll): RollMode {
  if (hasAdvantage) return "advantage";
  return hasDisadvantage ? "disadvantage" : "normal";
}

async function buildAny(test: D20Test, evaluate: boolean): Promise<D20Roll | undefined> {
  const actor = asCreature(actorOf(test.who));
  return actor ? ((await buildSpellAttack(actor, test, evaluate)) ?? build(actor, test, evaluate)) : undefined;
}

/** What follows the d20, each term with its sign. */
function addendsOf({ terms }: D20Roll): { count: number; faces?: number; total: number }[] {
  let sign = 1;
  return terms.slice(1).flatMap(({ operator, number = 0, faces, total = 0 }) => {
    if (operator === "-") sign = -sign;
    if (operator) return [];
    const addend = { count: sign * number, faces, total: sign * total };
    sign = 1;
    return addend;
  });
}

function testedOf(roll: D20Roll): Tested {
  const { total, d20, data } = roll;
  // A proficiency die is no number, and is listed with the other dice. An object here is roll data that was not used.
  const numberIn = (part: unknown): number => (typeof part === "object" ? 0 : Number(part) || 0);
  const dice = addendsOf(roll).flatMap(({ faces, ...addend }) => (faces ? { ...addend, faces } : []));
  return {
    total,
    dice: d20.results.map(({ result }) => result),
    kept: d20.total,
    mode: modeOf(roll),
    floor: d20.options.minimum ?? undefined,
    parts: { ability: numberIn(data.mod), proficiency: numberIn(data.prof), dice },
  };
}

/** This user's own roll, with Foundry's prompt if their dice need one. Null if another module cancels it. */
export async function rollOwnTest(test: D20Test): Promise<{ tested: Tested; roll: D20Roll } | null> {
  const roll = await buildAny(test, true);
  return roll ? { tested: testedOf(roll), roll } : null;
}

export async function rollTest(test: D20Test): Promise<Tested> {
  // dnd5e would ask the driver's GM for dice by hand, which would hold up every duel.
  const bySheet = !asksForDice();
  const roll = await buildAny(test, bySheet);
  if (!bySheet) await roll?.evaluate({ allowInteractive: false });
  if (roll) return testedOf(roll);
  const actor = asCreature(actorOf(test.who));
  // The creature is gone or another module cancelled the roll. The duel goes on, and the GM can overrule the total.
  const { total } = await new Roll("1d20").evaluate({ allowInteractive: false });
  const modifier = (actor?.system.abilities[test.ability]?.mod ?? 0) + (test.bonus ?? 0);
  return { total: total + modifier, dice: [total], kept: total, mode: "normal" };
}

/** Builds the real roll without rolling it, since the sheet's totals leave out dice, exhaustion and the ability. */
export async function previewTest(test: D20Test): Promise<Preview | null> {
  const roll = await buildAny(test, false);
  if (!roll) return null;
  const { minimum = null, maximum = null, halflingLucky: lucky = false } = roll.d20.options;
  const preview: Preview = { flat: 0, dice: [], mode: modeOf(roll), minimum, maximum, lucky };
  for (const { count, faces } of addendsOf(roll)) {
    if (faces) preview.dice.push({ count, faces });
    else preview.flat += count;
  }
  return preview;
}

export const proficiencyOf = (uuid: string, skill: string): number => {
  const system = asCreature(actorOf(uuid))?.system;
  return Math.floor((system?.attributes.prof ?? 0) * (system?.skills[skill]?.value ?? 0));
};
