import { moveIn, type Intent } from "../../engine/intents.ts";
import type { Duel } from "../../engine/record.ts";
import { SEATS } from "../../engine/seats.ts";
import { isRefusal, type Refusal } from "../../engine/text.ts";
import { t, templatePath } from "../../platform/foundry/module.ts";
import { findDuel, objectionToIntent, send } from "../../platform/foundry/session.ts";
import { captionsFor } from "../add-on-view.ts";
import { likelyDuelists } from "../candidates.ts";
import { isOffline } from "../controllers.ts";
import { confirms, letDrag, preparedAt, preparedModel, type PreparedModel } from "../prepared/list.ts";
import { playPrepared } from "../prepared/missing-window.ts";
import { findPrepared, planOf, savePrepared, titleOf, type Prepared } from "../prepared/store.ts";
import { startTonight } from "../prepared/tonight.ts";
import { accepted, say } from "../say.ts";
import { viewOf, type Draft, type Fields, type Html } from "../view.ts";
import { DuelsWindow, fieldsOf, inputOf, TYPING_PAUSE_MS, type WindowOptions } from "../window.ts";
import { balanceModel, propose, type BalanceModel } from "./balancing.ts";
import { Entries, startOf, withFields } from "./draft.ts";
import { fieldsModel, seatPickers, type FieldsModel } from "./fields.ts";
import { keepFoldsOpen } from "./folds.ts";
import { footerModel, type FooterModel } from "./footer.ts";
import { ForecastPanel, type ForecastPanelModel } from "./forecast-panel.ts";
import { listenToPickers } from "../picker.ts";
import { openingView, rememberRuleset, startAndShow } from "../starting.ts";

interface InsightModel {
  refusal?: string;
  warnings?: string[];
  captions?: string[];
  own?: Html;
}

function entriesFor(creature: string | null): Entries {
  const creatures = likelyDuelists(creature);
  return new Entries(openingView(creatures), creatures, false);
}

