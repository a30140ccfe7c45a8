import {
  readList,
  readName,
  readNumber,
  readParts,
  readSwitch,
  readWord,
  shown,
  textOf,
} from "../../../engine/house-rules.ts";
import { sum } from "../../../engine/numbers.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { USUAL_POINT_COSTS, type Ending, type MageHouse, type PointSource } from "./house.ts";

/** Within these the forecast knows a formula's exact spread. */
const FORMULA_LIMITS = { characters: 40, dice: 20, total: 400 };
const RANGES = {
  attackDice: { min: 0, max: FORMULA_LIMITS.dice },
  slotDie: { min: 2, max: 20 },
  checks: { min: 1, max: 20 },
  pause: { min: 1, max: 99 },
  level: { min: 1, max: USUAL_POINT_COSTS.length },
  cost: { min: 1, max: 99 },
};
const MAX_REFERENCE = 200;

const SUM_OF_DICE = /^(\d+d[1-9]\d*|\d+)([+-](\d+d[1-9]\d*|\d+))*$/;

/** Reads "4" as four d6, and a sum of dice and numbers as people type it ("2 D8 + 3", or the German "2W8"). */
function readAttackDice(given: unknown): number | string | Refusal {
  const typed = textOf(given);
  const tooLarge = refuse("mage.house.refusal.largeFormula", { data: FORMULA_LIMITS });
  if (typed.length > FORMULA_LIMITS.characters) return tooLarge;
  const formula = typed
    .toLowerCase()
    .replaceAll("w", "d")
    .replaceAll(/[−–]/g, "-")
    .replaceAll(/\s*([d+-])\s*/g, "$1")
    .replace(/^\+/, "")
    .replaceAll(/(?<!\d)d/g, "1d");
  if (/^-?\d+$/.test(formula)) return readNumber(formula, "mage.house.attackDice", RANGES.attackDice);
  if (!SUM_OF_DICE.test(formula)) return refuse("mage.house.refusal.formula", { data: { typed: shown(given) } });
  const terms = formula.split(/[+-]/).map((term) => term.split("d").map(Number));
  const dice = sum(terms.map(([count = 0, faces]) => (faces ? count : 0)));
  const total = sum(terms.map(([count = 0, faces = 1]) => Math.max(1, count) * faces));
  return dice > FORMULA_LIMITS.dice || total > FORMULA_LIMITS.total ? tooLarge : formula;
}

function readEnding(given: unknown): Ending | Refusal {
  const field = "mage.house.ending";
  if (typeof given !== "object") return readWord(given, field, ["zero", "half"]);
  const read = readParts<{ wins: number; exchanges: number }>(given, field, {
    wins: (count) => readNumber(count, "mage.house.wins", RANGES.checks),
    exchanges: (count) => readNumber(count, "mage.house.exchanges", RANGES.checks),
  });
  if (isRefusal(read)) return read;
  const { wins, exchanges } = read;
  if (wins && !exchanges) return { wins };
  return exchanges && !wins ? { exchanges } : refuse("mage.house.refusal.oneEnding");
}

function readTables(given: unknown): MageHouse["tables"] | Refusal {
  const field = "mage.house.tables";
  if (typeof given !== "object") return readWord(given, field, ["world", "none"]);
  return readParts<{ buff: string; debuff: string }>(given, field, {
    buff: (table) => readName(table, "mage.house.table.buff", MAX_REFERENCE),
    debuff: (table) => readName(table, "mage.house.table.debuff", MAX_REFERENCE),
  });
}

function readPointSource(given: unknown): PointSource | Refusal {
  const readItem = (item: unknown): string | Refusal => readName(item, "mage.house.item", MAX_REFERENCE);
  const read = readParts<PointSource>(typeof given === "string" ? { item: given } : given, "mage.house.spellPoints", {
    item: readItem,
    highest: (level) => readNumber(level, "mage.house.highest", RANGES.level),
  });
  if (isRefusal(read)) return read;
  const item = readItem(read.item ?? "");
  return isRefusal(item) ? item : { item, highest: read.highest ?? RANGES.level.max };
}

const readSpellPoints = (given: unknown): MageHouse["spellPoints"] | Refusal =>
  readParts<{ a: PointSource; b: PointSource; costs: number[] }>(given, "mage.house.spellPoints", {
    a: readPointSource,
    b: readPointSource,
    costs: (costs) =>
      readList(costs, "mage.house.costs", RANGES.level.max, (cost) => readNumber(cost, "mage.house.cost", RANGES.cost)),
  });

/** Whether the tables and items that it names exist is judged when a duel starts. */
export const readMageHouse = (given: unknown, world: { damageTypes(): string[] }): MageHouse | Refusal =>
  readParts<MageHouse>(given, "house.title", {
    ending: readEnding,
    harmless: (on) => readSwitch(on, "mage.house.harmless"),
    attackDice: readAttackDice,
    slotDie: (die) => readNumber(textOf(die).replace(/^1?\s*[dw]\s*/i, ""), "mage.house.slotDie", RANGES.slotDie),
    damageType: (type) => readWord(type, "mage.house.damageType", world.damageTypes()),
    tables: readTables,
    ward: (on) => readSwitch(on, "mage.house.ward"),
    pause: (share) => readNumber(textOf(share).replace(/\s*%$/, ""), "mage.house.pause", RANGES.pause),
    spellPoints: readSpellPoints,
  });
