import { decide, type Decision, type Script } from "../script.ts";
import { isRefusal } from "../text.ts";
import { prevailing, readFace, type Declaration } from "../declarations.ts";
import { naming, objectionToSpending, rollKindOf } from "../features.ts";
import type { Attempt } from "../reckoning.ts";
import type { Readied } from "./rolling.ts";
import { asksOf, type Before, type Offer } from "./survey.ts";

const SPEND_NOTHING = "nothing";

/** What the roller, or else the opponent, could spend on one attempt. */
interface Asked {
  key: string;
  attempt: Attempt;
  offers: Offer[];
  foe: boolean;
}

function read(value: string, offers: Offer[]): { offer?: Offer; face?: ReturnType<typeof readFace> } {
  const [id, ...typed] = value.split("=");
  const offer = offers.find((each) => each.id === id);
  return { offer, face: offer?.mechanic === "set" ? readFace(typed.join("=")) : undefined };
}

function decisionFor({ key, attempt, offers, foe }: Asked): Decision {
  const { who, ability } = attempt.test;
  return {
    key,
    asks: asksOf({ seat: offers[0]?.seat }, offers[0]?.holder ?? who),
    prompt: { key: `features.before.${rollKindOf(attempt.test)}`, who, data: { ability } },
    options: [
      ...offers.map((offer) => ({
        value: offer.id,
        label: naming(offer, { key: `features.offer.${foe ? "setFoe" : offer.mechanic}` }),
      })),
      { value: SPEND_NOTHING, label: { key: "features.spendNothing" } },
    ],
    matter: { kind: "beforehand", needsFace: offers.filter(({ mechanic }) => mechanic === "set").map(({ id }) => id) },
    fallback: SPEND_NOTHING,
    automatic: SPEND_NOTHING,
    check: (value) => (read(value, offers).offer ? null : { key: "refusal.notOffered" }),
    vet(value, { means }) {
      const { offer, face } = read(value, offers);
      if (isRefusal(face)) return face.refused;
      return offer ? objectionToSpending(offer, means) : null;
    },
  };
}

const askedAbout = (attempt: Attempt, offers: Offer[]): Asked[] =>
  [false, true]
    .map((foe) => ({
      key: `beforehand/${attempt.key}${foe ? "/foe" : ""}`,
      attempt,
      offers: offers.filter(({ holder }) => (holder !== attempt.test.who) === foe),
      foe,
    }))
    .filter((asked) => asked.offers.length > 0);

/** Offers advantage, or a die set beforehand, to all who have one, at once. Returns the attempts with what is spent. */
export function* offerBeforehand(attempts: Attempt[], surveyed: Before[]): Script<Readied[]> {
  const before = new Map(surveyed.map((each) => [each.key, each]));
  const asked = attempts.flatMap((attempt) => askedAbout(attempt, before.get(attempt.key)?.offers ?? []));
  const answers = yield* decide(asked.map(decisionFor));
  const spentOn = (attempt: Attempt, foe: boolean): Declaration[] =>
    asked
      .filter((each) => each.attempt === attempt && each.foe === foe)
      .flatMap(({ key, offers }) => {
        const { offer, face } = read(answers[key] ?? SPEND_NOTHING, offers);
        return offer && !isRefusal(face) ? { feature: offer, face } : [];
      });
  return attempts.map((attempt) => ({
    ...attempt,
    own: before.get(attempt.key)?.own,
    declared: prevailing(spentOn(attempt, false), spentOn(attempt, true)),
  }));
}
