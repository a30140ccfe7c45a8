import { houseSets } from "../ui/house/sets.ts";
import { viewOf } from "../ui/view.ts";
import { oneOf } from "./readers.ts";
import type { DuelOptions } from "./types.ts";

/** The rules of the set that the options name, under those of `names` that they give themselves. Yet to be read. */
export function houseRulesIn(kind: string, options: DuelOptions, names: readonly (keyof DuelOptions)[]): object {
  const given = Object.fromEntries(names.flatMap((name) => (options[name] == null ? [] : [[name, options[name]]])));
  if (options.houseRules == null) return given;
  const sets = new Map(houseSets(viewOf({ kind })).map(({ name, rules }) => [name, rules]));
  return { ...sets.get(oneOf("houseRules", options.houseRules, [...sets.keys()])), ...given };
}
