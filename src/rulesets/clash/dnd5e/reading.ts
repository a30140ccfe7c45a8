import type { Text } from "../../../engine/text.ts";
import { gapIn } from "../duel/book.ts";
import type { CastMethod } from "../duel/types.ts";
import type { Spell } from "../rules/spell.ts";
import { isCertain } from "./certainty.ts";
import type { Erratum } from "./erratum.ts";
import { identify } from "./identity.ts";
import { remaindersOf } from "./remainders.ts";
import { activityOf, spellAt, type SpellActivity, type SpellItem } from "./shapes.ts";
import { diceOf } from "./spell-dice.ts";
import { effectsOf, hasStrangeEffects } from "./spell-effects.ts";

const HARMLESS_TARGETS = ["willing", "ally", "object", "space"];
const SLOW = ["minute", "hour", "day"];
const DEFENCES: Record<string, Spell["defence"] | undefined> = { attack: "attack", save: "save", damage: "none" };
const TOUCH = 5;

/** Whether an activity casts its spell. The SRD's sheets also charge a slot for some follow-ups, such as later damage. */
export function isCast(item: SpellItem, activity: SpellActivity): boolean {
  const { erratum } = identify(item);
  const paid = item.system.activities?.contents.filter((each) => each.type !== "forward" && each.consumption.spellSlot);
  if (!paid?.length) return true;
  return activity.consumption.spellSlot && (!erratum || activity.type === (erratum.castBy ?? paid[0]?.type));
}

function inFeet(value: number | string | null | undefined, units = "ft"): number {
  return dnd5e.utils.convertLength(Number(value) || 0, units, "ft", { strict: false });
}

function rangeOf(activity: SpellActivity | undefined): number | null {
  const { range, target } = activity ?? {};
  const spread = target?.template.type ? inFeet(target.template.size, target.template.units) : 0;
  if (range?.units === "touch") return TOUCH + spread;
  if (range?.units === "self") return spread || null;
  const reach = inFeet(range?.value, range?.units);
  return reach ? reach + spread : null;
}

/** An SRD spell harms by its attack, save or damage unless its erratum says otherwise. Any other goes by its targets too. */
function natureOf(activity: SpellActivity | undefined, erratum: Erratum | null, parts: Spell["parts"]) {
  const affects = activity?.target?.affects.type ?? "";
  const shape = activity?.target?.template.type;
  const attacks = !!DEFENCES[activity?.type ?? ""];
  const harm = parts.length > 0 ? "damage" : "hostile";
  const isOwn = affects === "self" && !(shape && attacks);
  if (erratum) {
    const isHarmless = !attacks || erratum.role === "guard";
    const kind = erratum.kind ?? (isHarmless ? "other" : harm);
    const self = erratum.role === "guard" || (kind === "other" && isOwn);
    return { kind, self, aimed: erratum.aimed ?? (kind !== "other" || !activity) } as const;
  }
  const heals = activity?.type === "heal" || parts.some(({ type }) => ["healing", "temphp"].includes(type));
  const aimed = !isOwn && !heals && !HARMLESS_TARGETS.includes(affects) && !!(attacks || affects || shape || !activity);
  return { kind: aimed && attacks && shape !== "wall" ? harm : "other", self: isOwn, aimed } as const;
}

/** What would have to be guessed. */
function doubtOf(item: SpellItem, activity: SpellActivity, erratum: Erratum | null, spell: Spell): Text | null {
  if (spell.kind === "other") return null;
  const isSure = erratum ? !hasStrangeEffects(item, erratum) : isCertain(item, activity, spell);
  return gapIn(spell) ?? (isSure ? null : { key: "clash.problem.uncertain" });
}

function limitsOf(erratum: Erratum) {
  const { slays = null, hpLimit = null, wary = false, merciful = false } = erratum;
  const { anyHp = [], only = [], spares = [], frail = [], doomed = [], maximal = [] } = erratum;
  return { slays, hpLimit, wary, merciful, anyHp, only, spares, frail, doomed, maximal };
}

export function readSheetSpell(who: string, { item: id, activity: activityId, level }: CastMethod): Spell | null {
  const item = spellAt(who, id, level);
  const activity = activityOf(item, activityId);
  if (!item || (activityId && !activity)) return null;
  const { identifier, edition, erratum: known } = identify(item);
  const erratum = known ?? {};
  const { range, widens = 0 } = erratum;
  const { attributes } = item.actor.system;
  const castingAbility = activity?.spellcastingAbility || attributes.spellcasting || "int";
  const { parts, problem } = diceOf(item, activity, erratum, castingAbility);
  const abilities = [...(activity?.save?.ability ?? [])];
  const time = (activity ?? item.system).activation.type;
  const concentrates = !!activity?.duration?.concentration && level <= (erratum.concentrationTo ?? level);
  const spell: Spell = {
    ...natureOf(activity, known, parts),
    ...limitsOf(erratum),
    role: erratum.role ?? "rival",
    defence: erratum.defence ?? DEFENCES[activity?.type ?? ""] ?? "none",
    ability: erratum.ability ?? (abilities.length === 1 ? abilities.join() : ""),
    half: erratum.half ?? activity?.damage?.onSave === "half",
    item: id,
    activity: activityId,
    name: item.name,
    identifier,
    edition,
    level,
    parts,
    repeats: erratum.rays ? erratum.rays + item.scalingIncrease : 1,
    dc: activity?.save?.dc.value ?? attributes.spell.dc,
    castingAbility,
    reaction: time === "reaction",
    concentration: concentrates && !game.settings.get("dnd5e", "disableConcentration"),
    area: erratum.area ?? !!activity?.target?.template.type,
    range: range ? range + widens * item.scalingIncrease : rangeOf(activity),
    effects: activity ? effectsOf(item, activity, erratum, level) : [],
    lingers: remaindersOf({ identifier, edition }).includes("laterDamage"),
    together: known && (known.together ?? false),
    problem,
  };
  const isIdle = spell.role === "idle" || SLOW.includes(time) || (!!activity && !isCast(item, activity));
  if (isIdle) return { ...spell, role: "idle", kind: "other", aimed: false, problem: null };
  return { ...spell, problem: problem ?? (activity ? doubtOf(item, activity, known, spell) : null) };
}
