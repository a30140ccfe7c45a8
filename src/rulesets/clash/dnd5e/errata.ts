import type { Condition, Erratum } from "./erratum.ts";

const [ROUND, MINUTE, HOUR] = [6, 60, 3600];
const NO_LIMIT = Number.MAX_SAFE_INTEGER;
const OUTSIDERS = ["celestial", "elemental", "fey", "fiend"];

/** It harms nobody as it is cast, whatever its sheet rolls. */
const UNAIMED: Erratum = { kind: "other" };
/** It is cast at an enemy, but the rules cannot compare it. */
const FOR_THE_GM: Erratum = { kind: "other", aimed: true };
/** Its damage comes on a later turn or on a trigger, so only its save counts. */
const LATER: Erratum = { kind: "hostile" };
/** It is put beside an enemy and deals one type of damage later, so immunity to that type stops all of it. */
const hazard = (type: string, range: number): Erratum => ({
  ...LATER,
  defence: "save",
  ability: "dex",
  area: false,
  spares: [type],
  range,
});
const NO_SAVE: Erratum = { kind: "hostile", defence: "none" };
const SUMMONED_STRIKE: Erratum = { kind: "damage", defence: "attack", area: false };
const PRONE: Condition = { status: "prone" };
const forMinute = (status: string): Condition => ({ status, seconds: MINUTE });

const each = (erratum: Erratum, identifiers: string): Record<string, Erratum> =>
  Object.fromEntries(identifiers.split(",").map((identifier) => [identifier.trim(), erratum]));

/**
 * Where dnd5e's SRD compendiums differ from the spells' text. A key is an identifier, for both editions, or an
 * identifier and an edition. A spell that takes longer than an action to cast needs no line.
 */
