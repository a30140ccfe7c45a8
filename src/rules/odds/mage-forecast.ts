import { DAMAGE_DIE, tollMatters, winnerAfterTolls } from "../mage/basics.ts";
import { sum } from "../numbers.ts";
import { bySeat, higherOf, type BySeat, type Seat, type Winner } from "../seats.ts";
import type { Forecast, Work } from "./forecast.ts";
import { exchangeGame } from "./mage-game.ts";
import { diceAgainst, modelMage, type MageMatchup, type MageModel, type Move } from "./mage-model.ts";
import { drawFrom, EVEN_STANCES, minimax, seeded, type Random } from "./mix.ts";
import type { Style } from "./styles.ts";

/** Enough that 1.5 points are more than four standard errors. */
const DUELS = 20_000;
const DUELS_BETWEEN_PAUSES = 250;
export const MAX_EXCHANGES = 200;

/** One duelist through many duels. The exchange's dice are drawn from their known chances, which is far quicker. */
function fighterOf(model: MageModel, seat: Seat, style: Style | null, random: Random) {
  const { hp, sorceryPoints, damageFactor } = model.casters[seat];
  const moves = model.moves[seat];
  const slots = moves.filter(({ index }) => index % 3 === 0).map(({ slot }) => slot);
  const left = slots.map(() => 0);
  const opening = style && style !== "random" && minimax(exchangeGame(model, model.casters, seat).payoffs).mix;
  const stances = opening ? [0, 1, 2].map((at) => sum(opening.filter((_, index) => index % 3 === at))) : EVEN_STANCES;
  const self = { hp, points: 0, reset, choose, spend, pay, suffer };
  let highest = 0;

  function reset(): void {
    self.hp = hp;
    self.points = sorceryPoints ?? 0;
    highest = 0;
    slots.forEach((slot, place) => (left[place] = slot.left));
  }
  function choose(): Move {
    while (highest < slots.length - 1 && !left[highest]) highest++;
    let place = highest;
    if (style === "random" && left[highest]) {
      do place = Math.floor(random() * slots.length);
      while (!left[place]);
    }
    const move = moves[place * 3 + drawFrom(stances, random)];
    if (!move) throw new Error("Slot 0 is always on offer.");
    return move;
  }
  const take = (place: number): void => void (left[place] = (left[place] ?? 0) - 1);
  /** Returns whether the toll is owed. */
  function spend({ index, slot, refund, toll }: Move): boolean {
    if (slot.level === 0) return false;
    if (random() >= refund) take(Math.floor(index / 3));
    return random() < toll;
  }
  function pay({ slot: { level } }: Move): boolean {
    const place = slots.findIndex((slot, each) => slot.level === level && left[each]);
    if (self.points >= level) self.points -= level;
    else if (place >= 0) take(place);
    else return false;
    return true;
  }
  function suffer(dice: number): void {
    let damage = dice;
    while (dice-- > 0) damage += Math.floor(random() * DAMAGE_DIE);
    self.hp -= Math.floor(damage * damageFactor);
  }
  return self;
}

/**
 * Plays many duels. A person (null) spends the highest slot and picks stances at random; Cunning and Adaptive
 * spend the highest slot and keep the mix of stances that they open with.
 */
export function* forecastMage(matchup: MageMatchup, styles: BySeat<Style | null>): Work<Forecast> {
  const random = seeded(1);
  const model = modelMage(matchup);
  const { a, b } = bySeat((seat) => fighterOf(model, seat, styles[seat], random));

  function playExchange(): void {
    const moves = { a: a.choose(), b: b.choose() };
    const chances = model.check(moves.a, moves.b);
    const luck = random();
    let winner: Winner = luck < chances.a ? "a" : luck < chances.a + chances.b ? "b" : "tie";
    const owes = { a: a.spend(moves.a), b: b.spend(moves.b) };
    if (owes.a || owes.b) {
      winner = winnerAfterTolls(winner, {
        a: tollMatters("a", winner, owes) && !a.pay(moves.a),
        b: tollMatters("b", winner, owes) && !b.pay(moves.b),
      });
    }
    a.suffer(diceAgainst("a", winner, moves, model.attackDice));
    b.suffer(diceAgainst("b", winner, moves, model.attackDice));
  }

  const forecast: Forecast = { a: 0, b: 0, tie: 0, length: 0, endings: [] };
  for (let duel = 0; duel < DUELS; duel++) {
    if (duel % DUELS_BETWEEN_PAUSES === 0) yield;
    a.reset();
    b.reset();
    let round = 0;
    for (; a.hp > 0 && b.hp > 0 && round < MAX_EXCHANGES; round++) playExchange();
    forecast.length += round / DUELS;
    if (a.hp > 0 && b.hp > 0) continue;
    while (forecast.endings.length < round) forecast.endings.push({ a: 0, b: 0, tie: 0 });
    const winner = higherOf(Number(a.hp > 0), Number(b.hp > 0));
    for (const tally of [forecast, forecast.endings[round - 1]]) if (tally) tally[winner] += 1 / DUELS;
  }
  return forecast;
}
