import { seededRandom } from "../support/table/dice.ts";

export function seededChance(seed) {
  const random = seededRandom(seed);
  const below = (count) => Math.floor(random() * count);
  return {
    below,
    odds: (share) => random() < share,
    pick: (choices) => choices[below(choices.length)],
    some: (choices, share) => choices.filter(() => random() < share),
  };
}
