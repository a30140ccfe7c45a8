import { game } from "../core/globals.ts";
import { fromUuidSync } from "../core/uuid.ts";
import type { Options } from "../interface/application-options.ts";
import { onDocumentChange } from "../interface/document-changes.ts";
import { closest, html, type Markup } from "../interface/html.ts";
import { MarkupApplication } from "../interface/markup-application.ts";

const SLOTS = [1, 2, 3, 4, 5];

const macroIn = (slot: number | string | undefined) => game.macros.get(game.user.hotbar[slot ?? ""]);

function renderSlot(slot: number): Markup {
  const macro = macroIn(slot);
  return html`<button
    type="button"
    data-action="execute"
    data-slot="${slot}"
    aria-label="${macro?.name ?? `Slot ${slot}`}"
  >
    ${macro ? html`<img src="${macro.img}" alt="" />` : slot}
  </button>`;
}

/**
 * Takes a macro of the world's that is dropped on it, and runs it on a click (foundry-vtt-types, `hotbarDrop` and
 * `User#assignHotbarMacro`). It stays out of the way until the GM has a macro.
 */
export class Hotbar extends MarkupApplication {
  static override DEFAULT_OPTIONS: Options = {
    id: "hotbar",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { execute: (_event: Event, { dataset }: HTMLElement) => macroIn(dataset.slot)?.execute() },
  };

  markup(): Markup {
    this.element?.toggleAttribute("hidden", !game.user.isGM || game.macros.size === 0);
    return html`${SLOTS.map(renderSlot)}`;
  }

  override async _onFirstRender(): Promise<void> {
    this.element.setAttribute("aria-label", "Hotbar");
    this.markup();
    onDocumentChange(["Macro", "User"], () => this.markup().text !== this.drawn && this.render());
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const { type, uuid } = JSON.parse(event.dataTransfer?.getData("text/plain") || "{}");
      const slot = closest(event, "[data-slot]")?.dataset.slot;
      if (type === "Macro" && slot) void game.user.update({ hotbar: { [slot]: fromUuidSync(uuid).id } });
    });
  }
}
