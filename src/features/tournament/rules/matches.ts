import type { Start } from "../../../engine/intents.ts";
import type { Context } from "../../../engine/ports.ts";
import { isLive, type Controller, type Duel, type DuelRecord } from "../../../engine/record.ts";
import { bySeat, other, SEATS, type Seat } from "../../../engine/seats.ts";
import { startDuel } from "../../../engine/start.ts";
import { refuse, type Refusal, type Text } from "../../../engine/text.ts";
import { callOff, endDuel } from "../../../engine/transitions.ts";
import { laterMatches } from "./draw.ts";
import { isMade, isUnderWay, towards, type Owed } from "./payments.ts";
import { checkStillHeld } from "./purses.ts";
import {
  creatureOf,
  duelIdOf,
  finalWinner,
  isBetweenNpcs,
  isNpc,
  isReady,
  prizeOf,
  matchesOf,
  type MatchStatus,
} from "./progress.ts";
import type { Bracket, Entrant, Match, Tournament } from "./state.ts";
import type { TournamentWorld } from "./world.ts";

const AUTOMATIC: Controller = { kind: "automatic", style: "cunning" };

/** Starts a match's duel, or says why not and changes nothing. */
export function startMatch(
  { retired }: Tournament,
  bracket: Bracket,
  status: MatchStatus,
  atOnce: boolean,
  record: DuelRecord,
  context: Context,
): Refusal | null {
  const { index, match, entrants, duel: earlier } = status;
  const { world } = context;
  if (!entrants || !isReady(bracket, status)) return refuse("tournament.refusal.stale");
  const betweenNpcs = isBetweenNpcs(status, world);
  const npcs = betweenNpcs && bracket.npcs.kind !== "automatic" ? AUTOMATIC : bracket.npcs;
  const start: Start = {
    type: "start",
    duel: duelIdOf(bracket, index, match.tries + 1),
    kind: bracket.kind,
    title: bracket.title,
    practice: false,
    seats: bySeat((seat) => ({
      creature: creatureOf(entrants[seat], world) ?? "",
      controller: isNpc(entrants[seat], world) ? npcs : undefined,
    })),
    setup: bracket.setup,
  };
  const refusal = startDuel(record, start, { id: "", isGM: true }, context);
  if (refusal) return refusal;
  if (earlier) retired.push(earlier.id);
  const unseen = atOnce && betweenNpcs;
  bracket.matches[index] = {
    tries: match.tries + 1,
    decided: null,
    ...(unseen ? { pace: "atOnce" } : { shown: true }),
  };
  return null;
}

export function cancel(bracket: Bracket, reason: Text): void {
  bracket.cancelled = reason;
  bracket.cardsOwed = ["opening"];
}

const isOut = (entrant: Entrant, world: TournamentWorld): boolean => entrant.withdrawn || !creatureOf(entrant, world);

/** Keeps a live duel in step with its entrants. A bout that is being played is finished first. */
function checkOnDuelists({ duel, entrants }: MatchStatus, world: TournamentWorld): void {
  if (!duel || !entrants || !isLive(duel) || duel.phase === "playing") return;
  for (const each of SEATS) duel.seats[each].creature = creatureOf(entrants[each], world) ?? duel.seats[each].creature;
  const [seat, second] = SEATS.filter((each) => isOut(entrants[each], world));
  if (seat) endDuel(duel, second ? null : other(seat), { key: "tournament.withdrew", who: duel.seats[seat].creature });
}

function decisionOf({ duel, entrants, match }: MatchStatus, world: TournamentWorld): Match["decided"] {
  const winner = SEATS.find((seat) => seat === duel?.result?.winner);
  if (winner || !entrants || (duel && isLive(duel))) return winner ?? null;
  if (match.decided && (match.walkover || !duel)) return match.decided;
  const present: Seat[] = SEATS.filter((seat) => !isOut(entrants[seat], world));
  return present.length === SEATS.length ? null : (present[0] ?? "neither");
}

