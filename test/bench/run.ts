// Measures the built module in the sandbox. The last line is JSON; docs/performance.md has the method.
import { cpus } from "node:os";
import { buildForTables } from "../support/table/build.ts";
import { BUDGETS, SCRIPT_BUDGETS } from "./budgets.ts";
import { endure } from "./endurance.ts";
import { timeForecasts } from "./forecasts.ts";
import { countRoundTrips } from "./round-trips.ts";
import { scriptSizes } from "./sizes.ts";
import { timeExchanges, timeForecast, timeIdleRolls } from "./times.ts";
import { measureTraffic } from "./traffic.ts";

const rounded = (figures: object): string =>
  JSON.stringify(figures, (_key, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value));

async function shown<T extends object>(name: string, measuring: Promise<T>): Promise<T> {
  const figures = await measuring;
  console.log(`${name}: ${rounded(figures)}`);
  return figures;
}

await buildForTables();
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Times are CPU time.`);
const { forecastMs } = await shown("The forecast", timeForecast());
console.table(await timeForecasts());
const idle = await shown("An attack and its damage", timeIdleRolls());
const { tenfoldTimeRatio } = await shown("An exchange", timeExchanges());
const { recordBytes, listenerGrowth, nodeGrowth } = await shown("200 exchanges", endure(200, 21));
const { boutTrafficRatio } = await shown("The bytes of a bout", measureTraffic());

const idleRollRatio = Math.max(idle.fresh, idle.afterDuel);
const headline = {
  ...(await countRoundTrips()),
  tenfoldTimeRatio,
  idleRollRatio,
  forecastMs,
  recordBytes,
  boutTrafficRatio,
};
const figures = { ...headline, ...scriptSizes(), listenerGrowth, nodeGrowth };
const budgets = { ...BUDGETS, ...SCRIPT_BUDGETS, listenerGrowth: 0, nodeGrowth: 0 };
console.table(
  Object.entries(budgets).map(([key, budget]) => {
    const measured = Number(figures[key].toFixed(3));
    return { key, measured, budget, holds: measured <= budget };
  }),
);
console.log(rounded(headline));
