import { pay, type D20Test, type Script } from "../script.ts";
import { offerBeforehand } from "./beforehand.ts";
import { naming, rollKindOf } from "../features.ts";
import { askSide, isAffordable } from "./offers.ts";
import { withNote, type Attempt, type Reckoning } from "../reckoning.ts";
import { rollReadied, type Made } from "./rolling.ts";
import { spendOn } from "./spending.ts";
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
      matter: { kind: "standing", open: false, rolls: [{ who, roll }] },
    });
    if (!offer) break;
    roll = yield* spendOn(step, offer, roll);
    spent.push(offer);
  }
  for (const offer of spent) {
    if (!offer.refunds || roll.total >= dc) paid.push(offer);
    else roll = withNote(roll, naming(offer, { key: "features.note.refunded" }));
  }
  return roll;
}

/**
 * Saves that are made together, with their rollers' own dice and whatever is spent on them. A spell's attack roll can
 * be among them, and takes no features. The results are in the order of the attempts.
 */
export function* savingThrows(key: string, attempts: Attempt[]): Script<Made[]> {
  if (attempts.length === 0) return [];
  const surveyed = yield* surveyBefore(key, attempts);
  const rolled = yield* rollReadied(key, yield* offerBeforehand(attempts, surveyed ?? []));

  const after = surveyed && (yield* surveyAfter(key, attempts));
  const paid: Offer[] = [];
  for (const made of rolled) {
    const offers = after?.get(made.attempt.key);
    if (offers) made.roll = yield* spendOnSave(made.attempt, made.roll, offers, paid);
  }
  yield* pay(
    `${key}/spent`,
    paid.flatMap(({ cost }) => cost ?? []),
  );
  return rolled;
}

/** One save, check against a DC or spell attack, made in the same way. */
export function* attemptAlone(key: string, test: D20Test): Script<Reckoning> {
  const [made] = yield* savingThrows(key, [{ key, test }]);
  if (!made) throw new Error("An attempt has a roll.");
  return made.roll;
}