/** The GM has reopened its duel: whoever withdrew is back, and NPCs wait for the GM's word. */
function reopen({ match, entrants }: MatchStatus): void {
  for (const entrant of Object.values(entrants ?? {})) delete entrant.withdrawn;
  delete match.pace;
  Object.assign(match, { decided: null, walkover: false, shown: true });
}

/** Returns whether the match's winner has changed, and with it the rest of the draw. */
function follow(bracket: Bracket, status: MatchStatus, world: TournamentWorld): boolean {
  const { match, duel, index } = status;
  const before = match.decided;
  if (before && duel && isLive(duel)) reopen(status);
  checkOnDuelists(status, world);
  match.decided = decisionOf(status, world);
  if (match.decided !== before) match.walkover = match.decided !== null && match.decided !== duel?.result?.winner;
  const score = duel && world.scoreOf(duel);
  if (score) match.score = { ...score };
  if (match.decided === before) return false;
  for (const later of laterMatches(bracket.entrants.length, index))
    bracket.matches[later] = { tries: 0, decided: null };
  return true;
}

function prizesOwed(bracket: Bracket, seed: number | null): Owed[] {
  const champion = seed === null ? undefined : bracket.entrants[seed];
  if (!champion) return [];
  const { actor, creature: who } = champion;
  return prizeOf(bracket).map(({ amount, coin }) => ({ id: `prize/${seed}/${coin}`, actor, who, coin, by: amount }));
}

function crown(bracket: Bracket): void {
  const winner = finalWinner(bracket);
  if (winner === "bye") return cancel(bracket, { key: "tournament.nobodyLeft" });
  const champion = winner === "open" ? null : winner;
  bracket.prizes = towards(bracket.prizes, prizesOwed(bracket, champion));
  if (bracket.crowned === champion || bracket.prizes.some(isUnderWay)) return;
  bracket.crowned = champion;
  bracket.cardsOwed.push("champion");
}

/** One at a time, so that there is always room for the players' duels. */
function autoplay(state: Tournament, bracket: Bracket, record: DuelRecord, context: Context): void {
  const matches = matchesOf(bracket, record);
  if (matches.some(({ match, duel }) => match.pace === "atOnce" && duel && isLive(duel))) return;
  for (const status of matches) {
    const wasCalledOff = status.duel?.result?.winner === null;
    if (wasCalledOff || !isReady(bracket, status) || !isBetweenNpcs(status, context.world)) continue;
    if (!startMatch(state, bracket, status, true, record, context)) return;
  }
}

export function advanceBracket(state: Tournament, record: DuelRecord, context: Context, world: TournamentWorld): void {
  const { bracket } = state;
  if (!bracket) return;
  const unpaid = bracket.fees.find(({ stage }) => stage === "due");
  if (unpaid?.failure && !bracket.cancelled) cancel(bracket, unpaid.failure);
  if (!bracket.cancelled && bracket.fees.every(isMade)) {
    while (matchesOf(bracket, record).some((status) => follow(bracket, status, world)));
    crown(bracket);
    if (bracket.autoplay) autoplay(state, bracket, record, context);
  }
  if (!bracket.cancelled) return;
  bracket.fees = towards(bracket.fees, []);
  bracket.prizes = towards(bracket.prizes, []);
  for (const { duel } of matchesOf(bracket, record)) {
    if (duel && isLive(duel)) callOff(duel, { key: "tournament.cancelled" });
  }
}

export function checkReopening(
  bracket: Bracket,
  duel: Duel,
  record: DuelRecord,
  world: TournamentWorld,
): Refusal | null {
  const status = matchesOf(bracket, record).find((each) => each.duel?.id === duel.id);
  if (!status) return null;
  if (bracket.cancelled) return refuse("tournament.refusal.noLongerCounts");
  const hasBegun = laterMatches(bracket.entrants.length, status.index).some((later) => bracket.matches[later]?.tries);
  return hasBegun ? refuse("tournament.refusal.laterBegun") : checkStillHeld(bracket.prizes, world);
}
