import type { MageInput, MageTypes } from "../../duel/mage/types.ts";
import type { Play } from "../../duel/record.ts";
import { rowDescription, rowImage } from "../../foundry/tables.ts";
import type { Draw } from "../../rules/mage/draws.ts";
import type { Tables } from "../../rules/mage/tables.ts";
import { slotBonus, stanceWins } from "../../rules/mage/basics.ts";
import { other, SEATS } from "../../rules/seats.ts";
import { spilledContext } from "./spilled.ts";

/** While a pick is open no rows are settled, and whatever may yet be kept is on show. */
const rowsShown = ({ rows, results, kept }: Draw): Draw["rows"] =>
  rows.length > 0 ? rows : results.flatMap((result, index) => (index === (kept ?? index) ? result.rows : []));

const drawContext = (draw: Draw, tables: Tables): object => ({
  ...draw,
  rows: rowsShown(draw).map(({ id, name }) => ({
    name,
    image: rowImage(tables[draw.kind].uuid, id),
    description: rowDescription(tables[draw.kind].uuid, id),
  })),
});

/** One exchange, seat by seat, for the stage and the card. The report is null while the dice are in the air. */
export function exchangeContext({ number, input }: Play<MageInput>, reported: MageTypes["report"] | null): object {
  if (input.type !== "exchange") return {};

  const report = reported && "draws" in reported ? reported : null;
  const { duelists, tables } = input.exchange;
  const seats = SEATS.map((seat) => {
    const { stance, slot } = duelists[seat];
    const opposing = duelists[other(seat)].stance;

    return {
      ...duelists[seat],
      seat,
      bonus: slotBonus(slot.level),
      beats: stanceWins(stance, opposing) && opposing,
      check: report?.checks[seat],
      draws: report?.draws.filter((draw) => draw.seat === seat).map((draw) => drawContext(draw, tables)),
      spilled: spilledContext(report?.spilled?.filter((each) => each.seat === seat && !each.personal) ?? []),
      cost: report?.costs?.[seat],
      harm: report?.harm?.[seat],
    };
  });
  return { number, seats, winner: report?.winner };
}
