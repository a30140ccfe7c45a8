import { MODULE_ID } from "../foundry/module.ts";
import type { Fields } from "./view.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What the module's windows share. Each part's context comes from `contextFor`. */
export abstract class DuelsWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: [MODULE_ID],
    window: { icon: "fa-solid fa-wand-sparkles" },
  };

  protected abstract contextFor(part: string): object | Promise<object>;

  /** A click on an element with a `data-action`. */
  protected abstract onAction(action: string, target: HTMLElement): Promise<unknown>;

  protected override async _preparePartContext(part: string): Promise<object> {
    return this.contextFor(part);
  }

  protected override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    void this.onAction(target.dataset.action ?? "", target);
  }

  /** The values of the inputs with a name. Foundry's own reader would expand the dots in a uuid. */
  protected readFields(): Fields {
    const { form } = this;
    const entries = form ? [...new FormData(form)] : [];
    return Object.fromEntries(entries.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])));
  }
}

/** The input behind an event. A detached window has element classes of its own, so `instanceof` would fail. */
export function inputOf({ target }: Event): Pick<HTMLInputElement, "name" | "value" | "dataset"> | null {
  const isInput = (node: unknown): node is HTMLInputElement => typeof node === "object" && !!node && "value" in node;
  return isInput(target) ? target : null;
}
