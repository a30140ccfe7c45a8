import { nextPointWins } from "../../duel/lite/ruleset.ts";
import type { LiteDuel, LiteTypes } from "../../duel/lite/types.ts";
import { hasWager, payoutOf, payoutOutcome } from "../../duel/lite/wager.ts";
import { isLive } from "../../duel/record.ts";
import { stanceBeatenBy } from "../../rules/lite/stances.ts";
import { bySeat, other } from "../../rules/seats.ts";

/** For the duel window and the card alike. The report is null while the dice are in the air. */
export function scoreboardContext(duel: LiteDuel, report: LiteTypes["report"] | null): object {
  const input = duel.latest?.play.input;
  const sides =
    input?.type === "bout" &&
    bySeat((seat) => ({
      ...input.duelists[seat],
      beats: stanceBeatenBy(input.duelists[seat].stance),
      opposing: input.duelists[other(seat)].stance,
    }));
  return {
    sides,
    report,
    nextPoint: isLive(duel) && nextPointWins(duel),
    wager: hasWager(duel.setup) && { payout: payoutOf(duel), outcome: payoutOutcome(duel) },
  };
}
