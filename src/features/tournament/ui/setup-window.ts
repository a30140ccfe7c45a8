import * as v from "valibot";
import { creatureFrom } from "../../../api/readers.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { actorOf } from "../../../platform/foundry/creatures.ts";
import { t, templatePath } from "../../../platform/foundry/module.ts";
import { objectionToIntent } from "../../../platform/foundry/session.ts";
import { selectedTokens } from "../../../ui/candidates.ts";
import { listenToPickers, nearestIn } from "../../../ui/picker.ts";
import { accepted, say } from "../../../ui/say.ts";
import type { Fields } from "../../../ui/view.ts";
import { fieldsOf, inputOf, LiveWindow, startedHere, TYPING_PAUSE_MS, type WindowOptions } from "../../../ui/window.ts";
import { ENTRANTS } from "../rules/draw.ts";
import { checkCount } from "../rules/opening.ts";
import { prizeOf } from "../rules/progress.ts";
import type { Opening } from "../rules/state.ts";
import { seeded, SEEDINGS } from "./seeding.ts";
import { coinsText, intentOf, request } from "./session.ts";
import {
  entrantPicker,
  entrantsModel,
  newBracketId,
  readOpening,
  termsModel,
  type EntrantsModel,
} from "./setup-form.ts";

/** What Foundry puts in a drag from its sidebar. */
const DroppedSchema = v.pipe(v.string(), v.parseJson(), v.object({ uuid: v.string() }));

interface FooterModel {
  refusal?: string;
  prize?: string;
}

export class BracketSetupWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    classes: ["bracket-setup"],
    window: { title: "DUELS.tournament.setup.title", icon: "fa-solid fa-trophy" },
    position: { width: 760, top: 40 },
    form: { handler: BracketSetupWindow.#submit },
    actions: {
      addSelected: BracketSetupWindow.#addSelected,
      addPicked: BracketSetupWindow.#addPicked,
      move: BracketSetupWindow.#move,
    },
  };

  static override PARTS = {
    entrants: { template: templatePath("tournament/entrants") },
    terms: { template: templatePath("tournament/terms") },
    footer: { template: templatePath("tournament/footer") },
  };

  protected override page = "duelPageBracket0";
  readonly #bracketId = newBracketId();
  #entrants = selectedTokens();
  #fields: Fields = {};

  protected override readonly models = {
    entrants: (): Promise<EntrantsModel> => entrantsModel(this.#entrants, this.#fields.seeding === "hand"),
    terms: termsModel,
    footer: (): FooterModel => {
      const opening = this.#opening();
      if (isRefusal(opening)) return { refusal: say(opening.refused) };
      const coins = coinsText(prizeOf(opening));
      return { prize: coins && t("tournament.prize", { coins }) };
    },
  };

  #opening(): Opening | Refusal {
    const opening = readOpening(this.#bracketId, this.#entrants, this.#fields);
    return isRefusal(opening) ? opening : (objectionToIntent(intentOf(opening)) ?? opening);
  }

  #readForm(): void {
    if (this.form) this.#fields = fieldsOf(new foundry.applications.ux.FormDataExtended(this.form));
  }

  async #redraw(parts = ["entrants", "footer"]): Promise<void> {
    this.#readForm();
    await this.render({ parts });
  }

  readonly #redrawFooter = foundry.utils.debounce(() => void this.#redraw(["footer"]), TYPING_PAUSE_MS);

  #onInput(event: Event): void {
    if (inputOf(event)?.name === "seeding") void this.#redraw();
    else this.#redrawFooter();
  }

  async #add(uuids: string[]): Promise<void> {
    const added = uuids.filter((uuid) => this.#entrants.every((each) => actorOf(each) !== actorOf(uuid)));
    const count = this.#entrants.length + added.length;
    if (!accepted(count > ENTRANTS.max ? checkCount(count) : null)) return;
    if (added.length === 0) accepted(refuse(`tournament.refusal.${uuids[0] ? "twice" : "nobody"}`, { who: uuids[0] }));
    this.#entrants.push(...added);
    await this.#redraw();
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const dropped = v.safeParse(DroppedSchema, event.dataTransfer?.getData("text/plain"));
    if (dropped.success && actorOf(dropped.output.uuid))
      await this.#add([creatureFrom("entrants", dropped.output.uuid)]);
    else accepted(refuse("tournament.refusal.dropped"));
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("input", (event) => this.#onInput(event));
    listenToPickers(this.element, () => [entrantPicker(this.#entrants)]);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void this.#onDrop(event));
  }

  static #addSelected(this: BracketSetupWindow): Promise<void> {
    return this.#add(selectedTokens());
  }

  static #addPicked(this: BracketSetupWindow): Promise<void> {
    this.#readForm();
    const search = this.element.querySelector<HTMLInputElement>("[data-search]");
    const picked = this.#fields.picked || nearestIn(entrantPicker(this.#entrants), search?.value ?? "");
    if (search) search.value = "";
    search?.focus();
    return this.#add(picked ? [picked] : []);
  }

  /** Moves an entrant `by` so many places, or with none takes it out. */
  static async #move(this: BracketSetupWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const from = this.#entrants.indexOf(dataset.uuid ?? "");
    const moved = from < 0 ? [] : this.#entrants.splice(from, 1);
    if (dataset.by) this.#entrants.splice(Math.max(0, from + Number(dataset.by)), 0, ...moved);
    await this.#redraw();
  }

  static async #submit(this: BracketSetupWindow): Promise<void> {
    this.#readForm();
    const opening = this.#opening();
    const seeding = SEEDINGS.find((each) => each === this.#fields.seeding) ?? SEEDINGS[0];
    startedHere.add(this.#bracketId);
    if (await request(isRefusal(opening) ? opening : await seeded(opening, seeding))) await this.close();
  }
}
