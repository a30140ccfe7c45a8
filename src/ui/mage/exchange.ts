import type { ExchangeInput, ExchangeReport } from "../../duel/mage/types.ts";
import { slotBonus, stanceWins } from "../../rules/mage/basics.ts";
import { other, SEATS } from "../../rules/seats.ts";
import { slotName, STANCE_ICONS } from "./choice.ts";

/** One exchange, seat by seat, for the stage and the card. The report is null while the dice are in the air. */
export function exchangeContext({ exchange }: ExchangeInput, report: ExchangeReport | null): object {
  const { duelists } = exchange;
  const seats = SEATS.map((seat) => {
    const { creature, stance, slot } = duelists[seat];
    const check = report?.checks[seat];
    const bonus = slotBonus(slot.level);
    return {
      seat,
      creature,
      stance,
      icon: STANCE_ICONS[stance],
      slot: slotName(slot),
      hasEdge: stanceWins(stance, duelists[other(seat)].stance),
      check: check && { ...check, bonus, modifier: check.roll.total - check.roll.kept - bonus },
      won: report?.winner === seat,
      draws: report?.draws.filter((draw) => draw.seat === seat),
      cost: report?.costs?.[seat],
      harm: report?.harm?.[seat],
    };
  });
  return { seats, tied: report?.winner === "tie" };
}
