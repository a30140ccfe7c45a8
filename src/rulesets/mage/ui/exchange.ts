import type { MageInput, MageTypes } from "../duel/types.ts";
import type { Play } from "../../../engine/record.ts";
import { rowDescription, rowImage } from "../dnd5e/tables.ts";
import type { Draw } from "../rules/draws.ts";
import type { Tables } from "../rules/tables.ts";
import { slotBonus, stanceWins } from "../rules/basics.ts";
import { other, SEATS } from "../../../engine/seats.ts";
import { slotName } from "./choice.ts";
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
  results: draw.results.map(({ rolls }) => ({
    rolls: rolls.map((roll) => ({ ...roll, sum: roll.rolled + roll.modifier })),
  })),
});

/** One exchange, seat by seat, for the stage and the card. The report is null while the dice are in the air. */
export function exchangeContext({ number, input }: Play<MageInput>, reported: MageTypes["report"] | null): object {
  if (input.type !== "exchange") return {};
  const { exchange } = input;
  const report = reported && "draws" in reported ? reported : null;
  const { duelists, tables } = exchange;
  const seats = SEATS.map((seat) => {
    const { creature, stance, slot } = duelists[seat];
    const opposing = duelists[other(seat)].stance;
    const check = report?.checks[seat];
    const bonus = slotBonus(slot.level);
    return {
      seat,
      creature,
      stance,
      slot: slotName(slot),
      beats: stanceWins(stance, opposing) && opposing,
      check: check && { ...check, bonus, modifier: check.roll.total - check.roll.kept - bonus },
      won: report?.winner === seat,
      draws: report?.draws.filter((draw) => draw.seat === seat).map((draw) => drawContext(draw, tables)),
      spilled: spilledContext(report?.spilled?.filter((each) => each.seat === seat && !each.personal) ?? []),
      cost: report?.costs?.[seat],
      harm: report?.harm?.[seat],
    };
  });
  return { number, seats, tied: report?.winner === "tie" };
}
