import { owns } from "../../../engine/authority.ts";
import type { Context, User } from "../../../engine/ports.ts";
import { isLive, type DuelRecord } from "../../../engine/record.ts";
import { gmOnly, isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { checkLimit } from "./bets.ts";
import { cancel, startMatch } from "./matches.ts";
import { newBracket } from "./opening.ts";
import { isMade } from "./payments.ts";
import { creatureOf, duelIdOf, duelIdsOf, isRunning, matchOf, matchesOf } from "./progress.ts";
import type { Bracket, BracketAction, Opening, Tournament } from "./state.ts";
import type { TournamentWorld } from "./world.ts";

const STALE = refuse("tournament.refusal.stale");

/** Makes room for the next bracket. */
function putAway(state: Tournament): Refusal | null {
  const { bracket } = state;
  if (!bracket) return null;
  if (isRunning(bracket)) return refuse("tournament.refusal.running");
  const isSettled = bracket.cancelled ? bracket.fees.length === 0 : bracket.crowned !== null;
  if (!isSettled || !bracket.prizes.every(isMade)) return refuse("tournament.refusal.unsettled");
  state.retired.push(...duelIdsOf(bracket));
  state.bracket = null;
  return null;
}

export function openBracket(
  state: Tournament,
  opening: Opening,
  context: Context,
  world: TournamentWorld,
): Refusal | null {
  if (state.bracket?.id === opening.id) return STALE;
  const bracket = putAway(state) ?? newBracket(opening, context, world);
  if (isRefusal(bracket)) return bracket;
  state.bracket = bracket;
  return null;
}

function play(
  state: Tournament,
  bracket: Bracket,
  { match, tries, atOnce = false, limit }: Extract<BracketAction, { type: "play" }>,
  record: DuelRecord,
  context: Context,
  world: TournamentWorld,
): Refusal | null {
  const matches = matchesOf(bracket, record);
  const status = matches[match];
  if (status?.match.tries !== tries) return STALE;
  const refusal =
    (limit && checkLimit(limit, world)) ?? startMatch(state, bracket, status, atOnce && !limit, record, context);
  if (refusal) return refusal;
  for (const each of matches) if (each.duel && !isLive(each.duel)) delete each.match.shown;
  if (limit) state.books.push({ duel: duelIdOf(bracket, match, tries + 1), isOpen: true, limit, bets: [] });
  return null;
}

export function actInBracket(
  state: Tournament,
  action: BracketAction,
  sender: User,
  record: DuelRecord,
  context: Context,
  world: TournamentWorld,
): Refusal | null {
  const { bracket } = state;
  if (bracket?.id !== action.bracket) return STALE;
  if (!sender.isGM && action.type !== "withdraw") return gmOnly();
  if (action.type === "putAway") return putAway(state);
  if (!isRunning(bracket)) return STALE;
  switch (action.type) {
    case "play":
      return play(state, bracket, action, record, context, world);
    case "pace": {
      const match = matchOf(bracket, { id: action.duel });
      if (!match || match.decided) return STALE;
      match.pace = action.pace;
      return null;
    }
    case "withdraw": {
      const entrant = bracket.entrants[action.entrant];
      if (!entrant) return STALE;
      if (!owns(sender, world.creature(creatureOf(entrant, world) ?? ""))) return refuse("refusal.notYours");
      entrant.withdrawn = true;
      return null;
    }
    case "cancel":
      cancel(bracket, { key: "tournament.cancelled" });
      return null;
  }
}
