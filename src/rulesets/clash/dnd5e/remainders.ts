import type { Spell } from "../rules/spell.ts";

/**
 * What a spell's text has and a clash does not apply, named as in `clash.left`. A spell is an identifier, for both
 * editions, or an identifier and an edition.
 */
const REMAINDERS = {
  moving: `banishment, compulsion, dissonant-whispers, divine-word, fear, gust-of-wind, levitate, maze, reverse-gravity,
    telekinesis 2024, thunderwave`,
  laterDamage: `acid-arrow, arcane-sword, black-tentacles, call-lightning, cloudkill, conjure-animals 2024,
    conjure-celestial 2024, conjure-elemental 2024, conjure-fey 2024, conjure-woodland-beings 2024, faithful-hound,
    fire-shield, flaming-sphere, guardian-of-faith, heat-metal, hex, hunters-mark, incendiary-cloud, insect-plague,
    moonbeam, phantasmal-force, phantasmal-killer, spirit-guardians, spiritual-weapon, storm-of-vengeance, sunbeam,
    vampiric-touch, vitriolic-sphere, weird`,
  healing: "conjure-celestial 2024, vampiric-touch",
  maximum: "harm",
  leaping: "chromatic-orb",
  concentration: "earthquake, sleet-storm",
  dropping: "fear, heat-metal",
  shape: "enlarge-reduce, moonbeam, polymorph, true-polymorph",
  surroundings: "earthquake, ice-storm, sunburst",
  body: "disintegrate, finger-of-death",
  deathWard: "divine-word, power-word-kill",
  duplicates: "mirror-image",
  limits: `command 2014, earthquake, flesh-to-stone 2014, forcecage, grease, heat-metal, levitate 2014, mass-suggestion,
    shatter 2014, shocking-grasp 2014, stinking-cloud 2014, suggestion`,
};

const LISTS = Object.entries(REMAINDERS).map(([name, spells]) => ({ name, spells: spells.split(/,\s*/) }));

export const SPELLS_WITH_REMAINDERS = LISTS.flatMap(({ spells }) => spells);

export const remaindersOf = ({ identifier, edition }: Pick<Spell, "identifier" | "edition">): string[] =>
  LISTS.flatMap(({ name, spells }) =>
    spells.includes(identifier) || spells.includes(`${identifier} ${edition}`) ? name : [],
  );

/** A clash applies plain damage whole. Any other harm has repeated saves, ways to end, or rules that no effect holds. */
export function isPartlyApplied(spell: Spell): boolean {
  const { kind, role, effects, concentration } = spell;
  const isPlain = kind === "damage" && effects.length === 0 && !concentration;
  return remaindersOf(spell).length > 0 || (role === "rival" && kind !== "other" && !isPlain);
}
