// foundry-vtt-types 13 and 14, client/documents/token and common/documents/token.
import { syntheticSource } from "../data/store.ts";
import { Document } from "../document.ts";
import { canvas, CONFIG, deprecated, game, isV14 } from "../globals.ts";
import type { Offset } from "../grid/base.ts";
import { Hooks } from "../hooks.ts";
import type { Data } from "../types.ts";
import type { Point } from "../utils.ts";

const range = (start: number, count: number): number[] =>
  Array.from({ length: Math.ceil(count) }, (_, index) => start + index);

export class TokenDocument extends Document {
  static override documentName = "Token";

  get baseActor(): any {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): any {
    if (this.actorLink || !this.baseActor) return this.baseActor;
    if (!this._synthetic) {
      this._synthetic = new CONFIG.Actor.documentClass(this.baseActor._source, { parent: this, stored: true });
      this._refreshActor();
    }
    return this._synthetic;
  }

  _refreshActor(): void {
    if (!this._synthetic || !this.baseActor) return;
    this._synthetic._source = syntheticSource(this.baseActor._source, this._source.delta);
    this._synthetic.reset();
  }

  override prepareBaseData(): void {
    this._refreshActor();
  }

  /** The drawn token, which exists only while this tab views its scene. */
  get object(): any {
    return (canvas.scene === this.parent && canvas.tokens?.get(this.id)) || null;
  }

  get combatant(): any {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return !!this.combatant;
  }

  get isSecret(): boolean {
    return this.disposition === -2 && !this.testUserPermission(game.user, "OBSERVER");
  }

  override getUserLevel(user: Data = game.user): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  hasStatusEffect(id: string): boolean {
    return this.actor?.statuses.has(id) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Data = {}): { width: number; height: number } {
    const { sizeX, sizeY, isHexagonal, columns } = this.parent.grid;
    const interlocked = (lines: number): number => 0.75 * Math.floor(lines) + 0.5 * (lines % 1) + 0.25;
    return {
      width: (columns ? interlocked(width) : width) * sizeX,
      height: (isHexagonal && !columns ? interlocked(height) : height) * sizeY,
    };
  }

  getCenterPoint(data: Data = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  /** On version 14 the spaces have a height too, and those behind a wall are left out. */
  getOccupiedGridSpaceOffsets(data: Data = {}): Offset[] {
    const {
      x = this.x,
      y = this.y,
      width = this.width,
      height = this.height,
      depth = this.depth,
      level = this.level,
    } = data;
    const { grid } = this.parent;
    if (grid.isGridless) return [];
    const center = this.getCenterPoint(data);
    const corner = grid.getOffset({
      x: x + (Math.min(width, 1) * grid.size) / 2,
      y: y + (Math.min(height, 1) * grid.size) / 2,
    });
    const spaces: Offset[] = grid.isHexagonal
      ? grid._nearest(center, Math.ceil(0.75 * width * height))
      : range(corner.i, height).flatMap((i) => range(corner.j, width).map((j) => ({ i, j })));
    if (!isV14()) return spaces;
    const reached = spaces.filter((space) => !this.parent._blocks(center, grid.getCenterPoint(space), level));
    return reached.flatMap((space) => range(grid.getOffset(center).k, depth).map((k) => ({ ...space, k })));
  }

  async move(waypoints: Data | Data[], options: Data = {}): Promise<boolean> {
    for (const { action = "walk", ...position } of [waypoints].flat()) {
      const passed = { ...options, diff: false, _action: options.constrainOptions?.ignoreWalls ? "displace" : action };
      if (!(await this.update(position, passed))) return false;
    }
    return true;
  }

  /** A plain update of the position is ordinary movement, which walls stop. Only "displace" passes through. */
  override async _preUpdate(changes: Data, options: Data, _user: Data): Promise<boolean | void> {
    if (!["x", "y", "elevation"].some((key) => key in changes)) return;
    if (options.teleport) deprecated("the teleport option");
    for (const axis of ["x", "y"]) if (axis in changes) changes[axis] = Math.round(changes[axis]);
    const origin = { x: this.x, y: this.y, elevation: this.elevation };
    const { x, y, elevation } = { ...origin, ...changes };
    const destination = { x, y, elevation };
    const walled = this.parent._blocks(this.getCenterPoint(), this.getCenterPoint(destination), this.level);
    if (walled && options._action !== "displace" && !options.teleport) return false;
    options._movement = { origin, destination };
    return Hooks.call("preMoveToken", this, options._movement, options);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    if (options._movement) Hooks.callAll("moveToken", this, options._movement, options, game.users.get(userId));
  }
}
