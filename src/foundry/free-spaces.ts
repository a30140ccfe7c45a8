import type { Point } from "../rules/changes.ts";
import { bodyOf, centreOf, gapsBetween, nearby, pixelsIn, spacesOf, type Body } from "./bodies.ts";
import { tokenOf } from "./creatures.ts";
import { spacesInReach, type Reach } from "./reach.ts";
import { isOnLevel, levelOf } from "./versions.ts";

type Planned = readonly (Point & { target: string })[];

/** Reads the scene's own walls, since Foundry's collision test answers only for the scene in view. */
function wallTest(body: Body, scene: Scene.Implementation, feet: number): (from: Point, to: Point) => boolean {
  const reach = pixelsIn(feet, body.grid) + body.grid.size + Math.max(body.width, body.height);
  const { x, y } = centreOf(body);
  const walls = scene.walls.filter((wall) => {
    const [x0, y0, x1, y1] = wall.c;
    const away = Math.max(Math.min(x0, x1) - x, x - Math.max(x0, x1), Math.min(y0, y1) - y, y - Math.max(y0, y1));
    if (away > reach || !wall.move || (wall.door && wall.ds === CONST.WALL_DOOR_STATES.OPEN)) return false;
    return isOnLevel(wall, levelOf(body.token));
  });
  return (from, to) =>
    walls.some(({ c: [x0, y0, x1, y1] }) =>
      foundry.utils.lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 }),
    );
}

/** The bodies that it could bump into: near, on its level and at its height. */
function neighbours(body: Body, scene: Scene.Implementation, feet: number, taken: Planned): Body[] {
  const isNear = nearby(body, feet);
  const found: Body[] = [];
  const consider = (other: TokenDocument.Implementation | undefined, at?: Point): void => {
    if (!other || other === body.token || !isNear(other, at) || levelOf(other) !== levelOf(body.token)) return;
    const theirs = bodyOf(other, body.grid, at);
    if (theirs.bottom === body.bottom || gapsBetween(body, theirs).z < 0) found.push(theirs);
  };
  for (const other of scene.tokens) consider(other);
  const prefix = `${scene.uuid}.Token.`;
  for (const move of taken) consider(scene.tokens.get(move.target.replace(prefix, "")), move);
  return found;
}

const quartersOf = ({ x, y, width, height }: Body): Point[] =>
  [0.25, 0.75].flatMap((across) => [0.25, 0.75].map((down) => ({ x: x + width * across, y: y + height * down })));

function isOnMap({ x, y, width, height }: Body, scene: Scene.Implementation): boolean {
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
  const body = bodyOf(token, scene.grid);
  const others = neighbours(body, scene, reach.feet, taken).filter(
    ({ token: other }) => !(reach.asSeen && (other.hidden || other.actor?.statuses.has("invisible"))),
  );
  const keyOf = ({ x, y }: Point): string => `${x},${y}`;
  const occupied = new Set(others.flatMap(spacesOf).map(keyOf));
  const isCut = wallTest(body, scene, reach.feet);

  return spacesInReach(body, reach).filter((at) => {
    const moved = { ...body, ...at };
    const footing = isGridless ? quartersOf(moved) : spacesOf(moved);
    const bumps = isGridless
      ? others.map((other) => gapsBetween(moved, other)).some(({ x, y }) => Math.max(x, y) < -1)
      : footing.some((point) => occupied.has(keyOf(point)));
    return !bumps && isOnMap(moved, scene) && ![centreOf(body), ...footing].some((to) => isCut(centreOf(moved), to));
  });
}
