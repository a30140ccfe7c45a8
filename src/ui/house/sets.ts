import { isSameName, openSets, storedSets, type StoredSet } from "../../engine/house-sets.ts";
import { isRefusal, type Refusal } from "../../engine/text.ts";
import { MODULE_ID } from "../../platform/foundry/module.ts";
import type { HouseSet, RulesetView } from "../view.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dramatic-duels.houseRules": Record<string, unknown>;
  }
}

const worldSets = (): StoredSet[] | Refusal => openSets(game.settings.get(MODULE_ID, "houseRules"));

/** The sets that a GM has saved for a ruleset. A name can give a plot away, so players are offered none. */
export function savedSets({ ruleset, house }: RulesetView): HouseSet[] {
  const sets = worldSets();
  if (isRefusal(sets) || !house || !game.user.isGM) return [];
  return sets
    .filter(({ kind }) => kind === ruleset.kind)
    .flatMap(({ name, rules: stored }) => {
      const rules = house.read(stored);
      return isRefusal(rules) ? [] : { name, rules };
    })
    .toSorted((one, another) => one.name.localeCompare(another.name, game.i18n.lang));
}

export const setNamed = (sets: HouseSet[], name: string): HouseSet | undefined =>
  sets.find((set) => isSameName(set.name, name));

/** Every set that this user can pick. A saved set takes the place of an example with its name. */
export function houseSets(view: RulesetView): HouseSet[] {
  const saved = savedSets(view);
  return [...saved, ...(view.house?.examples().filter(({ name }) => !setNamed(saved, name)) ?? [])];
}

export async function editSets(edit: (sets: StoredSet[]) => StoredSet[] | Refusal): Promise<Refusal | null> {
  const sets = worldSets();
  const edited = isRefusal(sets) ? sets : edit(sets);
  if (isRefusal(edited)) return edited;
  await game.settings.set(MODULE_ID, "houseRules", storedSets(edited));
  return null;
}
