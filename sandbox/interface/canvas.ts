// foundry-vtt-types, client/canvas/board. Without a canvas, `ready` stays false and there are no layers and no stage.
import { canvas, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { Board } from "./board.ts";
import { onDocumentChange } from "./document-changes.ts";
import { Stage, type Point } from "./stage.ts";
import { TokenLayer } from "./token-layer.ts";

export function installCanvas(): void {
  const blank = { ready: false, scene: null, grid: null, dimensions: null, mousePosition: { x: 0, y: 0 } };
  game.canvas = Object.assign(canvas, blank, { draw: async () => canvas });
}

export function startCanvas(): void {
  const stage = new Stage();
  const tokens = new TokenLayer();
  const board = new Board(tokens.element);

  async function draw(scene: any = null): Promise<unknown> {
    tokens.sync([]);
    Object.assign(canvas, { scene, ready: !!scene, grid: scene?.grid ?? null, dimensions: scene?.dimensions ?? null });
    game.user.viewedScene = scene?.id ?? null;
    board.drawFloor(scene);
    if (!scene) return canvas;
    tokens.sync([...scene.tokens]);
    board.fit();
    Hooks.callAll("canvasReady", canvas);
    return canvas;
  }

  Object.assign(canvas, {
    stage,
    tokens,
    board,
    draw,
    hud: { token: tokens.hud },
    app: { view: board.element, stage },
    canvasCoordinatesFromClient: (point: Point) => board.toScene(point),
    clientCoordinatesFromCanvas: (point: Point) => board.toScreen(point),
  });
  document.body.prepend(board.element);
  for (const type of ["pointerdown", "pointermove", "pointerup", "click"] as const) {
    board.element.addEventListener(type, (event) => {
      canvas.mousePosition = board.toScene({ x: event.clientX, y: event.clientY });
      stage.dispatch(event, canvas.mousePosition);
    });
  }
  for (const hook of ["createToken", "deleteToken"])
    Hooks.on(hook, () => tokens.sync([...(canvas.scene?.tokens ?? [])]));
  onDocumentChange(["Token", "Actor", "ActiveEffect", "Item"], (changed) => {
    // Only the tokens concerned, or a change to each of a horde would draw the horde each time.
    let holder = changed;
    while (holder.parent && holder.documentName !== "Token") holder = holder.parent;
    for (const token of tokens.placeables) {
      if (token.document === holder || token.document.actorId === holder.id) token.refresh();
    }
  });
  onDocumentChange(["Wall"], () => board.drawFloor(canvas.scene));
  Hooks.on("deleteScene", (scene) => void (scene === canvas.scene && draw()));
}
