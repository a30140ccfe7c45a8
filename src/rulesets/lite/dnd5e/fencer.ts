import type { FencerSheet } from "../duel/types.ts";
import { asCreature, findFeat, isTransformed, type Creature5e } from "../../../platform/dnd5e/actor.ts";
import { purseOf } from "./coins.ts";
import { checkOf } from "../../../platform/dnd5e/versions.ts";

/** Neither a spellcasting ability nor owning spells proves the feature: fighters have the one, monks the other. */
function castingOf(actor: Creature5e): FencerSheet["casting"] {
  const hasFeature =
    Object.keys(actor.spellcastingClasses).length > 0 ||
    Object.values(actor.system.spells).some(({ max }) => max) ||
    ["spellcasting", "pact-magic"].some((identifier) => findFeat(actor, identifier));
  if (hasFeature) return "feature";
  return actor.items.contents.some(({ type }) => type === "spell") ? "spellsOnly" : "none";
}

export function readFencer(document: unknown): FencerSheet | null {
  const actor = asCreature(document);
  if (!actor) return null;
  const { abilities, attributes, skills } = actor.system;
  return {
    bonuses: Object.fromEntries(
      Object.entries(abilities).map(([key, ability]) => [
        key,
        ability.mod + (checkOf(ability).bonus ?? 0) + (attributes.prof ?? 0),
      ]),
    ),
    skillAbilities: Object.fromEntries(Object.entries(skills).map(([key, skill]) => [key, skill?.ability])),
    monk: Boolean(actor.classes.monk ?? findFeat(actor, "martial-arts")),
    npc: actor.type === "npc",
    casting: castingOf(actor),
    purse: purseOf(actor),
    transformed: isTransformed(actor),
  };
}
