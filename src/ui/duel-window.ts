import * as v from "valibot";
import type { Move } from "../duel/intents.ts";
import type { Duel } from "../duel/record.ts";
import { seal } from "../duel/secrets.ts";
import { MODULE_ID, t, templatePath } from "../foundry/module.ts";
import { keepNote, vault } from "../foundry/remembered.ts";
import { findDuel } from "../foundry/session.ts";
import { SEATS, SeatSchema, type Seat } from "../rules/seats.ts";
import { isRefusal } from "../rules/text.ts";
import { controllerFrom, isMine } from "./controllers.ts";
import { controlsContext, faceOffContext, picksKey, picksOf, promptsContext, stageContext } from "./duel-context.ts";
import { makeMove } from "./moves.ts";
import { OverruleWindow } from "./overrule-window.ts";
import { accepted } from "./say.ts";
import { SetupWindow } from "./setup-window.ts";
import { viewOf } from "./views.ts";
import { inputOf, LiveWindow, startedHere, type DuelsWindow } from "./window.ts";

const PlainMoveSchema = v.picklist(["undo", "chooseAgain", "nudge", "approve"]);
const SeatMoveSchema = v.picklist(["accept", "decline", "unlock"]);

/** The move answers the duel as it stood when the question was put, however long that stays open. */
async function sendIfConfirmed(duel: Duel, move: Move, opener: HTMLElement): Promise<void> {
  const confirmed = await foundry.applications.api.DialogV2.confirm({
    window: { title: t(`duel.${move.type}.title`) },
    content: `<p>${t(`duel.${move.type}.question`)}</p>`,
  });
  opener.focus();
  if (confirmed === true) await makeMove(duel, move);
}

function openFrom(opener: HTMLElement, child: DuelsWindow): Promise<unknown> {
  child.addEventListener("close", () => opener.focus());
  return child.render({ force: true });
}

const SIDEBAR = 320;
const [FULL, COMPACT] = [680, 340];

/** Someone who only watches gets a narrow window. */
const widthFor = (duel: Duel): number =>
  game.user.isGM || !viewOf(duel).secret || SEATS.some((seat) => isMine(duel.seats[seat].controller)) ? FULL : COMPACT;

/** Clear of the chat log, and for a spectator also clear of the middle of the map. */
function placeFor(duel: Duel): { width: number; top: number; left: number } {
  const width = widthFor(duel);
  const left = window.innerWidth - SIDEBAR - width;
  return { width, top: 40, left: width === COMPACT ? left - 40 : Math.min(left, (window.innerWidth - width) / 2) };
}

/** One duel as this user may see it. It is drawn from the record alone. */
export class DuelWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = { classes: ["duel"] };

  static override PARTS = {
    faceOff: { template: templatePath("duel/face-off") },
    stage: { template: templatePath("duel/stage") },
    prompts: { template: templatePath("duel/prompts") },
    controls: { template: templatePath("duel/controls") },
  };

  /** As last drawn, so that a click answers what the user saw and not what has happened since. */
  #duel: Duel;
  readonly #standIns = new Set<Seat>();
  #knownPlay: string | undefined;

  constructor(duel: Duel) {
    super({ id: `${MODULE_ID}-${duel.id}`, position: placeFor(duel) });
    this.#duel = duel;
    this.page = viewOf(duel).page;
  }

  override get title(): string {
    const title = t(`${this.#duel.kind}.title`);
    return this.#duel.practice ? t("duel.practice", { title }) : title;
  }

  protected override async _prepareContext({ isFirstRender }: { isFirstRender?: boolean }): Promise<object> {
    const duel = findDuel(this.#duel.id) ?? this.#duel;
    if (duel.attempt !== this.#duel.attempt) this.#standIns.clear();
    const play = duel.latest?.play.id;
    if (isFirstRender) this.#knownPlay = play;
    // Dice So Nice brings its own sounds.
    else if (play && play !== this.#duel.latest?.play.id && !game.dice3d) {
      void foundry.audio.AudioHelper.play({ src: "sounds/dice.wav", channel: "interface" });
    }
    if (!isFirstRender && widthFor(duel) !== widthFor(this.#duel)) this.setPosition(placeFor(duel));
    this.#duel = duel;
    return {};
  }

  protected override async _onFirstRender(): Promise<void> {
    if (startedHere.delete(this.#duel.id)) this.takeFocus();
  }

  protected override contextFor(part: string): object | Promise<object> {
    if (part === "faceOff") return faceOffContext(this.#duel);
    if (part === "stage") return stageContext(this.#duel, this.#knownPlay);
    return part === "prompts" ? promptsContext(this.#duel, this.#standIns) : controlsContext(this.#duel);
  }

  async #send(move: Move): Promise<void> {
    await makeMove(this.#duel, move);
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
    await makeMove(duel, { type: "lock", seat, hash: await seal(vault, duel, seat, choice) });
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
    if (action === "yield") return sendIfConfirmed(this.#duel, { type: "yield", seat }, target);
    this.#standIns.add(seat);
    return this.render({ parts: ["prompts"] });
  }

  protected override async onAction(action: string, target: HTMLElement): Promise<unknown> {
    const { seat, play = "", key = "", value = "", index } = target.dataset;
    if (v.is(SeatSchema, seat)) return this.#onSeatAction(action, seat, target);
    if (v.is(PlainMoveSchema, action)) return this.#send({ type: action });
    if (action === "end") return sendIfConfirmed(this.#duel, { type: "end" }, target);
    if (action === "overrule") return openFrom(target, new OverruleWindow(this.#duel));
    if (action === "edit") return openFrom(target, new SetupWindow(this.#duel));
    if (action === "mask") {
      await game.settings.set(MODULE_ID, "maskChoices", !game.settings.get(MODULE_ID, "maskChoices"));
      return this.render({ parts: ["prompts"] });
    }
    if (action === "decide") return this.#send({ type: "decide", play, key, value });
    if (action !== "button") {
      await viewOf(this.#duel).onAction?.(this.#duel, action, target);
      return this.render({ parts: ["stage"] });
    }
    const button = viewOf(this.#duel).buttons(this.#duel)[Number(index)];
    if (button) return "run" in button ? button.run() : this.#send({ type: "act", action: button.action });
  }
}
