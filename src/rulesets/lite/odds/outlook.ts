import { stylesOf, type Outlook } from "../../../engine/odds/outlook.ts";
import { checkTotals, type OddsWorld } from "../../../engine/odds/preview.ts";
import type { Seat } from "../../../engine/seats.ts";
import { inStance, nextPointWins } from "../duel/ruleset.ts";
import type { LiteDuel, LiteWorld } from "../duel/types.ts";
import { triangleOf } from "../rules/stances.ts";
import type { Terms } from "../rules/terms.ts";
import { forecastLite } from "./forecast.ts";
import { boutChances, seenBy, type LiteMatchup } from "./game.ts";

const ONE_POINT: Terms = { kind: "score", points: 1 };

export async function liteMatchup(duel: LiteDuel, world: LiteWorld & OddsWorld): Promise<LiteMatchup> {
  const fencer = async (seat: Seat): Promise<LiteMatchup["fencers"][Seat]> => ({
    handicap: duel.setup.duelists[seat].handicap,
    checks: await Promise.all(
      triangleOf(duel.setup).map((stance) => {
        const { creature: who, ability, skill } = inStance(duel, seat, stance, world);
        return checkTotals({ who, type: "check", ability, skill }, world);
      }),
    ),
  });
  const terms = nextPointWins(duel) ? ONE_POINT : duel.setup.terms;
  return { fencers: { a: await fencer("a"), b: await fencer("b") }, terms };
}

export async function liteOutlook(duel: LiteDuel, world: LiteWorld & OddsWorld): Promise<Outlook> {
  const matchup = await liteMatchup(duel, world);
  return {
    stances: triangleOf(duel.setup),
    forecast: () => forecastLite(matchup, stylesOf(duel)),
    chances: (seat) =>
      seenBy(seat, boutChances({ ...matchup, terms: ONE_POINT })).map((row) => row.map((chances) => chances[seat])),
  };
}
