import type { Duel } from "../duel/record.ts";
import { replay } from "../duel/replay.ts";
import { t, templatePath } from "../foundry/module.ts";
import { readWhole } from "../rules/numbers.ts";
import type { Rulable } from "../rules/script.ts";
import { isRefusal } from "../rules/text.ts";
import { makeMove } from "./moves.ts";
import { accepted } from "./say.ts";
import { viewOf } from "./views.ts";
import { DuelsWindow } from "./window.ts";

/** Lets the GM put other values in the latest play. Only those that differ from the dice are rulings. */
export class OverruleWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["overrule"], position: { width: 480 } };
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

  protected override contextFor(): object {
    const overrules = this.#duel.latest?.play.overrules ?? {};
    return {
      points: this.#points.map((point) => ({
        ...point,
        current: overrules[point.key] ?? point.value,
        isDamage: point.label.key === "overrule.damage",
      })),
    };
  }

  protected override async onAction(action: string, target: HTMLElement): Promise<void> {
    const input = target.closest(".point")?.querySelector("input");
    if (input) input.value = String(action === "halve" ? Math.floor(Number(input.value) / 2) || 0 : 0);
  }

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const fields = this.readFields();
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
