import type { Intent, Start } from "../../duel/intents.ts";
import { LIMITS } from "../../duel/limits.ts";
import { stylesOf } from "../../duel/odds/outlook.ts";
import type { Duel } from "../../duel/record.ts";
import { t } from "../../foundry/module.ts";
import { readWhole, signed } from "../../rules/numbers.ts";
import { balance, finish, type Forecast } from "../../rules/odds/forecast.ts";
import type { BySeat, Seat } from "../../rules/seats.ts";
import { isRefusal, type Refusal, type Text } from "../../rules/text.ts";
import { chartOf } from "./chart.ts";
import { seatName } from "./double.ts";
import { inSlices, outlookOf, planned } from "./outlook.ts";

const TARGET_RANGE = { min: 1, max: 99 };

/** The forecast for a duel that need not exist, as this user would start it. Nothing is rolled or written. */
export async function readOdds(start: Start): Promise<Forecast | Refusal> {
  const plan = await planned(start);
  return isRefusal(plan) ? plan : finish(plan.outlook.forecast());
}

/** The context of the setup window's forecast, or null when there is none or it is no longer wanted. */
export async function forecastContext(intent: Intent, wanted: () => boolean): Promise<object | null> {
  const plan = await planned(intent);
  if (isRefusal(plan)) return null;
  const forecast = await inSlices(plan.outlook.forecast(), wanted);
  if (!forecast) return null;
  const { a, b, tie, length } = forecast;
  const { duel } = plan;
  const plays = Object.values(stylesOf(duel)).map((style) => t(`odds.assumes.${duel.kind}.${style ?? "person"}`));
  return {
    duel,
    shares: { a, tie, endless: 1 - a - b - tie, b },
    length: length.toFixed(1),
    plays: [...new Set(plays)].join("; "),
    ...chartOf(forecast),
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
    data: { name: seatName(plan.duel, edge < 0 ? "b" : "a"), handicap: signed(Math.abs(edge)), target },
  };
  return { handicaps: handicapsFor(edge), note };
}

/** The table under a secret choice: the chance to win the check, by each pair of stances. */
export async function chancesOf(duel: Duel, seat: Seat, slot?: string): Promise<object | null> {
  const outlook = await outlookOf(duel);
  return isRefusal(outlook) ? null : { stances: outlook.stances, rows: outlook.chances(seat, slot) };
}
