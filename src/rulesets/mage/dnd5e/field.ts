import { asCreature, hasOwnHitPoints, isImmuneTo } from "../../../platform/dnd5e/actor.ts";
import { amountOf } from "../../../platform/dnd5e/damage.ts";
import { receiptsOf } from "../../../platform/dnd5e/receipts.ts";
import { HP } from "../../../platform/dnd5e/restoring.ts";
import { freeSpaces } from "../../../platform/foundry/free-spaces.ts";
import { activeRowsOf, hitsOn } from "./active-rows.ts";
import type { Field } from "../duel/types.ts";
import { isLive } from "../../../engine/record.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { feetBetween, positionOf, within } from "../../../platform/foundry/geometry.ts";
import { readableDuels } from "../../../platform/foundry/store.ts";

export const field: Field = {
  within,
  feetBetween,
  freeSpaces,
  positionOf,
  isSpared(who) {
    const actor = actorOf(who);
    const live = readableDuels().filter((duel) => duel.kind === "mage" && isLive(duel) && !duel.practice);
    return (
      !!actor?.statuses.has("dead") ||
      live.some(({ seats }) => seats.a.actor === actor?.uuid || seats.b.actor === actor?.uuid)
    );
  },
  wasFelledBy: (who, play) =>
    receiptsOf(actorOf(who) ?? {}).some(
      (receipt) => receipt.play === play && receipt.changed.some(({ path, to }) => path === HP && to === 0),
    ),
  wouldTake(who, value, type) {
    const actor = asCreature(actorOf(who));
    return actor && value > 0 ? amountOf(actor, { parts: [{ value, type }], magical: true }) : value;
  },
  isInForm(who) {
    const form = asCreature(actorOf(who));
    return !!form && hasOwnHitPoints(form);
  },
  isImmune: (who, condition) => isImmuneTo(actorOf(who), condition),
  activeRows: (who) => activeRowsOf(actorOf(who)),
  spent: (who) => activeRowsOf(actorOf(who), true),
  hits: hitsOn,
  turnOrder(id) {
    const combat = game.combats.get(id);
    return combat ? { actors: combat.turns.map(({ actor }) => actor?.uuid ?? null), turn: combat.turn ?? 0 } : null;
  },
};
