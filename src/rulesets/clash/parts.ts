import { redrawDuels } from "../../ui/duel/windows.ts";
import type { RulesetParts } from "../descriptor.ts";
import { clashApi } from "./api.ts";
import { clashSheets } from "./dnd5e/world.ts";
import { clashFromCard, watchCasts } from "./held/holding.ts";
import { resumeCasts } from "./held/resuming.ts";
import { openRulings, redrawRulings } from "./ui/rulings-window.ts";
import { showTrackerBadges, showHeldSpells } from "./ui/tracker.ts";
import { clashView, loadClashPartials } from "./ui/view.ts";

export { clashFromCard, openRulings };

export function onRulingsChange(): void {
  redrawRulings();
  redrawDuels();
}

export const parts: RulesetParts = {
  view: clashView,
  api: clashApi,
  sheets: clashSheets,
  async start() {
    watchCasts();
    showTrackerBadges();
    await loadClashPartials();
  },
  refresh() {
    resumeCasts();
    showHeldSpells();
  },
};
