import * as v from "valibot";
import { readLabel, readList, readParts, shown, textOf } from "../../../engine/house-rules.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { TRIANGLES } from "./stances.ts";

const MAX_NAME = 24;
const ICON = /^[a-z0-9-]{1,40}$/;
export const USUAL_ICON = "star";

const OwnStanceSchema = v.object({
  name: v.string(),
  /** Font Awesome's name for it, without `fa-`. */
  icon: v.string(),
  /** It has one of these two, by dnd5e's key. */
  ability: v.optional(v.string()),
  skill: v.optional(v.string()),
});
export type OwnStance = v.InferOutput<typeof OwnStanceSchema>;

export const LiteHouseSchema = v.object({
  /** They take the place of the mode's stances. Each beats the next, and the last beats the first. */
  stances: v.optional(v.array(OwnStanceSchema)),
});
export type LiteHouse = v.InferOutput<typeof LiteHouseSchema>;

/** The world's abilities and skills, each with its label by its key. */
export type CheckNames = Record<"ability" | "skill", Record<string, string>>;

function readKey(given: unknown, field: string, labels: Record<string, string>): string | Refusal {
  const typed = textOf(given).toLowerCase();
  const found = Object.entries(labels).find((names) => names.some((name) => name.toLowerCase() === typed));
  const data = { typed: shown(given), choices: Object.values(labels).join(", ") };
  return found?.[0] ?? refuse("house.refusal.oneOf", { terms: { field }, data });
}

function readIcon(given: unknown): string | Refusal {
  const icon = textOf(given)
    .toLowerCase()
    .replace(/^((fas|fa-solid)\s+)?fa-/, "");
  return ICON.test(icon) ? icon : refuse("lite.house.refusal.icon", { data: { typed: shown(given) } });
}

const readStanceName = (given: unknown): string | Refusal => readLabel(given, "lite.house.name", MAX_NAME);

function readStance(given: unknown, names: CheckNames): OwnStance | Refusal {
  const read = readParts<OwnStance>(given, "lite.house.stance", {
    name: readStanceName,
    icon: readIcon,
    ability: (ability) => readKey(ability, "lite.house.ability", names.ability),
    skill: (skill) => readKey(skill, "lite.house.skill", names.skill),
  });
  if (isRefusal(read)) return read;
  const { icon = USUAL_ICON, ability, skill } = read;
  const name = readStanceName(read.name ?? "");
  if (isRefusal(name)) return name;
  if (!ability === !skill) return refuse("lite.house.refusal.oneCheck", { data: { stance: name } });
  return { name, icon, ...(skill ? { skill } : { ability }) };
}

function readStances(given: unknown, names: CheckNames): OwnStance[] | Refusal {
  const stances = readList(given, "lite.house.stances", TRIANGLES.own.length, (each) => readStance(each, names));
  if (isRefusal(stances)) return stances;
  const distinct = new Set(stances.map(({ name }) => name.toLowerCase()));
  return distinct.size === stances.length ? stances : refuse("lite.house.refusal.sameName");
}

export const readLiteHouse = (given: unknown, names: CheckNames): LiteHouse | Refusal =>
  readParts<LiteHouse>(given, "house.title", { stances: (stances) => readStances(stances, names) });
