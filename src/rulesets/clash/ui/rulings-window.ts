import * as v from "valibot";
import { isRefusal } from "../../../engine/text.ts";
import { MODULE_ID, t, templatePath } from "../../../platform/foundry/module.ts";
import { accepted } from "../../../ui/say.ts";
import { viewOf } from "../../../ui/view.ts";
import { DuelsWindow, inputOf, type WindowOptions } from "../../../ui/window.ts";
import { clash, clashWorld, editBook, storedBook } from "../dnd5e/world.ts";
import { withoutCorrection, withoutRuling, withRuling } from "../duel/book.ts";
import { VERDICTS, VerdictSchema } from "../rules/spell.ts";
import { CorrectionWindow } from "./correction-window.ts";

/** Lists, edits and deletes the GM's rulings and corrections. */
class RulingsWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: { correct: RulingsWindow.#clicked, forget: RulingsWindow.#clicked, restore: RulingsWindow.#clicked },
    id: `${MODULE_ID}-rulings`,
    classes: ["rulings"],
    position: { width: 560 },
  };
  static override PARTS = { book: { template: templatePath("clash/rulings") } };

  protected override page = viewOf(clash).page;

  /** As last drawn, so that a click means the line that the GM saw. */
  #book = clashWorld.book();

  override get title(): string {
    return t("clash.book.title");
  }

  protected override readonly models = { book: (): object => this.#model() };

  static async #clicked(this: RulingsWindow, _event: PointerEvent, target: HTMLElement): Promise<void> {
    await this.#onAction(target.dataset.action ?? "", target);
  }

  #model(): object {
    const stored = storedBook();
    this.#book = clashWorld.book();
    return { ...this.#book, verdicts: VERDICTS, problem: isRefusal(stored) && stored.refused };
  }

  async #onChange(event: Event): Promise<void> {
    const input = inputOf(event);
    const [ruling, verdict] = [this.#book.rulings[Number(input?.dataset.index)], input?.value];
    if (ruling && v.is(VerdictSchema, verdict))
      accepted(await editBook((book) => withRuling(book, { ...ruling, verdict })));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => void this.#onChange(event));
  }

  async #onAction(action: string, { dataset }: HTMLElement): Promise<unknown> {
    const ruling = this.#book.rulings[Number(dataset.index)];
    const correction = this.#book.corrections[Number(dataset.index)];
    if (action === "forget") return ruling && accepted(await editBook((book) => withoutRuling(book, ruling)));
    if (action === "correct") return correction && new CorrectionWindow(correction).render({ force: true });
    return correction && accepted(await editBook((book) => withoutCorrection(book, correction)));
  }
}

let rulingsWindow: RulingsWindow | undefined;

export const openRulings = (): Promise<unknown> => (rulingsWindow ??= new RulingsWindow()).render({ force: true });

export const redrawRulings = (): void => void rulingsWindow?.render();
