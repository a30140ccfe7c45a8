import { sum } from "../../../engine/numbers.ts";
import type { Chances } from "../../../engine/odds/check.ts";
import type { Forecast, Work } from "../../../engine/odds/forecast.ts";
import { drawFrom, minimax, nextRandom, type Mix } from "../../../engine/odds/mix.ts";
import type { AutomaticStyle } from "../../../engine/record.ts";
import { bySeat, higherOf, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import { tollMatters, winnerAfterTolls } from "../rules/basics.ts";
import { countsChecks, damageOf, winnerOnChecks } from "../rules/house.ts";
import { blowAgainst, type Blow } from "./damage.ts";
import { Fighter } from "./fighter.ts";
import { exchangeGame } from "./game.ts";
import { modelMage, withoutSides, type MageMatchup, type MageModel, type Tactic } from "./model.ts";

/** Enough that 1.5 points are more than four standard errors. */
const DUELS = 20_000;
const EXCHANGES_BETWEEN_PAUSES = 2000;
const MAX_EXCHANGES = 200;
/** Bands of hit points, which are narrower near 0, where each point counts for more. */
const BANDS = 9;
/** With spell points, how many more of its highest slot a duelist can buy matters up to this many. */
const PURCHASES = 6;

/** What a pair of tactics comes to: who wins the check, and for each winner the blow that each seat takes. */
interface Meeting {
  chances: Chances;
  blows: Record<Winner, BySeat<Blow>>;
}

function meet(model: MageModel, tactics: BySeat<Tactic>): Meeting {
  const blowsIf = (winner: Winner): BySeat<Blow> => bySeat((seat) => blowAgainst(seat, winner, tactics));
  return {
    chances: model.check(tactics.a, tactics.b),
    blows: { a: blowsIf("a"), b: blowsIf("b"), tie: blowsIf("tie") },
  };
}

const bandOf = (hp: number, full: number): number => Math.round(BANDS * Math.sqrt(hp / full)) || 1;

/**
 * Plays many duels, drawing each check, refund and toll from its exact chance. A person (null) spends the highest
 * slot and picks stances at random. Adaptive finds no habit in that, and so plays as Cunning.
 */
export function* forecastMage(matchup: MageMatchup, styles: BySeat<AutomaticStyle | null>): Work<Forecast> {
  const seed = Int32Array.of(1);
  const random = (): number => nextRandom(seed);
  const model = modelMage(matchup);
  const views = bySeat((seat) => (styles[seat] === "ruthless" ? modelMage(withoutSides(matchup)) : model));
  const fighters = bySeat((seat) => new Fighter(model, seat, styles[seat], seed));
  const { a, b } = fighters;
  const plans = bySeat(() => new Map<number, Mix>());
  const onChecks = countsChecks(model.ending);
  const full = bySeat((seat) => model.casters[seat].hp);
  let sincePause = 0;

  function plan(seat: Seat): Mix {
    sincePause += EXCHANGES_BETWEEN_PAUSES / 10;
    const middles = bySeat((each) => ({
      pools: fighters[each].pools,
      sorceryPoints: fighters[each].sorceryPoints,
      hp: Math.round(full[each] * (bandOf(fighters[each].hp, full[each]) / BANDS) ** 2) || 1,
    }));
    return minimax(exchangeGame(views[seat], middles, seat).payoffs).mix;
  }

  /**
   * Cunning's game is solved once for each pair of bands and each highest slot of its own. On checks it often spends a
   * lower slot first, so there it matters which others are left.
   */
  function choice(seat: Seat): number {
    const highest = fighters[seat].pools[0];
    const slots = (highest?.level ?? 0) + (highest?.points ? 10 * Math.min(highest.left, PURCHASES) : 0);
    const stock = onChecks ? fighters[seat].emptied * 100 + slots : slots;
    const key = (stock * BANDS + bandOf(a.hp, full.a)) * BANDS + bandOf(b.hp, full.b);
    const mix = plans[seat].get(key) ?? plan(seat);
    plans[seat].set(key, mix);
    return drawFrom(mix, random);
  }

  const afterTolls = (winner: Winner, owes: BySeat<boolean>, tactics: BySeat<Tactic>): Winner =>
    winnerAfterTolls(
      winner,
      bySeat((seat) => tollMatters(seat, winner, owes) && !fighters[seat].pay(tactics[seat])),
    );

  // What follows runs about 100,000 times, so it looks nothing up by seat and seldom allocates.
  const { a: aPlans, b: bPlans } = bySeat((seat) => styles[seat] && styles[seat] !== "random");
  const replies = model.tactics.b.length;
  const meetings = Array.from<Meeting | undefined>({ length: model.tactics.a.length * replies });

  function playExchange(): Winner {
    const ofA = a.choose(aPlans ? choice("a") : null);
    const ofB = b.choose(bPlans ? choice("b") : null);
    const { chances, blows } = (meetings[ofA.index * replies + ofB.index] ??= meet(model, { a: ofA, b: ofB }));
    const luck = nextRandom(seed);
    let winner: Winner = luck < chances.a ? "a" : luck < chances.a + chances.b ? "b" : "tie";
    const aOwes = a.spend(ofA);
    const bOwes = b.spend(ofB);
    if (aOwes || bOwes) winner = afterTolls(winner, { a: aOwes, b: bOwes }, { a: ofA, b: ofB });
    const taken = winner === "a" ? blows.a : winner === "b" ? blows.b : blows.tie;
    a.suffer(taken.a);
    b.suffer(taken.b);
    return winner;
  }

  const needsNoSlots = onChecks || damageOf(model).attack !== "";
  const canEnd = (): boolean => needsNoSlots || a.pools.length > 0 || b.pools.length > 0;

  const endings: Chances[] = [];
  let rounds = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    a.reset();
    b.reset();
    let round = 0;
    let victor: Winner | null = null;
    const tally = { a: 0, b: 0, tie: 0, ...model.tally };
    while (!victor && round < MAX_EXCHANGES && canEnd()) {
      const winner = playExchange();
      round++;
      if (a.hp <= 0 || b.hp <= 0) victor = higherOf(Number(a.hp > 0), Number(b.hp > 0));
      else if (onChecks) {
        tally[winner]++;
        victor = winnerOnChecks(model.ending, tally);
      }
    }
    rounds += round;
    sincePause += round;
    if (sincePause > EXCHANGES_BETWEEN_PAUSES) {
      sincePause = 0;
      yield;
    }
    if (!victor) continue;
    while (endings.length < round) endings.push({ a: 0, b: 0, tie: 0 });
    const ending = endings[round - 1];
    if (ending) ending[victor] += 1 / DUELS;
  }
  const chanceOf = (winner: Winner): number => sum(endings.map((ending) => ending[winner]));
  return { ...bySeat(chanceOf), tie: chanceOf("tie"), length: rounds / DUELS, endings };
}
