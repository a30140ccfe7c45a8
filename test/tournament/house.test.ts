import { expect, test } from "vitest";
import { mageMatchup, SORCERER } from "../support/matchups.ts";
import { finish } from "../../src/engine/odds/forecast.ts";
import { forecastMage } from "../../src/rulesets/mage/odds/forecast.ts";
import { HOUSE_DUELS } from "./house.ts";

const DUELS = 500;
/** Three standard errors. `npm run -s tournament` plays enough duels to hold the forecast to 1.5 points. */
const LUCK = 1.5 / Math.sqrt(DUELS);

test.each(HOUSE_DUELS)("the forecast agrees with played duels: $name", ({ forecast, play }) => {
  const [foreseen, played] = [forecast(), play(DUELS)];
  expect(Math.abs(foreseen.a - played.a)).toBeLessThan(LUCK);
  expect(Math.abs(foreseen.length - played.length)).toBeLessThan(0.25);
});

test("a boss with minions wins far more often when it plays to win than when it plays for them", () => {
  const matchup = mageMatchup({ ...SORCERER, members: 4 }, { ...SORCERER, members: 12 });
  const chanceOf = (style) => finish(forecastMage(matchup, { a: null, b: style })).b;
  expect(chanceOf("ruthless")).toBeGreaterThan(chanceOf("cunning") + 0.2);
});
