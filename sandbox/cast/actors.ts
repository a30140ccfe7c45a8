import { actorSystem } from "../dnd5e/data/schema.ts";
import { type Casting, slotsFor } from "../dnd5e/data/slots.ts";
import { capitalize, type Data, mapKeys, overlay } from "../dnd5e/helpers.ts";
import { idOf } from "./ids.ts";
import { feat, item } from "./items.ts";

export interface Creature {
  /** Scores that differ from 10. */
  abilities?: Record<string, number>;
  saves?: string[];
  /** 1 for proficiency, 2 for expertise. */
  skills?: Record<string, number>;
  hp?: number;
  ac?: number;
  gp?: number;
  items?: Data[];
  effects?: Data[];
  flags?: Data;
  /** The name of the user who owns it. */
  owner?: string;
  img?: string;
  /** Laid over the stored system data last. */
  system?: Data;
}

const CASTING: Record<string, [progression: string, ability: string, prepares?: boolean]> = {
  bard: ["full", "cha"],
  cleric: ["full", "wis", true],
  druid: ["full", "wis", true],
  paladin: ["half", "cha", true],
  ranger: ["half", "wis"],
  sorcerer: ["full", "cha"],
  warlock: ["pact", "cha"],
  wizard: ["full", "int", true],
};

function creature(type: string, name: string, options: Creature, casting: Casting[], system: Data): Data {
  const {
    abilities = {},
    saves = [],
    skills = {},
    hp = 30,
    ac,
    gp = 0,
    owner,
    img = "icons/svg/mystery-man.svg",
  } = options;
  const { max } = slotsFor(casting);
  const layers = [
    { abilities: mapKeys(Object.keys(abilities), (id) => ({ value: abilities[id] })) },
    { abilities: mapKeys(saves, () => ({ proficient: 1 })) },
    {
      skills: mapKeys(Object.keys(skills), (id) => ({ value: skills[id] })),
      spells: mapKeys(Object.keys(max), (key) => ({ value: max[key] })),
      currency: { gp },
      attributes: { hp: { value: hp, max: hp }, movement: { walk: "30" }, ac: ac ? { calc: "natural", flat: ac } : {} },
    },
    system,
    options.system,
  ];
  const isCharacter = type === "character";
  return {
    _id: idOf(name),
    name,
    type,
    img,
    system: actorSystem(type, layers.reduce(overlay, {})),
    items: options.items ?? [],
    effects: options.effects ?? [],
    flags: options.flags ?? {},
    ownership: { default: 0, ...(owner && { [idOf(owner)]: 3 }) },
    prototypeToken: { name, actorLink: isCharacter, disposition: isCharacter ? 1 : -1, texture: { src: img } },
  };
}

function classItems(identifier: string, levels: number): Data[] {
  const [progression = "none", ability = "", prepares] = CASTING[identifier] ?? [];
  const preparation = { formula: prepares ? `@abilities.${ability}.mod + @classes.${identifier}.levels` : "" };
  const items = [
    item("class", capitalize(identifier), { levels, spellcasting: { progression, ability, preparation } }),
  ];
  if (ability)
    items.push(
      feat(progression === "pact" ? "Pact Magic" : "Spellcasting", {}, { _id: idOf(`${identifier} casting`) }),
    );
  if (identifier === "sorcerer" && levels > 1)
    items.push(feat("Font of Magic", { uses: { max: "@classes.sorcerer.levels" } }));
  if (identifier === "monk") items.push(feat("Martial Arts"));
  return items;
}

/** A player character with full slots, as in `character("Ada", { classes: { warlock: 3, sorcerer: 3 } })`. */
export function character(name: string, options: Creature & { classes: Record<string, number> }): Data {
  const classes = Object.entries(options.classes);
  const casting = classes.map(([id, levels]) => ({ progression: CASTING[id]?.[0] ?? "none", levels }));
  // dnd5e's premade fighters and monks have a spellcasting ability too.
  const spellcasting = classes.map(([id]) => CASTING[id]?.[1]).find(Boolean) ?? "int";
  const items = [...classes.flatMap(([id, levels]) => classItems(id, levels)), ...(options.items ?? [])];
  return creature("character", name, { ...options, items }, casting, { attributes: { spellcasting } });
}

export interface Npc extends Creature {
  cr?: number | null;
  spellcasting?: string;
  /** Gives slots, as under the 2014 rules. For a caster without slots, pass `castingFeature` among the items. */
  casterLevel?: number;
  legendaryResistances?: number;
  creatureType?: string;
}

export function npc(name: string, options: Npc = {}): Data {
  const {
    cr = 1,
    spellcasting = "int",
    casterLevel = 0,
    legendaryResistances = 0,
    creatureType = "humanoid",
  } = options;
  const items = [...(casterLevel ? [feat("Spellcasting")] : []), ...(options.items ?? [])];
  return creature("npc", name, { ...options, items }, [{ progression: "full", levels: casterLevel }], {
    attributes: { spellcasting, spell: { level: casterLevel } },
    details: { cr, type: { value: creatureType } },
    resources: { legres: { max: legendaryResistances } },
  });
}

/** An actor that cannot duel. */
export const nonCreature = (type: "group" | "encounter" | "vehicle", name: string): Data => ({
  _id: idOf(name),
  name,
  type,
  img: "icons/svg/mystery-man.svg",
  system: actorSystem(type, {}),
  items: [],
  effects: [],
  flags: {},
  ownership: { default: 0 },
  prototypeToken: { name, actorLink: true, disposition: 0 },
});
