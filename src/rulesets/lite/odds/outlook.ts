import { handicapped, stylesOf, type Outlook } from "../../../engine/odds/outlook.ts";
import type { OddsWorld } from "../../../engine/odds/preview.ts";
import type { LiteDuel, LiteWorld } from "../duel/types.ts";
import { TRIANGLES } from "../rules/stances.ts";
import { forecastLite } from "./forecast.ts";
import { boutChances, seenBy } from "./game.ts";
import { liteMatchup } from "./matchup.ts";

export async function liteOutlook(duel: LiteDuel, world: LiteWorld & OddsWorld): Promise<Outlook> {
  const matchup = await liteMatchup(duel, world);
  return {
    stances: TRIANGLES[duel.setup.mode],
    forecast: (handicaps) =>
      forecastLite({ ...matchup, fencers: handicapped(matchup.fencers, handicaps) }, stylesOf(duel)),
    chances: (seat) =>
      seenBy(seat, boutChances({ ...matchup, terms: { kind: "score", points: 1 } })).map((row) =>
        row.map((chances) => chances[seat]),
      ),
  };
}
