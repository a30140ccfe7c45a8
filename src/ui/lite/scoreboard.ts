import { abilityName } from "../../dnd5e/globals.ts";
import { nextPointWins } from "../../duel/lite/ruleset.ts";
import type { LiteDuel, LiteTypes } from "../../duel/lite/types.ts";
import { hasWager, payoutOf, payoutOutcome } from "../../duel/lite/wager.ts";
import { isLive } from "../../duel/record.ts";
import { stanceBeatenBy } from "../../rules/lite/stances.ts";
import type { Stake } from "../../rules/lite/wager.ts";
import { other, SEATS } from "../../rules/seats.ts";
import type { Text } from "../../rules/text.ts";

const coinsOf = ({ amount, coin }: Stake): Text["data"] => ({ amount, coin });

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

/** The report is null while the dice are in the air. */
function latestBout({ latest }: LiteDuel, report: LiteTypes["report"] | null): object | null {
  const bout = latest?.play.input;
  if (!latest || bout?.type !== "bout") return null;
  const outcome = report?.type === "bout" ? report : null;
  const seats = SEATS.map((seat) => {
    const { creature, stance, ability } = bout.duelists[seat];
    const opposing = bout.duelists[other(seat)].stance;
    const roll = outcome?.rolls[seat];
    return {
      seat,
      creature,
      stance,
      ability: abilityName(ability),
      beats: stanceBeatenBy(stance) === opposing ? opposing : null,
      roll: roll && { ...roll, modifier: roll.total - roll.kept },
      total: outcome?.totals[seat],
      won: outcome?.winner === seat,
    };
  });
  const ruled = Object.keys(latest.play.overrules).length > 0;
  return { number: latest.play.number, seats, tied: outcome?.winner === "tie", ruled };
}

/** For the duel window and the card alike. */
export function scoreboardContext(duel: LiteDuel, report: LiteTypes["report"] | null): object {
  const { terms, mode, wagerText, duelists } = duel.setup;
  const handicaps = SEATS.filter((seat) => duelists[seat].handicap).map((seat) => ({
    who: duel.seats[seat].creature,
    value: duelists[seat].handicap,
  }));
  return {
    mode,
    terms,
    handicaps,
    nextPoint: isLive(duel) && nextPointWins(duel),
    wager: hasWager(duel.setup) && { lines: wagerLines(duel), text: wagerText },
    bout: latestBout(duel, report),
  };
}
