import { SEATS, type Seat } from "../../../engine/seats.ts";
import type { World } from "../../../engine/ports.ts";
import type { MageDuel, MageWorld } from "./types.ts";

/** Whether a row can reach it. */
export const isUp = (who: string, world: MageWorld): boolean =>
  !!world.creature(who)?.hp?.value && !world.field.isSpared(who);

/** The side that a creature is a member of, by whichever of its tokens. */
export function sideOf(duel: MageDuel, who: string, world: World): Seat | undefined {
  const actor = world.creature(who)?.actor;
  return SEATS.find((seat) => actor && duel.setup.members[seat].some((uuid) => world.creature(uuid)?.actor === actor));
}

export function seatOf(duel: MageDuel, who: string, world: World): Seat | undefined {
  const actor = world.creature(who)?.actor;
  return SEATS.find((seat) => duel.seats[seat].actor === actor);
}
