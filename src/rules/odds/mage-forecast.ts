import { tollMatters, winnerAfterTolls } from "../mage/basics.ts";
import { sum } from "../numbers.ts";
import { bySeat, higherOf, type BySeat, type Seat, type Winner } from "../seats.ts";
import type { Chances } from "./check.ts";
import { fighter } from "./fighter.ts";
import type { Forecast, Work } from "./forecast.ts";
import { exchangeGame } from "./mage-game.ts";
import { diceAgainst, modelMage, type MageMatchup } from "./mage-model.ts";
import { drawFrom, minimax, seeded, type Mix } from "./mix.ts";
import type { Style } from "./styles.ts";

/** Enough that 1.5 points are more than four standard errors. */
const DUELS = 20_000;
const EXCHANGES_BETWEEN_PAUSES = 2000;
const MAX_EXCHANGES = 200;
/** Bands of hit points, which are narrower near 0, where each point counts for more. */
const BANDS = 9;

/**
 * Plays many duels, drawing each check, refund and toll from its exact chance. A person (null) spends the highest
 * slot and picks stances at random. Adaptive finds no habit in that, and so plays as Cunning.
 */
export function* forecastMage(matchup: MageMatchup, styles: BySeat<Style | null>): Work<Forecast> {
  const random = seeded(1);
  const model = modelMage(matchup);
  const fighters = bySeat((seat) => fighter(model, seat, styles[seat], random));
  const { a, b } = fighters;
  const plans = bySeat((): Mix[] => []);
  const band = (seat: Seat): number => Math.round(BANDS * Math.sqrt(fighters[seat].hp / model.casters[seat].hp)) || 1;
  let sincePause = 0;

  function plan(seat: Seat): Mix {
    sincePause += EXCHANGES_BETWEEN_PAUSES / 10;
    const middles = bySeat((each) => ({
      ...fighters[each],
      hp: Math.round(model.casters[each].hp * (band(each) / BANDS) ** 2) || 1,
    }));
    return minimax(exchangeGame(model, middles, seat).payoffs).mix;
  }

  /** Cunning's game is solved once for each pair of bands and each highest slot of its own. */
  function choice(seat: Seat): number {
    const key = ((fighters[seat].pools[0]?.level ?? 0) * BANDS + band("a")) * BANDS + band("b");
    return drawFrom((plans[seat][key] ??= plan(seat)), random);
  }

  function playExchange(): void {
    const moves = { a: a.move(choice), b: b.move(choice) };
    const chances = model.check(moves.a, moves.b);
    const luck = random();
    let winner: Winner = luck < chances.a ? "a" : luck < chances.a + chances.b ? "b" : "tie";
    const owes = { a: a.spend(moves.a), b: b.spend(moves.b) };
    if (owes.a || owes.b) {
      winner = winnerAfterTolls(
        winner,
        bySeat((seat) => tollMatters(seat, winner, owes) && !fighters[seat].pay(moves[seat])),
      );
    }
    a.suffer(diceAgainst("a", winner, moves, model.attackDice));
    b.suffer(diceAgainst("b", winner, moves, model.attackDice));
  }

  const endings: Chances[] = [];
  let rounds = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    a.reset();
    b.reset();
    let round = 0;
    while (a.hp > 0 && b.hp > 0 && round < MAX_EXCHANGES && model.attackDice + a.pools.length + b.pools.length) {
      playExchange();
      round++;
    }
    rounds += round;
    if ((sincePause += round) > EXCHANGES_BETWEEN_PAUSES) {
      sincePause = 0;
      yield;
    }
    if (a.hp > 0 && b.hp > 0) continue;
    while (endings.length < round) endings.push({ a: 0, b: 0, tie: 0 });
    const ending = endings[round - 1];
    if (ending) ending[higherOf(Number(a.hp > 0), Number(b.hp > 0))] += 1 / DUELS;
  }
  const chanceOf = (winner: Winner): number => sum(endings.map((ending) => ending[winner]));
  return { ...bySeat(chanceOf), tie: chanceOf("tie"), length: rounds / DUELS, endings };
}
