import { nextRandom, type Seed } from "../../../engine/odds/mix.ts";
import type { AutomaticStyle } from "../../../engine/record.ts";
import type { Seat } from "../../../engine/seats.ts";
import { MAGE_STANCES, pointsCoverToll, poolsForToll, type SlotPool } from "../rules/basics.ts";
import { quantiles, type Blow } from "./damage.ts";
import { tacticsOf, type Caster, type MageModel, type Tactic, type Resources } from "./model.ts";

/** Each pool has one tactic for each stance, side by side. */
const STANCES = MAGE_STANCES.length;

/** A pool, with the place of its first tactic. */
type Stock = SlotPool & { index: number };

/** One duelist through simulated duel after duel. A class, as engines inline shared methods and not fresh closures. */
export class Fighter implements Resources {
  hp = 0;
  sorceryPoints = 0;
  spellPoints = 0;
  /** The filled ones, from the highest level down. */
  pools: Stock[];

  readonly #model: MageModel;
  readonly #losses: Int16Array[] = [];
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
    this.#model = model;
    this.#seed = seed;
    this.#careless = style === "random";
    // A person keeps the result that is better for the duel, whatever the side would like, and so does Ruthless.
    this.#tactics =
      style && style !== "ruthless" ? model.tactics[seat] : tacticsOf({ ...this.#caster, members: 0 }, model.tables);
    this.#stock = this.#tactics
      .filter(({ index }) => index % STANCES === 0)
      .map(({ slot: { key, level, left, points }, index }) => ({ key, level, left, points, index }));
    // The last is slot 0, which is no pool.
    this.#filled = this.#stock.slice(0, -1);
    this.pools = this.#filled;
  }

  /** A bit for each pool that has run out. */
  get emptied(): number {
    return this.#emptied;
  }

  #tacticAt(index: number): Tactic {
    const tactic = this.#tactics[index];
    if (!tactic) throw new RangeError(`There is no tactic ${index}.`);
    return tactic;
  }

  #randomBelow(count: number): number {
    return Math.floor(nextRandom(this.#seed) * count);
  }

  #leave(pool: Stock, left: number): void {
    pool.left = left;
    if (left < 1) this.#emptied |= 1 << (pool.index / STANCES);
  }

  #takeSlot(pool: Stock): void {
    const before = this.#emptied;
    if (pool.points) {
      this.spellPoints -= pool.points.cost;
      for (const each of this.pools) this.#leave(each, Math.floor(this.spellPoints / (each.points?.cost ?? 1)));
    } else this.#leave(pool, pool.left - 1);
    if (this.#emptied === before) return;
    const known = this.#leftOver.get(this.#emptied);
    this.pools = known ?? this.pools.filter(({ left }) => left > 0);
    if (!known) this.#leftOver.set(this.#emptied, this.pools);
  }

  reset(): void {
    this.hp = this.#caster.hp;
    this.sorceryPoints = this.#caster.sorceryPoints ?? 0;
    this.spellPoints = this.#filled[0]?.points?.left ?? 0;
    this.pools = this.#filled;
    this.#emptied = 0;
    for (const pool of this.pools) pool.left = this.#tacticAt(pool.index).slot.left;
  }

  /** `planned` is a place among the tactics on offer. Without one, the choice is left to chance. */
  choose(planned: number | null): Tactic {
    const { pools } = this;
    const poolsConsidered = this.#careless ? Math.max(1, pools.length) : 1;
    const choice = planned ?? this.#randomBelow(STANCES * poolsConsidered);
    const stance = choice % STANCES;
    if (pools.length === 0) return this.#tacticAt(this.#tactics.length - STANCES + stance);
    const pool = pools[Math.min(Math.floor(choice / STANCES), pools.length - 1)];
    return this.#tacticAt((pool?.index ?? 0) + stance);
  }

  /** Returns whether the toll is owed. */
  spend({ index, slot }: Tactic): boolean {
    const place = Math.floor(index / STANCES);
    // One of two results kept at random is as good as the single one that Attack gets.
    const { refund, toll } = this.#tacticAt(this.#careless ? place * STANCES : index);
    const pool = this.#stock[place];
    if (pool && slot.level > 0 && nextRandom(this.#seed) >= refund) this.#takeSlot(pool);
    return nextRandom(this.#seed) < toll;
  }

  /** Returns whether the toll is paid. */
  pay({ slot: { level } }: Tactic): boolean {
    const ways: (Stock | "points" | "refuse")[] = [...poolsForToll(this.pools, level), "refuse"];
    if (pointsCoverToll(this.sorceryPoints, level)) ways.unshift("points");
    const way = ways[this.#careless ? this.#randomBelow(ways.length) : 0] ?? "refuse";
    if (way === "refuse") return false;
    if (way === "points") this.sorceryPoints -= level;
    else this.#takeSlot(way);
    return true;
  }

  suffer(blow: Blow): void {
    if (blow === 0) return;
    const losses = (this.#losses[blow] ??= quantiles(this.#model.damage(blow), this.#caster.damageFactor));
    this.hp -= losses[this.#randomBelow(losses.length)] ?? 0;
  }
}
