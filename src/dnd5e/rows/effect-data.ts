import { MODULE_ID, t } from "../../foundry/module.ts";
import { changesOf, effectShape, type EffectChange } from "../../foundry/versions.ts";
import { describe, traitsOf, type Marker } from "../../rules/mage/markers.ts";
import { mechanicOf, type Traits } from "../../rules/mage/rows.ts";
import type { Creature5e } from "../actor.ts";
import { flagOf, type RowFlag } from "./held.ts";

const SPEEDS = ["walk", "burrow", "climb", "fly", "swim", "bonus"];

export const iconOf = ({ icon }: Traits): string => `icons/svg/${icon}.svg`;

export const titleOf = ({ name, mechanic }: Marker): string => name || t(`effect.name.${mechanic}`);

export function explain(marker: Marker): string {
  const { key, data } = describe(marker);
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
    ...add("attributes.ac.bonus", pace?.ac),
    ...add("abilities.dex.save.roll.mode", pace?.dexEdge),
    ...add("abilities.dex.bonuses.save", pace?.dexBonus),
    ...SPEEDS.flatMap((kind) =>
      pace ? { key: `system.attributes.movement.${kind}`, type: "multiply" as const, value: pace.factor } : [],
    ),
  ];
}

/** Haste and Slow are known by what they change, which holds in every edition and language. */
export function actsLike(effect: ActiveEffect.Implementation, { pace }: Traits): boolean {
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
    disabled: actor.appliedEffects.some((effect) => actsLike(effect, traits)),
    flags: { [MODULE_ID]: { row: flag }, dnd5e: { isTemporary: timed } },
    ...effectShape(changesFor(traits, creature), timed),
  };
}

/** A row's Haste or Slow stands aside for as long as the real spell is on the same creature. */
export function yieldToSpell(changed: ActiveEffect.Implementation): void {
  const actor = changed.parent;
  if (!(actor instanceof Actor) || flagOf(changed)) return;
  for (const effect of actor.effects) {
    const flag = flagOf(effect);
    const traits = flag && traitsOf(flag);
    if (!traits?.pace || !actsLike(changed, traits)) continue;
    void effect.update({ disabled: actor.appliedEffects.some((each) => each !== effect && actsLike(each, traits)) });
  }
}
