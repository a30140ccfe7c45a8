import type { Duel } from "../../engine/record.ts";
import { t, templatePath } from "../../platform/foundry/module.ts";
import { findDuel } from "../../platform/foundry/session.ts";
import { accepted, makeMove, say } from "../say.ts";
import type { SelectOption } from "../template.ts";
import { DuelsWindow, type WindowOptions } from "../window.ts";
import { OverruleForm } from "./overrule-form.ts";
import type { WarningsModel } from "./second-thoughts.ts";

interface OverruleModel {
  points: {
    name: string;
    label: string;
    current: string;
    options: SelectOption[] | null;
    isDamage: boolean;
  }[];
}

const takeOf = ({ latest }: Duel): string => `${latest?.play.id}/${latest?.play.take}`;

/** Lets the GM put other values in the latest play, and shows what follows from them as they are typed. */
export class OverruleWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["overrule"],
    position: { width: 480 },
    form: { handler: OverruleWindow.#submit },
    actions: { halve: OverruleWindow.#scales(0.5), drop: OverruleWindow.#scales(0) },
  };
  static override PARTS = {
    form: { template: templatePath("duel/overrule") },
    warnings: { template: templatePath("duel/warnings") },
    footer: { template: templatePath("duel/overrule-footer") },
  };

  #duel: Duel;
  readonly #form: OverruleForm;

  constructor(duel: Duel) {
    super();
    this.#duel = duel;
    this.#form = new OverruleForm(duel);
  }

  override get title(): string {
    return t("overrule.title");
  }

  protected override readonly models = {
    form: (): OverruleModel => ({
      points: this.#form.points.map((point, index) => ({
        name: `point${index}`,
        label: say(point.label),
        current: this.#form.shown(point),
        options: "options" in point ? point.options.map(({ value, label }) => ({ value, label: say(label) })) : null,
        isDamage: point.isDamage ?? false,
      })),
    }),
    warnings: (): WarningsModel => ({ lines: this.#form.warnings }),
  };

  /** Reads the fields and the world again. Returns whether that gave the GM something new to read. */
  #follow(): boolean {
    const form = this.#form;
    const now = findDuel(this.#duel.id);
    // The round may have turned while the window was open. Only another play or ruling makes it stale.
    if (now && takeOf(now) === takeOf(this.#duel)) this.#duel = now;
    const fields = form.points.flatMap((point, index) => {
      const field = this.element.querySelector<HTMLInputElement | HTMLSelectElement>(`[name="point${index}"]`);
      return field ? { point, field } : [];
    });
    const known = form.warnings;
    for (const { point, field } of fields) form.type(point, field.value);
    form.follow(this.#duel);
    for (const { point, field } of fields) if (field.value !== form.shown(point)) field.value = form.shown(point);
    if (form.warnings.join() !== known.join()) void this.render({ parts: ["warnings"] });
    return form.warnings.some((line) => !known.includes(line));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", () => this.#follow());
  }

  static #scales(factor: number): (this: OverruleWindow, event: PointerEvent, button: HTMLElement) => void {
    return function (_event, button) {
      const input = button.closest(".point")?.querySelector("input");
      // Damage that has yet to be rolled has no half.
      if (input && (input.value || factor === 0)) input.value = String(Math.floor(Number(input.value) * factor) || 0);
      this.#follow();
    };
  }

  static async #submit(this: OverruleWindow): Promise<void> {
    const hasNews = this.#follow();
    const { refusal = null, rulings: values } = this.#form;
    if (!accepted(refusal) || hasNews) return;
    const unchanged = Object.keys(values).length === 0;
    if (unchanged || (await makeMove(this.#duel, { type: "overrule", values }))) await this.close();
  }
}
