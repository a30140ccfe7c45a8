import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { midiUsage } from "../../../platform/midi/uses.ts";
import { at, present } from "../steps/step.ts";
import { ACTIVITY } from "./cast.ts";
import { sheetOf } from "./sheet.ts";

export interface Usable {
  use(usage: object, dialog: object, message: object): Promise<unknown>;
  rollAttack?(config: object, dialog: object, message: object): Promise<unknown>;
  duration?: { getEffectData(): object };
  _triggerSubsequentActions(usage: object, results: object): unknown;
}

const isUsable = (activity: object | undefined): activity is Usable => !!activity && "use" in activity;

export function activityOf(who: string, item: string): Usable {
  const activity = sheetOf(who).items.get(item)?.system.activities?.get(ACTIVITY);
  return present("activity.use", isUsable(activity) ? activity : null);
}

/** Resolves to the card that the use has posted. */
export async function use(who: string, item: string, usage: object): Promise<ChatMessage.Implementation | undefined> {
  const cast = foundry.utils.randomID();
  const quietly = { create: { measuredTemplate: false }, concentration: { begin: false }, subsequentActions: false };
  const message = { data: { flags: { [MODULE_ID]: { cast } } } };
  await activityOf(who, item).use({ ...quietly, ...midiUsage([], true), ...usage }, { configure: false }, message);
  return game.messages.find((card) => card.getFlag(MODULE_ID, "cast") === cast);
}

export const isBy = (who: string, activity: object): boolean => at(activity, "item.actor.uuid") === sheetOf(who).uuid;
