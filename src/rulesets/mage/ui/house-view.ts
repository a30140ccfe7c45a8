import { SEATS } from "../../../engine/seats.ts";
import { damageTypeName } from "../../../platform/dnd5e/globals.ts";
import { seriesOf } from "../../../platform/foundry/language.ts";
import { t } from "../../../platform/foundry/module.ts";
import { seatName } from "../../../ui/outcome.ts";
import type { HouseView } from "../../../ui/view.ts";
import { tableNamed } from "../dnd5e/tables.ts";
import { mageWorld } from "../dnd5e/world.ts";
import type { MageDuel, MageTypes } from "../duel/types.ts";
import { damageOf, USUAL_DAMAGE, USUAL_POINT_COSTS, type MageHouse } from "../rules/house.ts";
import { readMageHouse } from "../rules/read-house.ts";
import { houseFields, readHouseFields } from "./house-fields.ts";

const TOURNEY: MageHouse = { ending: { wins: 3 }, harmless: true, tables: "none", ward: true };

function endingLine({ ending = "zero" }: MageHouse): string {
  if (typeof ending === "string") return ending === "half" ? t("mage.house.says.half") : "";
  if ("wins" in ending) return t("mage.house.says.wins", { count: ending.wins });
  return t("mage.house.says.exchanges", { count: ending.exchanges });
}

function damageLines(rules: MageHouse): string[] {
  const { attack, slotDie, type } = damageOf(rules);
  const attackLine = attack ? t("mage.house.says.attack", { dice: attack }) : t("mage.house.says.noAttack");
  return [
    slotDie === USUAL_DAMAGE.slotDie ? "" : t("mage.house.says.slotDie", { faces: slotDie }),
    attack === USUAL_DAMAGE.attack ? "" : attackLine,
    type === USUAL_DAMAGE.type ? "" : t("mage.house.says.damageType", { type: damageTypeName(type) }),
  ];
}

function pointLines(duel: MageDuel): string[] {
  const { spellPoints } = duel.setup;
  return SEATS.flatMap((seat) => {
    const highest = spellPoints?.[seat]?.highest;
    if (!highest) return [];
    const costs = seriesOf((spellPoints.costs ?? USUAL_POINT_COSTS).slice(0, highest).map(String));
    return t("mage.house.says.points", { name: seatName(duel, seat), costs });
  });
}

/** Tables and items are not named, since they may be the GM's secrets. */
function describe(duel: MageDuel): string[] {
  const { harmless, ward, pause, tables = "world" } = duel.setup;
  return [
    endingLine(duel.setup),
    harmless ? t("mage.house.says.harmless") : "",
    ward ? t("mage.house.says.ward") : "",
    pause ? t("mage.house.says.pause", { share: pause }) : "",
    ...damageLines(duel.setup),
    tables === "world" ? "" : t(tables === "none" ? "mage.house.says.noTables" : "mage.house.says.ownTables"),
    ...pointLines(duel),
  ].filter(Boolean);
}

/** A uuid means nothing in another world, where a name may. */
function portable(rules: MageHouse): MageHouse {
  if (typeof rules.tables !== "object") return rules;
  const byName = (table?: string): string | undefined => table && (tableNamed(table)?.name ?? table);
  return { ...rules, tables: { buff: byName(rules.tables.buff), debuff: byName(rules.tables.debuff) } };
}

export const mageHouseView: HouseView<MageTypes, MageHouse> = {
  read: (given) => readMageHouse(given, mageWorld),
  examples: () => [{ id: "tourney", name: t("mage.house.tourney"), rules: TOURNEY }],
  fieldsOf: houseFields,
  readFields: readHouseFields,
  portable,
  describe,
};
