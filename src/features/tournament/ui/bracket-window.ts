import { isRefusal } from "../../../engine/text.ts";
import { isOwn } from "../../../platform/dnd5e/world.ts";
import { MODULE_ID, templatePath } from "../../../platform/foundry/module.ts";
import { keepNote, noteOf } from "../../../platform/foundry/remembered.ts";
import { showDuel } from "../../../ui/duel/windows.ts";
import { notify } from "../../../ui/say.ts";
import { LiveWindow, startedHere, type WindowOptions } from "../../../ui/window.ts";
import { isRunning } from "../rules/progress.ts";
import type { Bracket } from "../rules/state.ts";
import { bracketModel, type BracketModel } from "./bracket-model.ts";
import { pressActionButton } from "./buttons.ts";
import { currentTournament, entrantShown, confirms, openedTournament, request, titleOf } from "./session.ts";
import { BracketSetupWindow } from "./setup-window.ts";

const ROUND_WIDTH = 205;
const FRAME_WIDTH = 30;

async function setUp(): Promise<void> {
  await new BracketSetupWindow().render({ force: true });
}

/** The draw as this user may see it. It is drawn from the record alone. */
class BracketWindow extends LiveWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["bracket"],
    window: { icon: "fa-solid fa-trophy", resizable: true },
    actions: {
      tournament: (_event, target) => void pressActionButton(target),
      watch: (_event, { dataset }) => showDuel(dataset.duel ?? ""),
      setUp,
      withdraw: BracketWindow.#withdraw,
      cancel: BracketWindow.#cancel,
      putAway: BracketWindow.#putAway,
    },
  };

  static override PARTS = { draw: { template: templatePath("tournament/bracket") } };

  protected override page = "duelPageBracket0";
  bracket: Bracket;

  constructor(bracket: Bracket) {
    const width = Math.log2(bracket.matches.length + 1) * ROUND_WIDTH + FRAME_WIDTH;
    super({ id: `${MODULE_ID}-${bracket.id}`, position: { width, top: 70, left: 20 } });
    this.bracket = bracket;
  }

  override get title(): string {
    return titleOf(this.bracket);
  }

  protected override readonly models = { draw: (): BracketModel => bracketModel(this.bracket) };

  static async #withdraw(this: BracketWindow): Promise<void> {
    const seed = Number(this.element.querySelector("select")?.value);
    const { entrants, id } = this.bracket;
    const entrant = entrants[seed];
    if (entrant && (await confirms("tournament.withdraw", { name: entrantShown(entrant).name }))) {
      await request({ type: "withdraw", bracket: id, entrant: seed });
    }
  }

  static async #cancel(this: BracketWindow): Promise<void> {
    if (await confirms("tournament.cancel")) await request({ type: "cancel", bracket: this.bracket.id });
  }

  static async #putAway(this: BracketWindow): Promise<void> {
    if (await confirms("tournament.putAway")) await request({ type: "putAway", bracket: this.bracket.id });
  }
}

let open: BracketWindow | undefined;

/** Shows the bracket. With none, a GM gets its setup. */
export async function showBracket(): Promise<void> {
  const state = openedTournament();
  if (isRefusal(state)) return notify("warn", state.refused);
  if (!state.bracket) return game.user.isGM ? setUp() : notify("info", { key: "tournament.none" });
  syncBracket();
  (await open?.render({ force: true }))?.takeFocus();
}

/** A new bracket opens by itself, once, for those who have a part in it or like to watch. */
function opensUncalled(bracket: Bracket): boolean {
  if (noteOf(bracket.id).opened || !(isRunning(bracket) || startedHere.has(bracket.id))) return false;
  return game.settings.get(MODULE_ID, "spectate") || bracket.entrants.some(({ actor }) => isOwn(actor));
}

export function syncBracket(): void {
  const { bracket } = currentTournament();
  if (open?.bracket.id !== bracket?.id) {
    void open?.close();
    open = bracket ? new BracketWindow(bracket) : undefined;
    // The players' way in is there only while there is a bracket.
    if (!game.user.isGM) void ui.actors?.render();
  }
  if (!open || !bracket) return;
  open.bracket = bracket;
  const force = opensUncalled(bracket);
  if (force) void keepNote(bracket.id, { opened: "yes" });
  const takesFocus = startedHere.delete(bracket.id);
  if (force || open.rendered) void open.render({ force }).then((window) => takesFocus && window.takeFocus());
}
