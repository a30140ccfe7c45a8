// foundry-vtt-types, client/documents/{scene,wall,level}.
import { Document } from "../document.ts";
import { canvas, game, isV14 } from "../globals.ts";
import { createGrid } from "../grid/grids.ts";
import type { Data } from "../types.ts";
import { lineSegmentIntersects, type Point } from "../utils.ts";

function rectangle(x: number, y: number, width: number, height: number): Data {
  const [right, bottom] = [x + width, y + height];
  return {
    x,
    y,
    width,
    height,
    left: x,
    top: y,
    right,
    bottom,
    contains: (px: number, py: number) => px >= x && px < right && py >= y && py < bottom,
  };
}

export class Scene extends Document {
  static override documentName = "Scene";

  override prepareBaseData(): void {
    this.grid = createGrid({ ...this._source.grid, diagonals: game.settings.get("core", "gridDiagonals") });
    const { size, sizeX, sizeY, distance, units } = this.grid;
    // The padding is rounded up to whole spaces, so the map does not start at 0, 0.
    const sceneX = Math.ceil((this.padding * this.width) / sizeX) * sizeX;
    const sceneY = Math.ceil((this.padding * this.height) / sizeY) * sizeY;
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    this.dimensions = {
      width,
      height,
      size,
      distance,
      units,
      distancePixels: size / distance,
      sceneX,
      sceneY,
      sceneWidth: this.width,
      sceneHeight: this.height,
      rect: rectangle(0, 0, width, height),
      sceneRect: rectangle(sceneX, sceneY, this.width, this.height),
    };
  }

  /** That a template becomes a region with its flags on 14 is assumed: see docs/compatibility.md. */
  override createEmbeddedDocuments(type: string, data: Data[], options: Data = {}): Promise<any[]> {
    if (type !== "MeasuredTemplate" || !isV14()) return super.createEmbeddedDocuments(type, data, options);
    const regions = data.map(({ flags }) => ({ name: "Template", flags }));
    return super.createEmbeddedDocuments("Region", regions, options);
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  async view(): Promise<this> {
    await canvas.draw(this);
    return this;
  }

  /** Whether a wall stops a move on a level. A wall without levels stands on all of them. */
  _blocks(from: Point, to: Point, level?: string): boolean {
    return this.walls.some(({ c: [x0, y0, x1, y1], move, door, ds, levels }: Data) => {
      const solid = move !== 0 && !(door && ds === 1) && (!levels?.size || levels.has(level));
      return solid && lineSegmentIntersects(from, to, { x: x0, y: y0 }, { x: x1, y: y1 });
    });
  }
}

export class WallDocument extends Document {
  static override documentName = "Wall";

  override prepareBaseData(): void {
    if (this.levels) this.levels = new Set(this.levels);
  }

  get isDoor(): boolean {
    return this.door > 0;
  }

  get isOpen(): boolean {
    return this.isDoor && this.ds === 1;
  }
}

export class Level extends Document {
  static override documentName = "Level";
}

/** What a spell's area is on Foundry 13, and on 14 (dnd5e, module/canvas/ability-template.mjs). Neither is drawn. */
export class MeasuredTemplateDocument extends Document {
  static override documentName = "MeasuredTemplate";
}

export class RegionDocument extends Document {
  static override documentName = "Region";
}
