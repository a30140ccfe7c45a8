/** Foundry 14 stacks a scene's floors as levels. On 13 every token is on the one floor. */
export const levelOf = (token: TokenDocument.Implementation): unknown => ("level" in token ? token.level : null);

/** On Foundry 14, a wall that names no level stands on all of them. */
export const isOnLevel = (wall: WallDocument.Implementation, level: unknown): boolean =>
  !("levels" in wall && wall.levels instanceof Set) || wall.levels.size === 0 || wall.levels.has(level);

/** How tall a token is, in grid spaces. Foundry 13 stores no depth, so there it is as tall as it is wide. */
export const depthOf = (token: TokenDocument.Implementation): number =>
  "depth" in token && typeof token.depth === "number" ? token.depth : Math.min(token.width, token.height);
