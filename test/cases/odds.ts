import { opposed } from "../../src/engine/odds/check.ts";
import { finish } from "../../src/engine/odds/forecast.ts";
import { forecastLite } from "../../src/rulesets/lite/odds/forecast.ts";
import { forecastMage } from "../../src/rulesets/mage/odds/forecast.ts";
import { d20Distribution } from "../../src/engine/odds/distribution.ts";
import { bySeat } from "../../src/engine/seats.ts";
import { liteMatchup, mageMatchup } from "../support/matchups.ts";

const rounded = (value) => Number(value.toFixed(12));

export function playCheckOdds(given) {
  const chances = opposed(
    bySeat((seat) => d20Distribution({ mode: given[seat] })),
    given.edge,
  );
  return bySeat((seat) => rounded(chances[seat]));
}

export function playLiteOdds({ a, b, terms }) {
  const chanceOfA = (styles) => rounded(finish(forecastLite(liteMatchup(a, b, terms), styles)).a);
  return {
    bothRandom: chanceOfA({ a: "random", b: "random" }),
    bothOptimal: chanceOfA({ a: null, b: null }),
    bestAgainstRandom: chanceOfA({ a: null, b: "random" }),
  };
}

export function playMageOdds(given) {
  const { a, b, tie, length } = finish(forecastMage(mageMatchup(given.a, given.b), { a: null, b: null }));
  return { a: rounded(a), b: rounded(b), draw: rounded(tie), exchanges: rounded(length) };
}
