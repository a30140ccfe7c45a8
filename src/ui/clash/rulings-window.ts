import * as v from "valibot";
import { withoutCorrection, withoutRuling, withRuling } from "../../duel/clash/book.ts";
import { clashWorld, editBook, storedBook } from "../../foundry/clash-world.ts";
import { MODULE_ID, t, templatePath } from "../../foundry/module.ts";
import { VERDICTS, VerdictSchema } from "../../rules/clash/spell.ts";
import { isRefusal } from "../../rules/text.ts";
import { accepted } from "../say.ts";
import { PAGES } from "../handbook.ts";
import { DuelsWindow, inputOf } from "../window.ts";
import { CorrectionWindow } from "./correction-window.ts";

/** Lists, edits and deletes the GM's rulings and corrections. */
class RulingsWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS = { id: `${MODULE_ID}-rulings`, classes: ["rulings"], position: { width: 560 } };
  static override PARTS = { book: { template: templatePath("clash/rulings") } };

  protected override page = PAGES.clash;

  /** As last drawn, so that a click means the line that the GM saw. */
  #book = clashWorld.book();

  override get title(): string {
    return t("clash.book.title");
  }

  protected override contextFor(): object {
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

  protected override async onAction(action: string, { dataset }: HTMLElement): Promise<unknown> {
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
