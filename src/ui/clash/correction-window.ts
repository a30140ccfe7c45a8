import * as v from "valibot";
import { correctionOf, readFormula, withCorrection, type Correction } from "../../duel/clash/book.ts";
import { clashWorld, editBook } from "../../foundry/clash-world.ts";
import { t, templatePath } from "../../foundry/module.ts";
import { DEFENCES, ReadingSchema, SPELL_KINDS, type Spell } from "../../rules/clash/spell.ts";
import { isRefusal } from "../../rules/text.ts";
import { accepted } from "../say.ts";
import { PAGES } from "../handbook.ts";
import { DuelsWindow } from "../window.ts";

/** Lets the GM say what a spell really does. The correction is kept for everyone who casts it. */
export class CorrectionWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["correction"], position: { width: 440 } };
  static override PARTS = { form: { template: templatePath("clash/correction") } };

  protected override page = PAGES.clash;

  readonly #current: Correction;
  readonly #read: Spell | Correction;

  /** Takes the spell as its sheet has it, or a kept correction. */
  constructor(subject: Spell | Correction) {
    super();
    const { identifier, edition, name, kind, defence, ability, half } = subject;
    const fresh = { identifier, edition, name, kind, defence, ability, half, formula: "", type: "" };
    this.#current = correctionOf(clashWorld.book(), subject) ?? fresh;
    this.#read = subject;
  }

  override get title(): string {
    return t("clash.correct.title", { spell: this.#current.name });
  }

  protected override contextFor(): object {
    return { ...this.#current, read: this.#read, kinds: SPELL_KINDS, defences: DEFENCES, dnd5e: CONFIG.DND5E };
  }

  protected override onAction(): Promise<unknown> {
    return this.close();
  }

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const fields = this.readFields();
    const formula = readFormula(fields.formula ?? "", (plain) => Roll.validate(plain));
    if (isRefusal(formula)) return void accepted(formula);
    const reading = v.parse(ReadingSchema, { ...fields, half: "half" in fields });
    const correction = { ...this.#current, ...reading, formula, type: fields.type ?? "" };
    if (accepted(await editBook((book) => withCorrection(book, correction)))) await this.close();
  }
}
