import { activityData, damagePart, itemSystem } from "../dnd5e/data/schema.ts";
import { type Data, slugify } from "../dnd5e/helpers.ts";
import { idOf } from "./ids.ts";

/** Source data of an item. `activities` may be a list; they are stored by id. */
export function item(type: string, name: string, system: Data = {}, extra: Data = {}): Data {
  const activities = system.activities?.map((source: Data, index: number) => {
    const activity = activityData({ _id: idOf(`${index} ${source.name ?? name}`), ...source });
    return [activity._id, activity];
  });
  return {
    _id: idOf(name),
    name,
    type,
    img: "icons/svg/item-bag.svg",
    effects: [],
    flags: {},
    system: itemSystem(type, {
      identifier: slugify(name),
      ...system,
      activities: activities && Object.fromEntries(activities),
    }),
    ...extra,
  };
}

export const feat = (name: string, system: Data = {}, extra: Data = {}): Data => item("feat", name, system, extra);

/** A damage part such as `dice("1d4+1", "force")`, gaining `perLevel` dice for each level of upcasting. */
export function dice(formula: string, type: string, perLevel = 0): Data {
  const [, number, denomination, bonus = ""] = /^(\d+)d(\d+)(?:\+(.+))?$/.exec(formula)!;
  const scaling = perLevel ? { mode: "whole", number: perLevel } : undefined;
  return damagePart({ number: Number(number), denomination: Number(denomination), bonus, types: [type], scaling });
}

/** An effect in the shape of Foundry 13, which Foundry 14 migrates. Changes are `[key, value, mode]`; the mode is add unless given. */
export function effect(name: string, changes: [string, string | number, number?][] = [], extra: Data = {}): Data {
  return {
    _id: idOf(name),
    name,
    img: "icons/svg/aura.svg",
    transfer: false,
    disabled: false,
    statuses: [],
    changes: changes.map(([key, value, mode = 2]) => ({ key, mode, value: String(value), priority: null })),
    ...extra,
  };
}

const WEAPONS = {
  Dagger: { formula: "1d4", type: "piercing", kind: "simpleM", properties: ["fin", "lgt"] },
  Quarterstaff: { formula: "1d6", type: "bludgeoning", kind: "simpleM", properties: [] },
  Mace: { formula: "1d6", type: "bludgeoning", kind: "simpleM", properties: [] },
  Scimitar: { formula: "1d6", type: "slashing", kind: "martialM", properties: ["fin", "lgt"] },
  Longsword: { formula: "1d8", type: "slashing", kind: "martialM", properties: [] },
  Longbow: { formula: "1d8", type: "piercing", kind: "martialR", properties: ["two"] },
  "Unarmed Strike": { formula: "1d8", type: "bludgeoning", kind: "natural", properties: [] },
};

export function weapon(name: keyof typeof WEAPONS, system: Data = {}): Data {
  const { formula, type, kind, properties } = WEAPONS[name];
  const ranged = kind.endsWith("R");
  const attack = { type: { value: ranged ? "ranged" : "melee", classification: "weapon" } };
  return item(
    "weapon",
    name,
    {
      equipped: true,
      properties,
      type: { value: kind },
      range: { value: ranged ? 150 : null },
      damage: { base: dice(formula, type) },
      activities: [{ type: "attack", attack }],
      ...system,
    },
    { img: "icons/svg/sword.svg" },
  );
}

export const armor = (name: string, kind: "light" | "medium" | "heavy" | "shield", value: number): Data =>
  item("equipment", name, {
    equipped: true,
    type: { value: kind },
    armor: { value, dex: kind === "medium" ? 2 : null },
  });
