// Automatic damage. The roller's browser reckons it, and the GM's writes it. Neither calls `applyDamage`.
import { deepClone, fromUuidSync, game, Hooks, setProperty } from "../core/index.ts";
import { type Data, isSix } from "../dnd5e/helpers.ts";
import { damagesOf } from "../dnd5e/views/damage-tray.ts";
import { callAndWait } from "./hooks.ts";
import { askUser, handlers } from "./socket.ts";

/** 14.7 renamed the field: `RENAMED_DAMAGE_FIELDS` in utils.ts. */
const optionsField = (): string => (isSix() ? "options" : "calcDamageOptions");

/** `targetDamageRecord` in utils.ts. Each bucket is calculated alone, and only the first one's options are kept. */
function recordFor(workflow: Data, token: Data, buckets: Data[][]): Data {
  const { actor, item, damage } = workflow.activity;
  const saved = workflow.saves.has(token);
  const midi = {
    saved,
    saveMultiplier: saved ? ({ none: 0, full: 1 }[damage.onSave as string] ?? 0.5) : 1,
    itemType: item.type,
    sourceActorUuid: actor.uuid,
    targetUuid: token.document.uuid,
    ...(isSix() && { itemCardUuid: workflow.itemCardUuid }),
  };
  const options = buckets.map(() => ({ invertHealing: true, multiplier: 1, midi: { ...midi } }));
  const calculated = buckets.flatMap((bucket, index) => [
    ...(token.actor.calculateDamage(bucket, options[index]) || []),
  ]);
  return { actorUuid: token.actor.uuid, calculated, [optionsField()]: deepClone(options[0]) };
}

/** `processDamageRoll` in utils.ts. A second kind of damage stands in for a bonus or another activity's. */
export async function dealDamage(workflow: Data, rolls: Data[]): Promise<void> {
  const buckets = damagesOf({ rolls }).map((damage) => [damage]);
  const damageList = [...workflow.hitTargets].map((token) => recordFor(workflow, token, buckets));
  for (const [index, token] of [...workflow.hitTargets].entries()) {
    const about = { item: workflow.activity.item, workflow, damageItem: damageList[index] };
    await callAndWait("midi-qol.preTargetDamageApplication", token, about);
  }
  if (game.users.activeGM) await askUser(game.users.activeGM, "createReverseDamageCard", damageList);
}

/** `prepareDamageListItems` in GMAction.ts */
async function write({ actorUuid, calculated, [optionsField()]: options }: Data): Promise<void> {
  const actor = fromUuidSync(actorUuid);
  const { hp } = actor.system.attributes;
  const sumOf = (isTemp: boolean): number =>
    calculated.reduce((sum: number, { type, value }: Data) => sum + ((type === "temphp") === isTemp ? value : 0), 0);
  const amount = Math.trunc(sumOf(false));
  const absorbed = Math.min(hp.temp ?? 0, Math.max(amount, 0));
  const updates = {
    "system.attributes.hp.temp": Math.max((hp.temp ?? 0) - absorbed, sumOf(true)),
    "system.attributes.hp.value": Math.min(Math.max(hp.value - amount + absorbed, 0), hp.effectiveMax),
  };
  // `withDamageOrigin`, which older versions lack.
  if (isSix()) Object.defineProperty(options, "originatingMessage", { value: fromUuidSync(options.midi.itemCardUuid) });
  if (!Hooks.call("dnd5e.preApplyDamage", actor, amount, updates, options)) return;
  await actor.update(updates, { ...options });
  Hooks.call("dnd5e.applyDamage", actor, amount, options);
}

/** The listener in Hooks.ts, with saves before resistances. It marks the options of anyone's calculation. */
function beforeCalculating(actor: Data, damages: Data[], options: Data): void {
  if (options.midi?.noCalc) return;
  for (const damage of damages) damage.value *= options.midi?.saveMultiplier ?? 1;
  const total = damages.reduce((sum, { value }) => sum + value, 0);
  setProperty(options, "midi.totalDamage", total);
  Hooks.call("midi-qol.dnd5ePreCalculateDamage", actor, damages, options);
}

export function installDamage(): void {
  Hooks.on("dnd5e.preCalculateDamage", beforeCalculating);
  handlers.createReverseDamageCard = (damageList) => Promise.all(damageList.map(write));
}
