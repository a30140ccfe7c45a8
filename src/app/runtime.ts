import { createAnnouncer } from "../api/announce.ts";
import { createApi } from "../api/api.ts";
import type { DuelsApi } from "../api/types.ts";
import { isLive } from "../engine/record.ts";
import type { TournamentEntrances } from "../features/tournament/index.ts";
import * as tournament from "../features/tournament/parts.ts";
import { dice } from "../platform/dnd5e/dice.ts";
import { watchFormEndings } from "../platform/dnd5e/form-endings.ts";
import { guardAgainstLateWrites } from "../platform/dnd5e/late-writes.ts";
import { createSheets } from "../platform/dnd5e/sheets.ts";
import { world } from "../platform/dnd5e/world.ts";
import { hasMissedNothing } from "../platform/foundry/missed.ts";
import { createDriver } from "../platform/foundry/driving.ts";
import { watchDiceMethod } from "../platform/foundry/own-dice.ts";
import { claimedTerm, hasOutlived, holdsLease } from "../platform/foundry/lease.ts";
import { hasBusyAddOn } from "../platform/foundry/pending.ts";
import { beginSession, currentRecord, currentWritesDue, revealChoices } from "../platform/foundry/session.ts";
import type { Host, RulesetParts } from "../rulesets/descriptor.ts";
import { registerAddOnViews } from "../ui/add-on-view.ts";
import { reportFault, reportLeftBehind, showAlerts } from "../ui/alerts.ts";
import { postCard, rewordDuelCard } from "../ui/cards.ts";
import { openTeaching } from "../ui/checks/teach-window.ts";
import { showSplash } from "../ui/duel/splash.ts";
import { markDuelists } from "../ui/duel/tracker.ts";
import { drawWaysBack } from "../ui/duel/ways-back.ts";
import { goToDuel, redrawDuels, showDuel, syncWindows } from "../ui/duel/windows.ts";
import type { Entrances } from "../ui/entrances.ts";
import { offerPrepared } from "../ui/prepared/hud.ts";
import { SetupWindow } from "../ui/setup/setup-window.ts";
import { loadPartials } from "../ui/template.ts";
import { registerViews } from "../ui/view.ts";
import { REDRAW_DELAY_MS } from "../ui/window.ts";

/** The running module, as the ways in use it. */
export interface Runtime extends Entrances, TournamentEntrances {
  api: DuelsApi;
  hasMissedNothing(): Promise<boolean>;
  openTeaching(): Promise<void>;
  /** Does whatever the record and the mailboxes now call for. */
  refresh(): void;
  announce(before: unknown, after: unknown): void;
}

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

const isUnderWay = (): boolean => currentRecord().duels.some((duel) => isLive(duel) || duel.hasEffects);

/** Puts the rulesets and the ports together. */
export async function startRuntime(rulesets: RulesetParts[]): Promise<Runtime> {
  const byKind = <T>(pick: (parts: RulesetParts) => T): Map<string, T> =>
    new Map(rulesets.map((parts) => [parts.view.ruleset.kind, pick(parts)]));

  beginSession({ world, rulesets: byKind(({ view }) => view.ruleset), addOns: tournament.addOns });
  registerAddOnViews(tournament.views);
  registerViews(byKind(({ view }) => view));
  const sheets = createSheets(byKind((parts) => parts.sheets ?? { changes: {} }));
  const wake = createDriver({ dice, sheets, postCard, onFault: reportFault, onLeftBehind: reportLeftBehind });
  const redrawSoon = foundry.utils.debounce(() => {
    redrawDuels();
    tournament.syncBracket();
  }, REDRAW_DELAY_MS);
  const apis = byKind(({ api }) => api);

  function worldChanged(): void {
    if (!isUnderWay() && !hasBusyAddOn()) return;
    wake();
    redrawSoon();
    for (const parts of rulesets) parts.worldChanged?.();
  }

  const announceDuels = createAnnouncer(apis, (duel) => void showSplash(duel));
  const host: Host = { worldChanged, isUnderWay };
  await loadPartials();
  await Promise.all(rulesets.map(async (parts) => parts.start?.(host)));
  for (const hook of WORLD_HOOKS) Hooks.on(hook, worldChanged);
  watchDiceMethod();
  watchFormEndings();
  Hooks.on("renderActorDirectory", (_directory, element) => drawWaysBack(element));
  Hooks.on("renderCombatTracker", (_tracker, element) => markDuelists(element));
  if (game.user.isGM)
    guardAgainstLateWrites({ term: claimedTerm, isHeld: holdsLease, hasOutlived, due: currentWritesDue });

  return {
    api: {
      ...createApi(apis, () => wake(true)),
      bracket: (options) => tournament.startBracket(apis, () => wake(true), options),
    },
    announce(before, after) {
      announceDuels(before, after);
      tournament.announceChampion(before, after);
    },
    worldChanged,
    showBracket() {
      wake(true);
      return tournament.showBracket();
    },
    clearRivals: () => tournament.clearRivals(),
    showDuel,
    hasMissedNothing,
    offerPrepared,
    openTeaching,
    goToDuel,
    async reword(message, element) {
      await rewordDuelCard(message, element);
      await tournament.rewordBracketCard(message, element);
    },
    async openSetup(creature) {
      // Taking the job while the GM is still setting up spares the first exchange the wait.
      wake(true);
      await new SetupWindow(creature).render({ force: true });
    },
    refresh() {
      wake();
      void revealChoices();
      for (const parts of rulesets) parts.refresh?.(host);
      showAlerts();
      tournament.syncBracket();
      syncWindows();
      drawWaysBack();
      markDuelists();
    },
  };
}
