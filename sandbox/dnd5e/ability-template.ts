// dnd5e 5.3's module/canvas/ability-template.mjs, as far as an area's data. The sandbox draws none.
import { Hooks } from "../core/index.ts";
import type { Data } from "./helpers.ts";

export const AbilityTemplate = {
  fromActivity(activity: Data): Data[] | null {
    const { type, size } = activity.target.template;
    if (!type) return null;
    const data = { distance: size, flags: { dnd5e: { item: activity.item.uuid, origin: activity.uuid } } };
    return Hooks.call("dnd5e.preCreateActivityTemplate", activity, data) ? [{ document: data }] : null;
  },
};
