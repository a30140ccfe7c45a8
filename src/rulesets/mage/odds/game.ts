import { offeredSlots, pointsCoverToll, poolsForToll, winnerAfterTolls, type SlotPool } from "../rules/basics.ts";
import { sum } from "../../../engine/numbers.ts";
import { bySeat, other, SEATS, WINNERS, type BySeat, type Seat } from "../../../engine/seats.ts";
import { countsChecks, type Ending } from "../rules/house.ts";
import { blowAgainst, blowOf, type Blow } from "./damage.ts";
import type { MageModel, Tactic, Resources } from "./model.ts";
import type { Payoffs } from "../../../engine/odds/mix.ts";
import { expected } from "../../../engine/odds/distribution.ts";

// Everything here is measured in the duelist's own hit points.
const STAYING_UP = 20;
const SLOT_LEVEL = 1.5;
/** In a duel that is won on checks. */
const CHECK_WON = 40;

/** Pools that share their spell points are ways to spend the same ones. */
function slotsFrom(pools: readonly SlotPool[], lowest: number): number {
  const counts = pools.map(({ level, left }) => (level < lowest ? 0 : Math.max(0, left)));
  return pools[0]?.points ? Math.min(...counts.filter(Boolean)) : sum(counts);
}

/** The part of a duel on checks that one exchange is. Two equals need about two exchanges for each win. */
function paceOf(ending: Ending | undefined): number {
  if (!countsChecks(ending)) return 0;
  return 1 / ("wins" in ending ? 2 * ending.wins - 1 : ending.exchanges);
}

/** The chance that there is another exchange after any one, going by the pace of the strongest slots. */
function carryOf(model: MageModel, resources: BySeat<Resources>): number {
  const falls = SEATS.filter((seat) => model.casters[seat].damageFactor > 0).map((seat) => {
    const strongest = Math.max(...offeredSlots(resources[other(seat)].pools).map(({ level }) => level));
    const fromSlot = expected(model.damage(blowOf(strongest, false)));
    return (expected(model.damage(blowOf(0, true))) + fromSlot / 2) / resources[seat].hp;
  });
  return Math.max(0, 1 - Math.max(paceOf(model.ending), ...falls));
}

/**
 * What is lost by not having one slot of this level later. Slots are spent from the top, so each of its levels is
 * missed on the turn when the last slot that high would have been spent.
 */
const slotCost = (pools: readonly SlotPool[], level: number, carry: number): number =>
  level === 0 ? 0 : slotCost(pools, level - 1, carry) + SLOT_LEVEL * carry ** slotsFrom(pools, level);

interface PricedTactic {
  tactic: Tactic;
  /** What it is worth whatever the opponent does. */
  worth: number;
  /** The chance that it forfeits the check. */
  forfeit: number;
}

function pricedTactics(
  model: MageModel,
  seat: Seat,
  { pools, sorceryPoints }: Resources,
  carry: number,
): PricedTactic[] {
  const fromTheTop = offeredSlots(pools).toSorted((x, y) => y.level - x.level);
  return fromTheTop.flatMap(({ key, level }) => {
    const cost = slotCost(pools, level, carry);
    const byPoints = pointsCoverToll(sorceryPoints, level);
    const bySlot = sum(poolsForToll(pools, level).map(({ left }) => left)) > 1;
    return model.tactics[seat]
      .filter(({ slot }) => slot.key === key)
      .map((tactic) => ({
        tactic,
        worth: tactic.sideWorth - cost * (1 - tactic.refund + (bySlot && !byPoints ? tactic.toll : 0)),
        forfeit: byPoints || bySlot ? 0 : tactic.toll * (1 - tactic.refund),
      }));
  });
}

const FORFEITS = [false, true].flatMap((a) => [false, true].map((b) => ({ a, b })));

/** One exchange as a matrix game, for `seat`. */
export function exchangeGame(
  model: MageModel,
  resources: BySeat<Resources>,
  seat: Seat,
): { tactics: Tactic[]; payoffs: Payoffs } {
  const carry = carryOf(model, resources);
  const checkWon = countsChecks(model.ending) ? CHECK_WON : 0;
  const pointsOfA = { a: checkWon, b: -checkWon, tie: 0 };
  const offered = bySeat((each) => pricedTactics(model, each, resources[each], carry));
  const health = bySeat((each) => {
    const known: number[] = [];
    return (blow: Blow): number =>
      (known[blow] ??= expected(model.damage(blow), (damage) => {
        const left = resources[each].hp - Math.floor(damage * model.casters[each].damageFactor);
        return left > 0 ? left + STAYING_UP : 0;
      }));
  });

  function leadOfA(a: PricedTactic, b: PricedTactic): number {
    const tactics = { a: a.tactic, b: b.tactic };
    const chances = model.check(a.tactic, b.tactic);
    let lead = a.worth - b.worth;
    for (const forfeits of FORFEITS) {
      const share = (forfeits.a ? a.forfeit : 1 - a.forfeit) * (forfeits.b ? b.forfeit : 1 - b.forfeit);
      for (const ahead of share ? WINNERS : []) {
        const winner = winnerAfterTolls(ahead, forfeits);
        const leftOfA = health.a(blowAgainst("a", winner, tactics));
        const leftOfB = health.b(blowAgainst("b", winner, tactics));
        lead += share * chances[ahead] * (leftOfA - leftOfB + pointsOfA[winner]);
      }
    }
    return lead;
  }
  return {
    tactics: offered[seat].map(({ tactic }) => tactic),
    payoffs: offered[seat].map((own) =>
      offered[other(seat)].map((reply) => (seat === "a" ? leadOfA(own, reply) : -leadOfA(reply, own))),
    ),
  };
}
