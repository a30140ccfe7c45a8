import type { Victim } from "../rules/spell.ts";
import { casterOf, type Caster5e } from "./shapes.ts";

const HELPLESS = ["incapacitated", "paralyzed", "petrified", "stunned", "unconscious", "dead"];

export function isAble(who: string): boolean {
  const actor = casterOf(who);
  return !!actor && actor.system.attributes.hp.value > 0 && !HELPLESS.some((status) => actor.statuses.has(status));
}

/** What some spells turn on, and a sheet has no immunity for. Only the 2014 Fey Ancestry keeps an elf awake. */
function traitsOf({ items, system, statuses }: Caster5e): string[] {
  const has = (wanted: string, unless?: string): boolean =>
    items.contents.some((item) => item.identifier === wanted && (!unless || item.system.source.rules !== unless));
  const changesShape = has("shapechanger") || /shapechanger/i.test(system.details.type?.subtype ?? "");
  const intelligence = system.abilities.int?.value ?? 10;
  const traits = {
    sleep: has("trance") || has("fey-ancestry", "2024"),
    shapechanger: changesShape,
    "int up to 4": intelligence <= 4,
    "int from 4": intelligence >= 4,
    huge: system.traits.size === "huge",
    gargantuan: system.traits.size === "grg",
    unseeing: statuses.has("blinded"),
    unhearing: statuses.has("deafened"),
    unaware: statuses.has("unconscious"),
  };
  return Object.entries(traits).flatMap(([trait, holds]) => (holds ? trait : []));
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
    immunities: [...traits.di.value, ...traits.ci.value, ...traitsOf(actor)],
    legendary: resources?.legres?.value ?? 0,
  };
}
