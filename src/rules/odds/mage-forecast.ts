import { DAMAGE_DIE, tollMatters, winnerAfterTolls } from "../mage/basics.ts";
import { sum } from "../numbers.ts";
import { bySeat, higherOf, WINNERS, type BySeat, type Seat, type Winner } from "../seats.ts";
import type { Chances } from "./check.ts";
import type { Forecast, Work } from "./forecast.ts";
import { exchangeGame } from "./mage-game.ts";
import { diceAgainst, modelMage, type MageMatchup, type MageModel, type Move, type Standing } from "./mage-model.ts";
import { drawFrom, minimax, seeded, type Mix, type Random } from "./mix.ts";
import type { Style } from "./styles.ts";

/** Enough that 1.5 points are more than four standard errors. */
const DUELS = 20_000;
const EXCHANGES_BETWEEN_PAUSES = 2000;
const MAX_EXCHANGES = 200;
/** Cunning's game is solved once for each pair of these bands of hit points. */
const BANDS = 8;

/** One duelist through duel after duel. */
class Fighter implements Standing {
  hp = 0;
  sorceryPoints = 0;
  /** From the highest level down to slot 0, as the moves are. */
  readonly pools;
  /** The places of the pools on offer, with the highest level last, where it is cheapest to drop. */
  offered: number[] = [];
  readonly filled;
  readonly plans: Mix[] = [];
  readonly caster;
  readonly moves;

  constructor(
    model: MageModel,
    seat: Seat,
    readonly random: Random,
  ) {
    this.caster = model.casters[seat];
    this.moves = model.moves[seat];
    this.pools = this.moves.filter(({ index }) => index % 3 === 0).map(({ slot }) => ({ ...slot }));
    this.filled = [...this.pools.keys()].slice(0, -1).toReversed();
  }

  reset(): void {
    this.hp = this.caster.hp;
    this.sorceryPoints = this.caster.sorceryPoints ?? 0;
    this.offered = this.filled.slice();
    this.pools.forEach((pool, place) => (pool.left = this.moves[place * 3]?.slot.left ?? 0));
  }

  band(): number {
    return Math.ceil((BANDS * this.hp) / this.caster.hp);
  }

  /** The move at this place among those on offer. */
  move(choice: number): Move {
    const { offered, pools } = this;
    const place = offered.length
      ? (offered[Math.max(0, offered.length - 1 - ((choice / 3) | 0))] ?? 0)
      : pools.length - 1;
    const move = this.moves[place * 3 + (choice % 3)];
    if (!move) throw new Error("Slot 0 is always on offer.");
    return move;
  }

  take(place: number): boolean {
    const pool = this.pools[place];
    if (pool && --pool.left === 0) {
      if (this.offered.at(-1) === place) this.offered.pop();
      else this.offered = this.offered.filter((each) => each !== place);
    }
    return pool !== undefined;
  }

  /** Returns whether the toll is owed. */
  spend({ index, slot, refund, toll }: Move): boolean {
    if (slot.level === 0) return false;
    if (this.random() >= refund) this.take(Math.floor(index / 3));
    return this.random() < toll;
  }

  pay({ slot: { level } }: Move): boolean {
    if (this.sorceryPoints < level) return this.take(this.pools.findIndex((pool) => pool.level === level && pool.left));
    this.sorceryPoints -= level;
    return true;
  }

  suffer(dice = 0): void {
    let damage = dice;
    // One random number has digits enough for eight dice.
    for (let die = 0, luck = 0; die < dice; die++) {
      luck = (die % 8 ? luck : this.random()) * DAMAGE_DIE;
      damage += luck | 0;
      luck -= luck | 0;
    }
    this.hp -= Math.floor(damage * this.caster.damageFactor);
  }
}

/**
 * Plays many duels, drawing each check, refund and toll from its exact chance. A person (null) spends the highest
 * slot and picks stances at random. Adaptive finds no habit in that, and so plays as Cunning.
 */
export function* forecastMage(matchup: MageMatchup, styles: BySeat<Style | null>): Work<Forecast> {
  const random = seeded(1);
  const model = modelMage(matchup);
  const { a, b } = bySeat((seat) => new Fighter(model, seat, random));
  const pairs = a.moves.map((first) =>
    b.moves.map((second) =>
      (["a", "b"] as const).map((seat) =>
        WINNERS.map((winner) => diceAgainst(seat, winner, { a: first, b: second }, model.attackDice)),
      ),
    ),
  );
  let sincePause = 0;

  function plan(seat: Seat): Mix {
    sincePause = Infinity;
    return minimax(exchangeGame(model, { a, b }, seat).payoffs).mix;
  }

  function choose(self: Fighter, seat: Seat, style: Style | null): Move {
    if (style === null) return self.move(Math.floor(random() * 3));
    if (style === "random") return self.move(Math.floor(random() * 3 * (self.offered.length || 1)));
    return self.move(drawFrom((self.plans[a.band() * BANDS + b.band()] ??= plan(seat)), random));
  }

  /** Returns whether anything is left that could hurt. */
  function playExchange(): boolean {
    const first = choose(a, "a", styles.a);
    const second = choose(b, "b", styles.b);
    const chances = model.check(first, second);
    const luck = random();
    let winner: Winner = luck < chances.a ? "a" : luck < chances.a + chances.b ? "b" : "tie";
    const aOwes = a.spend(first);
    const bOwes = b.spend(second);
    if (aOwes || bOwes) {
      const owes = { a: aOwes, b: bOwes };
      winner = winnerAfterTolls(winner, {
        a: tollMatters("a", winner, owes) && !a.pay(first),
        b: tollMatters("b", winner, owes) && !b.pay(second),
      });
    }
    const dice = pairs[first.index]?.[second.index];
    const ending = winner === "a" ? 0 : winner === "b" ? 1 : 2;
    a.suffer(dice?.[0]?.[ending]);
    b.suffer(dice?.[1]?.[ending]);
    return model.attackDice + a.offered.length + b.offered.length > 0;
  }

  const endings: Chances[] = [];
  let rounds = 0;
  for (let duel = 0; duel < DUELS; duel++) {
    a.reset();
    b.reset();
    let round = 0;
    for (let armed = true; armed && a.hp > 0 && b.hp > 0 && round < MAX_EXCHANGES; round++) armed = playExchange();
    rounds += round;
    if ((sincePause += round) > EXCHANGES_BETWEEN_PAUSES) {
      sincePause = 0;
      yield;
    }
    if (a.hp > 0 && b.hp > 0) continue;
    while (endings.length < round) endings.push({ a: 0, b: 0, tie: 0 });
    const winner = higherOf(Number(a.hp > 0), Number(b.hp > 0));
    const ending = endings[round - 1];
    if (ending) ending[winner]++;
  }
  const shares = endings.map((ending) => ({ a: ending.a / DUELS, b: ending.b / DUELS, tie: ending.tie / DUELS }));
  const chanceOf = (winner: Winner): number => sum(shares.map((ending) => ending[winner]));
  return { ...bySeat(chanceOf), tie: chanceOf("tie"), length: rounds / DUELS, endings: shares };
}
