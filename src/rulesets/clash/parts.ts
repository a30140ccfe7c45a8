import { MODULE_ID } from "../../platform/foundry/module.ts";
import { redrawDuels } from "../../ui/duel/windows.ts";
import type { Host, RulesetParts } from "../descriptor.ts";
import { clashApi } from "./api.ts";
import { clashSheets } from "./dnd5e/world.ts";
import { clashFromCard, watchCasts } from "./held/holding.ts";
import { resumeCasts } from "./held/resuming.ts";
import { openRulings, redrawRulings } from "./ui/rulings-window.ts";
import { redrawTracker, showTrackerBadges, showHeldSpells } from "./ui/tracker.ts";
import { clashView, loadClashPartials } from "./ui/view.ts";

export { clashFromCard, openRulings };

let host: Host | undefined;

/** The rulings, the lock-out and the NPCs' standing refusals each change who is asked. */
export function onSettingChange(): void {
  host?.worldChanged();
  redrawRulings();
  redrawTracker();
  redrawDuels();
}

export const parts: RulesetParts = {
  view: clashView,
  api: clashApi,
  sheets: clashSheets,
  async start(given) {
    host = given;
    Hooks.on("updateChatMessage", (_message, changed) => {
      if (foundry.utils.hasProperty(changed, `flags.${MODULE_ID}.dealt`)) given.worldChanged();
    });
    watchCasts();
    showTrackerBadges();
    await loadClashPartials();
  },
  refresh() {
    resumeCasts();
    showHeldSpells();
  },
};
