import { moveIn, type Intent } from "../duel/intents.ts";
import type { Duel } from "../duel/record.ts";
import { shownAs } from "../foundry/creatures.ts";
import { t, templatePath } from "../foundry/module.ts";
import { findDuel, objectionToIntent, send } from "../foundry/session.ts";
import { bySeat, SEATS, type BySeat } from "../rules/seats.ts";
import { isRefusal, type Refusal } from "../rules/text.ts";
import { labelled, likelyDuelists, seatCandidates, sparringPair } from "./candidates.ts";
import { controllerFrom, controllerOptions, isOffline } from "./controllers.ts";
import { newDraft, startOf } from "./draft.ts";
import { render } from "./helpers.ts";
import { Foresight } from "./odds/foresight.ts";
import { accepted } from "./say.ts";
import type { Draft, RulesetView } from "./view.ts";
import { viewOf, VIEWS } from "./views.ts";
import { DuelsWindow, inputOf, startedHere } from "./window.ts";

const TYPING_PAUSE_MS = 150;

/** Sets up a new duel, or edits a live one. */
export class SetupWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS = { tag: "form", classes: ["setup"], position: { width: 880, top: 40 } };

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
  readonly #foresight = new Foresight(() => this.render({ parts: ["forecast"] }));

  /** Takes the creature whose HUD was used, or the duel to edit. */
  constructor(subject: string | Duel | null, kind?: string) {
    super();
    const editing = (this.#editing = typeof subject === "string" ? null : subject);
    const practice = editing?.practice ?? !VIEWS.some((view) => view.offered(false));
    this.#view = viewOf(editing ?? { kind: kind ?? VIEWS.find((view) => view.offered(practice))?.ruleset.kind ?? "" });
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
    return { setup, intent: moveIn(duel, { type: "act", action: this.#view.edit?.(setup, this.#editing) }) };
  }

  async #fieldsContext(): Promise<object> {
    const { creatures, controllers, practice, fields } = this.#draft;
    const { ruleset, page } = this.#view;
    this.page = page;
    const groups = Object.entries(seatCandidates(creatures, practice)).map(([key, uuids]) => ({
      key,
      options: labelled(uuids),
    }));
    const seats = SEATS.map((seat) => ({
      seat,
      creature: creatures[seat],
      ...shownAs(creatures[seat]),
      controllers: game.user.isGM || (practice && seat === "b") ? controllerOptions(controllers[seat], ruleset) : null,
    }));
    const offered = VIEWS.filter((view) => view.offered(false) || view.offered(true));
    return {
      id: this.id,
      editing: this.#editing,
      kind: ruleset.kind,
      kinds: offered.map((view) => ({ kind: view.ruleset.kind, icon: view.icon })),
      practice,
      practiceOptional: this.#view.offered(true) && this.#view.offered(false),
      groups,
      seats,
      own: await render(`${ruleset.kind}/setup`, { fields, seats, practice, ...(await this.#view.setup(this.#draft)) }),
    };
  }

  async #insightContext(): Promise<object> {
    const planned = this.#intent();
    void this.#foresight.update(isRefusal(planned) ? null : planned.intent, this.#draft.creatures);
    if (isRefusal(planned)) return { refusal: planned.refused };
    const refusal = objectionToIntent(planned.intent);
    if (refusal) return { refusal: refusal.refused };
    const { creatures, controllers } = this.#draft;
    const offline = SEATS.filter((seat) => !this.#editing && isOffline(controllers[seat]));
    return {
      warnings: offline.map((seat) => ({ key: "setup.offline", who: creatures[seat] })),
      own: await render(`${this.#view.ruleset.kind}/insight`, await this.#view.insight(this.#draft, planned.setup)),
    };
  }

  protected override contextFor(part: string): object | Promise<object> {
    if (part === "fields") return this.#fieldsContext();
    if (part === "forecast") return this.#foresight.context;
    if (part === "balance") return this.#foresight.balanceContext(this.#draft);
    return part === "insight" ? this.#insightContext() : { editing: this.#editing };
  }

  #readForm(): void {
    const fields = this.readFields();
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
    this.#foresight.forget();
    if (input?.dataset.reseat !== undefined) {
      const { fields } = this.#draft;
      this.#view = viewOf({ kind: fields.kind ?? this.#view.ruleset.kind });
      const practice = this.#view.offered(true) && ("practice" in fields || !this.#view.offered(false));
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

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    this.#readForm();
    const planned = this.#intent();
    startedHere.add(this.#duelId);
    if (accepted(isRefusal(planned) ? planned : await send(planned.intent))) await this.close();
  }

  protected override async onAction(action: string): Promise<void> {
    if (action !== "balance") return;
    this.#readForm();
    const fields = await this.#foresight.balance(this.#intent(), this.#draft);
    if (!fields) return;
    Object.assign(this.#draft.fields, fields);
    await this.render({ parts: ["fields", "insight"] });
  }
}
