import type { Text } from "../../../engine/text.ts";
import { isDryRun, noteMidiDamage } from "../../../platform/midi/damage.ts";
import { noteCause, noteEntry, noteWound } from "./by-hand.ts";
import { beforeApplying, linesFor, noteDamage } from "./riders.ts";
import { afterRoll, afterSave, beforeAttack, beforeDamage, beforeSave } from "./roll-hooks.ts";
import { turnAway, type TurnedAway } from "./ward.ts";

const stops: (() => void)[] = [];

function on<Name extends Hooks.HookName>(hook: Name, handler: Hooks.Function<Name>): void {
  const id = Hooks.on(hook, handler);
  stops.push(() => Hooks.off(hook, id));
}

/** Without a duel, ordinary rolls should cost nothing. */
export function ignoreRolls(): void {
  for (const stop of stops.splice(0)) stop();
}

/** `tell` hears what the rows did to damage, `warded` what a ward did, and `changed` that the buttons may differ. */
export function listenToRolls(
  tell: (lines: Text[]) => void,
  warded: (turned: TurnedAway) => unknown,
  changed: () => void,
): void {
  if (stops.length > 0) return;
  on("dnd5e.preRollAttack", beforeAttack);
  on("dnd5e.preRollSavingThrow", beforeSave);
  on("dnd5e.preRollDamage", beforeDamage);
  on("dnd5e.rollAttack", afterRoll);
  on("dnd5e.rollDamage", afterRoll);
  on("dnd5e.rollSavingThrow", afterSave);
  on("dnd5e.preCalculateDamage", noteDamage);
  on("midi-qol.dnd5ePreCalculateDamage", noteMidiDamage);
  on("dnd5e.preApplyDamage", (actor, amount, updates, options) => {
    if (isDryRun(options)) return;
    beforeApplying(actor, amount, updates, options);
    const turned = turnAway(actor, amount, updates, options);
    if (turned) warded(turned);
    noteCause(actor, amount, updates, options);
  });
  on("dnd5e.applyDamage", (_actor, _amount, options) => tell(linesFor(options)));
  on("preUpdateActor", noteEntry);
  on("dnd5e.damageActor", noteWound);
  for (const hook of ["dnd5e.rollSavingThrow", "dnd5e.damageActor"] as const) on(hook, changed);
}
