import type { Clock } from "../../engine/ports.ts";
import type { Duel } from "../../engine/record.ts";
import { actorOf, tokenOf } from "./creatures.ts";

export const creatureOf = ({ token, actor }: Combatant.Implementation): string | null => (token ?? actor)?.uuid ?? null;

/**
 * The combats that hold one of these creatures, the active one first, without any left running on another scene.
 * `game.combat` would follow the scene that this user is viewing.
 */
export function combatsOf(creatures: string[]): Combat.Implementation[] {
  const holds = ({ combatants, scene }: Combat.Implementation, who: string): boolean =>
    (!scene || scene === (tokenOf(who)?.parent ?? scene)) &&
    combatants.some(({ actor }) => !!actor && actor === actorOf(who));
  return game.combats
    .filter((combat) => creatures.some((who) => holds(combat, who)))
    .sort((one, another) => Number(another.active) - Number(one.active));
}

export function clockOf({ clock: own, seats }: Duel): Clock | null {
  const combat = own
    ? game.combats.get(own.combat)
    : combatsOf([seats.a.creature, seats.b.creature]).find(({ started }) => started);
  if (!combat?.id) return null;
  return { combat: combat.id, round: combat.round, turn: combat.combatant ? creatureOf(combat.combatant) : null };
}
