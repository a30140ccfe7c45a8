import { decide, type Decision, type Option, type Script } from "../script.ts";
import { isRefusal, type Text } from "../text.ts";
import { prevailing, readFace, type Declaration } from "../declarations.ts";
import { naming, objectionToSpending, rollKindOf } from "../features.ts";
import type { Attempt } from "../reckoning.ts";
import { isAffordable } from "./offers.ts";
import type { Readied } from "./rolling.ts";
import { asksOf, type Before, type Offer } from "./survey.ts";

const SPEND_NOTHING = "nothing";

/** One feature, on one of the rolls that are about to be made. */
interface Chance {
  attempt: Attempt;
  offer: Offer;
}

type Taken = Chance & { face?: number };

const isOwn = ({ attempt, offer }: Chance): boolean => offer.holder === attempt.test.who;

const isSetting = ({ offer }: Chance): boolean => offer.mechanic === "set";

const valueOf = ({ attempt, offer }: Chance): string => `${offer.id}@${attempt.key}`;

function read(value: string, chances: Chance[]): { chance?: Chance; face?: ReturnType<typeof readFace> } {
  const [picked, ...typed] = value.split("=");
  const chance = chances.find((each) => valueOf(each) === picked);
  return { chance, face: chance && isSetting(chance) ? readFace(typed.join("=")) : undefined };
}

function optionFor(chance: Chance): Option {
  const { offer, attempt } = chance;
  const key = `features.offer.${isOwn(chance) ? offer.mechanic : "setOther"}`;
  return { value: valueOf(chance), label: naming(offer, { key, who: attempt.test.who }) };
}

function promptFor(first: Chance, chances: Chance[]): Text {
  const own = chances.find(isOwn);
  if (!own && chances.some(({ attempt }) => attempt !== first.attempt)) return { key: "features.before.several" };
  const { test } = (own ?? first).attempt;
  return { key: `features.before.${rollKindOf(test)}`, who: test.who, data: { ability: test.ability } };
}

function decisionFor(key: string, first: Chance, chances: Chance[]): Decision {
  return {
    key,
    asks: asksOf(first.offer, first.offer.holder),
    prompt: promptFor(first, chances),
    options: [...chances.map(optionFor), { value: SPEND_NOTHING, label: { key: "features.spendNothing" } }],
    matter: { kind: "beforehand", needsFace: chances.filter(isSetting).map(valueOf) },
    fallback: SPEND_NOTHING,
    automatic: SPEND_NOTHING,
    check: (value) => (read(value, chances).chance ? null : { key: "refusal.notOffered" }),
    vet(value, { means }) {
      const { chance, face } = read(value, chances);
      if (isRefusal(face)) return face.refused;
      return chance ? objectionToSpending(chance.offer, means) : null;
    },
  };
}

/** One question for each holder, however many rolls their features reach. */
function* askHolders(key: string, holders: string[], open: Chance[]): Script<Taken[]> {
  const asked = holders.flatMap((holder, index) => {
    const chances = open.filter(({ offer }) => offer.holder === holder);
    return chances[0] ? { chances, decision: decisionFor(`${key}/${index}`, chances[0], chances) } : [];
  });
  const answers = yield* decide(asked.map(({ decision }) => decision));
  return asked.flatMap(({ chances, decision }) => {
    const { chance, face } = read(answers[decision.key] ?? SPEND_NOTHING, chances);
    return chance && !isRefusal(face) ? { ...chance, face } : [];
  });
}

/** A holder spends one thing on a roll, and sets one die among rolls that are made together. */
function isStillOpen(chance: Chance, taken: Taken[]): boolean {
  const own = taken.filter(({ offer }) => offer.holder === chance.offer.holder);
  const spent = own.map(({ offer }) => offer);
  return (
    isAffordable(chance.offer, spent) &&
    !taken.some((each) => each.attempt === chance.attempt && isSetting(each)) &&
    !own.some((each) => each.attempt === chance.attempt || (isSetting(each) && isSetting(chance)))
  );
}

function declaredOn(attempt: Attempt, taken: Taken[]): Declaration[] {
  const spent = (own: boolean): Declaration[] =>
    taken
      .filter((each) => each.attempt === attempt && isOwn(each) === own)
      .map(({ offer, face }) => ({ feature: offer, face }));
  return prevailing(spent(true), spent(false).slice(0, 1));
}

/** Offers advantage, or a die set beforehand, to all who have one, at once. Returns the attempts with what is spent. */
export function* offerBeforehand(key: string, attempts: Attempt[], surveyed: Before[]): Script<Readied[]> {
  const before = new Map(surveyed.map((each) => [each.key, each]));
  const holders = [...new Set(surveyed.flatMap(({ offers = [] }) => offers.map(({ holder }) => holder)))];
  const taken: Taken[] = [];
  let open = attempts.flatMap((attempt) => before.get(attempt.key)?.offers?.map((offer) => ({ attempt, offer })) ?? []);
  for (let step = 0; open.length > 0; step++) {
    const picked = yield* askHolders(`beforehand/${key}/${step}`, holders, open);
    taken.push(...picked);
    // Only those who have just spent something are asked about what else they have.
    open = open.filter(
      (chance) => picked.some(({ offer }) => offer.holder === chance.offer.holder) && isStillOpen(chance, taken),
    );
  }
  return attempts.map((attempt) => ({
    ...attempt,
    own: before.get(attempt.key)?.own,
    declared: declaredOn(attempt, taken),
  }));
}
