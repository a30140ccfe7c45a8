import { createApi } from "./api/api.ts";
import { ignoreRolls, listenToRolls } from "./dnd5e/rows/listen.ts";
import { isLive } from "./duel/record.ts";
import { createDriver } from "./foundry/driving.ts";
import { currentRecord, revealChoices } from "./foundry/session.ts";
import { loadTables } from "./foundry/tables.ts";
import { reportFault, reportLeftBehind, showAlerts } from "./ui/alerts.ts";
import { postCard } from "./ui/cards.ts";
import { clashFromCard, watchCasts } from "./ui/clash/holding.ts";
import { resumeCasts } from "./ui/clash/resuming.ts";
import { openRulings, redrawRulings } from "./ui/clash/rulings-window.ts";
import { markTracker, showHeldSpells } from "./ui/clash/tracker.ts";
import { registerHelpers } from "./ui/helpers.ts";
import { drawBar } from "./ui/mage/bar.ts";
import { tellOfRiders } from "./ui/mage/rider-notes.ts";
import { registerRowHooks } from "./ui/mage/row-hooks.ts";
import { SetupWindow } from "./ui/setup-window.ts";
import { redrawDuels, syncWindows } from "./ui/windows.ts";

export { clashFromCard, openRulings };
export { announce } from "./api/announce.ts";
export { openTables } from "./ui/tables-window.ts";
export { goToDuel, showDuel } from "./ui/windows.ts";

const REDRAW_DELAY_MS = 50;
const WORLD_HOOKS = [
  "updateCombat",
  "deleteCombat",
  "updateActor",
  "updateItem",
  "deleteActor",
  "updateToken",
  "deleteToken",
  "deleteScene",
] as const;

const drawBarSoon = foundry.utils.debounce(drawBar, REDRAW_DELAY_MS);
const wake = createDriver({ postCard, onFault: reportFault, onLeftBehind: reportLeftBehind });

export const api = createApi(() => wake(true));

const isUnderWay = (): boolean => currentRecord().duels.some((duel) => isLive(duel) || duel.hasEffects);

/** Does whatever the record and the mailboxes now call for. */
export function refresh(): void {
  if (isUnderWay()) listenToRolls(tellOfRiders, onWorldChange);
  else ignoreRolls();
  wake();
  void revealChoices();
  resumeCasts();
  showHeldSpells();
  showAlerts();
  syncWindows();
  drawBarSoon();
}

export async function openSetup(creature: string | null, kind?: string): Promise<void> {
  // Taking the job while the GM is still setting up spares the first exchange the wait.
  wake(true);
  await new SetupWindow(creature, kind).render({ force: true });
}

const redrawSoon = foundry.utils.debounce(redrawDuels, REDRAW_DELAY_MS);

function onWorldChange(): void {
  if (!isUnderWay()) return;
  wake();
  redrawSoon();
  drawBarSoon();
}

export function onRulingsChange(): void {
  redrawRulings();
  redrawDuels();
}

export async function start(): Promise<void> {
  await Promise.all([registerHelpers(), loadTables()]);
  for (const hook of WORLD_HOOKS) Hooks.on(hook, onWorldChange);
  registerRowHooks(onWorldChange);
  watchCasts();
  markTracker();
}
