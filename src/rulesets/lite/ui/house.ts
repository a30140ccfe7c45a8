import type { Refusal } from "../../../engine/text.ts";
import { t } from "../../../platform/foundry/module.ts";
import { houseFold } from "../../../ui/house/fold.ts";
import { template, type SelectOption } from "../../../ui/template.ts";
import type { Draft, Fields, HouseSet, HouseView, Html } from "../../../ui/view.ts";
import { lite, liteWorld } from "../dnd5e/world.ts";
import type { LiteDuel, LiteTypes } from "../duel/types.ts";
import { readLiteHouse, USUAL_ICON, type LiteHouse, type OwnStance } from "../rules/house.ts";
import { ownStance, stanceBeatenBy, TRIANGLES } from "../rules/stances.ts";
import { stanceName } from "./stances.ts";

/** A macro or a file can give any other icon of Font Awesome. */
const ICONS = [
  ...["star", "hand-fist", "shield-halved", "shuffle", "bullseye", "horse", "person-running", "fire", "bolt"],
  ...["eye", "masks-theater", "scale-balanced", "heart", "comment", "music", "book", "beer-mug-empty", "crown"],
];

const EXAMPLES: Record<string, OwnStance[]> = {
  joust: [
    { name: "charge", icon: "horse", skill: "ani" },
    { name: "aim", icon: "bullseye", ability: "dex" },
    { name: "brace", icon: "shield-halved", skill: "ath" },
  ],
  debate: [
    { name: "reason", icon: "scale-balanced", skill: "inv" },
    { name: "bluff", icon: "masks-theater", skill: "dec" },
    { name: "appeal", icon: "heart", skill: "per" },
  ],
};

const examples = (): HouseSet<LiteHouse>[] =>
  Object.entries(EXAMPLES).map(([example, stances]) => ({
    id: example,
    name: t(`lite.house.examples.${example}`),
    rules: { stances: stances.map((each) => ({ ...each, name: t(`lite.house.examples.${each.name}`) })) },
  }));

const checkValue = ({ ability, skill }: OwnStance): string => (skill ? `skill:${skill}` : `ability:${ability}`);

/** Has every field, so that it replaces whatever was there. */
export function houseFields({ stances }: LiteHouse): Fields {
  const fields: Fields = { ownStances: stances && "on" };
  for (const [index, key] of TRIANGLES.own.entries()) {
    const stance = stances?.[index];
    fields[`stanceName.${key}`] = stance?.name ?? "";
    fields[`stanceIcon.${key}`] = stance?.icon ?? USUAL_ICON;
    fields[`stanceCheck.${key}`] = stance ? checkValue(stance) : "";
  }
  return fields;
}

const read = (given: unknown): LiteHouse | Refusal => readLiteHouse(given, liteWorld.checkNames());

export function readHouseFields(fields: Fields): LiteHouse | Refusal {
  if (!fields.ownStances) return {};
  const stances = TRIANGLES.own.map((key) => {
    const [type, check] = fields[`stanceCheck.${key}`]?.split(":") ?? [];
    return { name: fields[`stanceName.${key}`], icon: fields[`stanceIcon.${key}`], ...(type && { [type]: check }) };
  });
  return read({ stances });
}

interface HouseModel {
  ticked: boolean;
  checks: SelectOption[];
  stances: { key: string; label: string; name: string; check: string; icon: string; icons: SelectOption[] }[];
}

const drawFields = template<HouseModel>("lite/house");

const iconOptions = (picked: string): SelectOption[] => [
  ...ICONS.map((value) => ({ value, label: t(`lite.house.icons.${value}`) })),
  ...(ICONS.includes(picked) ? [] : [{ value: picked, label: picked }]),
];

export async function drawHouseRules(draft: Draft): Promise<Html> {
  const { fields } = draft;
  const checks = Object.entries(liteWorld.checkNames()).flatMap(([type, labels]) =>
    Object.entries(labels).map(([key, label]) => ({
      value: `${type}:${key}`,
      label,
      group: t(`lite.house.group.${type}`),
    })),
  );
  const stances = TRIANGLES.own.map((key) => {
    const icon = fields[`stanceIcon.${key}`] ?? USUAL_ICON;
    return {
      key,
      label: t(`lite.house.place.${key}`),
      name: fields[`stanceName.${key}`] ?? "",
      check: fields[`stanceCheck.${key}`] ?? "",
      icon,
      icons: iconOptions(icon),
    };
  });
  const unpicked = { value: "", label: t("lite.house.pick") };
  const own = await drawFields({ ticked: !!fields.ownStances, checks: [unpicked, ...checks], stances });
  return houseFold(lite.kind, draft, own);
}

function describe({ setup }: LiteDuel): string[] {
  const names = liteWorld.checkNames();
  return TRIANGLES.own.flatMap((key) => {
    const own = ownStance(setup, key);
    if (!own) return [];
    const { name: stance, skill, ability = "" } = own;
    const beaten = stanceName(stanceBeatenBy(key), setup);
    return skill
      ? t("lite.house.says.skill", { stance, beaten, check: names.skill[skill] ?? skill })
      : t("lite.house.says.ability", { stance, beaten, check: names.ability[ability] ?? ability });
  });
}

export const liteHouseView: HouseView<LiteTypes, LiteHouse> = {
  read,
  examples,
  fieldsOf: houseFields,
  readFields: readHouseFields,
  describe,
};
