import { TRIANGLES } from "../../rules/lite/stances.ts";
import { MAGE_STANCES, NO_SLOT, offeredSlots, type SlotPool } from "../../rules/mage/basics.ts";
import type { Forecast, Work } from "../../rules/odds/forecast.ts";
import { forecastLite } from "../../rules/odds/lite-forecast.ts";
import { boutChances, seenBy } from "../../rules/odds/lite-game.ts";
import { forecastMage } from "../../rules/odds/mage-forecast.ts";
import { checkChances } from "../../rules/odds/mage-model.ts";
import { bySeat, other, type BySeat, type Seat } from "../../rules/seats.ts";
import type { LiteDuel, LiteWorld } from "../lite/types.ts";
import type { MageDuel, MageWorld } from "../mage/types.ts";
import type { AutomaticStyle, Duel } from "../record.ts";
import { liteMatchup, mageMatchup } from "./matchups.ts";
import type { OddsWorld } from "./types.ts";

/** The odds of one duel, read from the sheets once. */
export interface Outlook {
  stances: readonly string[];
  /** With other handicaps in place of the duel's, if they are given. */
  forecast(handicaps?: BySeat<number>): Work<Forecast>;
  /** A seat's chance in the next check, by its stance and then the opponent's. Without a slot, its highest. */
  chances(seat: Seat, slot?: string): number[][];
}

export const stylesOf = ({ seats }: Duel): BySeat<AutomaticStyle | null> =>
  bySeat((seat) => {
    const { controller } = seats[seat];
    return controller.kind === "automatic" ? controller.style : null;
  });

const handicapped = <T>(duelists: BySeat<T>, handicaps?: BySeat<number>): BySeat<T> =>
  handicaps ? bySeat((seat) => ({ ...duelists[seat], handicap: handicaps[seat] })) : duelists;

export async function mageOutlook(duel: MageDuel, world: MageWorld & OddsWorld): Promise<Outlook | null> {
  const matchup = await mageMatchup(duel, world);
  if (!matchup) return null;
  const { casters } = matchup;
  function slotOf(seat: Seat, key?: string): SlotPool {
    const slots = offeredSlots(casters[seat].pools).toSorted((x, y) => y.level - x.level);
    return slots.find((slot) => slot.key === key) ?? slots[0] ?? NO_SLOT;
  }
  return {
    stances: MAGE_STANCES,
    forecast: (handicaps) => forecastMage({ ...matchup, casters: handicapped(casters, handicaps) }, stylesOf(duel)),
    chances: (seat, key) =>
      MAGE_STANCES.map((stance) =>
        MAGE_STANCES.map((reply) => {
          const own = { slot: slotOf(seat, key), stance };
          const opposing = { slot: slotOf(other(seat)), stance: reply };
          return checkChances(casters, seat === "a" ? { a: own, b: opposing } : { a: opposing, b: own })[seat];
        }),
      ),
  };
}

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
