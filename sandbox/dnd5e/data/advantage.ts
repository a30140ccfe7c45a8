// Fields that end in `roll.mode` count their sources: dnd5e's module/data/fields/advantage-mode-field.mjs.
import { getProperty, setProperty } from "../../core/index.ts";
import type { Data } from "../helpers.ts";

const noCounts = () => ({
  override: null as number | null,
  advantages: { count: 0, suppressed: false },
  disadvantages: { count: 0, suppressed: false },
});

const countsPath = (path: string): string => path.replace(/mode$/, "modeCounts");

export function combineFields(
  system: Data,
  paths: string[],
): { advantage: boolean; disadvantage: boolean; mode: number } {
  const all = paths.map((path) => getProperty(system, countsPath(path)) ?? noCounts());
  const override: number | null = all.findLast((counts) => counts.override !== null)?.override ?? null;
  const has = (kind: string, sign: number): boolean => {
    if (all.some((counts) => counts[kind].suppressed)) return false;
    if (override !== null) return override === sign;
    return all.some((counts) => counts[kind].count) || paths.some((path) => getProperty(system._source, path) === sign);
  };
  const [advantage, disadvantage] = [has("advantages", 1), has("disadvantages", -1)];
  return { advantage, disadvantage, mode: override ?? Number(advantage) - Number(disadvantage) };
}

export function changeMode(system: Data, path: string, operation: string, value: number): void {
  if (![-1, 0, 1].includes(value)) return;
  const counts = getProperty(system, countsPath(path)) ?? noCounts();
  const count = () => value && counts[value > 0 ? "advantages" : "disadvantages"].count++;
  if (operation === "override") counts.override = value;
  else if (operation === "add") count();
  else if ((operation === "upgrade" && value >= 0) || (operation === "downgrade" && value <= 0)) {
    counts[operation === "upgrade" ? "disadvantages" : "advantages"].suppressed = true;
    count();
  }
  setProperty(system, countsPath(path), counts);
  setProperty(system, path, combineFields(system, [path]).mode);
}
