import type { Point } from "../../engine/changes.ts";
import { centreOf, footprintOf, feetApart, nearby } from "./footprints.ts";
import { tokenOf } from "./creatures.ts";
import { wallTest } from "./free-spaces.ts";
import { levelOf } from "./versions.ts";

/** The token's top left corner, in pixels. */
export function positionOf(uuid: string): Point | null {
  const source = tokenOf(uuid)?._source;
  return source ? { x: source.x, y: source.y } : null;
}

/** Edge to edge, with elevation. Null unless both are tokens on one scene. */
export function feetBetween(a: string, b: string): number | null {
  const [first, second] = [tokenOf(a), tokenOf(b)];
  if (!first?.parent || first.parent !== second?.parent) return null;
  const { grid } = first.parent;
  return feetApart(footprintOf(first, grid), footprintOf(second, grid));
}

/** The other tokens in range, in the order given. A floor is in the way of those on another level. */
export function within(from: string, candidates: readonly string[], feet: number): string[] {
  const token = tokenOf(from);
  if (!token?.parent) return [];
  const { grid, tokens, uuid: scene } = token.parent;
  const footprint = footprintOf(token, grid);
  const isNear = nearby(footprint, feet);
  const prefix = `${scene}.Token.`;
  return candidates.filter((uuid) => {
    // Parsing a uuid for every pair of two hordes would cost more than the measuring.
    const other = uuid.startsWith(prefix) && tokens.get(uuid.slice(prefix.length));
    if (!other || other === token || !isNear(other) || levelOf(other) !== levelOf(token)) return false;
    return feetApart(footprint, footprintOf(other, grid)) <= feet;
  });
}

/** Those in range with no wall or shut door in between. */
export function withinOpenGround(from: string, candidates: readonly string[], feet: number): string[] {
  const token = tokenOf(from);
  if (!token?.parent) return [];
  const { grid } = token.parent;
  const footprint = footprintOf(token, grid);
  const isCut = wallTest(footprint, token.parent, feet);
  return within(from, candidates, feet).filter((uuid) => {
    const other = tokenOf(uuid);
    return !!other && !isCut(centreOf(footprint), centreOf(footprintOf(other, grid)));
  });
}

/** A wall's `sight` when it always blocks it. Terrain walls and windows have other values. */
const OPAQUE = 20;

/** Whether a wall or a shut door stands between two tokens' centres. */
export function isSightCut(from: string, to: string): boolean {
  const [first, second] = [tokenOf(from), tokenOf(to)];
  if (!first?.parent || first.parent !== second?.parent) return false;
  const [one, another] = [footprintOf(first, first.parent.grid), footprintOf(second, first.parent.grid)];
  const isCut = wallTest(one, first.parent, feetApart(one, another), ({ sight }) => Number(sight) === OPAQUE);
  return isCut(centreOf(one), centreOf(another));
}
