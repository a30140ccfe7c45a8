import { canvas } from "../core/globals.ts";
import { closest, followPointer, html, toElement } from "./html.ts";
import { TokenHUD } from "./token-hud.ts";
import { KEEP_OTHERS, Token } from "./token.ts";

const DRAG_THRESHOLD = 6;

/** foundry-vtt-types, client/canvas/layers/tokens. */
export class TokenLayer {
  readonly element = toElement(html`<div class="tokens"></div>`);
  readonly controlledObjects = new Map<string, Token>();
  readonly hud = new TokenHUD();
  readonly #tokens = new Map<string, Token>();
  hover: Token | undefined;

  constructor() {
    const on = (type: string, handle: (token: Token, event: any) => void) =>
      this.element.addEventListener(type, (event) => {
        const token = this.get(closest(event, ".token")?.dataset.tokenId ?? "");
        if (token) handle(token, event);
      });
    on("pointerover", (token) => (this.hover = token));
    on("pointerout", () => (this.hover = undefined));
    on("focusin", (token) => (this.hover = token));
    on("pointerdown", (token, event) => event.button === 0 && drag(token, event));
    on("click", (token, event) => select(token, event));
    on("keydown", (token, event) => event.key === "Enter" && this.#openHud(token));
    on("dblclick", (token) => token.isOwner && token.actor?.sheet.render({ force: true }));
    on("contextmenu", (token) => this.#openHud(token));
  }

  get placeables(): Token[] {
    return [...this.#tokens.values()];
  }

  get controlled(): Token[] {
    return [...this.controlledObjects.values()];
  }

  get(id: string): Token | undefined {
    return this.#tokens.get(id);
  }

  releaseAll(): void {
    for (const token of this.controlled) token.release();
  }

  setTargets(ids: Iterable<string>): void {
    const wanted = new Set(ids);
    for (const token of this.placeables) token.setTarget(wanted.has(token.id), KEEP_OTHERS);
  }

  /** Makes the drawn tokens match the documents. */
  sync(documents: any[]): void {
    for (const token of this.placeables.filter(({ document }) => !documents.includes(document))) {
      token.release();
      token.setTarget(false, KEEP_OTHERS);
      token.element.remove();
      this.#tokens.delete(token.id);
    }
    for (const token of documents.filter(({ id }) => !this.get(id)).map((document) => new Token(document))) {
      this.#tokens.set(token.id, token);
      this.element.append(token.element);
    }
    for (const token of this.placeables) token.refresh();
  }

  #openHud(token: Token): void {
    if (token.control({ releaseOthers: !token.controlled })) void this.hud.bind(token);
  }
}

function select(token: Token, { shiftKey }: MouseEvent): void {
  if (shiftKey && token.controlled) token.release();
  else if (token.isOwner) token.control({ releaseOthers: !shiftKey });
}

function drag(token: Token, start: MouseEvent): void {
  if (!token.isOwner) return;
  const { scale } = canvas.board.view;
  let offset: { x: number; y: number } | undefined;
  const preview = (dx: number, dy: number) => {
    if (!offset && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    offset = { x: dx / scale, y: dy / scale };
    token.element.style.translate = `${offset.x}px ${offset.y}px`;
  };
  const drop = async () => {
    if (!offset) return;
    const { grid } = token.scene;
    const corner = { x: token.document.x + offset.x, y: token.document.y + offset.y };
    const { x, y } = grid.type
      ? grid.getTopLeftPoint({ x: corner.x + grid.size / 2, y: corner.y + grid.size / 2 })
      : corner;
    await token.document.update({ x: Math.round(x), y: Math.round(y) });
    token.element.style.translate = "";
  };
  followPointer(start, preview, () => void drop());
}
