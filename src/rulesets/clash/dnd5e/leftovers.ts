import type { ClashWorld } from "../duel/types.ts";
import { tokenOf } from "../../../platform/foundry/creatures.ts";
import { areasOf } from "../../../platform/foundry/versions.ts";
import { asSpellCard, cardsOfCast } from "./cards.ts";
import { activityOf, casterOf, isEffect, isRemnant, type Caster5e, type Effect5e, type Remnant } from "./shapes.ts";

export const concentrationOn = (actor: Caster5e, item: string): Effect5e | undefined =>
  [...actor.concentration.effects].findLast(({ flags }) => flags.dnd5e?.item?.id === item);

/** Dependents go first: dnd5e would delete them unawaited, and undo could not bring them back. */
const withDependents = (effect: Effect5e | undefined): Remnant[] =>
  effect ? [...effect.getDependents().filter(isEffect), effect] : [];

function remnants(...[{ who, spell }, cardId]: Parameters<ClashWorld["leftovers"]>): Remnant[] {
  const actor = casterOf(who);
  if (!actor) return [];
  if (!cardId) {
    const held = [...actor.concentration.effects];
    const isFull = held.length >= (actor.system.attributes.concentration?.limit ?? 1);
    return spell.concentration && isFull ? withDependents(held[0]) : [];
  }
  const messages = cardsOfCast(cardId).flatMap((id) => {
    const card = asSpellCard(game.messages.get(id));
    // The card's id came from a player, who could name anyone's.
    const item = card?.getAssociatedItem();
    return card && item?.id === spell.item && item.actor.uuid === actor.uuid
      ? [...card.getAssociatedRolls(), card]
      : [];
  });
  const cast = actor.items.get(spell.item);
  const activity = activityOf(cast, spell.activity);
  const areas = spell.area ? areasOf(tokenOf(who)?.parent).filter(isRemnant) : [];
  // An area's `origin` is the activity on dnd5e 5.3, but the caster's token on 6.
  const own = areas.filter(({ flags }) => cast && flags.dnd5e?.item === cast.uuid);
  const newest = own.slice(-(Number(activity?.target?.template.count) || 1));
  return [...messages, ...newest, ...withDependents(concentrationOn(actor, spell.item))];
}

export const leftoversOf: ClashWorld["leftovers"] = (cast, card) =>
  remnants(cast, card).map((each) => ({ uuid: each.uuid, data: JSON.stringify(each.toObject()) }));
