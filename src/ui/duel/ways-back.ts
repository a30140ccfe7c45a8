import { isLive, type Duel } from "../../engine/record.ts";
import { bySeat, SEATS } from "../../engine/seats.ts";
import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { shownDuels } from "../../platform/foundry/waiting.ts";
import { isMine } from "../controllers.ts";
import { addButton } from "../entrances.ts";
import { seatName } from "../outcome.ts";
import { showDuel } from "./windows.ts";

const MARK = `${MODULE_ID}-way-back`;

/** A practice has no card to open it from, and neither has a duel that no GM has heard of yet. */
const needsWayBack = (duel: Duel): boolean =>
  isLive(duel) &&
  (duel.practice || !game.users.activeGM) &&
  (game.user.isGM || SEATS.some((seat) => isMine(duel.seats[seat].controller)));

/** Keeps a button for each such duel at the foot of the Actors sidebar. */
export function drawWaysBack(directory = ui.actors?.element): void {
  const footer = directory?.querySelector(".directory-footer") ?? directory;
  if (!footer) return;
  const duels = shownDuels().filter(needsWayBack);
  for (const button of footer.querySelectorAll<HTMLElement>(`.${MARK}`)) {
    if (!duels.some(({ id }) => id === button.dataset.duel)) button.remove();
  }
  for (const duel of duels) {
    const button = addButton(footer, `back-${duel.id}`, () => showDuel(duel.id));
    if (!button) continue;
    button.classList.add(MARK);
    button.dataset.duel = duel.id;
    const names = bySeat((seat) => seatName(duel, seat));
    button.append(t(duel.practice ? "connection.backToPractice" : "connection.backToDuel", names));
  }
}
