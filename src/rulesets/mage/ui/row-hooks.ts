import { wounds } from "../dnd5e/by-hand.ts";
import { standAside } from "../dnd5e/effect-data.ts";
import { tagOf } from "../dnd5e/active-rows.ts";
import { noteArrival } from "./reinforcements.ts";

/** `changed` wakes the driver and redraws, and does nothing while there is no duel. */
export function registerRowHooks(changed: () => void): void {
  Hooks.on("createCombatant", noteArrival);
  Hooks.on("updateCombat", () => wounds.clear());
  const onMessage = ({ rolls }: ChatMessage.Implementation): void => {
    if (rolls.some((roll) => tagOf(roll).keys.length > 0)) changed();
  };
  // Some modules add their rolls to the item's own card.
  for (const hook of ["createChatMessage", "updateChatMessage"] as const) Hooks.on(hook, onMessage);
  const onEffect = (effect: ActiveEffect.Implementation, user: string): void => {
    if (user === game.user.id) standAside(effect);
    changed();
  };
  Hooks.on("createActiveEffect", (effect, _options, user) => onEffect(effect, user));
  Hooks.on("deleteActiveEffect", (effect, _options, user) => onEffect(effect, user));
  Hooks.on("updateActiveEffect", (effect, _changes, _options, user) => onEffect(effect, user));
  for (const hook of ["controlToken", "createCombatant"] as const) Hooks.on(hook, changed);
}
