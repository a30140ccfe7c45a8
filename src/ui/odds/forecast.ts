import type { Intent, Start } from "../../engine/intents.ts";
import { finish, type Forecast } from "../../engine/odds/forecast.ts";
import { stylesOf } from "../../engine/odds/outlook.ts";
import type { Duel } from "../../engine/record.ts";
import { other, SEATS, type Seat } from "../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../engine/text.ts";
import { t } from "../../platform/foundry/module.ts";
import { seatName } from "../outcome.ts";
import { template } from "../template.ts";
import { viewOf, type Fields, type Html } from "../view.ts";
import { chartOf, NEGLIGIBLE, percent, sharesOf, type Column, type Share } from "./chart.ts";
import { inSlices, outlookOf, planned } from "./outlook.ts";

/** The forecast for a duel that need not exist, as this user would start it. Nothing is rolled or written. */
export async function readOdds(start: Start, skilled: Seat[]): Promise<Forecast | Refusal> {
  const plan = await planned(start, skilled);
  return isRefusal(plan) ? plan : finish(plan.outlook.forecast());
}

export interface ForecastModel {
  seats: { seat: Seat; name: string; chance: string }[];
  /** The mean length, or the chance of no end at all. */
  length: string;
  draw: string;
  shares: Share[];
  chartTitle: string;
  columns: Column[];
  assumptions: string;
}

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

function assumptionsOf(duel: Duel, skilled: Seat[]): string {
  const styles = stylesOf(duel);
  const plays = SEATS.map((seat) =>
    !styles[seat] && skilled.includes(seat)
      ? t("odds.skill.assumed", { name: seatName(duel, seat) })
      : t(`${duel.kind}.odds.assumes.${styles[seat] ?? "person"}`),
  );
  return [t(`${duel.kind}.odds.assumes.line`), ...new Set(plays), t("odds.noFeatures")].join(" ");
}

/** Null when there is no forecast, or it is no longer wanted. */
export async function forecastModel(
  intent: Intent,
  skilled: Seat[],
  wanted: () => boolean,
): Promise<ForecastModel | null> {
  const plan = await planned(intent, skilled);
  if (isRefusal(plan)) return null;
  const forecast = await inSlices(plan.outlook.forecast(), wanted);
  if (!forecast) return null;
  const { duel } = plan;
  const { a, b, tie, length } = forecast;
  const endless = 1 - a - b - tie;
  return {
    seats: SEATS.map((seat) => ({ seat, name: seatName(duel, seat), chance: percent(forecast[seat]) })),
    length:
      endless > NEGLIGIBLE
        ? t("odds.endless", { chance: percent(endless) })
        : t(`${duel.kind}.odds.length`, { length: length.toLocaleString(game.i18n.lang, TENTHS) }),
    draw: tie > 0 ? t("odds.draw", { chance: percent(tie) }) : "",
    shares: sharesOf({ a, tie, endless, b }, 1),
    chartTitle: t(`${duel.kind}.odds.chart`),
    columns: chartOf(forecast),
    assumptions: assumptionsOf(duel, skilled),
  };
}

interface ChancesModel {
  caption: string;
  columns: string[];
  rows: { stance: string; cells: string[] }[];
}

const drawChances = template<ChancesModel>("odds/chances");

/** The table under a secret choice: the chance to win the check, by each pair of stances. */
export async function chancesTable(duel: Duel, seat: Seat, picked: Fields): Promise<Html> {
  const outlook = await outlookOf(duel);
  if (isRefusal(outlook)) return "";
  const stances = outlook.stances.map(
    (stance) => viewOf(duel).stanceName?.(stance, duel) ?? t(`${duel.kind}.stance.${stance}`),
  );
  return drawChances({
    caption: t(`${duel.kind}.odds.chances`, { name: seatName(duel, other(seat)) }),
    columns: stances.map((stance) => t("odds.against", { stance })),
    rows: outlook
      .chances(seat, picked)
      .map((row, index) => ({ stance: stances[index] ?? "", cells: row.map(percent) })),
  });
}
