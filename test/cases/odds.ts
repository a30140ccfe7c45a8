import { opposed } from "../../src/rules/odds/check.ts";
import { finish } from "../../src/rules/odds/forecast.ts";
import { forecastLite } from "../../src/rules/odds/lite-forecast.ts";
import { forecastMage } from "../../src/rules/odds/mage-forecast.ts";
import { d20Spread } from "../../src/rules/odds/spread.ts";
import { bySeat } from "../../src/rules/seats.ts";
import { liteMatchup, mageMatchup } from "../support/matchups.ts";

const rounded = (value) => Number(value.toFixed(12));

export function playCheckOdds(given) {
  const chances = opposed(
    bySeat((seat) => d20Spread({ mode: given[seat] })),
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
