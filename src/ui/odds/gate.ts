import { MODULE_ID } from "../../foundry/module.ts";
import { isOwn } from "../../foundry/world.ts";

/** Odds give a creature's numbers away, so players see them for their own creatures, or when the GM allows it. */
export const maySeeOdds = (...creatures: string[]): boolean =>
  game.settings.get(MODULE_ID, "showOdds") || creatures.every(isOwn);
