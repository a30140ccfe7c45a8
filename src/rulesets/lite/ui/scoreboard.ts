import { abilityName } from "../../../platform/dnd5e/globals.ts";
import { nextPointWins } from "../duel/ruleset.ts";
import type { LiteDuel, LiteTypes } from "../duel/types.ts";
import { hasWager, payoutOf, payoutOutcome } from "../duel/wager.ts";
import { isLive } from "../../../engine/record.ts";
import { stanceBeatenBy } from "../rules/stances.ts";
import { coinsOf } from "../rules/wager.ts";
import { bySeat, other, SEATS } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";

function wagerLines(duel: LiteDuel): Text[] {
  const payout = payoutOf(duel);
  const outcome = payoutOutcome(duel);
  if (outcome?.unpaid) return [outcome.unpaid, { key: "lite.wager.unpaid" }];
  if (payout && outcome) {
    return [{ key: "lite.wager.paid", who: duel.seats[payout.winner].creature, data: coinsOf(payout.stake) }];
  }
  const stakes = SEATS.flatMap((seat) => {
    const { stake } = duel.setup.duelists[seat];
    return stake ? { key: "lite.wager.stakes", who: duel.seats[seat].creature, data: coinsOf(stake) } : [];
  });
  return duel.result && !payout && stakes.length > 0 ? [{ key: "lite.wager.void" }] : stakes;
}

/** For the duel window and the card alike. The report is null while the dice are in the air. */
export function scoreboardContext(duel: LiteDuel, report: LiteTypes["report"] | null): object {
  const play = duel.latest?.play;
  const bout = play?.input.type === "bout" && play.input;
  const outcome = report?.type === "bout" ? report : null;
  const sides =
    bout &&
    bySeat((seat) => {
      const { stance, ability } = bout.duelists[seat];
      const roll = outcome?.rolls[seat];
      return {
        ...bout.duelists[seat],
        ability: abilityName(ability),
        beats: stanceBeatenBy(stance),
        opposing: bout.duelists[other(seat)].stance,
        roll,
        modifier: roll && roll.total - roll.kept,
        total: outcome?.totals[seat],
      };
    });
  return {
    sides,
    boutWinner: outcome?.winner,
    ruled: Object.keys(play?.overrules ?? {}).length,
    nextPoint: isLive(duel) && nextPointWins(duel),
    wager: hasWager(duel.setup) && { lines: wagerLines(duel) },
  };
}
