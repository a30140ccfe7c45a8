import { controls, owns } from "../../../engine/authority.ts";
import type { User } from "../../../engine/ports.ts";
import { bothLocked, isLive, type Duel, type DuelRecord } from "../../../engine/record.ts";
import { other, SEATS, type Seat } from "../../../engine/seats.ts";
import { digest } from "../../../engine/secrets.ts";
import { findCreature } from "../../../engine/start.ts";
import { gmOnly, isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import { oweCard } from "../../../engine/transitions.ts";
import { isTrial } from "../../../engine/trial.ts";
import { isUnderWay, towards, type Amount, type Owed } from "./payments.ts";
import { checkCoin, checkPurse, checkStillHeld } from "./purses.ts";
import type { Bet, BetAction, Book, Tournament } from "./state.ts";
import type { TournamentWorld } from "./world.ts";

const LONGEST_ODDS = 10;
/** A forecast of one half must not pay a coin less for coming out a hair above it. */
const ROUNDING = 1e-6;
const TOLD_LENGTH = 8;

export const bookOf = ({ books }: Tournament, { id }: { id: string }): Book | undefined =>
  books.find(({ duel }) => duel === id);

/** What one coin staked on a seat wins. A draw refunds the stake, so only the two ways to win count. */
function oddsOn(seat: Seat, { chances }: Pick<Book, "chances">): number {
  if (!chances || chances.a === chances.b) return 1;
  return Math.min(LONGEST_ODDS, chances[other(seat)] / chances[seat]);
}

export const winningsOf = ({ on, stake }: Pick<Bet, "on" | "stake">, book: Pick<Book, "chances">): number =>
  Math.floor(stake.amount * oddsOn(on, book) + ROUNDING);

export type Fate = "standing" | "won" | "lost" | "refunded";

/** Only a bout decides a bet. A yield, a draw and a cancellation refund it. */
export function fateOf({ on }: Bet, duel: Duel | undefined): Fate {
  if (duel && !duel.result) return "standing";
  const winner = duel?.result?.during === "playing" && SEATS.find((seat) => seat === duel.result?.winner);
  return winner ? (winner === on ? "won" : "lost") : "refunded";
}

/** The forecast is for a match that has not begun. */
export const hasNotBegun = (duel: Duel): boolean =>
  isLive(duel) && duel.phase !== "inviting" && !duel.latest && duel.history.length === 0 && !bothLocked(duel);

export const takesBets = (duel: Duel, world: TournamentWorld): boolean =>
  world.allowsBets() && duel.kind === world.kind && !duel.practice && !isTrial(duel);

export const checkLimit = (limit: Amount, world: TournamentWorld): Refusal | null =>
  world.allowsBets() ? checkCoin(limit, world) : refuse("bets.refusal.notAllowed");

export const isOwnMatch = (user: User, { seats }: Duel, world: TournamentWorld): boolean =>
  !user.isGM &&
  SEATS.some((seat) => controls(user, seats[seat].controller) || owns(user, world.creature(seats[seat].creature)));

function isOverLimit(stake: Amount, limit: Amount, world: TournamentWorld): boolean {
  if (stake.coin === limit.coin) return stake.amount > limit.amount;
  const worth = ({ amount, coin }: Amount): number => amount * (world.worthOf(coin) ?? 0);
  return worth(stake) === 0 || worth(stake) > worth(limit);
}

function place(
  book: Book | undefined,
  duel: Duel,
  { who, on, stake }: Extract<BetAction, { type: "bet" }>,
  sender: User,
  world: TournamentWorld,
): Refusal | null {
  if (!book?.isOpen || !book.limit || !isLive(duel)) return refuse("bets.refusal.closed");
  const bettor = findCreature(world, who);
  if (isRefusal(bettor)) return bettor;
  const { actor } = bettor;
  if (!owns(sender, bettor)) return refuse("refusal.notYours");
  if (isOwnMatch(sender, duel, world) || SEATS.some((seat) => duel.seats[seat].actor === actor)) {
    return refuse("bets.refusal.ownMatch");
  }
  if (book.bets.some((bet) => bet.actor === actor || bet.user === sender.id)) return refuse("bets.refusal.again");
  const refusal =
    checkCoin(stake, world) ??
    (isOverLimit(stake, book.limit, world) ? refuse("bets.refusal.overLimit", { data: book.limit }) : null) ??
    checkPurse({ actor, who }, stake, "bets.refusal.short", world);
  if (!refusal) book.bets.push({ user: sender.id, who, actor, on, stake, payments: [] });
  return refusal;
}

export function actInBets(
  state: Tournament,
  action: BetAction,
  sender: User,
  record: DuelRecord,
  world: TournamentWorld,
): Refusal | null {
  const duel = record.duels.find(({ id }) => id === action.duel);
  if (!duel) return refuse("refusal.stale");
  const book = bookOf(state, duel);
  if (action.type === "bet") return place(book, duel, action, sender, world);
  if (!sender.isGM) return gmOnly();
  if (action.type === "openBets") {
    const refusal = checkLimit(action.limit, world);
    if (refusal) return refusal;
    if (!takesBets(duel, world)) return refuse("bets.refusal.notThisDuel");
    if (!hasNotBegun(duel)) return refuse("bets.refusal.begun");
  }
  const terms = action.type === "openBets" ? { isOpen: true, limit: action.limit } : { isOpen: false, limit: null };
  if (book) Object.assign(book, terms);
  else state.books.push({ duel: duel.id, ...terms, bets: [] });
  return null;
}

function owedOn(bet: Bet, book: Book, duel: Duel | undefined): Owed[] {
  const { actor, who, stake } = bet;
  const owed = (name: string, by: number): Owed => ({ id: `${actor}/${name}`, actor, who, coin: stake.coin, by });
  const fate = fateOf(bet, duel);
  if (fate === "refunded") return [];
  const taken = owed("stake", -stake.amount);
  const isTaken = bet.payments.some(({ id, stage }) => id === taken.id && stage !== "due");
  return fate === "won" && isTaken ? [taken, owed("won", stake.amount + winningsOf(bet, book))] : [taken];
}

/** The card is rewritten once the coins have moved, so that it says what really happened. */
function tell(book: Book, duel: Duel): void {
  const story =
    book.isOpen || book.bets.length > 0
      ? digest(JSON.stringify([book.isOpen, book.bets])).slice(0, TOLD_LENGTH)
      : undefined;
  if (story === book.told || book.bets.some(({ payments }) => payments.some(isUnderWay))) return;
  book.told = story;
  oweCard(duel);
}

export async function advanceBook(book: Book, record: DuelRecord, world: TournamentWorld): Promise<void> {
  const duel = record.duels.find(({ id }) => id === book.duel);
  if (duel) book.isDecided = !isLive(duel);
  else if (book.isDecided) return;
  if (!duel || !isLive(duel)) book.isOpen = false;
  // The odds stand once someone has taken them.
  if (!book.isOpen && book.bets.length === 0) delete book.chances;
  else if (duel && book.chances === undefined) book.chances = await world.shownChances(duel);
  book.bets = book.bets.filter((bet) => {
    const unpaid = bet.payments.find(({ by, stage }) => by < 0 && stage === "due")?.failure;
    if (unpaid) book.notice = unpaid;
    else bet.payments = towards(bet.payments, owedOn(bet, book, duel));
    return !unpaid;
  });
  if (duel) tell(book, duel);
}

/** Reopening a match takes its winnings back, and its refunded stakes again. */
export function checkBetsReopening(book: Book, duel: Duel, world: TournamentWorld): Refusal | null {
  const refusals = book.bets.map((bet) =>
    fateOf(bet, duel) === "refunded" && bet.payments.length === 0
      ? checkPurse(bet, bet.stake, "tournament.refusal.spent", world)
      : checkStillHeld(bet.payments, world),
  );
  return refusals.find(isRefusal) ?? null;
}
