import { moveIn, type Intent } from "../../engine/intents.ts";
import type { Duel } from "../../engine/record.ts";
import { bySeat, SEATS, type BySeat } from "../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../engine/text.ts";
import { t, templatePath } from "../../platform/foundry/module.ts";
import { findDuel, objectionToIntent, send } from "../../platform/foundry/session.ts";
import { captionsFor } from "../add-on-view.ts";
import { likelyDuelists, sparringPair } from "../candidates.ts";
import { controllerFrom, isOffline } from "../controllers.ts";
import { accepted, say } from "../say.ts";
import { allViews, viewOf, type Draft, type Html, type RulesetView } from "../view.ts";
import { DuelsWindow, fieldsOf, inputOf, startedHere, type WindowOptions } from "../window.ts";
import { newDraft, startOf } from "./draft.ts";
import { fieldsModel, type FieldsModel } from "./fields.ts";
import { balanceModel, ForecastPanel, type BalanceModel, type ForecastPanelModel } from "./forecast-panel.ts";

const TYPING_PAUSE_MS = 150;

interface InsightModel {
  refusal?: string;
  warnings?: string[];
  captions?: string[];
  own?: Html;
}

interface FooterModel {
  submit: string;
}

/** Sets up a new duel, or edits a live one. */
export class SetupWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["setup"],
    position: { width: 880, top: 40 },
    form: { handler: SetupWindow.#submit },
    actions: { balance: SetupWindow.#balance },
  };

  // Separate parts, so that redrawing the insight never replaces the field or the button under the pointer.
  static override PARTS = {
    fields: { template: templatePath("setup/fields"), scrollable: [""] },
    insight: { template: templatePath("setup/insight") },
    forecast: { template: templatePath("odds/forecast") },
    balance: { template: templatePath("odds/balance") },
    footer: { template: templatePath("setup/footer") },
  };

  readonly #duelId = foundry.utils.randomID();
  readonly #editing: Duel | null;
  #view: RulesetView;
  #draft: Draft;
  readonly #forecast = new ForecastPanel(() => this.render({ parts: ["forecast"] }));

  /** Takes the creature whose HUD was used, or the duel to edit. */
  constructor(subject: string | Duel | null) {
    super();
    const editing = (this.#editing = typeof subject === "string" ? null : subject);
    const practice = editing?.practice ?? !allViews().some((view) => view.setup.offered(false));
    this.#view = viewOf(
      editing ?? { kind: allViews().find((view) => view.setup.offered(practice))?.ruleset.kind ?? "" },
    );
    const seated = editing && bySeat((seat) => editing.seats[seat].creature);
    this.#draft = this.#newDraft(seated ?? likelyDuelists(typeof subject === "string" ? subject : null), practice);
  }

  override get title(): string {
    return t(this.#editing ? "setup.editTitle" : "setup.title");
  }

  #newDraft(seated: BySeat<string>, practice: boolean): Draft {
    return newDraft(this.#view, practice ? sparringPair(seated) : seated, practice, this.#editing);
  }

  #intent(): { intent: Intent; setup: unknown } | Refusal {
    const start = startOf(this.#view, this.#draft, this.#duelId);
    if (isRefusal(start)) return start;
    const { setup } = start;
    if (!this.#editing) return { setup, intent: start };
    const duel = findDuel(this.#editing.id) ?? this.#editing;
    return { setup, intent: moveIn(duel, { type: "act", action: this.#view.setup.edit?.(setup, this.#editing) }) };
  }

  async #insightModel(): Promise<InsightModel> {
    const planned = this.#intent();
    void this.#forecast.update(isRefusal(planned) ? null : planned.intent, this.#draft.creatures);
    if (isRefusal(planned)) return { refusal: say(planned.refused) };
    const refusal = objectionToIntent(planned.intent);
    if (refusal) return { refusal: say(refusal.refused) };
    const { creatures, controllers } = this.#draft;
    const offline = SEATS.filter((seat) => !this.#editing && isOffline(controllers[seat]));
    return {
      warnings: offline.map((seat) => say({ key: "setup.offline", who: creatures[seat] })),
      captions: this.#draft.practice ? [] : captionsFor(creatures, this.#view.ruleset.kind),
      own: await this.#view.setup.insight?.(this.#draft, planned.setup),
    };
  }

  protected override readonly models = {
    fields: (): Promise<FieldsModel> => {
      this.page = this.#view.page;
      return fieldsModel(this.id, this.#view, this.#draft, this.#editing !== null);
    },
    insight: (): Promise<InsightModel> => this.#insightModel(),
    forecast: (): ForecastPanelModel => this.#forecast.model,
    balance: (): BalanceModel => balanceModel(this.#draft),
    footer: (): FooterModel => ({ submit: t(this.#editing ? "setup.save" : "setup.start") }),
  };

  #readForm(): void {
    if (!this.form) return;
    const fields = fieldsOf(new foundry.applications.ux.FormDataExtended(this.form));
    const controllers = bySeat((seat) => {
      const value = fields[`controller.${seat}`];
      return value ? controllerFrom(value) : this.#draft.controllers[seat];
    });
    this.#draft = { ...this.#draft, controllers, fields };
  }

  readonly #redrawInsight = foundry.utils.debounce(() => void this.render({ parts: ["insight"] }), TYPING_PAUSE_MS);

  #onInput(event: Event): void {
    const input = inputOf(event);
    this.#readForm();
    if (input?.name === "target") return;
    this.#forecast.forget();
    if (input?.dataset.reseat !== undefined) {
      const { fields } = this.#draft;
      this.#view = viewOf({ kind: fields.kind ?? this.#view.ruleset.kind });
      const practice = this.#view.setup.offered(true) && ("practice" in fields || !this.#view.setup.offered(false));
      this.#draft = this.#newDraft(
        bySeat((seat) => fields[`creature.${seat}`] ?? ""),
        practice,
      );
    } else if (input?.dataset.redraw === undefined) return this.#redrawInsight();
    void this.render({ parts: ["fields", "insight", "balance"] });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => this.#onInput(event));
  }

  static async #submit(this: SetupWindow): Promise<void> {
    this.#readForm();
    const planned = this.#intent();
    startedHere.add(this.#duelId);
    if (accepted(isRefusal(planned) ? planned : await send(planned.intent))) await this.close();
  }

  static async #balance(this: SetupWindow): Promise<void> {
    this.#readForm();
    const fields = await this.#forecast.balance(this.#intent(), this.#draft);
    if (!fields) return;
    Object.assign(this.#draft.fields, fields);
    await this.render({ parts: ["fields", "insight"] });
  }
}
