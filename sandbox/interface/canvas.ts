import { env, onDocumentChange } from "./globals.ts";
import { closest, followPointer, html, toElement } from "./html.ts";
import { Stage, type Point } from "./stage.ts";
import { TokenLayer } from "./token-layer.ts";

const MARGIN = 16;

/**
 * The viewed scene, drawn with plain elements. Without a canvas, `ready` is false and there are no layers and no stage
 * (foundry-vtt-types, client/canvas/board).
 */
export class Canvas {
  ready = false;
  scene: any = null;
  tokens: TokenLayer | undefined;
  stage: Stage | undefined;
  mousePosition: Point = { x: 0, y: 0 };
  /** Where the scene's corner lies on the screen. jsdom has no layout, so there screen and scene coordinates are equal. */
  view = { x: 0, y: 0, scale: 1 };
  readonly #board = toElement(html`<main id="board" aria-label="Scene"><div class="stage"></div></main>`);
  readonly #floor = toElement(html`<div class="floor"></div>`);

  get grid(): any {
    return this.scene?.grid ?? null;
  }

  get dimensions(): any {
    return this.scene?.dimensions ?? null;
  }

  get hud(): unknown {
    return this.tokens && { token: this.tokens.hud };
  }

  get app(): unknown {
    return this.stage && { view: this.#board, stage: this.stage };
  }

  initialize(): void {
    this.stage = new Stage();
    this.tokens = new TokenLayer();
    this.#board.firstElementChild!.append(this.#floor, this.tokens.element);
    document.body.prepend(this.#board);
    this.#listen();
    onDocumentChange(["Token", "Actor", "ActiveEffect", "Item", "Wall"], () => this.#refresh());
    env.Hooks.on("deleteScene", (scene: unknown) => void (scene === this.scene && this.draw(null)));
  }

  async draw(scene: any): Promise<this> {
    if (!this.tokens) return this;
    this.tokens.sync([]);
    this.scene = scene ?? null;
    this.ready = !!scene;
    this.#floor.hidden = !scene;
    env.game.user.viewedScene = scene?.id ?? null;
    if (!scene) return this;
    this.#drawFloor();
    this.#refresh();
    this.#fit();
    env.Hooks.callAll("canvasReady", this);
    return this;
  }

  canvasCoordinatesFromClient({ x, y }: Point): Point {
    return { x: (x - this.view.x) / this.view.scale, y: (y - this.view.y) / this.view.scale };
  }

  clientCoordinatesFromCanvas({ x, y }: Point): Point {
    return { x: x * this.view.scale + this.view.x, y: y * this.view.scale + this.view.y };
  }

  #refresh(): void {
    this.tokens!.sync([...(this.scene?.tokens ?? [])]);
  }

  #drawFloor(): void {
    const { x, y, width, height } = this.dimensions.sceneRect;
    const lines = [...this.scene.walls].map(({ c }) => html`<path d="M${c[0]} ${c[1]}L${c[2]} ${c[3]}" />`);
    this.#floor.className = `floor ${this.grid.type === 1 ? "square" : ""}`;
    this.#floor.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px; --grid: ${this.grid.size}px`;
    this.#floor.innerHTML = html`<svg viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">${lines}</svg>`.text;
  }

  #fit(): void {
    const { clientWidth, clientHeight } = this.#board;
    if (!this.scene || !clientWidth) return;
    const { x, y, width, height } = this.dimensions.sceneRect;
    const scale = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height, 1);
    this.#show({ x: clientWidth / 2 - (x + width / 2) * scale, y: clientHeight / 2 - (y + height / 2) * scale, scale });
  }

  #show(view: Canvas["view"]): void {
    this.view = view;
    const style = `translate: ${view.x}px ${view.y}px; scale: ${view.scale}; --scale: ${view.scale}`;
    this.#board.firstElementChild!.setAttribute("style", style);
    void this.tokens!.hud.close();
  }

  #listen(): void {
    const board = this.#board;
    for (const type of ["pointerdown", "pointermove", "pointerup", "click"] as const) {
      board.addEventListener(type, (event) => {
        this.mousePosition = this.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
        this.stage!.dispatch(event, this.mousePosition);
      });
    }
    board.addEventListener("contextmenu", (event) => event.preventDefault());
    board.addEventListener("pointerdown", (event) => {
      void this.tokens!.hud.close();
      if (closest(event, ".token")) return;
      const { x, y, scale } = this.view;
      followPointer(event, (dx, dy) => this.#show({ x: x + dx, y: y + dy, scale }));
    });
    board.addEventListener("wheel", ({ deltaY, clientX, clientY }) => {
      const at = this.canvasCoordinatesFromClient({ x: clientX, y: clientY });
      const scale = Math.min(2, Math.max(0.1, this.view.scale * (deltaY < 0 ? 1.1 : 0.9)));
      this.#show({ x: clientX - at.x * scale, y: clientY - at.y * scale, scale });
    });
    addEventListener("resize", () => this.#fit());
  }
}
