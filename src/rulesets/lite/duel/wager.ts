import * as v from "valibot";
import { pilesMoved } from "../rules/coins.ts";
import { coinsOf, PayoutSchema, payWager, type Payout, type PayoutOutcome } from "../rules/wager.ts";
import { STAKE_RANGE } from "../rules/typed-coins.ts";
import { readWhole } from "../../../engine/numbers.ts";
import { bySeat, other, SEATS, type Seat } from "../../../engine/seats.ts";
import { isRefusal, refuse, type Refusal } from "../../../engine/text.ts";
import type { Duel, Stored } from "../../../engine/record.ts";
import { follow } from "../../../engine/replay.ts";
import type { LiteSetup, LiteWorld } from "./types.ts";

export type ProposedDuel = Duel<Stored & { setup: LiteSetup }>;

export const hasWager = ({ duelists, wagerText }: LiteSetup): boolean =>
  Boolean(duelists.a.stake ?? duelists.b.stake ?? wagerText);

function holds(actor: string, { amount, coin }: Payout["stake"], world: LiteWorld): boolean {
  const purse = world.fencer(actor)?.purse;
  return purse !== undefined && pilesMoved(purse, { coin, by: -amount }) !== null;
}

const inAnotherForm = ({ seats }: ProposedDuel, world: LiteWorld): string | undefined =>
  SEATS.map((seat) => seats[seat]).find(({ actor }) => world.fencer(actor)?.transformed)?.creature;

export function checkStake(duel: ProposedDuel, seat: Seat, world: LiteWorld): Refusal | null {
  const { setup, seats } = duel;
  const { stake } = setup.duelists[seat];
  if (!stake) return null;
  const amount = readWhole(stake.amount, "lite.setup.stake", STAKE_RANGE);
  if (isRefusal(amount)) return amount;
  const changed = inAnotherForm(duel, world);
  if (changed) return refuse("lite.refusal.transformed", { who: changed });
  const sheet = world.fencer(seats[seat].actor);
  if (!sheet || !Object.hasOwn(sheet.purse.worth, stake.coin)) {
    return refuse("lite.refusal.noSuchCoin", { data: { coin: stake.coin.slice(0, 24) } });
  }
  return stake.backed && !sheet.npc ? refuse("lite.refusal.backsOnlyNpcs", { who: seats[seat].creature }) : null;
}

export function checkPurse({ setup, seats }: ProposedDuel, seat: Seat, world: LiteWorld): Refusal | null {
  const { stake } = setup.duelists[seat];
  const { actor, creature: who } = seats[seat];
  if (!stake || stake.backed || holds(actor, stake, world)) return null;
  const key = world.fencer(actor)?.npc ? "lite.refusal.shortNpc" : "lite.refusal.short";
  return refuse(key, { who, data: coinsOf(stake) });
}

/** A purse can empty while the invitation waits, so each acceptance counts those of all who have agreed. */
export const checkAgreedPurses = (duel: ProposedDuel, world: LiteWorld): Refusal | null =>
  SEATS.map((seat) => duel.invited.includes(seat) || checkPurse(duel, seat, world)).find(isRefusal) ?? null;

export function payoutOf({ result, setup, seats }: ProposedDuel): Payout | null {
  const winner = SEATS.find((seat) => seat === result?.winner);
  const stake = winner && setup.duelists[other(winner)].stake;
  if (!winner || !stake) return null;
  const duelists = bySeat((seat) => ({ creature: seats[seat].creature, actor: seats[seat].actor }));
  return { type: "payout", winner, stake, duelists };
}

/** Null until the payment has been tried. */
export function payoutOutcome(duel: ProposedDuel): PayoutOutcome | null {
  const payout = payoutOf(duel);
  if (!payout || !duel.finale?.done) return null;
  const { play } = duel.finale;
  const { winner, stake, duelists } = v.parse(PayoutSchema, play.input);
  if (winner === payout.winner) return follow(play, payWager(payout))().report;
  // The payment for an earlier ending could not be taken back.
  return {
    type: "payout",
    unpaid: { key: "lite.failure.spent", who: duelists[winner].creature, data: coinsOf(stake) },
  };
}

/** Reopening a duel takes the winnings back, so they must still be there, and so must the loser. */
export function checkRepayment(duel: ProposedDuel, world: LiteWorld): Refusal | null {
  const payout = payoutOf(duel);
  const outcome = payoutOutcome(duel);
  if (!payout || !outcome || outcome.unpaid) return null;
  const { winner, stake, duelists } = payout;
  if (SEATS.some((seat) => !world.fencer(duelists[seat].actor))) return refuse("refusal.duelistGone");
  const changed = inAnotherForm(duel, world);
  if (changed) return refuse("lite.failure.transformed", { who: changed, data: coinsOf(stake) });
  const { actor, creature: who } = duelists[winner];
  return holds(actor, stake, world) ? null : refuse("lite.refusal.winningsSpent", { who, data: coinsOf(stake) });
}
