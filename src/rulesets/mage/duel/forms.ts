import { bySeat, SEATS, type Seat } from "../../../engine/seats.ts";
import { refuse, type Refusal } from "../../../engine/text.ts";
import { endIfDown } from "./endings.ts";
import type { MageDuel, MageWorld } from "./types.ts";

/** The seats whose Wild Shape or Polymorph is at 0 HP. The duel waits for it to end, or for the GM's word. */
export const fallenForms = ({ seats, practice, phase }: MageDuel, world: MageWorld): Seat[] =>
  SEATS.filter((seat) => {
    const { creature } = seats[seat];
    const isOpen = !practice && (phase === "between" || phase === "choosing");
    return isOpen && world.creature(creature)?.hp?.value === 0 && world.field.isInForm(creature);
  });

export function checkForms(duel: MageDuel, world: MageWorld): Refusal | null {
  const [seat] = fallenForms(duel, world);
  return seat ? refuse("form.waiting", { who: duel.seats[seat].creature }) : null;
}

export function countOut(duel: MageDuel, world: MageWorld): Refusal | null {
  const fallen = fallenForms(duel, world);
  if (fallen.length === 0) return refuse("refusal.stale");
  endIfDown(
    duel,
    bySeat((seat) => fallen.includes(seat)),
  );
  return null;
}
