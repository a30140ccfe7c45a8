import { canvas } from "../core/globals.ts";
import { closest, followPointer, html, toElement } from "./html.ts";
import type { Point } from "./stage.ts";

const MARGIN = 16;

/** The scene's floor, drawn with plain elements, and the panning and zooming of it. */
export class Board {
  readonly element = toElement(html`<main id="board" aria-label="Scene"><div class="stage"></div></main>`);
  /** Where the scene's corner lies on the screen. jsdom has no layout, so there screen and scene points are equal. */
  view = { x: 0, y: 0, scale: 1 };
  readonly #floor = toElement(html`<div class="floor"></div>`);

  constructor(tokens: HTMLElement) {
    this.element.firstElementChild!.append(this.#floor, tokens);
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
    this.element.addEventListener("pointerdown", (event) => {
      void canvas.tokens.hud.close();
      if (closest(event, ".token")) return;
      const { x, y, scale } = this.view;
      followPointer(event, (dx, dy) => this.#show({ x: x + dx, y: y + dy, scale }));
    });
    this.element.addEventListener("wheel", ({ deltaY, clientX, clientY }) => {
      const at = this.toScene({ x: clientX, y: clientY });
      const scale = Math.min(2, Math.max(0.1, this.view.scale * (deltaY < 0 ? 1.1 : 0.9)));
      this.#show({ x: clientX - at.x * scale, y: clientY - at.y * scale, scale });
    });
    addEventListener("resize", () => this.fit());
  }

  toScene({ x, y }: Point): Point {
    return { x: (x - this.view.x) / this.view.scale, y: (y - this.view.y) / this.view.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: x * this.view.scale + this.view.x, y: y * this.view.scale + this.view.y };
  }

  drawFloor(scene: any): void {
    this.#floor.hidden = !scene;
    if (!scene) return;
    const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = scene.dimensions;
    const walls = [...scene.walls].map(({ c }) => html`<path d="M${c[0]} ${c[1]}L${c[2]} ${c[3]}" />`);
    const box = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    this.#floor.classList.toggle("square", scene.grid.type === 1);
    this.#floor.setAttribute("style", `${box}; --grid: ${scene.grid.size}px`);
    this.#floor.innerHTML = html`<svg viewBox="${x} ${y} ${width} ${height}" aria-hidden="true">${walls}</svg>`.text;
  }

  fit(): void {
    const { clientWidth, clientHeight } = this.element;
    if (!canvas.scene || !clientWidth) return;
    const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height } = canvas.dimensions;
    const scale = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height, 1);
    this.#show({ x: clientWidth / 2 - (x + width / 2) * scale, y: clientHeight / 2 - (y + height / 2) * scale, scale });
  }

  #show(view: Board["view"]): void {
    this.view = view;
    const style = `translate: ${view.x}px ${view.y}px; scale: ${view.scale}; --scale: ${view.scale}`;
    this.element.firstElementChild!.setAttribute("style", style);
    void canvas.tokens.hud.close();
  }
}
