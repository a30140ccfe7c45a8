// foundry-vtt-types, common/grid/base. Coordinates are a point {x, y, elevation?} or an offset {i, j, k?}.
import type { Data } from "../types.ts";
import type { Point } from "../utils.ts";

export interface Offset {
  i: number;
  j: number;
  k?: number;
}

export interface Stretch {
  /** In grid spaces, with the diagonal rule applied. */
  length: number;
  spaces: number;
  diagonals: number;
}

export abstract class BaseGrid {
  [key: string]: any;

  constructor(config: Data) {
    Object.assign(this, { diagonals: 0, sizeX: config.size, sizeY: config.size }, config);
  }

  protected abstract offsetAt(point: Point): Offset;
  protected abstract centerOf(offset: Offset): Point;
  protected abstract stretch(from: Data, to: Data, diagonalsBefore: number): Stretch;

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  getOffset(coords: Data): Offset {
    const { i, j } = coords.i === undefined ? this.offsetAt(coords as Point) : coords;
    const k = coords.elevation === undefined ? coords.k : Math.floor(coords.elevation / this.distance + 1e-8);
    return k === undefined ? { i, j } : { i, j, k };
  }

  getCenterPoint(coords: Data): Data {
    const { k, ...offset } = this.getOffset(coords);
    return { ...this.centerOf(offset), ...(k !== undefined && { elevation: (k + 0.5) * this.distance }) };
  }

  getTopLeftPoint(coords: Data): Data {
    const { k, ...offset } = this.getOffset(coords);
    const { x, y } = this.centerOf(offset);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2, ...(k !== undefined && { elevation: k * this.distance }) };
  }

  testAdjacency(a: Data, b: Data): boolean {
    return this.stretch(a, b, 0).spaces === 1;
  }

  getAdjacentOffsets(coords: Data): Offset[] {
    const { i, j, k } = this.getOffset(coords);
    const steps = [-1, 0, 1];
    const flat = steps.flatMap((di) => steps.map((dj) => ({ i: i + di, j: j + dj })));
    const around = k === undefined ? flat : flat.flatMap((offset) => steps.map((dk) => ({ ...offset, k: k + dk })));
    return around.filter((offset) => this.testAdjacency(coords, offset));
  }

  measurePath(waypoints: Data[]): Data {
    const result = { distance: 0, cost: 0, spaces: 0, diagonals: 0, euclidean: 0 };
    waypoints.slice(1).forEach((to, index) => {
      const from = waypoints[index]!;
      const { length, spaces, diagonals } = this.stretch(from, to, result.diagonals);
      result.cost = result.distance += length * this.distance;
      result.spaces += spaces;
      result.diagonals += diagonals;
      result.euclidean += this.straightLength(from, to) * this.distance;
    });
    return result;
  }

  protected straightLength(from: Data, to: Data): number {
    const [a, b] = [from, to].map((coords) => (coords.i === undefined ? coords : this.getCenterPoint(coords))) as [
      Data,
      Data,
    ];
    return Math.hypot(
      (a.x - b.x) / this.size,
      (a.y - b.y) / this.size,
      (a.elevation - b.elevation || 0) / this.distance,
    );
  }
}
