import { stylesOf, type Outlook } from "../../../engine/odds/outlook.ts";
import type { OddsWorld } from "../../../engine/odds/preview.ts";
import { other, type Seat } from "../../../engine/seats.ts";
import { slotsToMake } from "../duel/duelists.ts";
import type { MageDuel, MageWorld } from "../duel/types.ts";
import { MAGE_STANCES, NO_SLOT, offeredSlots, type SlotPool } from "../rules/basics.ts";
import { withMadeSlot } from "../rules/sorcery.ts";
import { forecastMage } from "./forecast.ts";
import { mageMatchup } from "./matchup.ts";
import { checkChances } from "./model.ts";

export async function mageOutlook(duel: MageDuel, world: MageWorld & OddsWorld): Promise<Outlook | null> {
  const matchup = await mageMatchup(duel, world);
  if (!matchup) return null;
  const { casters } = matchup;
  function slotOf(seat: Seat, key?: string): SlotPool {
    const slots = offeredSlots(casters[seat].pools).toSorted((x, y) => y.level - x.level);
    const made = slotsToMake(duel, seat, world).find((slot) => slot.key === key);
    if (made) return withMadeSlot([], made.level).slot;
    return slots.find((slot) => slot.key === key) ?? slots[0] ?? NO_SLOT;
  }
  return {
    stances: MAGE_STANCES,
    forecast: () => forecastMage(matchup, stylesOf(duel)),
    chances: (seat, picked) =>
      MAGE_STANCES.map((stance) =>
        MAGE_STANCES.map((reply) => {
          const own = { slot: slotOf(seat, picked?.slot), stance };
          const opposing = { slot: slotOf(other(seat)), stance: reply };
          return checkChances(casters, seat === "a" ? { a: own, b: opposing } : { a: opposing, b: own })[seat];
        }),
      ),
  };
}
