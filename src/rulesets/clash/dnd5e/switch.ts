import { MODULE_ID } from "../../../platform/foundry/module.ts";

/** Whether the GM has switched clashes on for a combat. Read at start-up, so it needs nothing else of the ruleset. */
export const hasClashes = (combat: Combat.Implementation): boolean => combat.getFlag(MODULE_ID, "clashes") === true;
