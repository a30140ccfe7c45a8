import type { Point } from "../../engine/changes.ts";
import { footprintOf, centreOf, gapsBetween, nearby, pixelsIn, spacesOf, type Footprint } from "./footprints.ts";
import { tokenOf } from "./creatures.ts";
import { spacesInReach, type Reach } from "./reach.ts";
import { isOnLevel, levelOf } from "./versions.ts";

type Planned = readonly (Point & { target: string })[];

/** Reads the scene's own walls, since Foundry's collision test answers only for the scene in view. */
export function wallTest(
  footprint: Footprint,
  scene: Scene.Implementation,
  feet: number,
  stops = (wall: WallDocument.Implementation): boolean => !!wall.move,
): (from: Point, to: Point) => boolean {
  const reach = pixelsIn(feet, footprint.grid) + footprint.grid.size + Math.max(footprint.width, footprint.height);
  const { x, y } = centreOf(footprint);
  const walls = scene.walls.filter((wall) => {
    const [x0, y0, x1, y1] = wall.c;
    const away = Math.max(Math.min(x0, x1) - x, x - Math.max(x0, x1), Math.min(y0, y1) - y, y - Math.max(y0, y1));
    if (away > reach || !stops(wall) || (wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN)) return false;
    return isOnLevel(wall, levelOf(footprint.token));
  });
  return (from, to) =>
    walls.some(({ c: [x0, y0, x1, y1] }) =>
      foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 }),
    );
}

/** The footprints that it could bump into: near, on its level and at its height. */
function neighbours(footprint: Footprint, scene: Scene.Implementation, feet: number, taken: Planned): Footprint[] {
  const isNear = nearby(footprint, feet);
  const found: Footprint[] = [];
  const consider = (other: TokenDocument.Implementation | undefined, at?: Point): void => {
    if (!other || other === footprint.token || !isNear(other, at) || levelOf(other) !== levelOf(footprint.token))
      return;
    const theirs = footprintOf(other, footprint.grid, at);
    if (theirs.bottom === footprint.bottom || gapsBetween(footprint, theirs).z < 0) found.push(theirs);
  };
  for (const other of scene.tokens) consider(other);
  const prefix = `${scene.uuid}.Token.`;
  for (const move of taken) consider(scene.tokens.get(move.target.replace(prefix, "")), move);
  return found;
}

const quartersOf = ({ x, y, width, height }: Footprint): Point[] =>
  [0.25, 0.75].flatMap((across) => [0.25, 0.75].map((down) => ({ x: x + width * across, y: y + height * down })));

function isOnMap({ x, y, width, height }: Footprint, scene: Scene.Implementation): boolean {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  // A pixel's grace, as positions are rounded.
  return Math.max(sceneX - x, sceneY - y, x + width - sceneX - sceneWidth, y + height - sceneY - sceneHeight) <= 1;
}

/**
 * Where the token can teleport: on the map, through no wall, astride none and onto nobody. `taken` holds the moves
 * planned with this one; the spaces that those leave stay shut, because a move can fail or be undone. `asSeen` leaves
 * unseen tokens out of account, so that a list shown to a player does not give them away.
 */
export function freeSpaces(uuid: string, reach: Reach & { asSeen?: boolean }, taken: Planned = []): Point[] {
  const token = tokenOf(uuid);
  const scene = token?.parent;
  if (!token || !scene) return [];
  const { isGridless } = scene.grid;
  const footprint = footprintOf(token, scene.grid);
  const others = neighbours(footprint, scene, reach.feet, taken).filter(
    ({ token: other }) => !(reach.asSeen && (other.hidden || other.actor?.statuses.has("invisible"))),
  );
  const keyOf = ({ x, y }: Point): string => `${x},${y}`;
  const occupied = new Set(others.flatMap(spacesOf).map(keyOf));
  const isCut = wallTest(footprint, scene, reach.feet);

  return spacesInReach(footprint, reach).filter((at) => {
    const moved = { ...footprint, ...at };
    const footing = isGridless ? quartersOf(moved) : spacesOf(moved);
    const bumps = isGridless
      ? others.map((other) => gapsBetween(moved, other)).some(({ x, y }) => Math.max(x, y) < -1)
      : footing.some((point) => occupied.has(keyOf(point)));
    return (
      !bumps && isOnMap(moved, scene) && ![centreOf(footprint), ...footing].some((to) => isCut(centreOf(moved), to))
    );
  });
}
