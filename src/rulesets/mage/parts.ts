import { isRefusal } from "../../engine/text.ts";
import { openedRecord } from "../../platform/foundry/session.ts";
import { REDRAW_DELAY_MS } from "../../ui/window.ts";
import type { RulesetParts } from "../descriptor.ts";
import { mageApi } from "./api.ts";
import { sweepCopy } from "./dnd5e/effects.ts";
import { ignoreRolls, listenToRolls } from "./dnd5e/listen.ts";
import { loadTables } from "./dnd5e/tables.ts";
import { mageSheets } from "./dnd5e/world.ts";
import { drawBar } from "./ui/bar.ts";
import { tellOfRiders } from "./ui/rider-notes.ts";
import { registerRowHooks } from "./ui/row-hooks.ts";
import { mageView } from "./ui/view.ts";
import { registerWardNotes, tellOfWard } from "./ui/ward-notes.ts";

export { openTables } from "./ui/tables-window.ts";

/** A record that cannot be read may still have the duel. */
export async function clearCopy(actor: Actor.Implementation): Promise<void> {
  const record = openedRecord();
  if (!isRefusal(record)) await sweepCopy(actor, record.duels);
}

const drawBarSoon = foundry.utils.debounce(drawBar, REDRAW_DELAY_MS);

export const parts: RulesetParts = {
  view: mageView,
  api: mageApi,
  sheets: mageSheets,
  async start({ worldChanged }) {
    await loadTables();
    registerRowHooks(worldChanged);
    registerWardNotes();
  },
  refresh(host) {
    if (host.isUnderWay()) listenToRolls(tellOfRiders, tellOfWard, host.worldChanged);
    else ignoreRolls();
    drawBarSoon();
  },
  worldChanged: drawBarSoon,
};
