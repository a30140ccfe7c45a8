import { contestedCheck, type Check } from "../../../engine/checks/contest.ts";
import { gmBonus, type Attempt } from "../../../engine/reckoning.ts";
import { rulableDamage, rulableWinner } from "../../../engine/rulable.ts";
import { roll, rollDice, show, type Rolled, type Script } from "../../../engine/script.ts";
import { bySeat, higherOf, other, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import { subjectOf } from "../../../engine/text.ts";
import { slotBonus, slotDiceAgainst, stanceWins, winnerAfterTolls } from "./basics.ts";
import { settleCosts, type Cost } from "./costs.ts";
import { keepDraws, rollDraws, type Draw } from "./draws.ts";
import { damageOf } from "./house.ts";
import type { Exchange } from "./snapshot.ts";

/** The damage that one duelist takes, before resistances. */
export interface Harm {
  slot: Rolled;
  attack: Rolled;
  total: number;
}

/** An exchange while its picks and tolls may still be open. */
export interface ExchangeSoFar {
  checks: BySeat<Check>;
  draws: Draw[];
  winner: Winner;
}

export interface ExchangeOutcome extends ExchangeSoFar {
  costs: BySeat<Cost>;
  harm: BySeat<Harm>;
}

function checkOf({ duelists }: Exchange, seat: Seat): Omit<Attempt, "key"> {
  const { creature: who, ability, handicap, slot, stance } = duelists[seat];
  const advantage = stanceWins(stance, duelists[other(seat)].stance);
  return {
    test: { who, type: "arcana", ability, bonus: slotBonus(slot.level) + handicap, advantage },
    bonuses: [gmBonus(handicap), { label: { key: "mage.slotTerm" }, value: slotBonus(slot.level) }],
  };
}

function* rollHarm(exchange: Exchange, seat: Seat, winner: Winner): Script<Harm> {
  const { duelists } = exchange;
  const damage = damageOf(exchange);
  const source = slotDiceAgainst(seat, winner);
  const slot = yield* rollDice(`${source}/slot`, source ? duelists[source].slot.level : 0, damage.slotDie);
  const isAttacked = damage.attack !== "" && duelists[other(seat)].stance === "attack";
  const rolled = isAttacked ? yield* roll(`${other(seat)}/attack`, damage.attack) : { total: 0, dice: [] };
  const attack = { ...rolled, total: Math.max(0, rolled.total) };
  const total = yield* rulableDamage(`damage/${seat}`, subjectOf(duelists, seat), slot.total + attack.total);
  return { slot, attack, total };
}

/** One exchange between the duelists, from the revealed choices to the damage that they take. */
export function* playExchange(exchange: Exchange): Script<ExchangeOutcome, ExchangeSoFar> {
  const creatures = bySeat((seat) => exchange.duelists[seat].creature);
  const checks = yield* contestedCheck(bySeat((seat) => checkOf(exchange, seat)));
  const rolled = [...(yield* rollDraws(exchange, "a")), ...(yield* rollDraws(exchange, "b"))];

  const ahead = higherOf(checks.a.total, checks.b.total);
  yield* show({ checks, draws: rolled, winner: ahead });
  const draws = yield* keepDraws(exchange, rolled);
  yield* show({ checks, draws, winner: ahead });
  const costs = yield* settleCosts(exchange, draws, ahead);

  const forfeits = bySeat((seat) => costs[seat].toll === "forfeit");
  const winner = yield* rulableWinner(creatures, winnerAfterTolls(ahead, forfeits));
  const harm = { a: yield* rollHarm(exchange, "a", winner), b: yield* rollHarm(exchange, "b", winner) };
  return { checks, draws, winner, costs, harm };
}
