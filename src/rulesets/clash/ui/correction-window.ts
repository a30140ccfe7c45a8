import * as v from "valibot";
import { isRefusal } from "../../../engine/text.ts";
import { t, templatePath } from "../../../platform/foundry/module.ts";
import { accepted } from "../../../ui/say.ts";
import type { SelectOption } from "../../../ui/template.ts";
import { viewOf } from "../../../ui/view.ts";
import { DuelsWindow, fieldsOf, type FormValues, type WindowOptions } from "../../../ui/window.ts";
import { clash, clashWorld, editBook } from "../dnd5e/world.ts";
import { correctionOf, readFormula, withCorrection, withReading, type Correction } from "../duel/book.ts";
import { DEFENCES, ReadingSchema, ROLES, SPELL_KINDS, type Spell } from "../rules/spell.ts";
import { readingOf } from "./wording.ts";

interface CorrectionModel {
  /** What the sheet says. Null for a correction that is opened from the book. */
  reading: string | null;
  current: Correction;
  options: Record<"role" | "kind" | "defence" | "ability" | "type", SelectOption[]>;
}

const optionsOf = (config: Record<string, { label: string } | undefined>): SelectOption[] =>
  Object.entries(config).map(([value, entry]) => ({ value, label: entry?.label ?? value }));

const correctionModel = (current: Correction, read: Spell | null): CorrectionModel => ({
  reading: read && t("clash.correct.read", { reading: readingOf(read) }),
  current,
  options: {
    role: [
      { value: "", label: t("clash.correct.usualRole") },
      ...ROLES.map((value) => ({ value, label: t(`clash.correct.roles.${value}`) })),
    ],
    kind: SPELL_KINDS.map((value) => ({ value, label: t(`clash.kind.${value}`) })),
    defence: DEFENCES.map((value) => ({ value, label: t(`clash.correct.defences.${value}`) })),
    ability: [{ value: "", label: t("clash.correct.noAbility") }, ...optionsOf(CONFIG.DND5E.abilities)],
    type: [{ value: "", label: t("clash.correct.asRead") }, ...optionsOf(CONFIG.DND5E.damageTypes)],
  },
});

/** Lets the GM say what a spell really does. The correction is kept for everyone who casts it. */
export class CorrectionWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: { cancel: CorrectionWindow.#cancel },
    tag: "form",
    form: { handler: CorrectionWindow.#submit },
    classes: ["correction"],
    position: { width: 440 },
  };
  static override PARTS = { form: { template: templatePath("clash/correction") } };

  protected override page = viewOf(clash).page;

  readonly #current: Correction;
  readonly #read: Spell | null;

  /** Takes the spell as its sheet has it, or a kept correction. */
  constructor(subject: Spell | Correction) {
    super();
    const { identifier, edition, name, kind, defence, ability, half } = subject;
    const fresh = { identifier, edition, name, kind, defence, ability, half, formula: "", type: "" };
    this.#current = correctionOf(clashWorld.book(), subject) ?? fresh;
    this.#read = "item" in subject ? subject : null;
  }

  override get title(): string {
    return t("clash.correct.title", { spell: this.#current.name });
  }

  protected override readonly models = { form: (): CorrectionModel => correctionModel(this.#current, this.#read) };

  static async #cancel(this: CorrectionWindow): Promise<void> {
    await this.close();
  }

  static async #submit(
    this: CorrectionWindow,
    _event: Event,
    _form: HTMLFormElement,
    typed: FormValues,
  ): Promise<void> {
    const fields = fieldsOf(typed);
    const formula = readFormula(fields.formula ?? "", (plain) => Roll.validate(plain));
    if (isRefusal(formula)) return void accepted(formula);
    const reading = v.parse(ReadingSchema, { ...fields, half: "half" in fields });
    const role = ROLES.find((each) => each === fields.role);
    const correction = { ...this.#current, ...reading, role, formula, type: fields.type ?? "" };
    const gap = this.#read && withReading(this.#read, correction).problem;
    if (gap) return void accepted({ refused: gap });
    if (accepted(await editBook((book) => withCorrection(book, correction)))) await this.close();
  }
}
