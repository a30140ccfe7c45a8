import { MODULE_ID, t } from "../platform/foundry/module.ts";
import { openHandbook } from "./handbook.ts";
import { patchChildren } from "./patch.ts";
import type { Fields } from "./view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type FormValues = foundry.applications.ux.FormDataExtended;

/** Gathers a burst of document updates into one drawing. */
export const REDRAW_DELAY_MS = 50;
/** A form is judged again once its user has stopped typing for this long. */
export const TYPING_PAUSE_MS = 150;

type Position = foundry.applications.api.ApplicationV2.Position;

/** Far enough to show the header of the window behind. */
const CASCADE = 32;
const STEPS_ASIDE = [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap((step) => [-step * CASCADE, step * CASCADE]);

/** By its second click, a double click points at whatever the first one has put there: the next bout, or the next line. */
function ignoreSecondClick(event: MouseEvent): void {
  const isElement = (node: unknown): node is Element => typeof node === "object" && !!node && "closest" in node;
  if (event.detail < 2 || !isElement(event.target) || !event.target.closest("button:not([data-repeats])")) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** What the module's windows share. */
export abstract class DuelsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: [MODULE_ID],
    window: { icon: "fa-solid fa-wand-sparkles" },
    actions: { handbook: DuelsWindow.#openHandbook },
  };

  static #openHandbook(this: DuelsWindow): Promise<void> {
    return openHandbook(this.page);
  }

  /** The id of the handbook's page about this window. */
  protected page: string | undefined;

  /** By part, what makes its view model. */
  protected abstract readonly models: Record<string, () => object | Promise<object>>;

  protected override async _preparePartContext(part: string): Promise<object> {
    return this.models[part]?.() ?? {};
  }

  #isPlaced = false;

  /** A window that would open on top of another steps aside. After that it goes where it is put. */
  protected override _updatePosition(wanted: Position): Position {
    const usual = super._updatePosition(wanted);
    if (this.#isPlaced) return usual;
    this.#isPlaced = true;
    const others = [...foundry.applications.instances.values()].filter(
      (app) => app !== this && app instanceof DuelsWindow && app.rendered && app.#isPlaced,
    );
    const isFree = ({ left, top }: Position): boolean =>
      others.every(({ position }) => Math.hypot(position.left - left, position.top - top) >= CASCADE);
    for (const step of STEPS_ASIDE) {
      const place = super._updatePosition({ ...usual, left: usual.left + step, top: usual.top + Math.abs(step) });
      if (isFree(place)) return place;
    }
    return usual;
  }

  /** Enter in a field that belongs to a button presses that button, where it would otherwise submit the form. */
  #onEnter(event: KeyboardEvent): void {
    const action = event.key === "Enter" && inputOf(event)?.dataset.enter;
    if (!action) return;
    event.preventDefault();
    this.element.querySelector<HTMLElement>(`[data-action="${action}"]`)?.click();
  }

  protected override _attachFrameListeners(): void {
    this.element.addEventListener("keydown", (event) => this.#onEnter(event));
    this.element.addEventListener("click", ignoreSecondClick, { capture: true });
    super._attachFrameListeners();
    this.#isPlaced = false;
    const label = foundry.utils.escapeHTML(t("handbook"));
    this.element
      .querySelector(".window-header [data-action=close]")
      ?.insertAdjacentHTML(
        "beforebegin",
        `<button type="button" class="header-control icon fa-solid fa-circle-question" data-action="handbook" aria-label="${label}" data-tooltip-text="${label}"></button>`,
      );
    // Outside a form, Foundry takes Tab to cycle through the tokens, and Space to pause the game.
    this.element.addEventListener("keydown", (event) => {
      const presses = event.key === " " && this.element.querySelector(":is(button, summary):focus");
      if (presses || event.key === "Tab") event.stopPropagation();
    });
  }
}

/** A window that other people's moves redraw. Its parts are patched in place, where Foundry would replace them. */
export abstract class LiveWindow extends DuelsWindow {
  /** Puts the keyboard just ahead of whatever the window asks. */
  takeFocus(): void {
    this.element.querySelector<HTMLElement>(".prompts, section[tabindex]")?.focus({ preventScroll: true });
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: { isFirstRender?: boolean },
  ): void {
    if (options.isFirstRender) return super._replaceHTML(parts, content, options);
    const { ownerDocument } = content;
    const focused = content.contains(ownerDocument.activeElement) && ownerDocument.activeElement;
    for (const [id, fresh] of Object.entries(parts)) {
      const live = this.parts[id];
      if (live) patchChildren(live, fresh);
    }
    if (!focused || focused.isConnected) return;
    const successor = ownerDocument.getElementById(focused.id);
    if (successor) successor.focus();
    else this.takeFocus();
  }
}

/** When the child closes, the keyboard goes back to `opener`, or to whatever has been drawn in its place. */
export function openFrom(opener: HTMLElement, child: DuelsWindow): Promise<unknown> {
  const { ownerDocument, id } = opener;
  child.addEventListener("close", () => (ownerDocument.getElementById(id) ?? opener).focus());
  return child.render({ force: true });
}

/** The duels that this browser has just set up, whose windows take over the focus from the setup window. */
export const startedHere = new Set<string>();

/** The input behind an event. A detached window has element classes of its own, so `instanceof` would fail. */
export function inputOf({ target }: Event): Pick<HTMLInputElement, "name" | "value" | "checked" | "dataset"> | null {
  const isInput = (node: unknown): node is HTMLInputElement => typeof node === "object" && !!node && "value" in node;
  return isInput(target) ? target : null;
}

/** A form's values as text. The names stay flat, since expanding them would split a uuid at its dots. */
export const fieldsOf = ({ object }: FormValues): Fields =>
  Object.fromEntries(
    Object.entries(object).flatMap(([name, value]) => {
      if (value === true) return [[name, "on"]];
      return typeof value === "string" || typeof value === "number" ? [[name, `${value}`]] : [];
    }),
  );
