import { nextRandom, type Seed } from "../../../engine/odds/mix.ts";
import type { AutomaticStyle } from "../../../engine/record.ts";
import type { Seat } from "../../../engine/seats.ts";
import { DAMAGE_DIE, type SlotPool } from "../rules/basics.ts";
import { tacticsOf, type Caster, type MageModel, type Tactic, type Resources } from "./model.ts";

/** A pool, with the place of its first tactic. */
type Stock = SlotPool & { index: number };

/** One duelist through simulated duel after duel. A class, as engines inline shared methods and not fresh closures. */
export class Fighter implements Resources {
  hp = 0;
  sorceryPoints = 0;
  /** The filled ones, from the highest level down. */
  pools: Stock[];

  readonly #caster: Caster;
  readonly #seed: Seed;
  readonly #careless: boolean;
  readonly #tactics: Tactic[];
  readonly #stock: Stock[];
  readonly #filled: Stock[];
  /** The same few sets of pools are left duel after duel, so each is listed once, by a bit for each empty pool. */
  readonly #leftOver = new Map<number, Stock[]>();
  #emptied = 0;

  constructor(model: MageModel, seat: Seat, style: AutomaticStyle | null, seed: Seed) {
    this.#caster = model.casters[seat];
    this.#seed = seed;
    this.#careless = style === "random";
    // A person keeps the result that is better for the duel, whatever the side would like.
    this.#tactics = style ? model.tactics[seat] : tacticsOf({ ...this.#caster, members: 0 }, model.tables);
    this.#stock = this.#tactics
      .filter(({ index }) => index % 3 === 0)
      .map(({ slot: { key, level, left }, index }) => ({ key, level, left, index }));
    this.pools = this.#filled = this.#stock.slice(0, -1);
  }

  #tacticAt(index: number): Tactic {
    const tactic = this.#tactics[index];
    if (!tactic) throw new RangeError();
    return tactic;
  }

  #take(pool: Stock | undefined): boolean {
    if (pool && --pool.left === 0) {
      const known = this.#leftOver.get((this.#emptied |= 1 << (pool.index / 3)));
      this.pools = known ?? this.pools.filter(({ left }) => left);
      if (!known) this.#leftOver.set(this.#emptied, this.pools);
    }
    return pool !== undefined;
  }

  reset(): void {
    this.hp = this.#caster.hp;
    this.sorceryPoints = this.#caster.sorceryPoints ?? 0;
    this.pools = this.#filled;
    this.#emptied = 0;
    for (const pool of this.pools) pool.left = this.#tacticAt(pool.index).slot.left;
  }

  /** `planned` is a place among the tactics on offer. Without one, the choice is left to chance. */
  tactic(planned: number | null): Tactic {
    const { pools } = this;
    const choice = planned ?? (nextRandom(this.#seed) * 3 * ((this.#careless && pools.length) || 1)) | 0;
    const first = pools.length > 0 ? pools[Math.min((choice / 3) | 0, pools.length - 1)]?.index : undefined;
    return this.#tacticAt((first ?? this.#tactics.length - 3) + (choice % 3));
  }

  /** Returns whether the toll is owed. */
  spend({ index, slot }: Tactic): boolean {
    // One of two results kept at random is as good as the single one that Attack gets.
    const { refund, toll } = this.#tacticAt(this.#careless ? index - (index % 3) : index);
    if (slot.level && nextRandom(this.#seed) >= refund) this.#take(this.#stock[(index / 3) | 0]);
    return nextRandom(this.#seed) < toll;
  }

  /** Returns whether the toll is paid. */
  pay({ slot: { level } }: Tactic): boolean {
    const pools = this.pools.filter((pool) => pool.level === level);
    const byPoints = Number(this.sorceryPoints >= level);
    // The ways to pay are points, then each pool. The place after them is a refusal.
    const way = (this.#careless ? (nextRandom(this.#seed) * (pools.length + byPoints + 1)) | 0 : 0) - byPoints;
    if (way < 0) this.sorceryPoints -= level;
    return way < 0 || this.#take(pools[way]);
  }

  suffer(dice: number): void {
    let damage = dice;
    // One random number has digits enough for eight dice.
    for (let die = 0, luck = 0; die < dice; die++) {
      luck = (die % 8 ? luck - (luck | 0) : nextRandom(this.#seed)) * DAMAGE_DIE;
      damage += luck | 0;
    }
    this.hp -= Math.floor(damage * this.#caster.damageFactor);
  }
}
