import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { allCoins, chancesIn, isLite, liteWorld, pilesMoved } from "../../../rulesets/lite/for-features.ts";
import type { TournamentWorld } from "../rules/world.ts";

export const tournamentWorldOf = (lite: typeof liteWorld): TournamentWorld => ({
  ...lite,
  kind: "lite",
  purseOf(actor) {
    const sheet = lite.fencer(actor);
    return (
      sheet && {
        holds: ({ amount, coin }) => pilesMoved(sheet.purse, { coin, by: -amount }) !== null,
        isCopy: sheet.transformed ?? false,
      }
    );
  },
  worthOf: (coin) => allCoins().find((each) => each.coin === coin)?.worth,
  scoreOf: (duel) => (isLite(duel) ? duel.state.score : null),
  allowsBets: () => game.settings.get(MODULE_ID, "allowBets"),
  shownChances: async (duel) =>
    isLite(duel) && game.settings.get(MODULE_ID, "showOdds") ? chancesIn(duel, lite) : null,
});

export const tournamentWorld = tournamentWorldOf(liteWorld);
