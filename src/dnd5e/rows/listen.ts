import type { Text } from "../../rules/text.ts";
import { noteCause, noteEntry, noteWound } from "./by-hand.ts";
import { beforeApplying, linesFor, noteDamage } from "./riders.ts";
import { afterRoll, afterSave, beforeAttack, beforeDamage, beforeSave } from "./roll-hooks.ts";

/** `tell` hears what the rows did to damage, and `changed` that this user's buttons may be different. */
export function listenToRolls(tell: (lines: Text[]) => void, changed: () => void): void {
  Hooks.on("dnd5e.preRollAttack", beforeAttack);
  Hooks.on("dnd5e.preRollSavingThrow", beforeSave);
  Hooks.on("dnd5e.preRollDamage", beforeDamage);
  Hooks.on("dnd5e.rollAttack", afterRoll);
  Hooks.on("dnd5e.rollDamage", afterRoll);
  Hooks.on("dnd5e.rollSavingThrow", afterSave);
  Hooks.on("dnd5e.preCalculateDamage", noteDamage);
  Hooks.on("dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    if (options.midi?.noCalc) return;
    beforeApplying(actor, amount, updates, options);
    noteCause(actor, amount, updates, options);
  });
  Hooks.on("dnd5e.applyDamage", (_actor, _amount, options) => tell(linesFor(options)));
  Hooks.on("preUpdateActor", noteEntry);
  Hooks.on("dnd5e.damageActor", noteWound);
  for (const hook of ["dnd5e.rollSavingThrow", "dnd5e.damageActor"] as const) Hooks.on(hook, changed);
}
