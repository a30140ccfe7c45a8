// Spells as dnd5e's packs encode them: one dart, one ray, and nothing about creature types.
import { type Data, overlay, slugify } from "../dnd5e/helpers.ts";
import { idOf } from "./ids.ts";
import { dice, effect, feat, item } from "./items.ts";

const feet = (value: number) => ({ value, units: "ft" });
const one = { affects: { count: "1", type: "creature" } };
const area = (type: string, size: number) => ({ template: { type, size }, affects: { type: "creature" } });
const minute = { value: 1, units: "minute" };
const reaction = { type: "reaction" };
const save = (ability: string, ...parts: Data[]) => ({ type: "save", save: { ability: [ability] }, damage: { parts } });
const rangedAttack = (part: Data) => ({
  type: "attack",
  attack: { type: { value: "ranged", classification: "spell" } },
  damage: { parts: [part] },
});
const condition = (name: string, statuses: string[], seconds = 60) =>
  effect(name, [], { statuses, duration: { seconds } });

const hasted = effect(
  "Hasted",
  [
    ...["walk", "burrow", "climb", "fly", "swim"].map((speed): [string, number, number] => [
      `system.attributes.movement.${speed}`,
      2,
      1,
    ]),
    ["system.attributes.ac.bonus", 2],
    ["system.abilities.dex.save.roll.mode", 1],
  ],
  { duration: { seconds: 60 } },
);

const SPELLS = {
  "Fire Bolt": {
    level: 0,
    school: "evo",
    range: feet(120),
    target: one,
    activity: rangedAttack(dice("1d10", "fire", 1)),
  },
  "Magic Missile": {
    level: 1,
    school: "evo",
    range: feet(120),
    target: { affects: { count: "2 + @item.level", type: "creature" } },
    activity: { type: "damage", damage: { parts: [dice("1d4+1", "force")] } },
  },
  // Many effects in the packs are stored disabled.
  Shield: {
    level: 1,
    school: "abj",
    activation: reaction,
    duration: { value: 1, units: "round" },
    target: { affects: { type: "self" } },
    activity: { type: "utility" },
    applies: effect("Shielded", [["system.attributes.ac.bonus", 5]], { disabled: true, duration: { rounds: 1 } }),
  },
  "Charm Person": {
    level: 1,
    school: "enc",
    range: feet(30),
    target: one,
    duration: { value: 1, units: "hour" },
    activity: save("wis"),
    applies: condition("Charmed", ["charmed"], 3600),
  },
  Sleep: {
    level: 1,
    school: "enc",
    range: feet(60),
    target: area("sphere", 5),
    duration: minute,
    concentration: true,
    activity: save("wis"),
    applies: condition("Drowsy", ["incapacitated"]),
  },
  "Sleep (2014)": {
    level: 1,
    school: "enc",
    source: { rules: "2014" },
    range: feet(90),
    target: area("sphere", 20),
    duration: minute,
    activity: { type: "utility", roll: { formula: "(3 + 2 * @item.level)d8" } },
    applies: condition("Asleep", ["incapacitated", "unconscious"]),
  },
  "Cure Wounds": {
    level: 1,
    school: "abj",
    range: { units: "touch" },
    target: one,
    activity: { type: "heal", healing: dice("2d8+@mod", "healing", 2) },
  },
  "Hold Person": {
    level: 2,
    school: "enc",
    range: feet(60),
    target: one,
    duration: minute,
    concentration: true,
    activity: save("wis"),
    applies: condition("Paralyzed", ["paralyzed"]),
  },
  "Scorching Ray": { level: 2, school: "evo", range: feet(120), activity: rangedAttack(dice("2d6", "fire")) },
  Fireball: {
    level: 3,
    school: "evo",
    range: feet(150),
    target: area("sphere", 20),
    activity: save("dex", dice("8d6", "fire", 1)),
  },
  "Lightning Bolt": {
    level: 3,
    school: "evo",
    target: area("line", 100),
    activity: save("dex", dice("8d6", "lightning", 1)),
  },
  Counterspell: { level: 3, school: "abj", activation: reaction, range: feet(60), target: one, activity: save("con") },
  Haste: {
    level: 3,
    school: "trs",
    range: feet(30),
    target: { affects: { count: "1", type: "willing" } },
    duration: minute,
    concentration: true,
    activity: { type: "utility" },
    applies: hasted,
  },
};

export type SpellName = keyof typeof SPELLS;

/** A prepared spell. `system` is laid over it, as in `spell("Shield", { method: "pact" })`. */
export function spell(key: SpellName, system: Data = {}): Data {
  const { activity, applies, concentration, ...own } = overlay({}, SPELLS[key]);
  const properties = ["vocal", "somatic", ...(concentration ? ["concentration"] : [])];
  const activities = [{ ...activity, effects: applies ? [{ _id: applies._id, onSave: false }] : [] }];
  const extra = { _id: idOf(key), img: "icons/svg/book.svg", effects: applies ? [applies] : [] };
  return item(
    "spell",
    key.replace(" (2014)", ""),
    overlay({ prepared: 1, properties, activities, ...own }, system),
    extra,
  );
}

export interface Cast {
  spell: SpellName;
  /** The level that it is cast at. */
  level?: number;
  /** Casts a day, or "shared" to draw on the feature's own uses. At will when left out. */
  uses?: number | "shared";
}

/** A feature that casts without slots, as NPCs do under the 2024 rules, followed by its cached spells. */
export function castingFeature(name: string, casts: Cast[], sharedUses?: number): Data[] {
  const daily = (max?: number) => (max ? { max: String(max), recovery: [{ period: "day", type: "recoverAll" }] } : {});
  const activities = casts.map(({ spell: key, level = null, uses }) => ({
    _id: idOf(`Cast ${key} ${level}`),
    type: "cast",
    name: key,
    spell: { level, uuid: `Compendium.dnd5e.spells24.Item.${idOf(key)}` },
    consumption: {
      targets: uses ? [{ type: uses === "shared" ? "itemUses" : "activityUses", target: "", value: "1" }] : [],
    },
    uses: uses === "shared" ? {} : daily(uses),
  }));
  const cached = activities.map((activity) => ({
    ...spell(activity.name, { prepared: 0, sourceItem: `feat:${slugify(name)}` }),
    _id: idOf(`Cached ${activity._id} ${name}`),
    flags: { dnd5e: { cachedFor: `.Item.${idOf(name)}.Activity.${activity._id}` } },
    _stats: { compendiumSource: activity.spell.uuid },
  }));
  return [feat(name, { activities, uses: daily(sharedUses) }), ...cached];
}
