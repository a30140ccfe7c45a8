// The parts of dnd5e's module/config.mjs that rolls, damage and spell slots depend on.
import { capitalize, type Data, mapKeys } from "./helpers.ts";

const abilityLabels = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

const skills = {
  acr: ["Acrobatics", "dex"],
  ani: ["Animal Handling", "wis"],
  arc: ["Arcana", "int"],
  ath: ["Athletics", "str"],
  dec: ["Deception", "cha"],
  his: ["History", "int"],
  ins: ["Insight", "wis"],
  itm: ["Intimidation", "cha"],
  inv: ["Investigation", "int"],
  med: ["Medicine", "wis"],
  nat: ["Nature", "int"],
  prc: ["Perception", "wis"],
  prf: ["Performance", "cha"],
  per: ["Persuasion", "cha"],
  rel: ["Religion", "int"],
  slt: ["Sleight of Hand", "dex"],
  ste: ["Stealth", "dex"],
  sur: ["Survival", "wis"],
};

const words = (list: string): string[] => list.split(" ");
const labelled = (list: string, extra: object = {}): Data =>
  mapKeys(words(list), (key) => ({ label: capitalize(key), ...extra }));
const ordinal = (level: number): string => `${level}${["st", "nd", "rd"][level - 1] ?? "th"}`;
const incapacitating = { statuses: ["incapacitated"] };

export const ABILITIES = Object.keys(abilityLabels);
export const SPEEDS = words("walk burrow climb fly swim");
export const SLOT_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export const DND5E: Data = {
  abilities: Object.fromEntries(
    Object.entries(abilityLabels).map(([key, label]) => [
      key,
      { label, abbreviation: key, fullKey: label.toLowerCase() },
    ]),
  ),
  skills: Object.fromEntries(Object.entries(skills).map(([key, [label, ability]]) => [key, { label, ability }])),
  damageTypes: {
    ...labelled("acid cold fire force lightning necrotic poison psychic radiant thunder"),
    ...labelled("bludgeoning piercing slashing", { isPhysical: true }),
  },
  healingTypes: {
    healing: { label: "Hit Points" },
    temphp: { label: "Temporary Hit Points" },
    maximum: { label: "Maximum Hit Points" },
  },
  movementTypes: labelled(SPEEDS.join(" ")),
  movementUnits: {
    ft: { label: "Feet", abbreviation: "ft", conversion: 1 },
    mi: { label: "Miles", abbreviation: "mi", conversion: 5280 },
    m: { label: "Meters", abbreviation: "m", conversion: 10 / 3 },
    km: { label: "Kilometers", abbreviation: "km", conversion: 10000 / 3 },
  },
  currencies: {
    pp: { label: "Platinum", abbreviation: "pp", conversion: 0.1 },
    gp: { label: "Gold", abbreviation: "gp", conversion: 1 },
    ep: { label: "Electrum", abbreviation: "ep", conversion: 2 },
    sp: { label: "Silver", abbreviation: "sp", conversion: 10 },
    cp: { label: "Copper", abbreviation: "cp", conversion: 100 },
  },
  spellLevels: { 0: "Cantrip", ...Object.fromEntries(SLOT_LEVELS.map((level) => [level, `${ordinal(level)} Level`])) },
  spellcasting: {
    atwill: { key: "atwill", label: "At-Will" },
    innate: { key: "innate", label: "Innate Spellcasting" },
    ritual: { key: "ritual", label: "Ritual Only" },
    pact: {
      key: "pact",
      label: "Pact Magic",
      slots: true,
      prepares: true,
      isSingleLevel: true,
      getSpellSlotKey: () => "pact",
    },
    spell: {
      key: "spell",
      label: "Spellcasting",
      slots: true,
      prepares: true,
      isSingleLevel: false,
      getSpellSlotKey: (level: number) => `spell${level}`,
    },
  },
  armorClasses: {
    flat: { formula: "@attributes.ac.flat" },
    natural: { formula: "@attributes.ac.flat" },
    default: { formula: "@attributes.ac.armor + @attributes.ac.dex" },
    mage: { formula: "13 + @abilities.dex.mod" },
    draconic: { formula: "13 + @abilities.dex.mod" },
    unarmoredMonk: { formula: "10 + @abilities.dex.mod + @abilities.wis.mod" },
    unarmoredBarb: { formula: "10 + @abilities.dex.mod + @abilities.con.mod" },
    unarmoredBard: { formula: "10 + @abilities.dex.mod + @abilities.cha.mod" },
    custom: {},
  },
  conditionTypes: Object.fromEntries(
    Object.entries<object>({
      ...mapKeys(
        words(
          "blinded charmed deafened exhaustion frightened grappled incapacitated invisible poisoned prone restrained",
        ),
        () => ({}),
      ),
      paralyzed: incapacitating,
      petrified: incapacitating,
      stunned: incapacitating,
      unconscious: { ...incapacitating, riders: ["prone"] },
    }).map(([id, extra]) => [
      id,
      { name: capitalize(id), img: `systems/dnd5e/icons/svg/statuses/${id}.svg`, ...extra },
    ]),
  ),
  statusEffects: mapKeys(words("concentrating coverHalf coverThreeQuarters coverTotal dead"), (id) => ({
    name: capitalize(id),
    img: `systems/dnd5e/icons/svg/statuses/${id}.svg`,
  })),
  conditionEffects: {
    noMovement: new Set(words("exhaustion-5 grappled paralyzed petrified restrained unconscious")),
    halfMovement: new Set(["exhaustion-2"]),
    crawl: new Set(["prone"]),
    petrification: new Set(["petrified"]),
    halfHealth: new Set(["exhaustion-4"]),
    abilityCheckDisadvantage: new Set(["poisoned", "exhaustion-1"]),
    abilitySaveDisadvantage: new Set(["exhaustion-3"]),
    dexteritySaveDisadvantage: new Set(["restrained"]),
  },
};

/** dnd5e's `utils.convertLength`. */
export function convertLength(value: number, from: string, to: string, { strict = true } = {}): number {
  if (from === to) return value;
  const unknown = [from, to].find((unit) => !DND5E.movementUnits[unit]);
  if (unknown !== undefined && strict) throw new Error(`The unit "${unknown}" is not in CONFIG.DND5E.movementUnits.`);
  return (value * (DND5E.movementUnits[from]?.conversion ?? 1)) / (DND5E.movementUnits[to]?.conversion ?? 1);
}
