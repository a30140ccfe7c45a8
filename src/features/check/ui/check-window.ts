import { MODULE_ID, t, templatePath } from "../../../platform/foundry/module.ts";
import { notify } from "../../../ui/say.ts";
import { LiveWindow, type WindowOptions } from "../../../ui/window.ts";
import type { Result } from "../steps/step.ts";
import { labelOf, reportOf, withOutcome } from "./report.ts";

interface CheckModel {
  status: string;
  progress: { done: number; total: number } | null;
  verdict: "passed" | "failed" | "";
  failures: { label: string; detail: string }[];
  report: string;
}

/** Shows how far the check has come, and then its report. Closing it does not stop the check. */
export class CheckWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: `${MODULE_ID}-world-check`,
    tag: "section",
    classes: ["world-check"],
    window: { icon: "fa-solid fa-stethoscope" },
    position: { width: 520, top: 60 },
    actions: { copy: CheckWindow.#copy },
  };
  static override PARTS = { check: { template: templatePath("world-check/check") } };

  isRunning = true;
  #results: Result[] = [];

  constructor(readonly total: number) {
    super();
  }

  override get title(): string {
    return t("worldCheck.title");
  }

  advance(results: Result[]): void {
    this.#results = results;
    void this.render();
  }

  async finish(results: Result[]): Promise<void> {
    this.#results = results;
    this.isRunning = false;
    await this.render({ force: true });
    this.element.querySelector<HTMLElement>("[data-action=copy]")?.focus();
  }

  protected override readonly models = {
    check: (): CheckModel => {
      const results = this.#results;
      if (this.isRunning) {
        const progress = { done: results.length, total: this.total };
        return { status: t("worldCheck.running"), progress, verdict: "", failures: [], report: "" };
      }
      const failed = withOutcome(results, "failed");
      return {
        status:
          failed.length > 0
            ? t("worldCheck.failed", { count: failed.length })
            : t("worldCheck.passed", { count: withOutcome(results, "passed").length }),
        progress: null,
        verdict: failed.length > 0 ? "failed" : "passed",
        failures: failed.map((result) => ({ label: labelOf(result), detail: result.detail })),
        report: reportOf(results),
      };
    },
  };

  static async #copy(this: CheckWindow): Promise<void> {
    this.element.querySelector("textarea")?.select();
    await game.clipboard.copyPlainText(reportOf(this.#results));
    notify("info", { key: "worldCheck.copied" });
  }
}
