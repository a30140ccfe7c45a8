import * as v from "valibot";
import { isRefusal } from "../../../engine/text.ts";
import { MODULE_ID, t, templatePath } from "../../../platform/foundry/module.ts";
import { accepted, say } from "../../../ui/say.ts";
import type { ButtonModel, SelectOption } from "../../../ui/template.ts";
import { viewOf } from "../../../ui/view.ts";
import { DuelsWindow, inputOf, openFrom, type WindowOptions } from "../../../ui/window.ts";
import { clash, clashWorld, editBook, storedBook } from "../dnd5e/world.ts";
import {
  withCorrection,
  withoutCorrection,
  withoutRuling,
  withRuling,
  type Book,
  type Correction,
} from "../duel/book.ts";
import { VERDICTS, VerdictSchema, type Ruling, type Verdict } from "../rules/spell.ts";
import { CorrectionWindow } from "./correction-window.ts";

interface RulingModel {
  index: number;
  pair: string;
  verdict: Verdict;
  verdicts: SelectOption[];
  remove: ButtonModel;
}

interface CorrectedSpellModel {
  name: string;
  edition: string;
  kind: string;
  formula: string;
  buttons: ButtonModel[];
}

interface BookModel {
  /** Why the stored book cannot be used. */
  problem: string | null;
  rulings: RulingModel[];
  corrections: CorrectedSpellModel[];
  deleted: { text: string; restore: ButtonModel }[];
}

/** Something that was deleted in this window, and how to put it back. */
interface Deleted {
  name: string;
  restore: (book: Book) => Book;
}

function rulingModel({ spells, verdict }: Ruling, index: number): RulingModel {
  const names = { a: spells.a.name, b: spells.b.name };
  return {
    index,
    pair: t("clash.book.pair", names),
    verdict,
    verdicts: VERDICTS.map((value) => ({ value, label: t(`clash.pairVerdict.${value}`, names) })),
    remove: { action: "deleteRuling", data: { index }, label: t("clash.book.delete") },
  };
}

const correctedSpellModel = ({ name, edition, kind, formula }: Correction, index: number): CorrectedSpellModel => ({
  name,
  edition,
  kind: t(`clash.kind.${kind}`),
  formula,
  buttons: [
    { action: "editCorrection", id: `duels-correction-${index}`, data: { index }, label: t("duel.control.edit") },
    { action: "deleteCorrection", data: { index }, label: t("clash.book.delete") },
  ],
});

const sortedBy = <T>(lines: T[], nameOf: (line: T) => string): T[] =>
  lines.toSorted((one, another) => nameOf(one).localeCompare(nameOf(another), game.i18n.lang));

/** An edit moves its line to the end of the stored book, which would put another line under the keyboard. */
const inOrder = (book: Book): Book => ({
  ...book,
  rulings: sortedBy(book.rulings, ({ spells: { a, b } }) => [a.name, b.name, a.identifier, b.identifier].join()),
  corrections: sortedBy(book.corrections, ({ name, edition, identifier }) => [name, edition, identifier].join()),
});

/** Lists, edits and deletes the GM's rulings and corrections. */
class RulingsWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      deleteRuling: RulingsWindow.#deleteRuling,
      restore: RulingsWindow.#restore,
      editCorrection: RulingsWindow.#editCorrection,
      deleteCorrection: RulingsWindow.#deleteCorrection,
    },
    tag: "form",
    form: { handler: RulingsWindow.#changeVerdict, submitOnChange: true },
    id: `${MODULE_ID}-rulings`,
    classes: ["rulings"],
    position: { width: 560 },
  };
  static override PARTS = { book: { template: templatePath("clash/rulings") } };

  protected override page = viewOf(clash).page;

  /** As last drawn, so that a click means the line that the GM saw. */
  #book = clashWorld.book();
  #deleted: Deleted[] = [];

  override get title(): string {
    return t("clash.book.title");
  }

  protected override readonly models = { book: (): BookModel => this.#model() };

  #model(): BookModel {
    const stored = storedBook();
    this.#book = inOrder(clashWorld.book());
    return {
      problem: isRefusal(stored) ? say(stored.refused) : null,
      rulings: this.#book.rulings.map(rulingModel),
      corrections: this.#book.corrections.map(correctedSpellModel),
      deleted: this.#deleted.map(({ name }, index) => ({
        text: t("clash.book.deleted", { name }),
        restore: { action: "restore", id: `duels-restore-${index}`, data: { index }, label: t("clash.book.restore") },
      })),
    };
  }

  /** The button that was pressed is gone, so the keyboard needs a new place. */
  async #redraw(focus: string): Promise<void> {
    await this.render();
    if (this.rendered) this.element.querySelector<HTMLElement>(focus)?.focus();
  }

  async #delete(deleted: Deleted, edit: (book: Book) => Book): Promise<void> {
    if (!accepted(await editBook(edit))) return;
    this.#deleted = [...this.#deleted.filter(({ name }) => name !== deleted.name), deleted];
    await this.#redraw(`#duels-restore-${this.#deleted.length - 1}`);
  }

  static async #restore(this: RulingsWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const deleted = this.#deleted[Number(dataset.index)];
    if (!deleted || !accepted(await editBook(deleted.restore))) return;
    this.#deleted = this.#deleted.filter((each) => each !== deleted);
    await this.#redraw("#duels-rulings");
  }

  /** Saves only the select that changed, so that another GM's edit of another line stays. */
  static async #changeVerdict(this: RulingsWindow, event: Event): Promise<void> {
    const select = inputOf(event);
    const ruling = this.#book.rulings[Number(select?.dataset.index)];
    const verdict = select?.value;
    if (!ruling || !v.is(VerdictSchema, verdict)) return;
    accepted(await editBook((book) => withRuling(book, { ...ruling, verdict })));
  }

  static async #deleteRuling(this: RulingsWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const ruling = this.#book.rulings[Number(dataset.index)];
    if (!ruling) return;
    const name = t("clash.book.pair", { a: ruling.spells.a.name, b: ruling.spells.b.name });
    await this.#delete({ name, restore: (book) => withRuling(book, ruling) }, (book) => withoutRuling(book, ruling));
  }

  static async #editCorrection(this: RulingsWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const correction = this.#book.corrections[Number(button.dataset.index)];
    if (correction) await openFrom(button, new CorrectionWindow(correction));
  }

  static async #deleteCorrection(this: RulingsWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const correction = this.#book.corrections[Number(dataset.index)];
    if (!correction) return;
    const name = t("clash.book.correction", { spell: correction.name, edition: correction.edition });
    const restore = (book: Book): Book => withCorrection(book, correction);
    await this.#delete({ name, restore }, (book) => withoutCorrection(book, correction));
  }
}

let rulingsWindow: RulingsWindow | undefined;

export const openRulings = (): Promise<unknown> => (rulingsWindow ??= new RulingsWindow()).render({ force: true });

export const redrawRulings = (): void => void rulingsWindow?.render();
