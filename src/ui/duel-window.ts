import * as v from "valibot";
import type { Move } from "../duel/intents.ts";
import type { Duel } from "../duel/record.ts";
import { seal } from "../duel/secrets.ts";
import { MODULE_ID, t, templatePath } from "../foundry/module.ts";
import { keepNote, vault } from "../foundry/remembered.ts";
import { findDuel, sendMove } from "../foundry/session.ts";
import { SeatSchema, type Seat } from "../rules/seats.ts";
import { isRefusal } from "../rules/text.ts";
import { controllerFrom } from "./controllers.ts";
import { controlsContext, faceOffContext, picksKey, picksOf, promptsContext, stageContext } from "./duel-context.ts";
import { OverruleWindow } from "./overrule-window.ts";
import { accepted } from "./say.ts";
import { SetupWindow } from "./setup-window.ts";
import { viewOf } from "./views.ts";
import { DuelsWindow, inputOf } from "./window.ts";

const PlainMoveSchema = v.picklist(["undo", "chooseAgain", "nudge", "approve"]);
const SeatMoveSchema = v.picklist(["accept", "decline", "unlock"]);

/** The move answers the duel as it stood when the question was put, however long that stays open. */
async function sendIfConfirmed(duel: Duel, move: Move): Promise<void> {
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: t(`duel.${move.type}.title`) },
    content: `<p>${t(`duel.${move.type}.question`)}</p>`,
  });
  if (confirmed === true) accepted(await sendMove(duel, move));
}

/** One duel as this user may see it. It is drawn from the record alone. */
export class DuelWindow extends DuelsWindow {
  static override DEFAULT_OPTIONS = { classes: ["duel"], position: { width: 560 } };

  static override PARTS = {
    faceOff: { template: templatePath("duel/face-off") },
    stage: { template: templatePath("duel/stage"), scrollable: [".scrollable"] },
    prompts: { template: templatePath("duel/prompts") },
    controls: { template: templatePath("duel/controls") },
  };

  /** As last drawn, so that a click answers what the user saw and not what has happened since. */
  #duel: Duel;
  readonly #standIns = new Set<Seat>();

  constructor(duel: Duel) {
    super({ id: `${MODULE_ID}-${duel.id}` });
    this.#duel = duel;
  }

  override get title(): string {
    const title = t(`${this.#duel.kind}.title`);
    return this.#duel.practice ? t("duel.practice", { title }) : title;
  }

  protected override async _prepareContext(): Promise<object> {
    const duel = findDuel(this.#duel.id) ?? this.#duel;
    if (duel.attempt !== this.#duel.attempt) this.#standIns.clear();
    this.#duel = duel;
    return {};
  }

  protected override contextFor(part: string): object | Promise<object> {
    if (part === "faceOff") return faceOffContext(this.#duel);
    if (part === "stage") return stageContext(this.#duel);
    return part === "prompts" ? promptsContext(this.#duel, this.#standIns) : controlsContext(this.#duel);
  }

  async #send(move: Move): Promise<void> {
    accepted(await sendMove(this.#duel, move));
  }

  async #pick(seat: Seat, field: string | undefined, value: string): Promise<void> {
    if (field) await keepNote(picksKey(this.#duel, seat), { ...picksOf(this.#duel, seat), [field]: value });
  }

  async #lock(seat: Seat, { dataset }: HTMLElement): Promise<void> {
    const duel = this.#duel;
    await this.#pick(seat, dataset.field, dataset.value ?? "");
    const { secret, ruleset } = viewOf(duel);
    const choice = secret?.read(picksOf(duel, seat), duel, seat);
    if (!accepted(isRefusal(choice) ? choice : (ruleset.secret?.check(duel, seat, choice) ?? null))) return;
    accepted(await sendMove(duel, { type: "lock", seat, hash: await seal(vault, duel, seat, choice) }));
  }

  async #onChange(event: Event): Promise<void> {
    const input = inputOf(event);
    const seat = input?.dataset.seat;
    if (!input || !v.is(SeatSchema, seat)) return;
    if (input.dataset.field) await this.#pick(seat, input.dataset.field, input.value);
    else await this.#send({ type: "handOver", seat, controller: controllerFrom(input.value) });
    await this.render({ parts: ["prompts"] });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => void this.#onChange(event));
  }

  async #onSeatAction(action: string, seat: Seat, target: HTMLElement): Promise<unknown> {
    if (v.is(SeatMoveSchema, action)) return this.#send({ type: action, seat });
    if (action === "lock") return this.#lock(seat, target);
    if (action === "yield") return sendIfConfirmed(this.#duel, { type: "yield", seat });
    this.#standIns.add(seat);
    return this.render({ parts: ["prompts"] });
  }

  protected override async onAction(action: string, target: HTMLElement): Promise<unknown> {
    const { seat, play = "", key = "", value = "", index } = target.dataset;
    if (v.is(SeatSchema, seat)) return this.#onSeatAction(action, seat, target);
    if (v.is(PlainMoveSchema, action)) return this.#send({ type: action });
    if (action === "end") return sendIfConfirmed(this.#duel, { type: "end" });
    if (action === "overrule") return new OverruleWindow(this.#duel).render({ force: true });
    if (action === "edit") return new SetupWindow(this.#duel).render({ force: true });
    if (action === "decide") return this.#send({ type: "decide", play, key, value });
    if (action !== "button") {
      await viewOf(this.#duel).onAction?.(this.#duel, action, target);
      return this.render({ parts: ["stage"] });
    }
    const button = viewOf(this.#duel).buttons(this.#duel)[Number(index)];
    if (button) return "run" in button ? button.run() : this.#send({ type: "act", action: button.action });
  }
}
