import { SEATS, type Seat } from "../../../engine/seats.ts";
import { damageTypeName } from "../../../platform/dnd5e/globals.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { t } from "../../../platform/foundry/module.ts";
import { houseFold } from "../../../ui/house/fold.ts";
import { seatName } from "../../../ui/outcome.ts";
import { template, type SelectOption } from "../../../ui/template.ts";
import type { Draft, Fields, Html } from "../../../ui/view.ts";
import { allTables, tableTitle } from "../dnd5e/tables.ts";
import { mage, mageWorld } from "../dnd5e/world.ts";
import { TABLE_KINDS, type TableKind } from "../rules/rows.ts";
import { houseFields } from "./house-fields.ts";

interface TableModel {
  field: string;
  label: string;
  options: SelectOption[];
  picked: string;
}

interface PayerModel {
  seat: Seat;
  label: string;
  items: SelectOption[];
  item: string;
  highest: string;
}

interface HouseModel {
  typed: Fields;
  usual: Fields;
  endings: SelectOption[];
  damageTypes: SelectOption[];
  tableUses: SelectOption[];
  tables: TableModel[];
  payers: PayerModel[];
}

const drawFields = template<HouseModel>("mage/house");

/** A set can name what is not here. It stays picked, so that setup says so and does not quietly drop the rule. */
const withPicked = (options: SelectOption[], picked: string): SelectOption[] =>
  options.some(({ value }) => value === picked)
    ? options
    : [...options, { value: picked, label: t("mage.house.form.missing", { typed: picked }) }];

function tableModel(kind: TableKind, fields: Fields): TableModel {
  const field = `${kind}Table`;
  const picked = fields[field] ?? "";
  const tables = allTables()
    .filter((table) => table.pack || table.testUserPermission(game.user, "OBSERVER"))
    .map((table) => ({
      value: table.uuid,
      label: table.pack ? t("mage.house.form.shipped", { table: tableTitle(table) }) : table.name,
    }));
  const options = withPicked([{ value: "", label: t("mage.house.use.world") }, ...tables], picked);
  return { field, label: t(`mage.house.table.${kind}`), options, picked };
}

function payerModel({ creatures, fields }: Draft, seat: Seat): PayerModel {
  const typed = fields[`pointItem.${seat}`] ?? "";
  const owned = isOwn(creatures[seat]) ? mageWorld.limitedItems(creatures[seat]) : [];
  // Items go by name, so that a set fits any sheet.
  const item = owned.find(({ id, name }) => id === typed || name.toLowerCase() === typed.toLowerCase())?.name ?? typed;
  const items = owned.map(({ name }) => ({ value: name, label: t("mage.house.form.pointsFrom", { item: name }) }));
  const seats = { a: { creature: creatures.a }, b: { creature: creatures.b } };
  return {
    seat,
    label: t("mage.house.form.paysWith", { name: seatName({ seats }, seat) }),
    items: withPicked([{ value: "", label: t("mage.house.form.slots") }, ...items], item),
    item,
    highest: fields[`highest.${seat}`] ?? "",
  };
}

export async function drawHouseRules(draft: Draft): Promise<Html> {
  const own = await drawFields({
    typed: draft.fields,
    usual: houseFields({}),
    endings: ["zero", "half", "wins", "exchanges"].map((value) => ({ value, label: t(`mage.house.ends.${value}`) })),
    damageTypes: mageWorld.damageTypes().map((value) => ({ value, label: damageTypeName(value) })),
    tableUses: ["world", "pair", "none"].map((value) => ({ value, label: t(`mage.house.use.${value}`) })),
    tables: TABLE_KINDS.map((kind) => tableModel(kind, draft.fields)),
    payers: SEATS.map((seat) => payerModel(draft, seat)),
  });
  return houseFold(mage.kind, draft, own);
}
