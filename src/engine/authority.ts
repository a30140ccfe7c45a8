import type { Decision } from "./script.ts";
import type { Seat } from "./seats.ts";
import type { Creature, User, World } from "./ports.ts";
import type { Controller, Duel } from "./record.ts";

export const controls = ({ id }: User, controller: Controller): boolean =>
  controller.kind === "user" && controller.user === id;

/** A GM may always act in someone's place. */
export const mayPlay = (user: User, duel: Duel, seat: Seat): boolean =>
  user.isGM || controls(user, duel.seats[seat].controller);

export const owns = (user: User, creature: Creature | null): boolean =>
  user.isGM || (creature?.owners.includes(user.id) ?? false);

export function mayDecide(user: User, duel: Duel, { asks }: Decision, world: World): boolean {
  if (asks === "gm") return user.isGM;
  return "seat" in asks ? mayPlay(user, duel, asks.seat) : owns(user, world.creature(asks.creature));
}

export function usualController(creature: Creature | null): Controller {
  const user = creature?.owners[0];
  return user ? { kind: "user", user } : { kind: "gm" };
}

/** Who is expected to answer, as opposed to who may. */
export function controllerAsked(duel: Duel, { asks }: Decision, world: World): Controller {
  if (asks === "gm") return { kind: "gm" };
  return "seat" in asks ? duel.seats[asks.seat].controller : usualController(world.creature(asks.creature));
}
