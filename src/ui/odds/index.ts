import type { Intent, Start } from "../../duel/intents.ts";
import { LIMITS } from "../../duel/limits.ts";
import { stylesOf } from "../../duel/odds/outlook.ts";
import type { Duel } from "../../duel/record.ts";
import { nameOf } from "../../foundry/creatures.ts";
import { t } from "../../foundry/module.ts";
import { readWhole, signed } from "../../rules/numbers.ts";
import { balance, finish, type Forecast } from "../../rules/odds/forecast.ts";
import { other, SEATS, type BySeat, type Seat } from "../../rules/seats.ts";
import { isRefusal, type Refusal, type Text } from "../../rules/text.ts";
import { render } from "../helpers.ts";
import { chartOf, percent } from "./chart.ts";
import { seatName } from "./double.ts";
import { inSlices, outlookOf, planned } from "./outlook.ts";

const TARGET_RANGE = { min: 1, max: 99 };

const nameIn = (duel: Duel, seat: Seat): string => seatName(duel, seat, nameOf(duel.seats[seat].creature));

/** The forecast for a duel that need not exist, as this user would start it. Nothing is rolled or written. */
export async function readOdds(start: Start): Promise<Forecast | Refusal> {
  const plan = await planned(start);
  return isRefusal(plan) ? plan : finish(plan.outlook.forecast());
}

function assumptionsOf(duel: Duel): string {
  const styles = stylesOf(duel);
  const plays = SEATS.map((seat) => t(`odds.assumes.${duel.kind}.${styles[seat] ?? "person"}`));
  return t(`odds.assumes.${duel.kind}.line`, { plays: [...new Set(plays)].join("; ") });
}

/** The context of the setup window's forecast, or null when there is none or it is no longer wanted. */
export async function forecastContext(intent: Intent, wanted: () => boolean): Promise<object | null> {
  const plan = await planned(intent);
  if (isRefusal(plan)) return null;
  const forecast = await inSlices(plan.outlook.forecast(), wanted);
  if (!forecast) return null;
  const { a, b, tie, length } = forecast;
  const endless = 1 - a - b - tie;
  return {
    kind: plan.duel.kind,
    seats: SEATS.map((seat) => ({ seat, name: nameIn(plan.duel, seat), chance: percent(forecast[seat]) })),
    shares: { a, tie, endless, b },
    draw: tie > 0 && percent(tie),
    endless: endless > 0.005 && percent(endless),
    length: length.toFixed(1),
    ...chartOf(forecast),
    assumptions: assumptionsOf(plan.duel),
  };
}

/** A handicap helps whoever needs it. */
const handicapsFor = (edge: number): BySeat<number> => ({ a: Math.max(0, edge), b: Math.max(0, -edge) });

/** The handicaps that bring the first duelist's chance nearest to the percentage typed. */
export async function proposeHandicaps(
  intent: Intent,
  typed: string,
  wanted: () => boolean,
): Promise<{ handicaps: BySeat<number>; note: Text } | Refusal | null> {
  const target = readWhole(typed.replace(/%\s*$/, ""), "odds.target", TARGET_RANGE);
  if (isRefusal(target)) return target;
  const plan = await planned(intent);
  if (isRefusal(plan)) return plan;
  const search = balance((edge) => plan.outlook.forecast(handicapsFor(edge)), target / 100, LIMITS.handicap);
  const found = await inSlices(search, wanted);
  if (!found) return null;
  const { edge } = found;
  const note = {
    key: edge ? "odds.proposed" : "odds.unchanged",
    data: { name: nameIn(plan.duel, edge < 0 ? "b" : "a"), handicap: signed(Math.abs(edge)), target },
  };
  return { handicaps: handicapsFor(edge), note };
}

/** The table under a secret choice: the chance to win the check, by each pair of stances. */
export async function chancesTable(duel: Duel, seat: Seat, slot?: string): Promise<string> {
  const outlook = await outlookOf(duel);
  if (isRefusal(outlook)) return "";
  const stances = outlook.stances.map((stance) => t(`${duel.kind}.stance.${stance}`));
  const rows = outlook.chances(seat, slot).map((row, index) => ({ stance: stances[index], cells: row.map(percent) }));
  return render("odds/chances", { kind: duel.kind, opponent: nameIn(duel, other(seat)), stances, rows });
}
