import { DAMAGE_DIE, type SlotPool } from "../mage/basics.ts";
import type { Seat } from "../seats.ts";
import { movesOf, type MageModel, type Move, type Standing } from "./mage-model.ts";
import type { Random } from "./mix.ts";
import type { Style } from "./styles.ts";

/** One duelist through simulated duel after duel. Its pools are the filled ones, from the highest level down. */
export interface Fighter extends Standing {
  reset(): void;
  /** `cunning` gives a place among the moves on offer. */
  move(cunning: (seat: Seat) => number): Move;
  /** Returns whether the toll is owed. */
  spend(move: Move): boolean;
  /** Returns whether the toll is paid. */
  pay(move: Move): boolean;
  suffer(dice: number): void;
}

export function fighter(model: MageModel, seat: Seat, style: Style | null, random: Random): Fighter {
  const caster = model.casters[seat];
  const careless = style === "random";
  // A person keeps the result that is better for the duel, whatever the side would like.
  const moves = style ? model.moves[seat] : movesOf({ ...caster, members: 0 }, model.tables);
  const stock = moves.filter(({ index }) => index % 3 === 0).map(({ slot, index }) => ({ ...slot, index }));
  const filled = stock.slice(0, -1);

  function moveAt(index: number): Move {
    const move = moves[index];
    if (!move) throw new RangeError();
    return move;
  }

  function take(pool: SlotPool | undefined): boolean {
    if (pool && --pool.left === 0) self.pools = self.pools.filter(({ left }) => left);
    return pool !== undefined;
  }

  const self = {
    hp: 0,
    sorceryPoints: 0,
    pools: filled,
    reset(): void {
      self.hp = caster.hp;
      self.sorceryPoints = caster.sorceryPoints ?? 0;
      self.pools = filled;
      for (const pool of filled) pool.left = moveAt(pool.index).slot.left;
    },
    move(cunning: (seat: Seat) => number): Move {
      const { pools } = self;
      const choice = style && !careless ? cunning(seat) : (random() * 3 * ((careless && pools.length) || 1)) | 0;
      const pool = pools[(choice / 3) | 0] ?? pools.at(-1);
      return moveAt((pool?.index ?? moves.length - 3) + (choice % 3));
    },
    spend({ index, slot }: Move): boolean {
      // One of two results kept at random is as good as the single one that Attack gets.
      const { refund, toll } = moveAt(careless ? index - (index % 3) : index);
      if (slot.level && random() >= refund) take(stock[(index / 3) | 0]);
      return random() < toll;
    },
    pay({ slot: { level } }: Move): boolean {
      const pools = self.pools.filter((pool) => pool.level === level);
      const byPoints = self.sorceryPoints >= level;
      // The ways to pay are points, then each pool. The place after them is a refusal.
      const way = (careless ? (random() * (pools.length + Number(byPoints) + 1)) | 0 : 0) - Number(byPoints);
      if (way < 0) self.sorceryPoints -= level;
      return way < 0 || take(pools[way]);
    },
    suffer(dice: number): void {
      let damage = dice;
      // One random number has digits enough for eight dice.
      for (let die = 0, luck = 0; die < dice; die++) {
        luck = (die % 8 ? luck - (luck | 0) : random()) * DAMAGE_DIE;
        damage += luck | 0;
      }
      self.hp -= Math.floor(damage * caster.damageFactor);
    },
  };
  return self;
}
