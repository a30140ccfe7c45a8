import * as v from "valibot";
import type { Duel } from "../../../engine/record.ts";
import { SEATS, SeatSchema, type Seat } from "../../../engine/seats.ts";
import { isRefusal } from "../../../engine/text.ts";
import { hitPointsOf } from "../../../platform/dnd5e/actor.ts";
import { thisUser } from "../../../platform/dnd5e/world.ts";
import { nameOf } from "../../../platform/foundry/creatures.ts";
import { t } from "../../../platform/foundry/module.ts";
import type { AddOnView } from "../../../ui/add-on-view.ts";
import { labelled } from "../../../ui/candidates.ts";
import { seatName } from "../../../ui/outcome.ts";
import { say } from "../../../ui/say.ts";
import { template, type ButtonModel, type SelectOption } from "../../../ui/template.ts";
import { tournamentWorld } from "../dnd5e/world.ts";
import { awaitsBetting, paymentsOf } from "../rules/add-on.ts";
import { bookOf, fateOf, hasNotBegun, isOwnMatch, takesBets, winningsOf } from "../rules/bets.ts";
import type { Bet, Book } from "../rules/state.ts";
import { actionButton, failuresOf, unstickButtons } from "./buttons.ts";
import { coinsText, currentTournament, request } from "./session.ts";
import { readLimit, readSomeCoins, usualLimit } from "./typed.ts";

interface BetsModel {
  id: string;
  isOpen: boolean;
  heading: string;
  line: string;
  warnings: string[];
  /** For a spectator who has yet to bet. */
  slip: { purses: SelectOption[]; hasChoice: boolean; sides: { seat: Seat; label: string; pays: string }[] } | null;
  /** For the GM, until betting opens. */
  limit: { typed: string } | null;
  buttons: ButtonModel[];
}

const drawBets = template<BetsModel>("tournament/bets");

function betSentence(bet: Bet, book: Book, duel: Duel, publicly: boolean): string {
  const { who, on, stake, payments } = bet;
  const fate = payments.some(({ failure }) => failure) ? "unsettled" : fateOf(bet, duel);
  const coins = coinsText([fate === "won" ? { ...stake, amount: winningsOf(bet, book) } : stake]);
  return t(`bets.fate.${fate}`, { name: nameOf(who, publicly), coins, duelist: seatName(duel, on, publicly) });
}

function betsLine(duel: Duel, publicly: boolean): string {
  const book = bookOf(currentTournament(), duel);
  return book?.bets.map((bet) => betSentence(bet, book, duel, publicly)).join(" ") ?? "";
}

/** This player's own character first. */
function ownPurses(): SelectOption[] {
  const owned = game.actors.filter((actor) => actor.isOwner && hitPointsOf(actor) !== null).map(({ uuid }) => uuid);
  const isCharacter = ({ value }: SelectOption): number => Number(value === game.user.character?.uuid);
  return labelled(owned).sort((one, another) => isCharacter(another) - isCharacter(one));
}

function slipOf(book: Book, duel: Duel): BetsModel["slip"] {
  const user = thisUser();
  if (user.isGM || isOwnMatch(user, duel, tournamentWorld) || book.bets.some((bet) => bet.user === user.id))
    return null;
  const purses = ownPurses();
  const sides = SEATS.map((seat) => ({
    seat,
    label: t("bets.on", { name: seatName(duel, seat) }),
    pays: book.chances
      ? t("bets.pays", { odds: winningsOf({ on: seat, stake: { amount: 100, coin: "" } }, book) / 100 })
      : t("bets.evens"),
  }));
  return purses.length > 0 ? { purses, hasChoice: purses.length > 1, sides } : null;
}

function betsModel(duel: Duel): BetsModel | null {
  const state = currentTournament();
  const book = bookOf(state, duel);
  const limit = book?.isOpen ? book.limit : null;
  const waits = awaitsBetting(state, duel, tournamentWorld);
  const mayOpen = game.user.isGM && !limit && takesBets(duel, tournamentWorld) && hasNotBegun(duel);
  if (!limit && !mayOpen && !waits && !book?.bets.length) return null;
  const payments = book ? paymentsOf(book) : [];
  const close = actionButton(
    { type: "closeBets", duel: duel.id },
    { id: `${duel.id}-close-bets`, label: t(limit ? "bets.close" : "bets.without"), look: "primary" },
  );
  return {
    id: duel.id,
    isOpen: limit !== null,
    heading: limit ? t("bets.open", { coins: coinsText([limit]) }) : waits ? t("bets.mayOpen") : "",
    line: betsLine(duel, false),
    warnings: [...(limit && book?.notice ? [say(book.notice)] : []), ...failuresOf(payments)],
    slip: book && limit ? slipOf(book, duel) : null,
    limit: mayOpen ? { typed: usualLimit() } : null,
    buttons: [...(game.user.isGM && (limit || waits) ? [close] : []), ...unstickButtons(payments, duel.id)],
  };
}

const typedNear = (button: HTMLElement, name: string): string =>
  button.closest(".bets")?.querySelector<HTMLInputElement>(`[name=${name}]`)?.value ?? "";

export const betsView: AddOnView = {
  async panel(duel) {
    const model = betsModel(duel);
    return model ? drawBets(model) : "";
  },
  cardLine(duel) {
    const book = bookOf(currentTournament(), duel);
    const open = book?.isOpen && book.limit ? t("bets.open", { coins: coinsText([book.limit]) }) : "";
    return `${open} ${betsLine(duel, true)}`.trim();
  },
  actions: {
    openBets({ id }, button) {
      const limit = readLimit(typedNear(button, "limit"));
      return request(isRefusal(limit) ? limit : { type: "openBets", duel: id, limit });
    },
    bet(duel, button) {
      const stake = readSomeCoins(
        typedNear(button, "stake"),
        "bets.stake",
        bookOf(currentTournament(), duel)?.limit?.coin,
      );
      const [who, on] = [typedNear(button, "purse"), v.parse(SeatSchema, button.dataset.on)];
      return request(isRefusal(stake) ? stake : { type: "bet", duel: duel.id, who, on, stake });
    },
  },
};
