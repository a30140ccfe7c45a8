import { redrawDuels } from "../../ui/duel/windows.ts";
import type { RulesetParts } from "../descriptor.ts";
import { clashApi } from "./api.ts";
import { clashSheets } from "./dnd5e/world.ts";
import { clashFromCard, watchCasts } from "./ui/holding.ts";
import { resumeCasts } from "./ui/resuming.ts";
import { openRulings, redrawRulings } from "./ui/rulings-window.ts";
import { markTracker, showHeldSpells } from "./ui/tracker.ts";
import { clashView } from "./ui/view.ts";

export { clashFromCard, openRulings };

export function onRulingsChange(): void {
  redrawRulings();
  redrawDuels();
}

export const parts: RulesetParts = {
  view: clashView,
  api: clashApi,
  sheets: clashSheets,
  start() {
    watchCasts();
    markTracker();
  },
  refresh() {
    resumeCasts();
    showHeldSpells();
  },
};
