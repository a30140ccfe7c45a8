import type { Preview } from "../../engine/odds/preview.ts";
import type { D20Test, RollMode, Tested } from "../../engine/script.ts";
import { actorOf } from "../foundry/creatures.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { asCreature, type Creature5e, type D20Roll } from "./actor.ts";
import { hasAdvantageAgainstMagic } from "./against-magic.ts";
import { aimedAt, checkOf } from "./versions.ts";

async function build(actor: Creature5e, test: D20Test, evaluate: boolean): Promise<D20Roll | undefined> {
  const { type, ability, bonus, dc } = test;
  const advantage = test.advantage || (test.forcedBy !== undefined && hasAdvantageAgainstMagic(actor, test));
  const parts = bonus ? ["@duel"] : [];
  const data: Record<string, string | number> = { duel: bonus ?? 0 };
  // Only ever true: a false would erase the actor's own advantage.
  const options: { advantage?: true; disadvantage?: true } = advantage ? { advantage } : {};
  if (type === "check") {
    // A feature's half proficiency already has the part, and this value takes its place.
    data.prof = new dnd5e.documents.Proficiency(actor.system.attributes.prof ?? 0, 1).term;
    if (!checkOf(actor.system.abilities[ability]).prof?.hasProficiency) parts.push("@prof");
  }
  if (advantage && type !== "arcana") {
    // dnd5e 5.3 folds a roll's opposite sources into "normal", which one more advantage would wrongly beat.
    const paths = [`abilities.${ability}.${type === "save" ? "save" : "check"}.roll.mode`];
    const { disadvantage } = dnd5e.dataModels.fields.AdvantageModeField.combineFields(actor.system, paths);
    if (disadvantage) options.disadvantage = true;
  }
  const config = { ability, target: dc, evaluate, rolls: [{ parts, data, options }], [MODULE_ID]: test };
  const quietly = [{ configure: false }, { create: false }] as const;
  if (type === "arcana") return (await actor.rollSkill({ ...config, skill: "arc" }, ...quietly))?.[0];
  return (await actor[type === "save" ? "rollSavingThrow" : "rollAbilityCheck"](config, ...quietly))?.[0];
}

/** The roll is aimed at the test's own target, whatever the GM who throws it has targeted. */
async function rollSpellAttack(actor: Creature5e, { attack }: D20Test): Promise<D20Roll | undefined> {
  const activity = attack && actor.items.get(attack.item)?.system.activities?.get(attack.activity ?? "");
  if (!activity?.rollAttack || !attack) return undefined;
  const message = { create: false, data: aimedAt(actorOf(attack.target)?.uuid) };
  return (await activity.rollAttack({}, { configure: false }, message))?.[0];
}

function modeOf({ hasAdvantage, hasDisadvantage }: D20Roll): RollMode {
  if (hasAdvantage) return "advantage";
  return hasDisadvantage ? "disadvantage" : "normal";
}

export async function rollTest(test: D20Test): Promise<Tested> {
  const actor = asCreature(actorOf(test.who));
  const roll = actor && ((await rollSpellAttack(actor, test)) ?? (await build(actor, test, true)));
  if (roll) {
    const dice = roll.d20.results.map(({ result }) => result);
    return { total: roll.total, dice, kept: roll.d20.total, mode: modeOf(roll) };
  }
  // The creature is gone or another module cancelled the roll. The duel goes on, and the GM can overrule the total.
  const { total } = await new Roll("1d20").evaluate({ allowInteractive: false });
  const modifier = (actor?.system.abilities[test.ability]?.mod ?? 0) + (test.bonus ?? 0);
  return { total: total + modifier, dice: [total], kept: total, mode: "normal" };
}

/** Builds the real roll without rolling it, since the sheet's totals leave out dice, exhaustion and the ability. */
export async function previewTest(test: D20Test): Promise<Preview | null> {
  const actor = asCreature(actorOf(test.who));
  const roll = actor && (await build(actor, test, false));
  if (!roll) return null;
  const { minimum = null, maximum = null, halflingLucky: lucky = false } = roll.d20.options;
  const preview: Preview = { flat: 0, dice: [], mode: modeOf(roll), minimum, maximum, lucky };
  let sign = 1;
  for (const { operator, number = 0, faces } of roll.terms.slice(1)) {
    if (operator === "-") sign = -sign;
    if (operator) continue;
    if (faces) preview.dice.push({ count: sign * number, faces });
    else preview.flat += sign * number;
    sign = 1;
  }
  return preview;
}

export const proficiencyOf = (uuid: string, skill: string): number => {
  const system = asCreature(actorOf(uuid))?.system;
  return Math.floor((system?.attributes.prof ?? 0) * (system?.skills[skill]?.value ?? 0));
};
