import type { D20Test, Script } from "../script.ts";
import { offerBeforehand } from "./beforehand.ts";
import { rollKindOf } from "../features.ts";
import { askSide, isAffordable } from "./offers.ts";
import type { Attempt, Reckoning } from "../reckoning.ts";
import { rollReadied, type RolledAttempt } from "./rolling.ts";
import { settleRefunds, spendOn } from "./spending.ts";
import { surveyAfter, surveyBefore, type Offer } from "./survey.ts";

/** `paid` is what earlier saves of the batch have cost, and takes what this one does. */
function* spendOnSave({ key, test }: Attempt, rolled: Reckoning, offers: Offer[], paid: Offer[]): Script<Reckoning> {
  const { who, dc = 0, hidesDc } = test;
  const spent: Offer[] = [];
  let roll = rolled;
  for (;;) {
    const saves = roll.total >= dc;
    const points = saves ? roll.total - dc + 1 : dc - roll.total;
    const usable = offers
      .filter(({ mechanic }) => (mechanic === "subtract") === saves)
      .filter((offer) => !spent.some(({ id, mechanic }) => id === offer.id && mechanic === offer.mechanic))
      .filter((offer) => isAffordable(offer, [...paid, ...spent]));
    const step = `spend/${key}/${spent.length}`;
    const offer: Offer | null = yield* askSide(step, {
      offers: usable.map((each) => ({ offer: each, roll })),
      toTurn: points,
      toMatter: points,
      hidesChance: hidesDc,
      prompt: {
        key: `features.${saves ? "making" : "failing"}.${hidesDc ? "secret" : rollKindOf(test)}`,
        who,
        data: { total: roll.total, dc },
      },
      matter: { kind: "rolls", open: false, rolls: [{ who, roll }] },
    });
    if (!offer) break;
    roll = yield* spendOn(step, offer, roll);
    spent.push(offer);
  }
  paid.push(...spent.filter(({ refunds }) => !refunds || roll.total >= dc));
  return yield* settleRefunds(key, spent, roll, roll.total >= dc);
}

/**
 * Saves that are made together, with their rollers' own dice and whatever is spent on them. A spell's attack roll can
 * be among them, and takes no features. The results are in the order of the attempts.
 */
export function* savingThrows(key: string, attempts: Attempt[]): Script<RolledAttempt[]> {
  if (attempts.length === 0) return [];
  const surveyed = yield* surveyBefore(key, attempts);
  const rolled = yield* rollReadied(key, yield* offerBeforehand(key, attempts, surveyed ?? []));

  const after = surveyed && (yield* surveyAfter(key, attempts));
  const paid: Offer[] = [];
  for (const made of rolled) {
    const offers = after?.get(made.attempt.key);
    if (offers) made.roll = yield* spendOnSave(made.attempt, made.roll, offers, paid);
  }
  return rolled;
}

/** One check against a DC, made in the same way. */
export function* attemptAlone(key: string, test: D20Test, rival: string): Script<Reckoning> {
  const [made] = yield* savingThrows(key, [{ key, test, rival }]);
  if (!made) throw new Error("An attempt has a roll.");
  return made.roll;
}
