import * as v from "valibot";
import { isRefusal } from "../../../engine/text.ts";
import { t } from "../../../platform/foundry/module.ts";
import { currentRecord } from "../../../platform/foundry/session.ts";
import { say } from "../../../ui/say.ts";
import type { ButtonModel } from "../../../ui/template.ts";
import { startedHere } from "../../../ui/window.ts";
import { tournamentWorld } from "../dnd5e/world.ts";
import type { Payment } from "../rules/payments.ts";
import { duelIdOf, isBetweenNpcs, isReady, matchesOf, type MatchStatus } from "../rules/progress.ts";
import { TOURNAMENT, type Bracket, type TournamentAction } from "../rules/state.ts";
import { entrantShown, request } from "./session.ts";
import { readLimit } from "./typed.ts";

// The bracket's window and the duel's window share these buttons. Each carries its action, as it was when drawn.

export const actionButton = (action: TournamentAction, model: Omit<ButtonModel, "action">): ButtonModel => ({
  ...model,
  action: "tournament",
  data: { ...model.data, request: JSON.stringify(action) },
});

const RequestSchema = v.pipe(v.string(), v.parseJson(), TOURNAMENT.schemas.action);

export const actionOf = ({ dataset }: HTMLElement): TournamentAction => v.parse(RequestSchema, dataset.request);

export function pressActionButton(button: HTMLElement): Promise<boolean> {
  const action = actionOf(button);
  if (action.type !== "play") return request(action);
  if (!action.atOnce) startedHere.add(duelIdOf({ id: action.bracket }, action.match, action.tries + 1));
  if (!button.dataset.betting) return request(action);
  const limit = readLimit();
  return request(isRefusal(limit) ? limit : { ...action, limit });
}

export const playAction = (
  { id }: Bracket,
  { index, match }: MatchStatus,
): Extract<TournamentAction, { type: "play" }> => ({
  type: "play",
  bracket: id,
  match: index,
  tries: match.tries,
});

export const billingOf = ({ entrants }: MatchStatus): Record<string, string> =>
  entrants ? { a: entrantShown(entrants.a).name, b: entrantShown(entrants.b).name } : {};

/** The GM's ways to start the next match. `place` makes their ids the window's own. */
export function nextMatchButtons(bracket: Bracket, place: string): ButtonModel[] {
  const next = matchesOf(bracket, currentRecord()).find((status) => isReady(bracket, status));
  if (!next || !game.user.isGM) return [];
  const play = playAction(bracket, next);
  const label = t("tournament.button.next", billingOf(next));
  const atOnce = { id: `${place}-at-once`, label: t("tournament.button.atOnce"), icon: "fa-forward-fast" };
  const betting = {
    id: `${place}-betting`,
    label: t("tournament.button.betting"),
    icon: "fa-coins",
    data: { betting: "on" },
  };
  return [
    actionButton(play, { id: `${place}-next`, label, icon: "fa-play", look: "primary" }),
    ...(isBetweenNpcs(next, tournamentWorld) ? [actionButton({ ...play, atOnce: true }, atOnce)] : []),
    ...(tournamentWorld.allowsBets() ? [actionButton(play, betting)] : []),
  ];
}

export const failuresOf = (payments: Payment[], publicly = false): string[] =>
  payments.flatMap(({ failure }) => (failure ? say(failure, publicly) : []));

export function unstickButtons(payments: Payment[], duel?: string): ButtonModel[] {
  if (!game.user.isGM || !payments.some(({ failure }) => failure)) return [];
  return [
    actionButton({ type: "unstick", duel, byHand: false }, { label: t("tournament.button.again"), icon: "fa-coins" }),
    actionButton({ type: "unstick", duel, byHand: true }, { label: t("tournament.button.byHand"), icon: "fa-pen" }),
  ];
}
