import type { CasterSheet, MageWorld } from "../duel/types.ts";
import {
  asCreature,
  findFeat,
  maxUses,
  type Activity,
  type Creature5e,
  type Item5e,
  type Uses,
} from "../../../platform/dnd5e/actor.ts";
import { editionOf } from "../../../platform/dnd5e/features.ts";
import { SLOT_LEVELS } from "../rules/basics.ts";
import { HIGHEST_MADE } from "../rules/sorcery.ts";

function usesPaying(actor: Creature5e, item: Item5e, activity: Activity): Uses | undefined {
  const paid = activity.consumption.targets.find(({ type }) => type === "activityUses" || type === "itemUses");
  if (paid?.type === "activityUses") return activity.uses;
  return paid && (paid.target ? actor.items.get(paid.target) : item)?.system.uses;
}

/** Limited-use spells at the level that they are cast. Shared uses count once, at their highest level. */
function suggestPool(actor: Creature5e): number[] {
  const levels = new Map<Uses, number>();
  const count = (uses: Uses | undefined, level: number): void => {
    if (uses && maxUses(uses) > 0) levels.set(uses, Math.max(level, levels.get(uses) ?? 0));
  };
  for (const item of actor.items.contents) {
    if (item.type === "spell") count(item.system.uses, item.system.level ?? 0);
    for (const activity of item.system.activities?.contents ?? []) {
      if (activity.type !== "cast") continue;
      const level = Math.max(activity.spell?.level ?? 0, activity.cachedSpell?.system.level ?? 0);
      count(usesPaying(actor, item, activity), level);
    }
  }
  return Array.from({ length: SLOT_LEVELS }, (_, index) =>
    [...levels].reduce((total, [uses, level]) => total + (level === index + 1 ? uses.value : 0), 0),
  );
}

export const limitedItems = (document: unknown): ReturnType<MageWorld["limitedItems"]> =>
  (asCreature(document)?.items.contents ?? [])
    .filter(({ system }) => maxUses(system.uses) > 0)
    .map(({ id, name, system }) => ({ id, name, left: system.uses?.value ?? 0 }));

/** The 2024 text asks for a sorcerer who could have such a slot anyway. The 2014 text only asks for the points. */
function highestMade({ classes }: Creature5e, font: Item5e): number {
  const levels = classes.sorcerer?.system.levels;
  return levels && editionOf(font) === "2024" ? Math.ceil(levels / 2) : HIGHEST_MADE;
}

export function readCaster(document: unknown): CasterSheet | null {
  const actor = asCreature(document);
  if (!actor) return null;
  const { abilities, attributes, skills, spells } = actor.system;
  const classes = Object.values(actor.spellcastingClasses).flatMap(({ spellcasting }) => spellcasting ?? []);
  const ability = attributes.spellcasting || classes[0]?.ability || "int";
  const font = findFeat(actor, "font-of-magic");
  return {
    ability,
    pactAbility: classes.find(({ type }) => type === "pact")?.ability || ability,
    abilities: Object.fromEntries(Object.entries(abilities).map(([key, { mod, dc }]) => [key, { mod, dc }])),
    arcanaProficient: (skills.arc?.value ?? 0) >= 1,
    pools: Object.entries(spells)
      .flatMap(([key, { level = 0, max = 0, value }]) => (level && (max || value) ? { key, level, left: value } : []))
      .sort((one, another) => one.level - another.level),
    suggestedPool: suggestPool(actor),
    sorcery: font ? { item: font.id, points: font.system.uses?.value ?? 0, highest: highestMade(actor, font) } : null,
  };
}
