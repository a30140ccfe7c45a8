import type { Point } from "../../engine/changes.ts";
import { centreOf, feetAlong, feetPerSpace, pixelsIn, type Footprint } from "./footprints.ts";

export interface Reach {
  feet: number;
  /** Only the farthest ring, rather than every space up to it. */
  exactly?: boolean;
}

/** On a very fine grid, only every so many spaces is offered. */
const MAX_RINGS = 4;
/** Without a grid there are twelve places on the outer ring, and six at half the distance. */
const OUTER_PLACES = 12;

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

const gridlessShifts = ({ grid }: Footprint, { feet, exactly }: Reach): Point[] =>
  (exactly ? [1] : [0.5, 1]).flatMap((share) =>
    range(OUTER_PLACES * share).map((index) => {
      const angle = (2 * Math.PI * index) / (OUTER_PLACES * share);
      const radius = pixelsIn(feet * share, grid);
      return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius };
    }),
  );

/** Moving by whole spaces keeps a large token's shape on any grid. */
function gridShifts(footprint: Footprint, { feet, exactly }: Reach): Point[] {
  const { grid } = footprint;
  const space = feetPerSpace(grid);
  const steps = Math.floor(feet / space + 0.01);
  if (steps === 0) return [];
  const stride = Math.ceil(steps / MAX_RINGS);
  const rings = Math.floor(steps / stride);
  const least = exactly ? (rings - 0.5) * stride * space : 0;
  const offsets = range(2 * rings + 1).map((index) => (index - rings) * stride);
  const { i, j } = grid.getOffset(centreOf(footprint));
  const from = grid.getCenterPoint({ i, j });
  return offsets
    .flatMap((down) => offsets.map((across) => grid.getCenterPoint({ i: i + down, j: j + across })))
    .filter((to) => {
      const distance = feetAlong(from, to, 0, grid);
      return distance > least && distance <= feet;
    })
    .map(({ x, y }) => ({ x: x - from.x, y: y - from.y }));
}

/** Every position in reach, free or not, as the token's top left corner. */
export const spacesInReach = (footprint: Footprint, reach: Reach): Point[] =>
  (footprint.grid.isGridless ? gridlessShifts : gridShifts)(footprint, reach).map(({ x, y }) => ({
    x: Math.round(footprint.x + x),
    y: Math.round(footprint.y + y),
  }));
