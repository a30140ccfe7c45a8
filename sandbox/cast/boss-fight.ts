import type { WorldData } from "../core/index.ts";
import { type Data, overlay } from "../dnd5e/helpers.ts";
import type { Platform } from "../platform.ts";
import { character, type Creature, type Npc, npc } from "./actors.ts";
import { armor, effect, feat, weapon } from "./items.ts";
import { castingFeature, spell, type SpellName } from "./spells.ts";
import { token, world } from "./world.ts";

const spells = (source: string, ...names: SpellName[]): Data[] =>
  names.map((name) => spell(name, { sourceItem: source }));

/** Level 11, Charisma +5, Arcana proficient, spell DC 17, slots 4/3/3/3/2/1, 11 sorcery points. */
export const sorcerer = (options: Creature = {}): Data =>
  character("Sorcerer", {
    img: "portraits/fire-15.svg",
    classes: { sorcerer: 11 },
    owner: "Player 1",
    hp: 79,
    ac: 15,
    gp: 120,
    abilities: { str: 8, dex: 14, con: 14, int: 12, cha: 20 },
    saves: ["con", "cha"],
    skills: { arc: 1, per: 1 },
    items: [
      weapon("Dagger"),
      ...spells(
        "class:sorcerer",
        "Fire Bolt",
        "Magic Missile",
        "Shield",
        "Charm Person",
        "Scorching Ray",
        "Fireball",
        "Haste",
      ),
    ],
    ...options,
  });

/** Level 11, Intelligence +5, Arcana proficient, spell DC 17, slots 4/3/3/3/2/1. */
export const wizard = (options: Creature = {}): Data =>
  character("Wizard", {
    img: "portraits/book-open-220.svg",
    classes: { wizard: 11 },
    owner: "Player 2",
    hp: 68,
    ac: 15,
    gp: 90,
    abilities: { str: 8, dex: 14, con: 14, int: 20, wis: 12 },
    saves: ["int", "wis"],
    skills: { arc: 1, his: 1 },
    items: [
      weapon("Quarterstaff"),
      ...spells(
        "class:wizard",
        "Fire Bolt",
        "Magic Missile",
        "Shield",
        "Charm Person",
        "Sleep",
        "Hold Person",
        "Scorching Ray",
        "Fireball",
        "Lightning Bolt",
        "Counterspell",
        "Haste",
      ),
    ],
    ...options,
  });

export const fighter = (options: Creature = {}): Data =>
  character("Fighter", {
    img: "portraits/shield-halved-170.svg",
    classes: { fighter: 11 },
    owner: "Player 3",
    hp: 103,
    gp: 60,
    abilities: { str: 20, dex: 12, con: 16, wis: 12, cha: 8 },
    saves: ["str", "con"],
    skills: { ath: 1 },
    items: [
      weapon("Longsword"),
      weapon("Longbow"),
      armor("Chain Mail", "heavy", 16),
      armor("Steel Shield", "shield", 2),
    ],
    ...options,
  });

export const monk = (options: Creature = {}): Data =>
  character("Monk", {
    img: "portraits/hand-fist-35.svg",
    classes: { monk: 11 },
    owner: "Player 4",
    hp: 80,
    gp: 25,
    abilities: { str: 12, dex: 20, con: 14, wis: 16 },
    saves: ["str", "dex"],
    skills: { acr: 1 },
    items: [
      weapon("Unarmed Strike"),
      feat(
        "Unarmored Movement",
        {},
        { effects: [effect("Unarmored Movement", [["system.attributes.movement.walk", 20]], { transfer: true })] },
      ),
    ],
    system: { attributes: { ac: { calc: "unarmoredMonk" } } },
    ...options,
  });

export const cleric = (options: Creature = {}): Data =>
  character("Cleric", {
    img: "portraits/sun-50.svg",
    classes: { cleric: 11 },
    owner: "Player 5",
    hp: 80,
    gp: 75,
    abilities: { str: 14, con: 14, wis: 20, cha: 12 },
    saves: ["wis", "cha"],
    skills: { rel: 1, med: 1 },
    items: [weapon("Mace"), armor("Chain Mail", "heavy", 16), ...spells("class:cleric", "Cure Wounds", "Hold Person")],
    ...options,
  });

/** Intelligence +5, Arcana +13, spell DC 17, slots 4/3/3/3/3/1/1/1/1. */
export const archmage = (options: Npc = {}): Data => {
  const actor = npc("Archmage", {
    img: "portraits/hat-wizard-280.svg",
    cr: 12,
    casterLevel: 18,
    hp: 99,
    ac: 15,
    gp: 500,
    abilities: { dex: 14, con: 12, int: 20, wis: 15, cha: 16 },
    saves: ["int", "wis"],
    skills: { arc: 2, his: 2 },
    items: [
      weapon("Dagger"),
      ...spells(
        "",
        "Fire Bolt",
        "Magic Missile",
        "Shield",
        "Hold Person",
        "Scorching Ray",
        "Fireball",
        "Lightning Bolt",
        "Counterspell",
      ),
    ],
    ...options,
  });
  return overlay(actor, { prototypeToken: { actorLink: true } });
};

/** A caster without slots, as under the 2024 rules. Intelligence +3, Arcana +6, spell DC 14. */
export const slotlessMage = (options: Npc = {}): Data =>
  npc("Mage", {
    img: "portraits/wand-sparkles-310.svg",
    cr: 6,
    hp: 81,
    ac: 15,
    abilities: { dex: 14, int: 17, wis: 12 },
    saves: ["int", "wis"],
    skills: { arc: 1 },
    items: [
      weapon("Dagger"),
      ...castingFeature("Spellcasting", [
        { spell: "Fire Bolt" },
        { spell: "Magic Missile", level: 1 },
        { spell: "Fireball", level: 4, uses: 2 },
        { spell: "Lightning Bolt", level: 5, uses: 1 },
      ]),
      ...castingFeature(
        "Protective Magic",
        [
          { spell: "Counterspell", uses: "shared" },
          { spell: "Shield", uses: "shared" },
        ],
        3,
      ),
    ],
    ...options,
  });

export const minion = (options: Npc = {}): Data =>
  npc("Minion", {
    img: "portraits/skull-350.svg",
    cr: 0.5,
    hp: 22,
    ac: 13,
    gp: 5,
    abilities: { str: 12, dex: 14, con: 12 },
    items: [weapon("Scimitar")],
    ...options,
  });

/** Five heroes face an archmage and twelve unlinked minions. The data suits every platform, as each migrates it. */
export function bossFight(_platform?: Platform): WorldData {
  const [champion, boss, rabble] = [sorcerer(), archmage(), minion()];
  const allies = [wizard(), fighter(), monk(), cleric()];
  const squares: [number, number][] = [
    [2, 4],
    [5, 3],
    [5, 7],
    [2, 6],
  ];
  const tokens = [
    token(champion, 4, 5),
    token(boss, 10, 5),
    ...allies.map((ally, index) => token(ally, ...squares[index]!)),
    ...Array.from({ length: 12 }, (_, index) =>
      token(rabble, 11 + (index % 3), 2 + 2 * Math.floor(index / 3), { name: `Minion ${index + 1}` }),
    ),
  ];
  return world({ actors: [champion, ...allies, boss, rabble], tokens });
}
