import { bySeat, SEATS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { actorOf, nameOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { labelled } from "../../../ui/candidates.ts";
import { draftName } from "../../../ui/outcome.ts";
import { template, type SelectOption } from "../../../ui/template.ts";
import type { Draft, Fields, Html } from "../../../ui/view.ts";
import { bystanders } from "./default-setup.ts";

const SIDE = "side.";

/** A seat's side, or neither. */
type Place = Seat | "";
const PLACES: Place[] = [...SEATS, ""];
const ICONS = { a: "fa-arrow-left", b: "fa-arrow-right", "": "fa-xmark" };

export const sideFields = (uuids: string[], place: string): Fields =>
  Object.fromEntries(uuids.map((uuid) => [SIDE + uuid, place]));

/** Someone who was put on a side and has since taken a seat is left off it. */
export function readSides({ fields, creatures, practice }: Draft): BySeat<string[]> {
  const seated = SEATS.map((seat) => actorOf(creatures[seat]));
  const placed = Object.keys(practice ? {} : fields)
    .flatMap((name) => (name.startsWith(SIDE) ? name.slice(SIDE.length) : []))
    .filter((uuid) => !seated.includes(actorOf(uuid)));
  return bySeat((seat) => placed.filter((uuid) => fields[SIDE + uuid] === seat));
}

export const moveToSide = (_draft: Draft, { dataset: { who = "", to = "" } }: HTMLElement): Fields =>
  sideFields(who.split(" "), to);

interface RowModel {
  label: string;
  moves: { id: string; who: string; to: Place; icon: string; label: string }[];
}

interface GroupModel extends RowModel {
  id: string;
  /** Empty for someone who has no like. */
  each: RowModel[];
}

interface SidesModel {
  summary: string;
  columns: { place: Place; title: string; groups: GroupModel[] }[];
  placed: { field: string; place: Place }[];
}

const drawSides = template<SidesModel>("mage/sides");

/** Foundry puts an id into a selector as it is. */
const idOf = (text: string): string => `duels-${text.replace(/\W/g, "-")}`;

/** Modules number a horde's tokens as "Goblin 2" or "Goblin (2)". */
const kindOf = (uuid: string): string => nameOf(uuid).replace(/\s+\(?\d+\)?$/, "");

const marked = (name: string, uuid: string): string =>
  tokenOf(uuid)?.hidden ? t("mage.setup.hidden", { name }) : name;

function groupsOf(members: SelectOption[]): SelectOption[][] {
  const groups = new Map<string, SelectOption[]>();
  for (const member of members) {
    const key = marked(kindOf(member.value), member.value);
    groups.set(key, [...(groups.get(key) ?? []), member]);
  }
  return [...groups.values()];
}

function groupModel(draft: Draft, place: Place, group: SelectOption[]): GroupModel {
  // A button's id does not name its column, so that the keyboard follows whoever is moved.
  const row = (name: string, uuids: string[]): RowModel => ({
    label: marked(name, uuids[0] ?? ""),
    moves: PLACES.filter((to) => to !== place).map((to, index) => ({
      id: idOf(`${uuids[0]}-${uuids.length}-${index}`),
      who: uuids.join(" "),
      to,
      icon: ICONS[to],
      label: to ? t("mage.setup.moveTo", { name, duelist: draftName(draft, to) }) : t("mage.setup.moveOff", { name }),
    })),
  });
  const each = group.map(({ value, label }) => row(label, [value]));
  const uuids = group.map(({ value }) => value);
  const name = kindOf(uuids[0] ?? "");
  const id = idOf(`${place}-${name}`);
  if (each.length === 1 && each[0]) return { ...each[0], id, each: [] };
  return { ...row(t("mage.setup.group", { name, number: uuids.length }), uuids), id, each };
}

export async function sidesFields(draft: Draft): Promise<Html> {
  const sides = readSides(draft);
  const everyone = labelled([...new Set([...bystanders(draft.creatures).all, ...sides.a, ...sides.b])]);
  if (draft.practice || everyone.length === 0) return "";
  const placeOf = (uuid: string): Place => SEATS.find((seat) => sides[seat].includes(uuid)) ?? "";
  return drawSides({
    summary: t("mage.setup.sides", { a: sides.a.length, b: sides.b.length }),
    columns: PLACES.map((place) => ({
      place,
      title: place ? t("mage.setup.allies", { name: draftName(draft, place) }) : t("mage.setup.noSide"),
      groups: groupsOf(everyone.filter(({ value }) => placeOf(value) === place)).map((group) =>
        groupModel(draft, place, group),
      ),
    })).filter(({ place, groups }) => place || groups.length > 0),
    placed: everyone.map(({ value }) => ({ field: SIDE + value, place: placeOf(value) })),
  });
}
