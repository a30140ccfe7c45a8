import type { Point } from "../../engine/changes.ts";
import { depthOf } from "./versions.ts";

export type Grid = Scene.Implementation["grid"];

/** The room that a token takes up: a box in pixels, and its heights in the scene's units. */
export interface Footprint extends Point {
  token: TokenDocument.Implementation;
  grid: Grid;
  width: number;
  height: number;
  bottom: number;
  top: number;
}

/** The rules' own round conversions, in which 1.5 m is 5 ft. */
const FEET_PER_UNIT: [RegExp, number][] = [
  [/^(ft|feet|foot|')/i, 1],
  [/^m(\.|$|[eèé]t)/i, 10 / 3],
  [/^(km|kilom)/i, 10_000 / 3],
  [/^mi/i, 5280],
  [/^(yd|yard)/i, 3],
];

/** A scene's units are free text. Where they name nothing known, such as "squares", a space is 5 ft. */
export const feetPerSpace = ({ units, distance }: Grid): number =>
  distance * (FEET_PER_UNIT.find(([pattern]) => pattern.test(units.trim()))?.[1] ?? 5 / distance);

export const pixelsIn = (feet: number, grid: Grid): number => (feet / feetPerSpace(grid)) * grid.size;

/** Positions come from the stored data, since a token's own fields follow its animation. */
export function footprintOf(
  token: TokenDocument.Implementation,
  grid: Grid,
  { x, y }: Point = token._source,
): Footprint {
  const bottom = token._source.elevation;
  return { token, grid, x, y, ...token.getSize(), bottom, top: bottom + depthOf(token) * grid.distance };
}

export const centreOf = ({ x, y, width, height }: Footprint): Point => ({ x: x + width / 2, y: y + height / 2 });

/**
 * The centre of each grid space that it covers, or none without a grid. Foundry's own list would not do: on 14 it
 * leaves out the spaces behind a wall, and so would let a large token stand astride one.
 */
export function spacesOf(footprint: Footprint): Point[] {
  const { token, grid, x, y, width, height } = footprint;
  if (grid.isGridless) return [];
  const centre = centreOf(footprint);
  const middle = grid.getOffset(centre);
  const spread = Math.ceil((Math.max(token.width, token.height) - 1) / 2);
  const covers = (space: Point): boolean =>
    grid.isSquare
      ? space.x > x && space.x <= x + width && space.y > y && space.y <= y + height
      : Math.hypot((space.x - centre.x) / width, (space.y - centre.y) / height) < 0.49;
  const spaces: Point[] = [];
  for (let i = middle.i - spread; i <= middle.i + spread; i++) {
    for (let j = middle.j - spread; j <= middle.j + spread; j++) {
      const space = grid.getCenterPoint({ i, j });
      if ((i === middle.i && j === middle.j) || covers(space)) spaces.push(space);
    }
  }
  return spaces;
}

/** The clear distance between two footprints along each axis: negative where they overlap. */
export const gapsBetween = (a: Footprint, b: Footprint): { x: number; y: number; z: number } => ({
  x: Math.max(a.x - b.x - b.width, b.x - a.x - a.width),
  y: Math.max(a.y - b.y - b.height, b.y - a.y - a.height),
  z: Math.max(a.bottom - b.top, b.bottom - a.top),
});

/** By the grid's own rule for diagonals. Rounded, so that three spaces of 1.5 m are not a hair over 15 ft. */
export function feetAlong(from: Point, to: Point, rise: number, grid: Grid): number {
  const path = [
    { ...from, elevation: 0 },
    { ...to, elevation: rise },
  ];
  return Math.round((grid.measurePath(path, {}).distance / grid.distance) * feetPerSpace(grid) * 10) / 10;
}

/** On a grid, from nearest space to nearest space, so neighbours are 5 ft apart. Without one, the gap itself. */
export function feetApart(a: Footprint, b: Footprint): number {
  const { grid } = a;
  const { x, y, z } = gapsBetween(a, b);
  if (grid.isGridless) return feetAlong({ x: 0, y: 0 }, { x: Math.max(0, x), y: Math.max(0, y) }, Math.max(0, z), grid);
  const rise = Math.min(Math.abs(a.bottom - b.bottom), Math.max(0, z + grid.distance));
  const theirs = spacesOf(b);
  let least = Infinity;
  for (const from of spacesOf(a)) for (const to of theirs) least = Math.min(least, feetAlong(from, to, rise, grid));
  return least;
}

/** A cheap first test, which errs towards yes, and spares a horde most of the measuring. */
export function nearby(
  footprint: Footprint,
  feet: number,
): (token: TokenDocument.Implementation, at?: Point) => boolean {
  const space = Math.max(footprint.grid.sizeX, footprint.grid.sizeY);
  const reach = pixelsIn(feet, footprint.grid) + space;
  return (token, { x, y } = token._source) =>
    x < footprint.x + footprint.width + reach &&
    y < footprint.y + footprint.height + reach &&
    x + token.width * space > footprint.x - reach &&
    y + token.height * space > footprint.y - reach;
}
