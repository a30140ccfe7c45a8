import { decide, type Decision, type Script } from "../script.ts";
import { isRefusal } from "../text.ts";
import { readFace, type Declaration } from "../declarations.ts";
import { naming, objectionToSpending, rollKindOf } from "../features.ts";
import type { Attempt } from "../reckoning.ts";
import { asksOf, type Offer } from "./survey.ts";

const SPEND_NOTHING = "nothing";

const keyOf = ({ key }: Attempt): string => `beforehand/${key}`;

function read(value: string, offers: Offer[]): { offer?: Offer; face?: ReturnType<typeof readFace> } {
  const [id, ...typed] = value.split("=");
  const offer = offers.find((each) => each.id === id);
  return { offer, face: offer?.mechanic === "set" ? readFace(typed.join("=")) : undefined };
}

function decisionFor(attempt: Attempt, offers: Offer[]): Decision {
  const { who, ability } = attempt.test;
  return {
    key: keyOf(attempt),
    asks: asksOf({ seat: offers[0]?.seat }, who),
    prompt: { key: `features.before.${rollKindOf(attempt.test)}`, who, data: { ability } },
    options: [
      ...offers.map((offer) => ({
        value: offer.id,
        label: naming(offer, { key: `features.offer.${offer.mechanic}` }),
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

/** Offers advantage, or a die set beforehand, to all who are about to save and have one. Returns it by attempt. */
export function* offerBeforehand(asked: { attempt: Attempt; offers: Offer[] }[]): Script<Map<Attempt, Declaration>> {
  const answers = yield* decide(asked.map(({ attempt, offers }) => decisionFor(attempt, offers)));
  const declared = new Map<Attempt, Declaration>();
  for (const { attempt, offers } of asked) {
    const { offer, face } = read(answers[keyOf(attempt)] ?? SPEND_NOTHING, offers);
    if (offer && !isRefusal(face)) declared.set(attempt, { feature: offer, face });
  }
  return declared;
}
