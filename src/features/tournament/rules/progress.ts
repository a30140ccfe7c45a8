import { sum } from "../../../engine/numbers.ts";
import type { World } from "../../../engine/ports.ts";
import { isLive, type Duel, type DuelRecord } from "../../../engine/record.ts";
import { SEATS, type BySeat } from "../../../engine/seats.ts";
import { drawOf, type Pairing } from "./draw.ts";
import { isMade, type Amount } from "./payments.ts";
import type { Bracket, Entrant, Match } from "./state.ts";

/** A match with what follows from the rest of the bracket. */
export interface MatchStatus extends Pairing {
  index: number;
  match: Match;
  duel: Duel | undefined;
  /** Null until there are two. */
  entrants: BySeat<Entrant> | null;
}

export const duelIdOf = ({ id }: Pick<Bracket, "id">, index: number, tries: number): string =>
  id + `${index}`.padStart(2, "0") + `${tries}`.padStart(4, "0");

export const duelIdsOf = (bracket: Bracket): string[] =>
  bracket.matches.flatMap(({ tries }, index) => (tries > 0 ? duelIdOf(bracket, index, tries) : []));

export const matchOf = (bracket: Bracket | null, duel: { id: string }): Match | undefined =>
  bracket?.matches.find(({ tries }, index) => duelIdOf(bracket, index, tries) === duel.id);

const pairingsOf = ({ entrants, matches }: Bracket): Pairing[] =>
  drawOf(
    entrants.length,
    matches.map(({ decided }) => decided),
  );

export function matchesOf(bracket: Bracket, { duels }: Pick<DuelRecord, "duels">): MatchStatus[] {
  return pairingsOf(bracket).flatMap((pairing, index) => {
    const match = bracket.matches[index];
    if (!match) return [];
    const [a, b] = SEATS.map((seat) => pairing.places[seat]).map(
      (at) => typeof at === "number" && bracket.entrants[at],
    );
    const duel = duels.find(({ id }) => id === duelIdOf(bracket, index, match.tries));
    return { ...pairing, index, match, duel, entrants: a && b ? { a, b } : null };
  });
}

/** "bye" when everyone has withdrawn. */
export const finalWinner = (bracket: Bracket): Pairing["winner"] => pairingsOf(bracket).at(-1)?.winner ?? "open";

export const isRunning = (bracket: Bracket): boolean => !bracket.cancelled && finalWinner(bracket) === "open";

/** Whether it can be played now: for the first time, or again after a draw. */
export const isReady = (bracket: Bracket, { entrants, winner, duel }: MatchStatus): boolean =>
  !bracket.cancelled && bracket.fees.every(isMade) && entrants !== null && winner === "open" && !(duel && isLive(duel));

/** Whether an actor's own name would tell the table more than this one does. */
export function isDisguise(name: string, actor: string, world: World): boolean {
  const own = world.creature(actor);
  return own !== null && own.owners.length === 0 && own.name !== name;
}

/** A linked token's actor plays on when the token is deleted, as it is when the party moves to another scene. */
export function creatureOf({ creature, actor, name }: Entrant, world: World): string | null {
  if (world.creature(creature)?.actor) return creature;
  return world.creature(actor) && !isDisguise(name, actor, world) ? actor : null;
}

export const isNpc = (entrant: Entrant, world: World): boolean =>
  !world.creature(creatureOf(entrant, world) ?? "")?.owners.length;

export const isBetweenNpcs = ({ entrants }: MatchStatus, world: World): boolean =>
  entrants !== null && SEATS.every((seat) => isNpc(entrants[seat], world));

export const playsItself = ({ seats }: Duel): boolean =>
  SEATS.every((seat) => seats[seat].controller.kind === "automatic");

/** The fees and the GM's prize, as one pile for each coin. */
export function prizeOf({ fee, prize, entrants }: Pick<Bracket, "fee" | "prize"> & { entrants: unknown[] }): Amount[] {
  const piles = [fee && { ...fee, amount: fee.amount * entrants.length }, prize].flatMap((pile) => pile ?? []);
  return [...new Set(piles.map(({ coin }) => coin))].map((coin) => ({
    amount: sum(piles.filter((pile) => pile.coin === coin).map(({ amount }) => amount)),
    coin,
  }));
}
