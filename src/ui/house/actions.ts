import { isSameSet, readSetFile, readSetName, SET_LIMITS, setFile, withSet } from "../../engine/house-sets.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/text.ts";
import { t } from "../../platform/foundry/module.ts";
import { isConfirmed } from "../confirm.ts";
import { accepted, notify } from "../say.ts";
import { allViews, viewOf, type Draft, type Fields, type HouseSet, type HouseView, type SetupAction } from "../view.ts";
import { editSets, houseSets, savedSets, setNamed } from "./sets.ts";

function told<Value>(value: Value | Refusal): Value | null {
  if (!isRefusal(value)) return value;
  accepted(value);
  return null;
}

const confirms = (question: "replace" | "delete", set: string): Promise<boolean> =>
  isConfirmed(t("house.title"), t(`house.ask.${question}`, { set }));

/** Returns whether the set was kept. */
async function keep(kind: string, { name, rules }: HouseSet): Promise<boolean> {
  const earlier = setNamed(savedSets(viewOf({ kind })), name);
  const losesRules = earlier && JSON.stringify(earlier.rules) !== JSON.stringify(rules);
  if (losesRules && !(await confirms("replace", earlier.name))) return false;
  if (!accepted(await editSets((sets) => withSet(sets, { kind, name, rules })))) return false;
  notify("info", { key: "house.saved", data: { set: name }, terms: { ruleset: `${kind}.title` } });
  return true;
}

function typedSet(house: HouseView, { fields }: Draft): HouseSet | Refusal {
  const name = readSetName(fields.houseName ?? "");
  const rules = house.readFields(fields);
  if (isRefusal(name)) return name;
  return isRefusal(rules) ? rules : { name, rules };
}

function pickFile(button: HTMLElement): Promise<File | undefined> {
  const input = button.parentElement?.querySelector<HTMLInputElement>("input[type=file]");
  return new Promise((resolve) => {
    if (!input) return resolve(undefined);
    // Emptied, so that picking the same file again counts as a change.
    input.value = "";
    for (const type of ["change", "cancel"]) {
      input.addEventListener(type, () => resolve(input.files?.[0]), { once: true });
    }
    input.click();
  });
}

async function setIn(file: File): Promise<ReturnType<typeof readSetFile>> {
  const { fileBytes } = SET_LIMITS;
  if (file.size > fileBytes) return refuse("house.file.large", { data: { max: fileBytes / 1000 } });
  return readSetFile(await file.text(), (kind) => {
    const house = allViews().find(({ ruleset }) => ruleset.kind === kind)?.house;
    return house && ((given) => house.read(given));
  });
}

/** The buttons of a ruleset's fold of house rules. */
export function houseActions(kind: string, house: HouseView): Record<string, SetupAction> {
  const filledWith = ({ name, rules }: HouseSet): Fields => ({ ...house.fieldsOf(rules), houseName: name });
  return {
    useHouseSet: (_draft, { dataset }) =>
      filledWith(setNamed(houseSets(viewOf({ kind })), dataset.name ?? "") ?? { name: "", rules: {} }),
    async saveHouseSet(draft) {
      const set = told(typedSet(house, draft));
      return set && (await keep(kind, set)) ? {} : null;
    },
    async deleteHouseSet(_draft, { dataset: { name = "" } }) {
      if (!(await confirms("delete", name))) return null;
      return accepted(await editSets((sets) => sets.filter((set) => !isSameSet(set, { kind, name })))) ? {} : null;
    },
    exportHouseSet(draft) {
      const set = told(typedSet(house, draft));
      if (!set) return null;
      const text = setFile({ kind, name: set.name, rules: house.portable?.(set.rules) ?? set.rules });
      const fileName = set.name.replaceAll(/[^\p{L}\p{N}]+/gu, "-");
      foundry.utils.saveDataToFile(text, "application/json", `house-rules-${fileName}.json`);
      return null;
    },
    async importHouseSet(_draft, button) {
      const file = await pickFile(button);
      const set = file && told(await setIn(file));
      if (!set || !(await keep(set.kind, set))) return null;
      return set.kind === kind ? filledWith(set) : null;
    },
  };
}
