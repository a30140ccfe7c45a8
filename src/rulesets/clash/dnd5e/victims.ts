import type { Victim } from "../rules/spell.ts";
import { casterOf } from "./shapes.ts";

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
