import { causeOf } from "./cause.ts";
import type { DamageOptions } from "../../../platform/dnd5e/hook-types.ts";
import { messageBehind } from "../../../platform/midi/cards.ts";

/** One id for every duel, since a creature is scarred or is not. */
export const SCARS_ID = "dramaticDuelScar";

/** Scars outlast the duel, so this listens even when the rest of the module is not loaded. */
export function healScars(actor: Actor.Implementation, amount: number, options: DamageOptions): void {
  const scars = amount < 0 && actor.effects.get(SCARS_ID);
  if (scars && causeOf(messageBehind(options))?.magical) void scars.delete();
}
