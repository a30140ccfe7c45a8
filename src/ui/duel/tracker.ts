import { hasBegun, isLive } from "../../engine/record.ts";
import { other, SEATS } from "../../engine/seats.ts";
import { actorOf, lookOf, tokenOf } from "../../platform/foundry/creatures.ts";
import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { currentRecord } from "../../platform/foundry/session.ts";
import { addButton, withLabel } from "../entrances.ts";
import { seatName } from "../outcome.ts";
import { viewOf } from "../view.ts";
import { showDuel } from "./windows.ts";

const MARK = "duelist";

function isCombatant(creature: string, { token, actor }: Combatant.Implementation): boolean {
  // A mark would tell a player who "Someone" is.
  if (lookOf(creature)?.hidden && !game.user.isGM) return false;
  const own = tokenOf(creature);
  return own ? own === token : !!actor && actor === actorOf(creature);
}

function markRow(row: HTMLElement, combatant: Combatant.Implementation | undefined): void {
  const seats = currentRecord()
    .duels.filter((duel) => isLive(duel) && hasBegun(duel) && !duel.practice && viewOf(duel).attention?.drawsSpectators)
    .flatMap((duel) => SEATS.map((seat) => ({ duel, seat })));
  const found = combatant && seats.find(({ duel, seat }) => isCombatant(duel.seats[seat].creature, combatant));
  const present = row.querySelector<HTMLElement>(`.${MODULE_ID}-${MARK}`);
  if (present?.dataset.duel !== found?.duel.id) present?.remove();
  if (!found) return;
  const { duel, seat } = found;
  const name = row.querySelector(".token-name .name") ?? row;
  const mark = addButton(name, MARK, () => showDuel(duel.id), viewOf(duel).icon);
  if (!mark) return;
  withLabel(mark, t("tracker.dueling", { name: seatName(duel, other(seat)) }));
  Object.assign(mark.dataset, { duel: duel.id, seat });
  // A click on the row itself pans to the token.
  mark.addEventListener("click", (event) => event.stopPropagation());
}

/** Gives each duelist in the combat tracker, and in its pop-out, a mark that opens the duel. */
export function markDuelists(root: ParentNode = document): void {
  for (const row of root.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const id = row.dataset.combatantId ?? "";
    markRow(row, game.combats.find(({ combatants }) => combatants.has(id))?.combatants.get(id));
  }
}
