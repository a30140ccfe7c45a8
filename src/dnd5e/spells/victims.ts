import type { Victim } from "../../rules/clash/spell.ts";
import type { D20Test } from "../../rules/script.ts";
import type { D20Roll } from "../actor.ts";
import { aimedAt } from "../versions.ts";
import { activityOf, casterOf, spellAt } from "./shapes.ts";

const HELPLESS = ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious", "dead"];

export function isAble(who: string): boolean {
  const actor = casterOf(who);
  return !!actor && actor.system.attributes.hp.value > 0 && !HELPLESS.some((status) => actor.statuses.has(status));
}

export function victimOf(who: string): Victim | null {
  const actor = casterOf(who);
  if (!actor) return null;
  const { attributes, details, traits, resources } = actor.system;
  const type = details.type?.value ?? "";
  return {
    who,
    hp: attributes.hp.value,
    ac: actor.statuses.has("coverTotal") ? null : attributes.ac.value,
    type: type === "custom" ? "" : type,
    immunities: [...traits.di.value, ...traits.ci.value],
    legendary: resources?.legres?.value ?? 0,
  };
}

/** The roll is aimed at the opposing caster, whatever the GM who throws it has targeted. */
export async function rollSpellAttack({ who, attack }: D20Test): Promise<D20Roll | undefined> {
  const activity = attack && activityOf(spellAt(who, attack.item), attack.activity);
  if (!activity?.rollAttack || !attack) return undefined;
  const message = { create: false, data: aimedAt(casterOf(attack.target)?.uuid) };
  return (await activity.rollAttack({}, { configure: false }, message))?.[0];
}
