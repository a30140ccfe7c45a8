import { rulableTotal } from "../rulable.ts";
import { throwDice, type Script } from "../script.ts";
import { bySeat, higherOf, other, SEATS, type BySeat, type Seat } from "../seats.ts";
import { prevailing, type Declaration } from "../declarations.ts";
import { subjectOf } from "../text.ts";
import type { Seated } from "./camps.ts";
import { askSide, isAffordable, type Plight } from "./offers.ts";
import type { Attempt, Reckoning } from "../reckoning.ts";
import { rollReadied, throwsOf, type Readied } from "./rolling.ts";
import { settleRefunds, spendOn } from "./spending.ts";
import { surveyAfter, surveyBefore, type Before, type Offer } from "./survey.ts";

const KEY = "checks";

export interface Check {
  roll: Reckoning;
  /** Differs from the roll's total only when the GM has ruled. */
  total: number;
}

interface Contest {
  attempts: BySeat<Seated>;
  /** By the seat whose roll they would change. */
  offers: BySeat<Offer[]>;
  /** Losing by this much is worse than losing by less. */
  rout?: number;
  rolls: BySeat<Reckoning>;
  spent: BySeat<Offer[]>;
}

function declaredOn(seat: Seat, before: BySeat<Before | undefined>): Declaration[] {
  const imposed = before[other(seat)]?.declared?.filter(({ foe }) => foe) ?? [];
  return prevailing(before[seat]?.declared?.filter(({ foe }) => !foe) ?? [], imposed);
}

function plightOf({ attempts, offers, rout = Infinity, rolls, spent }: Contest, seat: Seat): Plight {
  const behind = rolls[other(seat)].total - rolls[seat].total;
  const usable = (on: Seat, hinders: boolean): Plight["offers"] =>
    offers[on]
      .filter((offer) => (offer.mechanic === "subtract") === hinders)
      .filter((offer) => !spent[seat].some(({ id }) => id === offer.id) && isAffordable(offer, spent[seat]))
      .map((offer) => ({ offer, roll: rolls[on] }));
  return {
    offers: [...usable(seat, false), ...usable(other(seat), true)],
    toTurn: behind + 1,
    toMatter: Math.max(1, behind >= rout ? behind - rout + 1 : behind),
    prompt: { key: behind > 0 ? "features.losing" : "features.tied", who: attempts[seat].test.who, data: { behind } },
    matter: {
      kind: "rolls",
      open: true,
      rolls: SEATS.map((each) => ({ who: attempts[each].test.who, roll: rolls[each] })),
    },
  };
}

/** Returns whether anything was spent. */
function* spendOnce(contest: Contest, step: number): Script<boolean> {
  const { rolls, spent } = contest;
  for (const seat of SEATS.filter((each) => higherOf(rolls.a.total, rolls.b.total) !== each)) {
    const key = `spend/${KEY}/${step}/${seat}`;
    const offer = yield* askSide(key, plightOf(contest, seat));
    if (!offer) continue;
    const on = offer.mechanic === "subtract" ? other(seat) : seat;
    rolls[on] = yield* spendOn(key, offer, rolls[on]);
    spent[seat].push(offer);
    return true;
  }
  return false;
}

function* spendFeatures(contest: Contest): Script<void> {
  for (let step = 0; yield* spendOnce(contest, step); step++);
  const { rolls, spent } = contest;
  const winner = higherOf(rolls.a.total, rolls.b.total);
  for (const seat of SEATS) {
    rolls[seat] = yield* settleRefunds(`${KEY}/${seat}`, spent[seat], rolls[seat], winner === seat);
  }
}

/** Both duelists' checks against each other, with their own dice and whatever either side spends on them. */
export function* contestedCheck(given: BySeat<Omit<Attempt, "key">>, rout?: number): Script<BySeat<Check>> {
  const attempts = bySeat((seat): Seated => ({ ...given[seat], key: `${seat}/check`, seat }));
  const both = SEATS.map((seat) => attempts[seat]);
  const surveyed = yield* surveyBefore(KEY, both);
  const before = bySeat((seat) => surveyed?.find(({ key }) => key === attempts[seat].key));
  const readied = SEATS.map((seat): Readied => ({
    ...before[seat],
    ...attempts[seat],
    declared: declaredOn(seat, before),
  }));
  const [a, b] = yield* rollReadied(KEY, readied);
  if (!a || !b) throw new Error("A contest has two rolls.");

  const throws = throwsOf([a, b]);
  if (throws.length > 0) yield* throwDice(KEY, throws);

  const rolls = { a: a.roll, b: b.roll };
  const after = surveyed && (yield* surveyAfter(KEY, both));
  const offers = bySeat((seat) => after?.get(attempts[seat].key) ?? []);
  yield* spendFeatures({ attempts, offers, rout, rolls, spent: { a: [], b: [] } });
  const creatures = { a: attempts.a.test.who, b: attempts.b.test.who };
  return {
    a: { roll: rolls.a, total: yield* rulableTotal("total/a", subjectOf(creatures, "a"), rolls.a.total) },
    b: { roll: rolls.b, total: yield* rulableTotal("total/b", subjectOf(creatures, "b"), rolls.b.total) },
  };
}
