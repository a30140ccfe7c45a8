import { seeded } from "../support/seeded.ts";
import { liteMatchup, mageMatchup, SORCERER } from "../support/matchups.ts";
import { liteDuels, mageDuels, tally } from "./duels.ts";

const SEED = 2024;

const mage = (a, b, against, goal) => ({
  rules: "Mage Duel",
  a,
  against,
  goal,
  play: (duels) => tally(mageDuels(mageMatchup(SORCERER, SORCERER), { a, b }, seeded(SEED)), duels),
});

const fencers = liteMatchup([5, 5, 5], [5, 5, 5], { kind: "score", points: 5 });
const lite = (a, b, against, goal) => ({
  rules: "Dueling Lite",
  a,
  against,
  goal,
  play: (duels) => tally(liteDuels(fencers, { a, b }, seeded(SEED)), duels),
});

/** `goal` is the least score that seat a must reach. */
export const PAIRINGS = [
  mage("cunning", "any", "highest slot, random stance", 0.75),
  mage("cunning", "attack", "highest slot, always Attack", 0.48),
  mage("cunning", "tricky", "highest slot, always Tricky", 0.48),
  mage("cunning", "shield", "highest slot, always Shield", 0.48),
  lite("adaptive", "attack", "always Attack", 0.65),
  lite("adaptive", "feint", "always Feint", 0.65),
  lite("adaptive", "defend", "always Defend", 0.65),
  lite("adaptive", "cycle", "each stance in turn", 0.65),
  lite("adaptive", "cunning", "Cunning", 0.48),
];

/** How Cunning shares out its stances, by the members on its own side and on the other. */
export const SIDES = [
  [0, 0],
  [4, 4],
  [12, 4],
  [12, 12],
].map(([own, opposing]) => {
  const matchup = mageMatchup({ ...SORCERER, members: own }, { ...SORCERER, members: opposing });
  return { own, opposing, play: (duels) => tally(mageDuels(matchup, { a: "cunning", b: "any" }, seeded(SEED)), duels) };
});
