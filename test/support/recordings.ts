/** Reads what dnd5e 5.3.3's own code did, from a folder beside the checkout. Suites that need it skip when it is absent. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "vitest";
import { armor, idOf } from "../../sandbox/cast/index.ts";
import { getProperty, setProperty } from "../../sandbox/core/utils.ts";

const FOLDER = join(import.meta.dirname, "../../../shared/dnd5e-recordings");

export const hasRecordings = existsSync(FOLDER);

export function describeRecorded(name: string, suite: () => void): void {
  if (hasRecordings) describe(name, suite);
  else it.skip(`${name}: skipped because ../shared/dnd5e-recordings is absent`, () => {});
}

/** A recorded file as it is, markers such as `$set` included: `recording("checks")`, `recording("actors/2024-mage")`. */
export const recording = (name: string): any => JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8"));

export const recordedActorNames = (): string[] =>
  readdirSync(join(FOLDER, "actors")).map((file) => file.replace(".json", ""));

export const rulesOf = (name: string): "legacy" | "modern" => (name.startsWith("2014") ? "legacy" : "modern");

const DERIVED = new Set([
  "getters",
  "labels",
  "modeCounts",
  "checkProf",
  "saveProf",
  "prof",
  "mod",
  "total",
  "checkBonus",
  "saveBonus",
  "effectiveMax",
]);

/** Drops references and derived values, and turns Sets and collections back into what is stored. */
function stored(value: any): any {
  if (Array.isArray(value)) return value.map(stored);
  if (typeof value !== "object" || !value) return value;
  if (value.$set) return value.$set;
  if (value.$collection) return Object.fromEntries(value.$collection.map((entry: any) => [entry._id, stored(entry)]));
  const kept = Object.entries<any>(value).filter(([key, inner]) => !DERIVED.has(key) && !inner?.$doc && !inner?.$class);
  return Object.fromEntries(kept.map(([key, inner]) => [key, stored(inner)]));
}

function storedItem(recorded: any): any {
  const item = stored(recorded);
  // The actor's applied effects stand in for transferred ones, and enchantments are already worked in.
  item.effects = item.effects.filter((effect: any) => !effect.transfer && effect.type !== "enchantment");
  // Only the result of this formula was recorded (packs/_source/spells24/1st-level/magic-missile.yml).
  if (item.system.identifier === "magic-missile" && item.system.source.rules === "2024")
    item.system.target.affects.count = "2 + @item.level";
  if (item.type === "weapon") item.system.proficient = recorded.system.prof.multiplier;
  for (const activity of Object.values<any>(item.system.activities ?? {})) {
    if (activity.damage) activity.damage.parts = activity.damage.parts.filter((part: any) => !part.base);
    if (activity.save) delete activity.save.dc.value;
  }
  for (const { uses } of [item.system, ...Object.values<any>(item.system.activities ?? {})]) {
    if (uses?.max) uses.max = String(uses.max);
    delete uses?.value;
  }
  return item;
}

/** Takes additions back out, so that the effects that made them can make them again. */
function undoEffects(actor: any, effects: any[]): void {
  for (const { key, mode } of effects.flatMap((effect) => effect.changes)) {
    if (mode !== 2) continue;
    if (key.endsWith(".mode")) setProperty(actor, key, 0);
    else if (key.includes(".bonuses.")) setProperty(actor, key, "");
    else if (key.endsWith("movement.walk"))
      setProperty(actor, key, getProperty(actor, "system.attributes.movement.fromSpecies.walk"));
  }
}

/** Armour was not recorded, only what it gave. */
function wornArmor({ ac }: any, dex: number): any[] {
  const kind = ac.dex === dex ? "light" : ac.dex === 0 ? "heavy" : "medium";
  return [
    ...(ac.armor === 10 ? [] : [armor("Armor", kind, ac.armor)]),
    ...(ac.shield ? [armor("Worn Shield", "shield", ac.shield)] : []),
  ];
}

/** A recorded actor, such as "2024-mage", as source data for `world({ actors, rules: rulesOf(name) })`. Its tokens are linked. */
export function recordedActor(name: string, { owner }: { owner?: string } = {}): any {
  const recorded = recording(`actors/${name}`);
  const { _id, type, flags, prototypeToken } = recorded;
  const system = stored(recorded.system);
  const effects = recorded.getters.appliedEffects.map(({ name, changes }: any) => ({ name, changes, transfer: false }));
  const items = [...recorded.items.map(storedItem), ...wornArmor(system.attributes, recorded.system.abilities.dex.mod)];
  const ownership = { default: 0, ...(owner && { [idOf(owner)]: 3 }) };
  const actor = {
    _id,
    name: recorded.name,
    type,
    flags,
    system,
    items,
    effects,
    ownership,
    prototypeToken: { texture: { src: "icons/svg/mystery-man.svg" }, ...prototypeToken, actorLink: true },
  };
  undoEffects(actor, effects);
  const { attributes, abilities, skills, spells, scale = {} } = system;
  attributes.ac = { calc: attributes.ac.calc, flat: attributes.ac.flat, formula: attributes.ac.formula };
  attributes.spell = { level: attributes.spell.level };
  for (const ability of Object.values<any>(abilities)) for (const key of ["attack", "dc"]) delete ability[key];
  for (const skill of Object.values<any>(skills)) skill.value = skill.effectValue;
  for (const [key, { value, override }] of Object.entries<any>(spells)) spells[key] = { value, override };
  for (const values of Object.values<any>(scale)) for (const key in values) values[key] = values[key]?.formula;
  return actor;
}
