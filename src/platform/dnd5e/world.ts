import { owns } from "../../engine/authority.ts";
import type { OddsWorld } from "../../engine/odds/preview.ts";
import type { Creature, User as Person, World } from "../../engine/ports.ts";
import { clockOf } from "../foundry/combats.ts";
import { actorOf, lookOf, tokenOf } from "../foundry/creatures.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { asCreature, hitPointsOf } from "./actor.ts";
import { previewTest } from "./d20.ts";
import { successions } from "./form-endings.ts";
import { means } from "./means.ts";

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

export const world: World = {
  creature,
  clock: clockOf,
  successions,
  user(id) {
    const user = game.users.get(id);
    return user ? { id, isGM: user.isGM } : null;
  },
  reviewsResults: () => game.settings.get(MODULE_ID, "reviewResults"),
  means,
};

export const thisUser = (): Person => ({ id: game.user.id, isGM: game.user.isGM });

/** Whether this user owns a creature, as a GM does every one. */
export const isOwn = (uuid: string): boolean => owns(thisUser(), creature(uuid));

/** About what one exchange deals, so that a flat reduction counts for what it would. */
const TYPICAL_DAMAGE = 20;

export const oddsWorld: OddsWorld = {
  preview: previewTest,
  defences(uuid, type) {
    const actor = asCreature(actorOf(uuid));
    const taken = actor?.calculateDamage([{ value: TYPICAL_DAMAGE, type, properties: new Set(["mgc"]) }]);
    return {
      tempHp: actor?.system.attributes.hp.temp ?? 0,
      damageFactor: taken ? Math.max(0, taken.amount) / TYPICAL_DAMAGE : 1,
    };
  },
};
