import type { CastMethod } from "../duel/types.ts";
import type { Spell } from "../rules/spell.ts";
import { activityOf, isEffect, spellAt, type SpellActivity, type SpellItem } from "./shapes.ts";

const HARMLESS_TARGETS = ["willing", "ally", "object", "space"];
const ROLES: Record<string, Spell["role"] | undefined> = { counterspell: "counter", shield: "guard" };
const DEFENCES: Record<string, Spell["defence"] | undefined> = { attack: "attack", save: "save", damage: "none" };

/** dnd5e 6 can name an effect in a compendium. Until that has loaded, it goes by its spell's name. */
function effectAt(uuid: string, name: string): { name: string; statuses: Iterable<string> } {
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  if (isEffect(found)) return found;
  void foundry.utils.fromUuid(uuid);
  return { name, statuses: [] };
}

function damageOf(activity: SpellActivity | undefined): Pick<Spell, "parts" | "problem"> {
  const stored = activity?.damage?.parts.map(({ formula }) => formula) ?? [];
  if (!activity || stored.length === 0) return { parts: [], problem: activity ? null : { key: "clash.problem.empty" } };
  const unreadable = { parts: [], problem: { key: "clash.problem.formula", data: { formula: stored.join(" + ") } } };
  try {
    const parts = activity.getDamageConfig().rolls.map(({ parts: terms, data, options }) => ({
      formula: Roll.replaceFormulaData(terms.join(" + "), data, { missing: "0" }),
      type: options.type ?? "",
    }));
    return parts.every(({ formula }) => Roll.validate(formula)) ? { parts, problem: null } : unreadable;
  } catch {
    // Upcasting parses the formula, and throws on one that is mistyped.
    return unreadable;
  }
}

/** Where the SRD's sheets mislead. */
function byIdentifier(item: SpellItem, activity: SpellActivity, level: number): Partial<Spell> {
  switch (item.identifier) {
    case "magic-missile":
      return { repeats: 2 + level };
    case "scorching-ray":
      return { repeats: 1 + level };
    case "eldritch-blast":
      return { repeats: 1 + item.scalingIncrease };
    case "sleep":
      if (activity.save) return {};
      return { kind: "hostile", defence: "pool", parts: [{ formula: `${3 + 2 * level}d8`, type: "" }] };
    // Its damage is for webs that someone sets alight.
    case "web":
      return { kind: "hostile", parts: [] };
    default:
      return {};
  }
}

export function readSheetSpell(who: string, { item: id, activity: activityId, level }: CastMethod): Spell | null {
  const item = spellAt(who, id, level);
  const activity = activityOf(item, activityId);
  if (!item || (activityId && !activity)) return null;
  const { attributes } = item.actor.system;
  const { parts, problem } = damageOf(activity);
  const affects = activity?.target?.affects.type ?? "";
  const shape = activity?.target?.template.type;
  const defence = DEFENCES[activity?.type ?? ""];
  const self = affects === "self" && !(shape && defence);
  const heals = activity?.type === "heal" || parts.some(({ type }) => ["healing", "temphp"].includes(type));
  const aimed = !self && !heals && !HARMLESS_TARGETS.includes(affects) && !!(defence || affects || shape || !activity);
  const harm = parts.length > 0 ? "damage" : "hostile";
  const effects = (activity?.effects ?? []).flatMap(({ _id, uuid, level: range }) => {
    const effect = uuid ? effectAt(uuid, item.name) : item.effects.get(_id);
    const applies = level >= (range?.min ?? 0) && level <= (range?.max ?? level);
    return effect && applies ? [{ id: uuid || _id, name: effect.name, statuses: [...effect.statuses] }] : [];
  });
  return {
    kind: aimed && defence && shape !== "wall" ? harm : "other",
    defence: defence ?? "none",
    ability: [...(activity?.save?.ability ?? [])][0] ?? "dex",
    half: activity?.damage?.onSave === "half",
    item: id,
    activity: activityId,
    name: item.name,
    identifier: item.identifier,
    edition: item.system.source.rules ?? "",
    level,
    parts,
    repeats: 1,
    dc: activity?.save?.dc.value ?? attributes.spell.dc,
    castingAbility: activity?.spellcastingAbility || attributes.spellcasting || "int",
    reaction: (activity ?? item.system).activation.type === "reaction",
    concentration: !!activity?.duration?.concentration && !game.settings.get("dnd5e", "disableConcentration"),
    area: !!shape,
    self,
    aimed,
    effects,
    together: false,
    role: ROLES[item.identifier] ?? "rival",
    range: null,
    slays: null,
    hpLimit: null,
    only: [],
    spares: [],
    problem,
    ...(activity && byIdentifier(item, activity, level)),
  };
}