/** Sets up a new duel, or edits a live one. */
export class SetupWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["setup"],
    position: { width: 880, top: 40 },
    form: { handler: SetupWindow.#submit },
    actions: {
      balance: SetupWindow.#balance,
      prepare: SetupWindow.#prepare,
      playPrepared: SetupWindow.#playPrepared,
      editPrepared: SetupWindow.#editPrepared,
      removePrepared: SetupWindow.#removePrepared,
    },
  };

  // Separate parts, so that redrawing the insight never replaces the field or the button under the pointer.
  static override PARTS = {
    prepared: { template: templatePath("prepared/list") },
    fields: { template: templatePath("setup/fields"), scrollable: [""] },
    insight: { template: templatePath("setup/insight") },
    forecast: { template: templatePath("odds/forecast") },
    balance: { template: templatePath("odds/balance") },
    footer: { template: templatePath("setup/footer") },
  };

  readonly #duelId = foundry.utils.randomID();
  readonly #editing: Duel | null;
  #entries: Entries;
  #draft: Draft;
  /** The prepared duel that the form was filled from or saved as, which saving replaces unasked. */
  #prepared: Prepared | null = null;
  #justSaved = false;
  readonly #forecast = new ForecastPanel(() => this.render({ parts: ["forecast"] }));

  /** Takes the creature whose HUD was used, or the duel to edit. */
  constructor(subject: string | Duel | null) {
    super();
    this.#editing = typeof subject === "string" ? null : subject;
    this.#entries = this.#editing
      ? Entries.from(this.#editing)
      : entriesFor(typeof subject === "string" ? subject : null);
    this.#draft = this.#entries.draft();
  }

  override get title(): string {
    return t(this.#editing ? "setup.editTitle" : "setup.title");
  }

  #plan(draft = this.#draft): { intent: Intent; setup: unknown } | Refusal {
    const { view } = this.#entries;
    const start = startOf(view, draft, this.#duelId);
    if (isRefusal(start)) return start;
    const { setup } = start;
    if (!this.#editing) return { setup, intent: start };
    const duel = findDuel(this.#editing.id) ?? this.#editing;
    return { setup, intent: moveIn(duel, { type: "act", action: view.setup.edit?.(setup, this.#editing) }) };
  }

  #intent(draft = this.#draft): Intent | Refusal {
    const planned = this.#plan(draft);
    return isRefusal(planned) ? planned : planned.intent;
  }

  async #insightModel(): Promise<InsightModel> {
    const { view } = this.#entries;
    const planned = this.#plan();
    void this.#forecast.update(isRefusal(planned) ? null : planned.intent, this.#draft);
    if (isRefusal(planned)) return { refusal: say(planned.refused) };
    const refusal = objectionToIntent(planned.intent);
    if (refusal) return { refusal: say(refusal.refused) };
    const { creatures, controllers } = this.#draft;
    const offline = SEATS.filter((seat) => !this.#editing && isOffline(controllers[seat]));
    return {
      warnings: offline.map((seat) => say({ key: "setup.offline", who: creatures[seat] })),
      captions: this.#draft.practice ? [] : captionsFor(creatures, view.ruleset.kind),
      own: await view.setup.insight?.(this.#draft, planned.setup),
    };
  }

  protected override readonly models = {
    prepared: (): PreparedModel =>
      this.#editing ? { duels: [], status: "" } : preparedModel(this.#prepared, this.#justSaved),
    fields: (): Promise<FieldsModel> => {
      this.page = this.#entries.view.page;
      return fieldsModel(this.id, this.#entries.view, this.#draft, this.#editing !== null);
    },
    insight: (): Promise<InsightModel> => this.#insightModel(),
    forecast: (): ForecastPanelModel => this.#forecast.model,
    balance: (): BalanceModel => balanceModel(this.#entries.view, this.#draft),
    footer: (): FooterModel => footerModel(this.#draft.fields, this.#editing !== null),
  };

  /** What the form does not show, such as a stake in practice, stays among the entries and is no part of the duel. */
  #readForm(): Fields {
    if (this.form) {
      this.#draft = withFields(this.#draft, fieldsOf(new foundry.applications.ux.FormDataExtended(this.form)));
    }
    return this.#draft.fields;
  }

  async #redraw(...more: string[]): Promise<void> {
    this.#draft = this.#entries.draft();
    await this.render({ parts: ["fields", ...more] });
    this.#readForm();
    await this.render({ parts: ["insight"] });
  }

  readonly #redrawInsight = foundry.utils.debounce(() => void this.render({ parts: ["insight"] }), TYPING_PAUSE_MS);

  #onInput(event: Event): void {
    const input = inputOf(event);
    if (!input?.name) return;
    const { name } = input;
    const value = this.#readForm()[name];
    const seat = SEATS.find((each) => name === `creature.${each}`);
    if (seat) this.#entries.creatures = { ...this.#entries.creatures, [seat]: value ?? "" };
    else if (name === "kind") this.#entries.view = viewOf({ kind: value ?? "" });
    else if (name === "practice") this.#entries.wantsPractice = value !== undefined;
    else this.#entries.enter({ [name]: value });

    if (this.#justSaved) void this.#showPrepared(false);
    if (["target", "lever", "title", "secretTitle", "playlist"].includes(name)) return;
    this.#forecast.forget();
    if (seat || name === "kind" || name === "practice") void this.#redraw("balance");
    else if (input.dataset.redraw === undefined) this.#redrawInsight();
    else void this.#redraw();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => this.#onInput(event));
    this.addEventListener("close", () => this.#forecast.forget());
    listenToPickers(this.element, () => seatPickers(this.#draft));
  }

  protected override _replaceHTML(
    parts: Record<string, HTMLElement>,
    content: HTMLElement,
    options: { isFirstRender?: boolean },
  ): void {
    if (parts.fields && this.parts.fields) keepFoldsOpen(this.parts.fields, parts.fields);
    if (parts.prepared) letDrag(parts.prepared);
    super._replaceHTML(parts, content, options);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    // Foundry keeps a right-click only from the actions that a window declares.
    if (event.button === 0) void this.#runOwnAction(target);
  }

  async #runOwnAction(target: HTMLElement): Promise<void> {
    this.#readForm();
    const fields = await this.#entries.view.setup.actions?.[target.dataset.action ?? ""]?.(this.#draft, target);
    if (!fields) return;
    this.#entries.enter(fields);
    this.#forecast.forget();
    await this.#redraw();
  }

  static async #submit(this: SetupWindow): Promise<void> {
    this.#readForm();
    const intent = this.#intent();
    if (isRefusal(intent)) return void accepted(intent);
    if (!accepted(await (intent.type === "start" ? startAndShow(intent) : send(intent)))) return;
    if (intent.type === "start") await rememberRuleset(intent.kind);
    await this.close();
  }

  async #showPrepared(justSaved: boolean): Promise<void> {
    this.#justSaved = justSaved;
    await this.render({ parts: ["prepared"] });
  }

  /** The world may change before the night, so only the form itself is judged. */
  static async #prepare(this: SetupWindow): Promise<void> {
    this.#readForm();
    const start = startOf(this.#entries.view, this.#draft, this.#duelId);
    if (isRefusal(start)) return void accepted(start);
    const namesake = findPrepared(titleOf(start));
    if (namesake && namesake !== this.#prepared && !(await confirms("replace", namesake))) return;
    const saved = await savePrepared(start);
    if (isRefusal(saved)) return void accepted(saved);
    this.#prepared = saved;
    await this.#showPrepared(true);
  }

  static async #playPrepared(this: SetupWindow, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const prepared = preparedAt(target);
    if (!prepared) await this.#showPrepared(false);
    else if (accepted(await playPrepared(prepared))) await this.close();
  }

  static async #editPrepared(this: SetupWindow, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const prepared = preparedAt(target);
    if (!prepared) return this.#showPrepared(false);
    const plan = planOf(prepared);
    if (isRefusal(plan)) return void accepted(plan);
    this.#entries = Entries.from(startTonight(prepared, plan));
    this.#prepared = prepared;
    this.#justSaved = false;
    this.#forecast.forget();
    await this.#redraw("prepared", "balance", "footer");
  }

  static async #removePrepared(this: SetupWindow, _event: PointerEvent, target: HTMLElement): Promise<void> {
    const prepared = preparedAt(target);
    if (prepared && (await confirms("remove", prepared))) await prepared.delete();
    await this.#showPrepared(false);
    this.element.querySelector<HTMLElement>("[name=title]")?.focus();
  }

  static async #balance(this: SetupWindow): Promise<void> {
    this.#readForm();
    const fields = await this.#forecast.balance((wanted) =>
      propose(this.#entries.view, this.#draft, (draft) => this.#intent(draft), wanted),
    );
    if (!fields) return;
    // What the proposal leaves as it was goes on following the duelists.
    const changed = Object.entries(fields).filter(([name, value]) => value !== this.#draft.fields[name]);
    this.#entries.enter(Object.fromEntries(changed));
    await this.#redraw();
  }
}
