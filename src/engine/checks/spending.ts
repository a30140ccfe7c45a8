import { exactly, formulaDistribution, gather, uniform, type Distribution } from "../odds/distribution.ts";
import { pay, throwDice, type Script } from "../script.ts";
import type { Text } from "../text.ts";
import { D20, formulaOf, naming, type Feature } from "../features.ts";
import { rollFeatureDie } from "./own-dice.ts";
import { keptAfter, withFeatureTerm, withKept, withNote, type Reckoning } from "../reckoning.ts";
import type { Offer } from "./survey.ts";

/** How many points a feature gains its side when it is spent on this roll. */
export function gainOf(feature: Feature, roll: Reckoning): Distribution {
  if (feature.mechanic !== "reroll") return (feature.die && formulaDistribution(formulaOf(feature.die))) ?? exactly(0);
  return gather(
    [...uniform(D20.min, D20.max)].map(([face, chance]) => [
      keptAfter(roll, feature, face) - roll.kept + (feature.bonus ?? 0),
      chance,
    ]),
  );
}

function dieNote({ mechanic, holder, giver, claimed }: Feature): Text {
  if (giver) return { key: "features.note.given", who: giver };
  return { key: claimed ? "features.note.claimed" : `features.note.${mechanic}`, who: holder };
}

function* reroll(key: string, offer: Offer, roll: Reckoning): Script<Reckoning> {
  const { holder: who, keeps } = offer;
  let face = D20.max;
  if (keeps !== "twenty") {
    const rolled = yield* rollFeatureDie(key, offer, { count: 1, faces: D20.max });
    if (!rolled.thrown) yield* throwDice(key, [{ who, dice: rolled.dice }]);
    face = rolled.total;
  }
  const rerolled = withKept(roll, keptAfter(roll, offer, face), [...roll.dice, face]);
  const note = { key: `features.note.${keeps === "twenty" ? "twenty" : "reroll"}`, who, data: { face } };
  return withNote(withFeatureTerm(rerolled, offer, offer.bonus ?? 0), naming(offer, note));
}

/** Spends a feature on a roll, after its dice. It leaves the sheet at once, so that nothing else can spend it. */
export function* spendOn(key: string, offer: Offer, roll: Reckoning): Script<Reckoning> {
  if (offer.cost && !offer.refunds) yield* pay(key, [offer.cost]);
  if (!offer.die) return yield* reroll(key, offer, roll);
  const { total } = yield* rollFeatureDie(key, offer, offer.die);
  const note = naming(offer, { ...dieNote(offer), data: { total, die: formulaOf(offer.die) } });
  return withNote(withFeatureTerm(roll, offer, offer.mechanic === "subtract" ? -total : total), note);
}

/** Once a roll is settled, pays for the features that cost nothing on a failure, or notes that they are kept. */
export function* settleRefunds(key: string, spent: Offer[], roll: Reckoning, succeeds: boolean): Script<Reckoning> {
  const owed = spent.filter(({ refunds }) => refunds);
  if (!succeeds)
    return owed.reduce((noted, each) => withNote(noted, naming(each, { key: "features.note.refunded" })), roll);
  yield* pay(
    `${key}/turned`,
    owed.flatMap(({ cost }) => cost ?? []),
  );
  return roll;
}
