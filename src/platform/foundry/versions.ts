import * as v from "valibot";
import { listIn } from "./lists.ts";

/** Foundry 14 stacks a scene's floors as levels. On 13 every token is on the one floor. */
export const levelOf = (token: TokenDocument.Implementation): unknown => ("level" in token ? token.level : null);

/** On Foundry 14, a wall that names no level stands on all of them. */
export const isOnLevel = (wall: WallDocument.Implementation, level: unknown): boolean =>
  !("levels" in wall && wall.levels instanceof Set) || wall.levels.size === 0 || wall.levels.has(level);

/** How tall a token is, in grid spaces. Foundry 13 stores no depth, so there it is as tall as it is wide. */
export const depthOf = (token: TokenDocument.Implementation): number =>
  "depth" in token && typeof token.depth === "number" ? token.depth : Math.min(token.width, token.height);

export interface EffectChange {
  key: string;
  type: "add" | "multiply";
  value: number;
}

const MODES = { multiply: 1, add: 2 };
/** Foundry multiplies before it adds, which would miss whatever other effects have added. */
const PRIORITIES = { add: 20, multiply: 25 };

/** Foundry 14 keeps an effect's changes in `system`, names their types, and is told whether to show its icon. */
export function effectShape(changes: EffectChange[], showsIcon: boolean): object {
  const shaped = changes.map(({ key, type, value }) => ({
    key,
    value: String(value),
    priority: PRIORITIES[type],
    ...(game.release.generation < 14 ? { mode: MODES[type] } : { type }),
  }));
  return game.release.generation < 14
    ? { changes: shaped }
    : { system: { changes: shaped }, showIcon: showsIcon ? 2 : 0 };
}

export function changesOf(effect: ActiveEffect.Implementation): { key: string; value: unknown }[] {
  const changes = foundry.utils.getProperty(effect, game.release.generation < 14 ? "changes" : "system.changes");
  return listIn(v.object({ key: v.string(), value: v.unknown() }), changes);
}

/** The areas that spells have placed on a scene: templates on Foundry 13, regions on 14. */
export const areasOf = (scene: Scene.Implementation | null | undefined): unknown[] =>
  (game.release.generation < 14 ? scene?.templates : scene?.regions)?.contents ?? [];

/** The name of the mode in which everyone reads a message. */
export const publicMode = (): string => (game.release.generation < 14 ? "publicroll" : "public");

/** An effect's duration. Foundry 14 gives it a unit. */
export const lasting = (seconds: number): object =>
  game.release.generation < 14 ? { seconds } : { value: seconds, units: "seconds" };
