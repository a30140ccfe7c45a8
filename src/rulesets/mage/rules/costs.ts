import { decide, type Decision, type Option, type Script } from "../../../engine/script.ts";
import { bySeat, SEATS, type BySeat, type Seat, type Winner } from "../../../engine/seats.ts";
import type { Text } from "../../../engine/text.ts";
import { pointsCoverToll, poolsForToll, spend, tollMatters, type SlotPool } from "./basics.ts";
import { rowsOf, type Draw } from "./draws.ts";
import type { Exchange, MageDuelist } from "./snapshot.ts";
import { hasMechanic } from "./tables.ts";

/** What an exchange cost one duelist. */
export interface Cost {
  refunded: boolean;
  toll: "none" | "moot" | "slot" | "points" | "forfeit";
  /** It forfeits for want of anything to pay with, and was not asked. */
  unable?: boolean;
  /** What is left afterwards. */
  pools: SlotPool[];
  sorceryPoints: number | null;
}

export const PAY_POINTS = "points";
export const REFUSE_TOLL = "refuse";

const tollKey = (seat: Seat): string => `toll/${seat}`;

function paymentLabel({ key, level, left, points }: SlotPool): Text {
  if (points) return { key: "mage.points.pay", data: { count: points.cost, left: points.left } };
  return { key: key === "pact" ? "mage.toll.pact" : "mage.toll.slot", data: { level, left } };
}

function payments({ slot: { level }, sorceryPoints }: MageDuelist, pools: readonly SlotPool[]): Option[] {
  const options: Option[] = poolsForToll(pools, level).map((pool) => ({ value: pool.key, label: paymentLabel(pool) }));
  if (pointsCoverToll(sorceryPoints, level)) {
    options.push({
      value: PAY_POINTS,
      label: { key: "mage.toll.points", data: { count: level, left: sorceryPoints ?? 0 } },
    });
  }
  return options;
}

/** The slot is spent, then refunded, and only then is the toll due, so a refunded slot can pay it. */
export function* settleCosts({ duelists }: Exchange, draws: readonly Draw[], winner: Winner): Script<BySeat<Cost>> {
  const drew = (seat: Seat, kind: "refund" | "toll"): boolean =>
    duelists[seat].slot.level > 0 && hasMechanic(rowsOf(draws, seat), kind);
  const owes = bySeat((seat) => drew(seat, "toll"));
  const pools = bySeat((seat) =>
    drew(seat, "refund") ? duelists[seat].pools : spend(duelists[seat].pools, duelists[seat].slot.key),
  );

  const decisions = SEATS.filter((seat) => tollMatters(seat, winner, owes)).flatMap((seat): Decision[] => {
    const options = payments(duelists[seat], pools[seat]);
    if (options.length === 0) return [];
    options.push({ value: REFUSE_TOLL, label: { key: "mage.toll.refuse" } });
    return [{ key: tollKey(seat), asks: { seat }, prompt: { key: "mage.toll.prompt" }, options }];
  });
  const answers = yield* decide(decisions);

  return bySeat((seat): Cost => {
    const { slot, sorceryPoints } = duelists[seat];
    const cost = { refunded: drew(seat, "refund"), pools: pools[seat], sorceryPoints };
    if (!tollMatters(seat, winner, owes)) return { ...cost, toll: owes[seat] ? "moot" : "none" };
    const answer = answers[tollKey(seat)];
    if (answer === undefined) return { ...cost, toll: "forfeit", unable: true };
    if (answer === REFUSE_TOLL) return { ...cost, toll: "forfeit" };
    if (answer === PAY_POINTS) return { ...cost, toll: "points", sorceryPoints: (sorceryPoints ?? 0) - slot.level };
    return { ...cost, toll: "slot", pools: spend(pools[seat], answer) };
  });
}
