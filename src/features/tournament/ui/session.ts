import { stateOf } from "../../../engine/add-ons.ts";
import type { Intent } from "../../../engine/intents.ts";
import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { coinName } from "../../../platform/dnd5e/globals.ts";
import { lookOf, shownAs } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import { currentRecord, send } from "../../../platform/foundry/session.ts";
import { fromStore } from "../../../platform/foundry/store.ts";
import { isConfirmed } from "../../../ui/confirm.ts";
import { accepted } from "../../../ui/say.ts";
import { tournamentWorld } from "../dnd5e/world.ts";
import type { Amount } from "../rules/payments.ts";
import { creatureOf } from "../rules/progress.ts";
import { TOURNAMENT, type Bracket, type Entrant, type Tournament, type TournamentAction } from "../rules/state.ts";

export const openedTournament = fromStore((): Tournament | Refusal => stateOf(TOURNAMENT, currentRecord()));

/** Never edit it: send an action. */
export function currentTournament(): Tournament {
  const state = openedTournament();
  return isRefusal(state) ? TOURNAMENT.empty() : state;
}

export const intentOf = (action: TournamentAction): Intent => ({ type: "addOn", name: TOURNAMENT.name, action });

/** Sends what this user asked for, and tells them of a refusal. Returns whether it was sent. */
export const request = async (action: TournamentAction | Refusal): Promise<boolean> =>
  accepted(isRefusal(action) ? action : await send(intentOf(action)));

/** `question` names the language keys `.title` and `.question`. */
export const confirms = (question: string, data: Record<string, string> = {}): Promise<boolean> =>
  isConfirmed(t(`${question}.title`), t(`${question}.question`, data), document.querySelector<HTMLElement>(":focus"));

export const titleOf = ({ title }: Bracket): string => title || t("tournament.title");

export const coinsText = (piles: Amount[]): string =>
  piles.map(({ amount, coin }) => t("tournament.coins", { amount, coin: coinName(coin) })).join(" + ");

/** What this user may see of an entrant, or with `publicly` what everyone may. */
export function entrantShown(entrant: Entrant, publicly = false): { name: string; image: string } {
  if (lookOf(entrant.creature)) return shownAs(entrant.creature, publicly);
  // The actor's own name and portrait could give a deleted token's disguise away.
  const { image } = shownAs(game.user.isGM && !publicly ? (creatureOf(entrant, tournamentWorld) ?? "") : "");
  return { name: entrant.name || t("common.someone"), image };
}
