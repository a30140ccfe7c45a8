import { textOf } from "../engine/house-rules.ts";
import { houseSets, setNamed } from "../ui/house/sets.ts";
import { viewOf } from "../ui/view.ts";
import { oneOf } from "./readers.ts";
import type { DuelOptions } from "./types.ts";

/** The rules of the set that the options name, under those of `names` that they give themselves. Yet to be read. */
export function houseRulesIn(kind: string, options: DuelOptions, names: readonly (keyof DuelOptions)[]): object {
  const given = Object.fromEntries(names.flatMap((name) => (options[name] == null ? [] : [[name, options[name]]])));
  if (options.houseRules == null) return given;
  const sets = houseSets(viewOf({ kind }));
  const typed = textOf(options.houseRules);
  const set =
    setNamed(sets, typed) ??
    sets.find(({ id }) => id === typed.toLowerCase()) ??
    setNamed(
      sets,
      oneOf(
        "houseRules",
        options.houseRules,
        sets.map(({ name }) => name),
      ),
    );
  return { ...set?.rules, ...given };
}
