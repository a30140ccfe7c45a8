// foundry-vtt-types, common/grid/{square,hexagonal,gridless} and GRID_DIAGONALS in common/constants.
import type { Data } from "../types.ts";
import type { Point } from "../utils.ts";
import { BaseGrid, type Offset, type Stretch } from "./base.ts";

const ILLEGAL = 6;

/** The length of a move whose steps along the three axes are `long` ≥ `middle` ≥ `short`. */
function withDiagonals(rule: number, steps: number[], before: number): Stretch {
  const [long = 0, middle = 0, short = 0] = steps.map(Math.abs).sort((a, b) => b - a);
  const alternating = (start: number): number => Math.floor((start + middle + short / 2) / 2) - Math.floor(start / 2);
  const extras = [
    0,
    (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short,
    middle / 2 + short / 4,
    middle + short,
    alternating(before),
    alternating(before + 1),
    middle + short,
  ];
  const length = long + extras[rule]!;
  return rule === ILLEGAL ? { length, spaces: length, diagonals: 0 } : { length, spaces: long, diagonals: middle };
}

export class SquareGrid extends BaseGrid {
  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y / this.size), j: Math.floor(x / this.size) };
  }

  protected centerOf({ i, j }: Offset): Point {
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  protected stretch(from: Data, to: Data, before: number): Stretch {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    return withDiagonals(this.diagonals, [a.i - b.i, a.j - b.j, a.k! - b.k! || 0], before);
  }
}

/** Hexes lie in lines (rows, or columns), and every other line is shifted by half a hex. */
export class HexagonalGrid extends BaseGrid {
  constructor(config: Data) {
    super({ ...config, columns: config.type >= 4, even: config.type % 2 === 1 });
    this[this.columns ? "sizeX" : "sizeY"] = (this.size * 2) / Math.sqrt(3);
  }

  private along({ i, j }: Offset): { line: number; place: number } {
    const [line, index] = this.columns ? [j, i] : [i, j];
    return { line, place: index + ((line % 2 === 0) === this.even ? 0.5 : 0) };
  }

  protected centerOf(offset: Offset): Point {
    const { line, place } = this.along(offset);
    const [across, lengthways] = [(0.75 * line + 0.5) * Math.max(this.sizeX, this.sizeY), place * this.size];
    return this.columns ? { x: across, y: lengthways } : { x: lengthways, y: across };
  }

  protected offsetAt(point: Point): Offset {
    return this._nearest(point, 1)[0]!;
  }

  /** The hexes whose centres are closest to a point. */
  _nearest({ x, y }: Point, count: number): Offset[] {
    const i = Math.floor(y / (this.columns ? this.sizeY : this.sizeY * 0.75));
    const j = Math.floor(x / (this.columns ? this.sizeX * 0.75 : this.sizeX));
    const reach = Math.ceil(Math.sqrt(count));
    const steps = Array.from({ length: reach * 2 + 1 }, (_, index) => index - reach);
    const away = (offset: Offset): number => Math.hypot(this.centerOf(offset).x - x, this.centerOf(offset).y - y);
    const around = steps.flatMap((di) => steps.map((dj) => ({ i: i + di, j: j + dj })));
    return around.sort((a, b) => away(a) - away(b)).slice(0, count);
  }

  protected stretch(from: Data, to: Data, before: number): Stretch {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const lines = Math.abs(this.along(a).line - this.along(b).line);
    const places = Math.abs(this.along(a).place - this.along(b).place);
    return withDiagonals(this.diagonals, [lines + Math.max(0, places - lines / 2), a.k! - b.k! || 0], before);
  }
}

/** Here an offset is a pixel. */
export class GridlessGrid extends BaseGrid {
  protected offsetAt({ x, y }: Point): Offset {
    return { i: Math.floor(y), j: Math.floor(x) };
  }

  protected centerOf({ i, j }: Offset): Point {
    return { x: j, y: i };
  }

  override getCenterPoint(coords: Data): Data {
    return coords.i === undefined ? { ...coords } : super.getCenterPoint(coords);
  }

  override getTopLeftPoint(coords: Data): Data {
    return this.getCenterPoint(coords);
  }

  protected stretch(from: Data, to: Data): Stretch {
    return { length: this.straightLength(from, to), spaces: 0, diagonals: 0 };
  }
}

export function createGrid(config: Data): BaseGrid {
  return new ([GridlessGrid, SquareGrid][config.type] ?? HexagonalGrid)(config);
}
