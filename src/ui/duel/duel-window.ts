import * as v from "valibot";
import type { Move } from "../../engine/intents.ts";
import type { Duel } from "../../engine/record.ts";
import { SEATS, SeatSchema, type Seat } from "../../engine/seats.ts";
import { seal } from "../../engine/secrets.ts";
import { isRefusal } from "../../engine/text.ts";
import { MODULE_ID, t, templatePath } from "../../platform/foundry/module.ts";
import { keepNote, vault } from "../../platform/foundry/remembered.ts";
import { shownDuel, takeBack } from "../../platform/foundry/waiting.ts";
import { addOnViews, panelsModel, type PanelsModel } from "../add-on-view.ts";
import { withDeclarations } from "../checks/declaring.ts";
import { sendGrant } from "../checks/granting.ts";
import { claim, tickOwnDice } from "../checks/own-settings.ts";
import { pressRoll, pressRollForMe, proceed, setDie } from "../checks/questions.ts";
import { openTeaching } from "../checks/teach-window.ts";
import { isConfirmed } from "../confirm.ts";
import { controllerFrom, isMine } from "../controllers.ts";
import { accepted, makeMove } from "../say.ts";
import { SetupWindow } from "../setup/setup-window.ts";
import { viewOf } from "../view.ts";
import { inputOf, LiveWindow, openFrom, startedHere, type WindowOptions } from "../window.ts";
import { controlsModel, type ControlsModel } from "./controls.ts";
import { faceOffModel, type FaceOffModel } from "./face-off.ts";
import { OverruleWindow } from "./overrule-window.ts";
import { promptsModel, type PromptsModel } from "./prompts.ts";
import { askToUndo } from "./second-thoughts.ts";
import { picksKey, picksOf, stageModel, type StageModel } from "./stage.ts";

const seatAt = ({ dataset }: HTMLElement): Seat => v.parse(SeatSchema, dataset.seat);

/** The move answers the duel as it stood when the question was put, however long that stays open. */
async function sendIfConfirmed(duel: Duel, move: Move, opener: HTMLElement): Promise<void> {
  if (await isConfirmed(t(`duel.${move.type}.title`), t(`duel.${move.type}.question`), opener))
    await makeMove(duel, move);
}

async function pick(duel: Duel, seat: Seat, field: string | undefined, value: string): Promise<void> {
  if (field) await keepNote(picksKey(duel, seat), { ...picksOf(duel, seat), [field]: value });
}

async function lock(duel: Duel, button: HTMLElement): Promise<void> {
  const seat = seatAt(button);
  await pick(duel, seat, button.dataset.field, button.dataset.value ?? "");
  const { secret, ruleset } = viewOf(duel);
  const picked = picksOf(duel, seat);
  const choice = withDeclarations(duel, seat, secret?.read(picked, duel, seat), picked);
  if (!accepted(isRefusal(choice) ? choice : (ruleset.secret?.check(duel, seat, choice) ?? null))) return;
  await makeMove(duel, { type: "lock", seat, hash: await seal(vault, duel, seat, choice) });
}

function pressButton(duel: Duel, { dataset }: HTMLElement): unknown {
  const button = viewOf(duel).stage.buttons?.(duel)[Number(dataset.index)];
  return button && ("run" in button ? button.run() : makeMove(duel, { type: "act", action: button.action }));
}

const toggleMask = (): Promise<unknown> =>
  game.settings.set(MODULE_ID, "maskChoices", !game.settings.get(MODULE_ID, "maskChoices"));

/** The buttons whose last press is still at work. */
const pressed = new WeakSet<HTMLElement>();