export const ERRATA: Record<string, Erratum | undefined> = {
  counterspell: { role: "counter", aimed: true },
  ...each(
    { role: "guard" },
    `antilife-shell, blink 2014, blur, dispel-evil-and-good, false-life, fire-shield, globe-of-invulnerability,
    mirror-image 2014, shield`,
  ),
  "blink 2024": { role: "guard", when: { La5ofK0TnPSTL3iq: null } },
  "mirror-image 2024": { role: "guard", together: true },

  // These ride on a weapon's hit, or make a weapon for a later action.
  ...each(
    { role: "idle" },
    `divine-favor, divine-smite, ensnaring-strike, flame-blade, magic-weapon, produce-flame 2024, searing-smite,
    shillelagh, shining-smite, true-strike`,
  ),
  // These do nothing in the instant of a clash. Whoever is being fought shrugs off the 2024 Enthrall.
  ...each(
    { role: "idle" },
    `animal-messenger, arcane-eye, arcane-lock, arcanists-magic-aura, comprehend-languages, continual-flame,
    create-food-and-water, create-or-destroy-water, dancing-lights, darkvision, daylight, demiplane,
    detect-evil-and-good, detect-magic, detect-poison-and-disease, detect-thoughts, disguise-self, divination,
    druidcraft, elementalism, enthrall 2024, feather-fall, find-traps, floating-disk, gentle-repose,
    glibness, goodberry, guidance, jump, knock, light, locate-animals-or-plants, locate-creature, locate-object,
    longstrider, mage-hand, meld-into-stone, message, move-earth, nondetection, pass-without-trace, passwall,
    prestidigitation, programmed-illusion, project-image, purify-food-and-drink, rope-trick, secret-chest, seeming,
    sending, sequester, spare-the-dying, speak-with-animals, speak-with-dead, speak-with-plants, stone-shape,
    telepathic-bond, tensers-floating-disk, thaumaturgy, tongues, transport-via-plants, tree-stride, unseen-servant,
    water-breathing, water-walk`,
  ),
  ...each(UNAIMED, "dimension-door, revivify"),
  ...each(
    FOR_THE_GM,
    `blade-barrier, control-water, dispel-magic, plane-shift 2014, prismatic-spray, prismatic-wall, silence,
    spike-growth, telekinesis 2014, wall-of-fire, wall-of-force, wall-of-stone, wall-of-thorns, wind-wall`,
  ),
  "arcane-hand": { ...FOR_THE_GM, range: 185 },
  "delayed-blast-fireball": { ...FOR_THE_GM, range: 170 },
  "wall-of-ice": { ...FOR_THE_GM, range: 220 },
  wish: { ...FOR_THE_GM, range: NO_LIMIT },

  "acid-arrow": { half: true },
  "animal-friendship 2014": { only: ["beast"], spares: ["int from 4", "unseeing", "unhearing"] },
  "animal-friendship 2024": { only: ["beast"] },
  "arcane-sword 2014": { ...SUMMONED_STRIKE, dice: [{ count: 3, faces: 10, type: "force" }], range: 65 },
  "arcane-sword 2024": {
    ...SUMMONED_STRIKE,
    dice: [{ count: 4, faces: 12, modifier: true, type: "force" }],
    range: 95,
  },
  "befuddlement 2014": { kind: "hostile", dice: [{ count: 4, faces: 6, type: "psychic", always: true }] },
  "bestow-curse": { kind: "hostile", anyEffect: true, concentrationTo: 4 },
  "black-tentacles 2014": LATER,
  "black-tentacles 2024": { half: false },
  "blight 2014": { spares: ["undead", "construct"], frail: ["plant"], maximal: ["plant"] },
  "blight 2024": { doomed: ["plant"] },
  "call-lightning 2014": { range: 125 },
  "call-lightning 2024": { range: 185 },
  "calm-emotions": { only: ["humanoid"] },
  "charm-monster": { wary: true },
  "charm-person": { only: ["humanoid"], wary: true },
  "cloudkill 2014": { ...LATER, spares: ["poison"] },
  "color-spray 2014": {
    kind: "hostile",
    defence: "pool",
    spares: ["unseeing", "unaware"],
    dice: [{ count: 6, faces: 10, more: 2, type: "" }],
  },
  "color-spray 2024": { conditions: [{ status: "blinded", seconds: ROUND }], when: { DKl58EVNaSX976co: null } },
  "command 2014": { spares: ["undead"] },
  "compulsion 2014": { spares: ["charmed", "unhearing"] },
  confusion: { range: 100, widens: 5 },
  "conjure-animals 2024": hazard("slashing", 100),
  "conjure-celestial 2024": {
    kind: "damage",
    defence: "save",
    ability: "dex",
    half: true,
    dice: [{ count: 6, faces: 12, more: 1, type: "radiant" }],
  },
  "conjure-elemental 2024": { ...LATER, defence: "save", ability: "dex", area: false, range: 65 },
  "conjure-fey 2024": {
    ...SUMMONED_STRIKE,
    dice: [{ count: 3, faces: 12, more: 1, modifier: true, type: "psychic" }],
    conditions: [{ status: "frightened", seconds: ROUND }],
    range: 65,
  },
  "conjure-woodland-beings 2024": { ...LATER, spares: ["force"] },
  "contagion 2024": { half: false },
  "disintegrate 2014": { half: false },
  "divine-word 2014": {
    slays: 20,
    spares: ["unhearing"],
    hpLimit: 50,
    anyHp: OUTSIDERS,
    together: true,
    when: {
      QNru4BLkBqnn3uBB: { hp: [21, 30] },
      WFygB4koHfaqBOiK: { hp: [31, 40] },
      ng33sfAG959luxm1: { hp: [41, 50] },
    },
  },
  // Two of its sheet's effects bring no condition.
  "divine-word 2024": {
    slays: 20,
    hpLimit: 50,
    anyHp: OUTSIDERS,
    together: true,
    when: {
      poB090Yp3gKXXcMH: null,
      grWj3oo8iH8egvi1: { hp: [21, 30] },
      "8O8KymREuOZFi45g": null,
      qZvAfjU2H6Fg6y6M: null,
    },
    conditions: [
      { status: "blinded", seconds: 10 * MINUTE, hp: [31, 40] },
      { status: "deafened", seconds: 10 * MINUTE, hp: [31, 40] },
      { status: "deafened", seconds: MINUTE, hp: [41, 50] },
    ],
  },
  "dominate-beast": { only: ["beast"], wary: true },
  "dominate-monster": { wary: true },
  "dominate-person": { only: ["humanoid"], wary: true },
  earthquake: { conditions: [PRONE] },
  "eldritch-blast": { rays: 1 },
  "enthrall 2014": { spares: ["charmed", "unhearing"], wary: true },
  "eyebite 2014": { conditions: [forMinute("")], range: 60 },
  "faithful-hound 2014": { ...hazard("piercing", 35), defence: "attack" },
  "faithful-hound 2024": hazard("force", 35),
  "fire-storm": { range: 250 },
  "flame-strike 2014": {
    dice: [
      { count: 4, faces: 6, type: "fire" },
      { count: 4, faces: 6, type: "radiant" },
      { count: 0, faces: 6, more: 1, type: ["fire", "radiant"] },
    ],
  },
  "flaming-sphere": hazard("fire", 95),
  "flesh-to-stone 2024": { spares: ["construct"], when: { sFyjp6wt9bjyIl9W: { on: "success" } } },
  forcecage: NO_SAVE,
  "freezing-sphere 2024": { type: "cold" },
  grease: { conditions: [PRONE] },
  "guardian-of-faith": hazard("radiant", 40),
  "harm 2014": { merciful: true },
  "heat-metal": { defence: "none", half: false },
  hex: NO_SAVE,
  "hideous-laughter 2014": { conditions: [PRONE], together: true, spares: ["int up to 4"] },
  "hold-monster 2014": { spares: ["undead"] },
  "hold-person": { only: ["humanoid"] },
  "hunters-mark": { ...NO_SAVE, castBy: "utility" },
  "hypnotic-pattern": { spares: ["charmed", "unseeing"], concentrationTo: 9 },
  "ice-knife": { extra: { count: 2, faces: 6, more: 1, type: "cold", save: "dex" }, ability: "dex", area: true },
  "ice-storm 2014": {
    dice: [
      { count: 2, faces: 8, more: 1, type: "bludgeoning" },
      { count: 4, faces: 6, type: "cold" },
    ],
  },
  "irresistible-dance 2014": { ...NO_SAVE, spares: ["charmed"] },
  "irresistible-dance 2024": { when: { UhFtBDEZEDpVgz9G: { on: "success" } } },
  "magic-missile": { rays: 3 },
  "major-image 2014": { concentrationTo: 5 },
  "major-image 2024": { concentrationTo: 3 },
  "mass-suggestion 2014": { spares: ["charmed", "unhearing"] },
  "mass-suggestion 2024": { spares: ["unhearing"] },
  maze: NO_SAVE,
  "modify-memory 2014": {
    spares: ["charmed"],
    wary: true,
    conditions: ["charmed", "incapacitated"].map(forMinute),
    together: true,
  },
  "modify-memory 2024": { spares: ["charmed"], wary: true },
  "moonbeam 2014": { ...LATER, frail: ["shapechanger"] },
  "phantasmal-force": { area: false, range: 60 },
  "phantasmal-killer 2014": LATER,
  "phantasmal-killer 2024": { ability: "wis" },
  "polymorph 2014": { spares: ["shapechanger"] },
  "power-word-kill 2014": { ...NO_SAVE, slays: 100, hpLimit: 100 },
  "power-word-kill 2024": { slays: 100 },
  "power-word-stun 2014": { ...NO_SAVE, hpLimit: 150 },
  "power-word-stun 2024": {
    ...NO_SAVE,
    together: true,
    when: { o7XJceFSBTiIIPFo: { hp: [0, 150] }, B5dLPDfw1fDtfRW1: { hp: [151, NO_LIMIT] } },
  },
  "produce-flame 2014": { range: 30 },
  "ray-of-enfeeblement 2024": { when: { yril8uhQgO1dR507: { on: "success" } } },
  "ray-of-sickness": { conditions: [{ status: "poisoned", seconds: ROUND }] },
  "resilient-sphere 2014": { spares: ["huge", "gargantuan"] },
  "resilient-sphere 2024": { spares: ["huge", "gargantuan"], concentrationTo: 9 },
  "scorching-ray": { rays: 3 },
  "shatter 2024": { frail: ["construct"] },
  "sleep 2014": {
    kind: "hostile",
    defence: "pool",
    dice: [{ count: 5, faces: 8, more: 2, type: "" }],
    spares: ["undead", "charmed", "sleep", "unaware"],
  },
  "sleep 2024": { spares: ["exhaustion", "sleep"] },
  "sleet-storm": { conditions: [PRONE] },
  "spirit-guardians": { ...LATER, defence: "save", ability: "wis" },
  "spiritual-weapon 2014": { area: false },
  "spiritual-weapon 2024": {
    ...SUMMONED_STRIKE,
    dice: [{ count: 1, faces: 8, more: 1, modifier: true, type: "force" }],
    range: 65,
  },
  "stinking-cloud 2014": { spares: ["poison"] },
  "stinking-cloud 2024": { ...LATER, defence: "save", ability: "con", spares: ["poisoned"] },
  "storm-of-vengeance 2014": { half: false, conditions: [{ status: "deafened", seconds: 5 * MINUTE }] },
  "suggestion 2014": { spares: ["charmed", "unhearing"] },
  "suggestion 2024": { spares: ["unhearing"] },
  "sunbeam 2014": { conditions: [{ status: "blinded", seconds: ROUND }], frail: ["undead", "ooze"] },
  "sunburst 2014": { conditions: [forMinute("blinded")], frail: ["undead", "ooze"] },
  "telekinesis 2024": { spares: ["gargantuan"], conditions: [{ status: "restrained", seconds: ROUND }] },
  "vampiric-touch": { range: 5 },
  "vicious-mockery 2014": { spares: ["unhearing"] },
  web: { ...LATER, conditions: [{ status: "restrained", seconds: HOUR }] },
  "weird 2014": { ...LATER, conditions: [forMinute("frightened")] },
};
