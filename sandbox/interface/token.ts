import { canvas, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { html, icon, toElement, type Markup } from "./html.ts";

export const KEEP_OTHERS = { releaseOthers: false };

const DISPOSITIONS: Record<number, string> = { [-2]: "secret", [-1]: "hostile", 0: "neutral", 1: "friendly" };

function effectIcons(actor: any): Markup {
  const images = [...(actor?.appliedEffects ?? [])]
    .filter((effect) => effect._showsIcon)
    .map(({ img, name }) => html`<img src="${img}" alt="${name}" data-tooltip-text="${name}" draggable="false" />`);
  return html`<span class="token-effects">${images}</span>`;
}

function healthBar(actor: any): Markup | false {
  const hp = actor?.system.attributes?.hp;
  if (!actor?.isOwner || !hp?.max) return false;
  const width = Math.min(100, Math.round((100 * hp.value) / hp.max));
  return html`<span class="token-bar" data-hp="${hp.value}"><span style="width: ${width}%"></span></span>`;
}

/** A token as drawn on the viewed scene (foundry-vtt-types, client/canvas/placeables/token). */
export class Token {
  readonly element = toElement(html`<div class="token" role="group" tabindex="0"></div>`);
  #drawn = "";

  constructor(readonly document: any) {
    this.element.dataset.tokenId = document.id;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): any {
    return this.document.actor;
  }

  get scene(): any {
    return this.document.parent;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get controlled(): boolean {
    return canvas.tokens.controlledObjects.has(this.id);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.controlled || !this.isOwner) return this.controlled;
    canvas.tokens.controlledObjects.set(this.id, this);
    this.refresh();
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): void {
    if (!canvas.tokens.controlledObjects.delete(this.id)) return;
    if (canvas.tokens.hud.object === this) void canvas.tokens.hud.close();
    this.refresh();
    Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { user } = game;
    if (releaseOthers) for (const other of user.targets) if (other !== this) other.setTarget(false, KEEP_OTHERS);
    if (targeted === this.isTargeted) return;
    user.targets[targeted ? "add" : "delete"](this);
    this.refresh();
    Hooks.callAll("targetToken", user, this, targeted);
  }

  refresh(): void {
    const { x, y, hidden, disposition, texture, actorLink } = this.document;
    const { width, height } = this.document.getSize();
    const states = [hidden && "concealed", !actorLink && "unlinked", this.controlled && "controlled"];
    const classes = ["token", DISPOSITIONS[disposition], ...states].filter(Boolean).join(" ");
    const style = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    const { text } = html`<img class="token-art" src="${texture?.src ?? this.actor?.img}" alt="" draggable="false" />
      ${effectIcons(this.actor)} ${healthBar(this.actor)} ${this.isTargeted && icon("token-target")}
      <span class="token-name">${this.name}</span>`;
    const drawing = classes + style + text;
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    Object.assign(this.element, { className: classes, hidden: !this.visible, innerHTML: text });
    this.element.setAttribute("style", style);
    this.element.setAttribute("aria-label", this.name);
  }
}
