import { MECHANICS, ROLL_KINDS, type Die } from "../../engine/features.ts";
import { clamp, readWhole } from "../../engine/numbers.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/text.ts";
import { TAUGHT_LIMITS, type Lesson } from "../../platform/dnd5e/taught.ts";
import { typedWords } from "../../platform/foundry/language.ts";
import type { Fields } from "../view.ts";

/** Reads dice as people type them: "d8", " 2D4 ", "+1d6", or the German "W8". */
function readDie(typed: string): Die | Refusal {
  const [, count, faces] = /^[+\-−]?(\d*)[dw](\d+)$/i.exec(typed.replaceAll(/\s/g, "")) ?? [];
  const die = { count: Number(count || 1), faces: Number(faces) };
  const fits =
    die.count === clamp(die.count, TAUGHT_LIMITS.dice) && die.faces === clamp(die.faces, TAUGHT_LIMITS.faces);
  return fits ? die : refuse("teach.badDie", { data: { typed: typed.trim().slice(0, 24) } });
}

/** What the teaching form says of an item. Only the two mechanics with a die read the die and the range. */
export function readLesson(item: Pick<Lesson, "identifier" | "name"> | undefined, fields: Fields): Lesson | Refusal {
  const mechanic = MECHANICS.find((each) => each === fields.mechanic);
  if (!item || !mechanic) return refuse("teach.pickItem");
  const rolls = ROLL_KINDS.filter((kind) => fields[kind]);
  if (rolls.length === 0) return refuse("teach.pickRolls");
  const lesson = { identifier: item.identifier, name: item.name, mechanic, rolls };
  if (mechanic !== "add" && mechanic !== "subtract") return lesson;

  const die = readDie(fields.die ?? "");
  if (isRefusal(die)) return die;
  const [, number, unit = ""] = /^(.*\d)\s*(\D*)$/.exec(fields.reach?.trim().toLowerCase() ?? "") ?? [];
  const feet = (typedWords("typing.feet").includes(unit) ? number : fields.reach?.trim()) || 0;
  const reach = readWhole(feet, "teach.reach", TAUGHT_LIMITS.reach);
  if (isRefusal(reach)) return reach;
  return mechanic === "subtract" && reach === 0 ? refuse("teach.needsReach") : { ...lesson, die, reach };
}
