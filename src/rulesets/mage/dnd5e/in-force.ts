import type { MageDuel } from "../duel/types.ts";
import { isOf } from "../../../engine/ruleset.ts";
import { actorOf, lookOf } from "../../../platform/foundry/creatures.ts";
import { mage } from "./world.ts";
import { currentRecord } from "../../../platform/foundry/session.ts";
import type { ActiveRow } from "../rules/row-effects.ts";
import { SEATS, type Seat } from "../../../engine/seats.ts";
import { activeRowsOf } from "./active-rows.ts";

/** A row that a creature holds, in a duel that is still under way. */
export type InForce = ActiveRow & { of: MageDuel };

export const spillingDuels = (): MageDuel[] =>
  currentRecord().duels.flatMap((duel) => (duel.hasEffects && isOf(mage, duel) ? duel : []));

export const rowsOn = (actor: Actor.Implementation | null | undefined): InForce[] =>
  spillingDuels().flatMap((of) => activeRowsOf(actor).flatMap((row) => (row.duel === of.id ? { ...row, of } : [])));

/** The token that stands for an actor on a side. */
export const memberOn = (duel: MageDuel, seat: Seat, actor: Actor.Implementation | null): string | undefined =>
  duel.setup.members[seat].find((who) => actorOf(who) === actor);

/** The token whose name an actor goes by in the duels' scenes. */
export function tokenFor(actor: Actor.Implementation): string {
  const tokens = spillingDuels().flatMap(({ scene }) => game.scenes.get(scene ?? "")?.tokens.contents ?? []);
  return (actor.token ?? tokens.find((token) => token.actor === actor) ?? actor).uuid;
}

/** One of each row that the members of other sides than this creature's hold, as far as this user sees them. */
export function rowsAround(actor: Actor.Implementation): InForce[] {
  const rows = spillingDuels().flatMap((duel) =>
    SEATS.flatMap((seat) => (memberOn(duel, seat, actor) ? [] : duel.setup.members[seat]))
      .filter((who) => game.user.isGM || !lookOf(who)?.hidden)
      .flatMap((who) => rowsOn(actorOf(who)))
      .filter((row) => row.of === duel),
  );
  return [...new Map(rows.map((row) => [row.duel + row.seat + row.mechanic, row])).values()];
}

/** The rows that this user has switched on for a creature's next roll. They are forgotten at the next exchange. */
const armed = new Set<string>();

const armKey = (actor: Actor.Implementation, row: InForce): string =>
  [actor.uuid, row.duel, row.of.number, row.mechanic].join();

export const isArmed = (actor: Actor.Implementation, row: InForce): boolean => armed.has(armKey(actor, row));

export const arm = (actor: Actor.Implementation, row: InForce, on: boolean): void =>
  void armed[on ? "add" : "delete"](armKey(actor, row));
