import { checkTotals, type OddsWorld } from "../../../engine/odds/preview.ts";
import type { Seat } from "../../../engine/seats.ts";
import { inStance, nextPointWins } from "../duel/ruleset.ts";
import type { LiteDuel, LiteWorld } from "../duel/types.ts";
import { TRIANGLES } from "../rules/stances.ts";
import type { LiteMatchup } from "./game.ts";

export async function liteMatchup(duel: LiteDuel, world: LiteWorld & OddsWorld): Promise<LiteMatchup> {
  const fencer = async (seat: Seat): Promise<LiteMatchup["fencers"][Seat]> => ({
    handicap: duel.setup.duelists[seat].handicap,
    checks: await Promise.all(
      TRIANGLES[duel.setup.mode].map((stance) => {
        const { creature: who, ability } = inStance(duel, seat, stance, world);
        return checkTotals({ who, type: "check", ability }, world);
      }),
    ),
  });
  const terms = nextPointWins(duel) ? ({ kind: "score", points: 1 } as const) : duel.setup.terms;
  return { fencers: { a: await fencer("a"), b: await fencer("b") }, terms };
}
