import { readWhole } from "../../engine/numbers.ts";
import type { Duel } from "../../engine/record.ts";
import { replay } from "../../engine/replay.ts";
import type { Rulable } from "../../engine/script.ts";
import { isRefusal } from "../../engine/text.ts";
import { t, templatePath } from "../../platform/foundry/module.ts";
import { accepted, makeMove, say } from "../say.ts";
import type { SelectOption } from "../template.ts";
import { viewOf } from "../view.ts";
import { DuelsWindow, fieldsOf, type FormValues, type WindowOptions } from "../window.ts";

interface OverruleModel {
  points: {
    name: string;
    label: string;
    current: string | number;
    options: SelectOption[] | null;
    isDamage: boolean;
  }[];
}

function setPoint(button: HTMLElement, value: (current: number) => number): void {
  const input = button.closest(".point")?.querySelector("input");
  if (input) input.value = String(value(Number(input.value)) || 0);
}

/** Lets the GM put other values in the latest play. Only those that differ from the dice are rulings. */
export class OverruleWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["overrule"],
    position: { width: 480 },
    form: { handler: OverruleWindow.#submit },
    actions: {
      halve: (_event, button) => setPoint(button, (damage) => Math.floor(damage / 2)),
      drop: (_event, button) => setPoint(button, () => 0),
    },
  };
  static override PARTS = { form: { template: templatePath("duel/overrule") } };

  readonly #duel: Duel;
  readonly #points: Rulable[];

  constructor(duel: Duel) {
    super();
    this.#duel = duel;
    this.#points = duel.latest ? replay(viewOf(duel).ruleset, duel, duel.latest.play).points : [];
  }

  override get title(): string {
    return t("overrule.title");
  }

  protected override readonly models = {
    form: (): OverruleModel => ({
      points: this.#points.map((point, index) => ({
        name: `point${index}`,
        label: say(point.label),
        current: this.#duel.latest?.play.overrules[point.key] ?? point.value,
        options: "options" in point ? point.options.map(({ value, label }) => ({ value, label: say(label) })) : null,
        isDamage: point.isDamage ?? false,
      })),
    }),
  };

  static async #submit(
    this: OverruleWindow,
    _event: Event,
    _form: HTMLFormElement,
    typedIn: FormValues,
  ): Promise<void> {
    const fields = fieldsOf(typedIn);
    const values: Record<string, string | number | null> = {};
    for (const [index, point] of this.#points.entries()) {
      const typed = fields[`point${index}`] ?? point.value;
      const value = "range" in point ? readWhole(typed, "overrule.value", point.range) : typed;
      if (isRefusal(value)) return void accepted(value);
      const ruled = value === point.value ? null : value;
      if (ruled !== (this.#duel.latest?.play.overrules[point.key] ?? null)) values[point.key] = ruled;
    }
    const unchanged = Object.keys(values).length === 0;
    if (unchanged || (await makeMove(this.#duel, { type: "overrule", values }))) await this.close();
  }
}
