import { finish } from "../../src/engine/odds/forecast.ts";
import { forecastLite } from "../../src/rulesets/lite/odds/forecast.ts";
import { forecastMage } from "../../src/rulesets/mage/odds/forecast.ts";
import { ARCHMAGE, liteMatchup, mageMatchup, SORCERER } from "../support/matchups.ts";
import { cpuTime, interleaved, median } from "./timing.ts";

const RUNS = 7;
const PEOPLE = { a: null, b: null };
const TITAN = { ...SORCERER, hp: 400 };

const FORECASTS = {
  "Mage Duel, sorcerer against archmage": () => forecastMage(mageMatchup(SORCERER, ARCHMAGE), PEOPLE),
  "Mage Duel, against Cunning with 12 members": () =>
    forecastMage(mageMatchup({ ...SORCERER, members: 4 }, { ...ARCHMAGE, members: 12 }), { a: null, b: "cunning" }),
  "Mage Duel, 400 HP each": () => forecastMage(mageMatchup(TITAN, TITAN), PEOPLE),
  "Dueling Lite, first to 3": () =>
    forecastLite(liteMatchup([7, 4, 6], [4, 5, 4], { kind: "score", points: 3 }), PEOPLE),
  "Dueling Lite, lead by 20": () =>
    forecastLite(liteMatchup([5, 5, 5], [5, 5, 5], { kind: "tournament", points: 20 }), PEOPLE),
};

/** The forecasts' arithmetic alone: CPU milliseconds for the first run of each, and the median of seven. */
export async function timeForecasts() {
  const rows: object[] = [];
  for (const [forecast, work] of Object.entries(FORECASTS)) {
    const [times] = await interleaved([() => cpuTime(() => finish(work()))], RUNS, 0);
    rows.push({ forecast, first: Math.round(times[0]), median: Math.round(median(times)) });
  }
  return rows;
}
