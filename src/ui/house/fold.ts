import { t } from "../../platform/foundry/module.ts";
import { template, type ButtonModel } from "../template.ts";
import { viewOf, type Draft, type Html } from "../view.ts";
import { houseSets, savedSets, setNamed } from "./sets.ts";

interface SetModel {
  use: ButtonModel;
  remove: ButtonModel | null;
}

interface FoldModel {
  unfolded: boolean;
  sets: SetModel[];
  own: Html;
  /** Only a GM keeps sets. */
  keeping: { name: string; buttons: ButtonModel[] } | null;
}

const drawFold = template<FoldModel>("house/fold");

const useButton = (name: string, label: string, index: number): ButtonModel => ({
  action: "useHouseSet",
  id: `duels-house-set-${index}`,
  data: { name },
  label,
});

const removeButton = (name: string): ButtonModel => ({
  action: "deleteHouseSet",
  data: { name },
  label: "",
  icon: "fa-trash",
  look: "subtle",
  hint: t("house.set.delete", { set: name }),
});

const keepingButtons = (): ButtonModel[] => [
  { action: "saveHouseSet", id: "duels-house-save", label: t("house.set.save") },
  { action: "exportHouseSet", id: "duels-house-export", label: t("house.set.export") },
  { action: "importHouseSet", id: "duels-house-import", label: t("house.set.import") },
];

/** Wraps a ruleset's own fields. The fold starts open when it holds anything, so that no rule is in force unseen. */
export function houseFold(kind: string, { fields }: Draft, own: Html): Promise<Html> {
  const view = viewOf({ kind });
  const saved = savedSets(view);
  const sets = houseSets(view).map(({ name }, index) => ({
    use: useButton(name, name, index + 1),
    remove: setNamed(saved, name) ? removeButton(name) : null,
  }));
  return drawFold({
    unfolded: Object.keys(view.house?.readFields(fields) ?? {}).length > 0,
    sets: [{ use: useButton("", t("house.set.none"), 0), remove: null }, ...sets],
    own,
    keeping: game.user.isGM ? { name: fields.houseName ?? "", buttons: keepingButtons() } : null,
  });
}
