import { ownConditions } from "../rules/reach.ts";
import type { Spell } from "../rules/spell.ts";
import type { SpellActivity, SpellItem } from "./shapes.ts";

/** English words for what a sheet has no field for. */
const BEYOND_THE_SHEET = [
  /hit points?\b/,
  /\b(hears?|sees|(who|that) can see)\b|intelligence (score|is)|or smaller/,
  /humanoid|beast|undead|construct|plant|immun|automatically/,
  /advantage on (the|this)|with advantage/,
  /(each|per) (ray|beam|dart)|beams/,
  /(starts|ends) its turn|when it enters|weapon/,
  /\bmiss\b|success(ful save)?, (it|the target)\b(?! takes half)/,
];
/** What a spell would lose without a word if it were taken for plain damage, of which no rest is left to the table. */
const BEYOND_DAMAGE =
  /\b(push|pull|leaps to|move as far|difficult ?terrain|dispels|rises|made of|disintegrate|damage at the (start|end))/;
const CONDITIONS = /blinded|charmed|deafened|frightened|paralyzed|petrified|poisoned|prone|restrained|stunned/g;

const diceIn = (text: string): string[] => text.match(/\b\d+d\d+/g) ?? [];

/** A description that is empty, as a GM's own spell often has, contradicts nothing. */
function agreesWithText(
  { system }: SpellItem,
  activity: SpellActivity,
  { kind, half, effects, parts }: Spell,
): boolean {
  const text = (system.description?.value ?? "")
    .replaceAll(/<[^<>]*>/g, " ")
    .trim()
    .toLowerCase();
  if (!text) return true;
  const given = effects.flatMap(({ statuses }) => statuses);
  if (text.match(CONDITIONS)?.some((named) => !given.includes(named))) return false;
  if (BEYOND_THE_SHEET.some((words) => words.test(text))) return false;
  if (kind !== "damage") return true;
  if (BEYOND_DAMAGE.test(text)) return false;
  // A sheet easily grows every part with the level, where the text grows one.
  if (parts.length > 1 && text.includes("increase")) return false;
  const rolled = diceIn(activity.damage?.parts.map(({ formula }) => formula).join(" ") ?? "");
  const [firstDice] = diceIn(text);
  // Half is what dnd5e's sheet says until someone changes it.
  return half === /\bhalf\b/.test(text) && (!firstDice || rolled.includes(firstDice));
}

/**
 * Whether a harmful spell from outside the SRD has a shape that can mean only one thing: a single attack or save, which
 * either deals its damage in an instant or brings one effect.
 */
export function isCertain(item: SpellItem, activity: SpellActivity, spell: Spell): boolean {
  const { kind, defence, effects } = spell;
  const activities = item.system.activities?.contents.filter(({ type }) => type !== "forward") ?? [];
  const hasSeveral = effects.length > 1 || effects.some(({ statuses }) => ownConditions(statuses).length > 1);
  if (activities.length !== 1 || defence === "none" || hasSeveral) return false;
  const hasRays = defence === "attack" && Number(activity.target?.affects.count) > 1;
  const isPlain = kind === "damage" ? activity.duration?.units === "inst" && !hasRays : effects.length === 1;
  return isPlain && agreesWithText(item, activity, spell);
}
