import { game } from "../core/globals.ts";
import { cleanHTML } from "./clean-html.ts";
import { closest, html, toElement } from "./html.ts";

const DELAY_MS = 500;
const GAP = 6;

/**
 * `data-tooltip` is a language key or HTML, `data-tooltip-html` is HTML and `data-tooltip-text` is plain text
 * (foundry-vtt-types, client/helpers/interaction/tooltip-manager). Keyboard focus shows nothing.
 */
export class TooltipManager {
  readonly tooltip = toElement(html`<aside id="tooltip" role="tooltip"></aside>`);
  element: HTMLElement | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  listen(owner: Document): void {
    owner.addEventListener("pointerdown", () => this.deactivate());
    owner.addEventListener("pointerover", (event) => {
      const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element && element === this.element) return;
      this.deactivate();
      if (element) this.#timer = setTimeout(() => this.activate(element), DELAY_MS);
    });
  }

  activate(element: HTMLElement): void {
    if (!element.isConnected) return;
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    if (tooltipHtml) this.tooltip.innerHTML = cleanHTML(tooltipHtml);
    else if (tooltip && !tooltipText) this.tooltip.innerHTML = cleanHTML(game.i18n.localize(tooltip));
    else this.tooltip.textContent = tooltipText || element.getAttribute("aria-label");
    if (!this.tooltip.textContent) return;
    this.element = element;
    element.ownerDocument.body.append(this.tooltip);
    const { left, top, bottom, width } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = this.tooltip;
    const rightmost = element.ownerDocument.body.clientWidth - offsetWidth - GAP;
    this.tooltip.style.left = `${Math.max(GAP, Math.min(left + (width - offsetWidth) / 2, rightmost))}px`;
    this.tooltip.style.top = `${top > offsetHeight + GAP ? top - offsetHeight - GAP : bottom + GAP}px`;
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.remove();
  }
}
