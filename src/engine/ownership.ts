import { usualController } from "./authority.ts";
import type { World } from "./ports.ts";
import { bothLocked, type Controller, type Duel, type Duelist } from "./record.ts";
import { SEATS } from "./seats.ts";

/** Gives a duelist to a controller. The GM may lend one to a player who does not own it, and that loan stands. */
export function seatWith(duelist: Duelist, controller: Controller, world: World): Duelist {
  const { asOwner: _was, ...rest } = duelist;
  const owns = controller.kind === "user" && world.creature(duelist.creature)?.owners.includes(controller.user);
  return { ...rest, controller, ...(owns ? { asOwner: true } : {}) };
}

/** Takes a seat from a player who has held it as its owner, and owns it no more. Format 1 did not note who does. */
export function followOwnership(duel: Duel, world: World): void {
  for (const seat of SEATS) {
    const { creature: uuid, controller, asOwner } = duel.seats[seat];
    if (!asOwner) duel.seats[seat] = seatWith(duel.seats[seat], controller, world);
    if (!asOwner || controller.kind !== "user" || world.user(controller.user)?.isGM) continue;
    const creature = world.creature(uuid);
    if (!creature?.actor || creature.owners.includes(controller.user)) continue;
    duel.seats[seat] = seatWith(duel.seats[seat], usualController(creature), world);
    if (!bothLocked(duel)) duel.locks[seat] = null;
  }
}
