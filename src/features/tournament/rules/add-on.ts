import type { AddOn } from "../../../engine/add-ons.ts";
import { isSpent } from "../../../engine/keeping.ts";
import type { DriverPorts } from "../../../engine/ports.ts";
import { isLive, type Duel, type DuelRecord } from "../../../engine/record.ts";
import { gmOnly, refuse, type Text } from "../../../engine/text.ts";
import { actInBets, advanceBook, bookOf, checkBetsReopening, hasNotBegun, takesBets } from "./bets.ts";
import { actInBracket, openBracket } from "./bracket-actions.ts";
import { advanceBracket, checkReopening } from "./matches.ts";
import { isMade, isUnderWay, pay, unstick, type Payment } from "./payments.ts";
import { duelIdsOf, isRunning, matchOf, playsItself } from "./progress.ts";
import { TOURNAMENT, type Book, type Bracket, type Tournament, type TournamentAction } from "./state.ts";
import type { TournamentWorld } from "./world.ts";

/** Posts one of a bracket's cards, or brings it up to date. */
export type PostCard = (bracket: Bracket, card: Bracket["cardsOwed"][number]) => Promise<void>;

export const paymentsOf = (of: Bracket | Book): Payment[] =>
  "bets" in of ? of.bets.flatMap(({ payments }) => payments) : [...of.fees, ...of.prizes];

const accountOf = (of: Bracket | Book): string => ("bets" in of ? `${of.duel}/bets` : `${of.id}/bracket`);

const accountsOf = ({ bracket, books }: Tournament): (Bracket | Book)[] => (bracket ? [bracket, ...books] : books);

/** Each list of payments of an account, with the way to replace it. */
function listsOf(of: Bracket | Book): [Payment[], (payments: Payment[]) => void][] {
  if ("bets" in of) return of.bets.map((bet) => [bet.payments, (payments) => (bet.payments = payments)]);
  return (["fees", "prizes"] as const).map((list) => [of[list], (payments) => (of[list] = payments)]);
}

const isSettled = (book: Book): boolean => paymentsOf(book).every(isMade);

/** Outside a bracket, two automatic duelists would be done before anyone could bet. */
export const awaitsBetting = (state: Tournament, duel: Duel, world: TournamentWorld): boolean =>
  playsItself(duel) &&
  takesBets(duel, world) &&
  hasNotBegun(duel) &&
  !bookOf(state, duel) &&
  !matchOf(state.bracket, duel);

export function holdOf(state: Tournament, duel: Duel, world: TournamentWorld): Text | null {
  if (bookOf(state, duel)?.isOpen) return { key: "bets.hold" };
  if (awaitsBetting(state, duel, world)) return { key: "bets.mayOpen" };
  const match = playsItself(duel) && matchOf(state.bracket, duel);
  return match && match.pace !== "atOnce" && match.pace !== duel.attempt ? { key: "tournament.hold" } : null;
}

function forgetSettled(state: Tournament, record: DuelRecord): void {
  const unsettled = state.books.filter((book) => !isSettled(book)).map(({ duel }) => duel);
  const goes = (duel: Duel): boolean =>
    state.retired.includes(duel.id) && isSpent(duel) && !unsettled.includes(duel.id);
  record.duels = record.duels.filter((duel) => !goes(duel));
  const isStored = (id: string): boolean => record.duels.some((duel) => duel.id === id);
  state.retired = state.retired.filter(isStored);
  state.books = state.books.filter((book) => isStored(book.duel) || !isSettled(book));
}

async function perform(state: Tournament, ports: DriverPorts, postCard: PostCard): Promise<void> {
  for (const account of accountsOf(state)) {
    for (const [payments, replace] of listsOf(account)) replace(await pay(payments, accountOf(account), ports));
  }
  const { bracket } = state;
  if (!bracket) return;
  for (const card of bracket.cardsOwed) await postCard(bracket, card);
  bracket.cardsOwed = [];
}

/** The bracket and the bets. They are one add-on, so that a match and its betting can open in one step. */
export const tournamentAddOn = (world: TournamentWorld, postCard: PostCard): AddOn<Tournament, TournamentAction> => ({
  ...TOURNAMENT,
  act(state, action, sender, record, context) {
    if ("bracket" in action) return actInBracket(state, action, sender, record, context, world);
    if (action.type !== "open" && action.type !== "unstick") return actInBets(state, action, sender, record, world);
    if (!sender.isGM) return gmOnly();
    if (action.type === "open") return openBracket(state, action, context, world);
    const account = action.duel ? bookOf(state, { id: action.duel }) : state.bracket;
    for (const [payments, replace] of account ? listsOf(account) : []) replace(unstick(payments, action.byHand));
    return null;
  },
  async advance(state, record, ports) {
    // Such a duel is open again for a moment only, and its place and its bets stand.
    if (record.duels.some((duel) => isLive(duel) && duel.latest?.keepsWinner)) return;
    advanceBracket(state, record, ports, world);
    for (const book of state.books) await advanceBook(book, record, world);
    forgetSettled(state, record);
  },
  chores: {
    areDue: (state) =>
      Boolean(state.bracket?.cardsOwed.length) || accountsOf(state).flatMap(paymentsOf).some(isUnderWay),
    perform: (state, ports) => perform(state, ports, postCard),
    plays: (state) =>
      accountsOf(state).flatMap((account) => (paymentsOf(account).length > 0 ? accountOf(account) : [])),
  },
  isBusy: ({ bracket }) => bracket !== null && isRunning(bracket),
  keeps: ({ bracket, books, retired }) => [
    ...(bracket ? duelIdsOf(bracket) : []),
    ...retired,
    ...books.filter((book) => !isSettled(book)).map(({ duel }) => duel),
  ],
  holds: (state, duel) => holdOf(state, duel, world),
  hurries: ({ bracket }, duel) => playsItself(duel) && matchOf(bracket, duel)?.pace === "atOnce",
  checkRevival(state, duel, record) {
    if (state.retired.includes(duel.id)) return refuse("tournament.refusal.noLongerCounts");
    const book = bookOf(state, duel);
    const refusal = state.bracket && checkReopening(state.bracket, duel, record, world);
    return refusal ?? (book ? checkBetsReopening(book, duel, world) : null);
  },
});