type ClickHandler = (this: DuelWindow, event: PointerEvent, target: HTMLElement) => Promise<void>;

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
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["duel"],
    actions: {
      accept: DuelWindow.#sends((target) => ({ type: "accept", seat: seatAt(target) })),
      decline: DuelWindow.#sends((target) => ({ type: "decline", seat: seatAt(target) })),
      unlock: DuelWindow.#sends((target) => ({ type: "unlock", seat: seatAt(target) })),
      decide: DuelWindow.#sends(({ dataset: { play = "", key = "", value = "" } }) => ({
        type: "decide",
        play,
        key,
        value,
      })),
      undo: DuelWindow.#runs(askToUndo),
      chooseAgain: DuelWindow.#sends(() => ({ type: "chooseAgain" })),
      nudge: DuelWindow.#sends(() => ({ type: "nudge" })),
      approve: DuelWindow.#sends(() => ({ type: "approve" })),
      yield: DuelWindow.#runs((duel, target) => sendIfConfirmed(duel, { type: "yield", seat: seatAt(target) }, target)),
      end: DuelWindow.#runs((duel, target) => sendIfConfirmed(duel, { type: "end" }, target)),
      overrule: DuelWindow.#runs((duel, target) => openFrom(target, new OverruleWindow(duel))),
      edit: DuelWindow.#runs((duel, target) => openFrom(target, new SetupWindow(duel))),
      takeBack: DuelWindow.#runs(async (duel) => accepted(await takeBack(duel))),
      reload: () => foundry.utils.debouncedReload(),
      lock: DuelWindow.#runs(lock),
      rollOwn: DuelWindow.#runs(pressRoll, "prompts"),
      rollForMe: DuelWindow.#runs(pressRollForMe, "prompts"),
      setDie: DuelWindow.#runs(setDie),
      proceed: DuelWindow.#runs(proceed),
      teach: openTeaching,
      button: DuelWindow.#runs(pressButton),
      mask: DuelWindow.#runs(toggleMask, "prompts"),
      standIn: DuelWindow.#standIn,
    },
  };

  static override PARTS = {
    faceOff: { template: templatePath("duel/face-off") },
    stage: { template: templatePath("duel/stage") },
    addOns: { template: templatePath("duel/add-ons") },
    prompts: { template: templatePath("duel/prompts") },
    controls: { template: templatePath("duel/controls") },
  };

  /** As last drawn, so that a click answers what the user saw and not what has happened since. */
  #duel: Duel;
  readonly #standIns = new Set<Seat>();
  #knownPlay: string | undefined;

  constructor(duel: Duel) {
    const own = Object.entries(viewOf(duel).stage.actions ?? {});
    const added = addOnViews().flatMap((view) => Object.entries(view.actions ?? {}));
    const actions = Object.fromEntries([
      ...own.map(([name, run]) => [name, DuelWindow.#runs(run, "stage")] as const),
      ...added.map(([name, run]) => [name, DuelWindow.#runs(run)] as const),
    ]);
    super({ id: `${MODULE_ID}-${duel.id}`, position: placeFor(duel), actions });
    this.#duel = duel;
    this.page = viewOf(duel).page;
  }

  override get title(): string {
    const ruleset = t(`${this.#duel.kind}.title`);
    // A title that no splash has shown is the GM's own note, and can give a twist away.
    const own = (game.user.isGM || this.#duel.splash) && this.#duel.title;
    const title = own ? t("prepared.windowTitle", { title: own, ruleset }) : ruleset;
    return this.#duel.practice ? t("duel.practice", { title }) : title;
  }

  protected override async _prepareContext({ isFirstRender }: { isFirstRender?: boolean }): Promise<object> {
    const duel = shownDuel(this.#duel.id) ?? this.#duel;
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

  /** Someone is pointing at it or has tabbed into it, or it has a browser window of its own and hides nothing. */
  isInUse(): boolean {
    const { element } = this;
    return element.ownerDocument !== document || element.matches(":hover") || !!element.querySelector(":focus-visible");
  }

  /** Unfolding would play the reveal again, if it were still news. */
  override async minimize(): Promise<void> {
    this.#knownPlay = this.#duel.latest?.play.id;
    this.element?.querySelector(".fresh")?.classList.remove("fresh");
    await super.minimize();
  }

  protected override async _onFirstRender(): Promise<void> {
    if (startedHere.delete(this.#duel.id)) this.takeFocus();
  }

  protected override readonly models = {
    faceOff: (): FaceOffModel => faceOffModel(this.#duel),
    stage: (): Promise<StageModel> => stageModel(this.#duel, this.#knownPlay),
    addOns: (): Promise<PanelsModel> => panelsModel(this.#duel),
    prompts: (): Promise<PromptsModel> => promptsModel(this.#duel, this.#standIns),
    controls: (): Promise<ControlsModel> => controlsModel(this.#duel),
  };

  /** An action that works on the duel as drawn, and then redraws a part if it changes only this browser. */
  static #runs(run: (duel: Duel, target: HTMLElement) => unknown, part?: string): ClickHandler {
    return async function (_event, target) {
      if (pressed.has(target)) return;
      pressed.add(target);
      try {
        await run(this.#duel, target);
      } finally {
        pressed.delete(target);
      }
      if (part) await this.render({ parts: [part] });
    };
  }

  static #sends(moveAt: (target: HTMLElement) => Move): ClickHandler {
    return DuelWindow.#runs((duel, target) => makeMove(duel, moveAt(target)));
  }

  static async #standIn(this: DuelWindow, _event: PointerEvent, target: HTMLElement): Promise<void> {
    this.#standIns.add(seatAt(target));
    await this.render({ parts: ["prompts"] });
  }

  async #onChange(event: Event): Promise<void> {
    const input = inputOf(event);
    if (!input) return;
    const { seat, field, ownDice, claim: claimant, grant } = input.dataset;
    if (ownDice) await tickOwnDice(input.checked);
    else if (claimant) await claim(claimant, input.value);
    else if (!v.is(SeatSchema, seat)) return;
    else if (field) await pick(this.#duel, seat, field, input.value);
    else if (grant) await sendGrant(this.#duel, seat, this.element);
    else await makeMove(this.#duel, { type: "handOver", seat, controller: controllerFrom(input.value) });
    await this.render({ parts: ["stage", "prompts"] });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => void this.#onChange(event));
  }
}
