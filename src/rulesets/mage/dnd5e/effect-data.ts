import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { changesOf, effectShape, type EffectChange } from "../../../platform/foundry/versions.ts";
import { describe, traitsOf, type RowEffect } from "../rules/row-effects.ts";
import { mechanicOf, type Traits } from "../rules/rows.ts";
import type { Creature5e } from "../../../platform/dnd5e/actor.ts";
import { endless } from "../../../platform/dnd5e/versions.ts";
import { flagOf, type RowFlag } from "./active-rows.ts";
import { titleOf } from "./tables.ts";

const SPEEDS = ["walk", "burrow", "climb", "fly", "swim", "bonus"];

export const iconOf = ({ icon }: Traits): string => `icons/svg/${icon}.svg`;

export function explain(rowEffect: RowEffect): string {
  const { key, data } = describe(rowEffect);
  return t(key, data);
}

/** The keys are those of dnd5e 5.3, which 6 redirects. */
function changesFor({ speed, pace, saves }: Traits, { system }: Creature5e): EffectChange[] {
  const add = (key: string, value = 0): EffectChange[] => (value ? [{ key: `system.${key}`, type: "add", value }] : []);
  const units = system.attributes.movement.units ?? "ft";
  return [
    // The bonus changes only the speeds that a creature has, and stops at 0.
    ...add("attributes.movement.bonus", speed && dnd5e.utils.convertLength(speed, "ft", units, { strict: false })),
    ...Object.keys(system.abilities).flatMap((ability) => add(`abilities.${ability}.save.roll.mode`, saves)),
    // A flat armor class ignores its bonus.
    ...add(`attributes.ac.${system.attributes.ac.calc === "flat" ? "flat" : "bonus"}`, pace?.ac),
    ...add("abilities.dex.save.roll.mode", pace?.dexEdge),
    ...add("abilities.dex.bonuses.save", pace?.dexBonus),
    ...SPEEDS.flatMap((kind) =>
      pace ? { key: `system.attributes.movement.${kind}`, type: "multiply" as const, value: pace.factor } : [],
    ),
  ];
}

/**
 * Whether an effect gives what this row would add to: the same row from another duel, or the real Haste or Slow. Those
 * are known by what they change, which holds in every edition and language.
 */
function covers(effect: ActiveEffect.Implementation, row: RowEffect): boolean {
  const { speed, rider, pace } = traitsOf(row) ?? {};
  const flag = flagOf(effect);
  if (flag) return flag.mechanic === row.mechanic && !!(speed ?? rider ?? pace);
  const changes = changesOf(effect);
  return (
    changes.some(({ key, value }) => /movement\..*(walk|multiplier)$/.test(key) && Number(value) === pace?.factor) &&
    changes.some(({ key }) => key.endsWith("ac.bonus"))
  );
}

/** Has no duration: the module deletes it, since neither version's expiry can follow an exchange. */
export function effectData(flag: RowFlag, actor: Actor.Implementation, creature: Creature5e): ActiveEffect.CreateData {
  const traits = traitsOf(flag) ?? { icon: "" };
  const timed = mechanicOf(flag).kind === "timed";
  return {
    name: titleOf(flag),
    img: iconOf(traits),
    description: `<p>${explain(flag)}</p>${timed ? `<p>${t("effect.lasts")}</p>` : ""}`,
    statuses: traits.status ? [traits.status] : [],
    disabled: actor.appliedEffects.some((effect) => covers(effect, flag)),
    flags: { [MODULE_ID]: { row: flag }, dnd5e: { isTemporary: timed } },
    ...endless(),
    ...effectShape(changesFor(traits, creature), timed),
  };
}

/** A row stands aside for as long as the real spell, or an earlier copy of it, is on the same creature. */
export function standAside(changed: ActiveEffect.Implementation): void {
  const actor = changed.parent;
  if (!(actor instanceof Actor) || (flagOf(changed) && actor.effects.has(changed.id ?? ""))) return;
  const ahead = actor.appliedEffects.filter((effect) => !flagOf(effect));
  for (const effect of actor.effects) {
    const flag = flagOf(effect);
    if (!flag || !covers(changed, flag)) continue;
    void effect.update({ disabled: ahead.some((each) => covers(each, flag)) });
    ahead.push(effect);
  }
}
