import { expect, test } from "vitest";
import { PAIRINGS } from "./pairings.ts";

const DUELS = 200;
/** Three standard errors. `npm run -s tournament` holds the full 5,000 duels to the goals themselves. */
const LUCK = 1.5 / Math.sqrt(DUELS);

test.each(PAIRINGS)(
  "$rules: $a against $against comes near its goal",
  ({ goal, play }) => {
    expect(play(DUELS).score).toBeGreaterThan(goal - LUCK);
  },
  30_000,
);
