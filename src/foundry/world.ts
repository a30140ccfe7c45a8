import { hitPointsOf } from "../dnd5e/actor.ts";
import { owns } from "../duel/authority.ts";
import type { Clock, Creature, User as Person, World } from "../duel/ports.ts";
import type { Duel } from "../duel/record.ts";
import { actorOf, lookOf, tokenOf } from "./creatures.ts";
import { MODULE_ID } from "./module.ts";

function ownersOf(actor: Actor.Implementation): string[] {
  const claim = (user: User.Implementation): number =>
    Number(user.character?.id === actor.id) * 2 + Number(user.active);
  return game.users
    .filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"))
    .sort((one, another) => claim(another) - claim(one))
    .map(({ id }) => id);
}

function creature(uuid: string): Creature | null {
  const look = lookOf(uuid);
  if (!look) return null;
  const actor = actorOf(uuid);
  return {
    uuid,
    actor: actor?.uuid ?? null,
    scene: tokenOf(uuid)?.parent?.id ?? null,
    name: look.name,
    hidden: look.hidden,
    hp: hitPointsOf(actor),
    owners: actor ? ownersOf(actor) : [],
  };
}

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

function clock({ clock: own, seats }: Duel): Clock | null {
  const combat = own
    ? game.combats.get(own.combat)
    : combatsOf([seats.a.creature, seats.b.creature]).find(({ started }) => started);
  if (!combat?.id) return null;
  return { combat: combat.id, round: combat.round, turn: combat.combatant ? creatureOf(combat.combatant) : null };
}

export const world: World = {
  creature,
  clock,
  user(id) {
    const user = game.users.get(id);
    return user ? { id, isGM: user.isGM } : null;
  },
  reviewsResults: () => game.settings.get(MODULE_ID, "reviewResults"),
};

export const self = (): Person => ({ id: game.user.id, isGM: game.user.isGM });

/** Whether this user owns a creature, as a GM does every one. */
export const isOwn = (uuid: string): boolean => owns(self(), creature(uuid));
