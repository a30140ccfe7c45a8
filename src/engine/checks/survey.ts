import * as v from "valibot";
import { usualController } from "../authority.ts";
import type { Controller } from "../record.ts";
import { rulesetOf } from "../ruleset.ts";
import { boundsOf } from "../preview.ts";
import { consult, type D20Test, type Decision, type Driving, type Script } from "../script.ts";
import { SEATS, SeatSchema, type Seat } from "../seats.ts";
import { DeclarationSchema, declarationsOf } from "../declarations.ts";
import { comesBeforeDice, FeatureSchema, type Feature } from "../features.ts";
import { GrantSchema, grantsOf } from "../grants.ts";
import { featuresAround, type Seated } from "./camps.ts";

/** Who decides for a creature, and whether they roll their own dice. Without a seat it is its owner. */
const HandSchema = v.object({ seat: v.optional(SeatSchema), own: v.optional(v.boolean()) });
export type Hand = v.InferOutput<typeof HandSchema>;

export const asksOf = ({ seat }: Hand, creature: string): Decision["asks"] => (seat ? { seat } : { creature });

const OfferSchema = v.object({ ...FeatureSchema.entries, ...HandSchema.entries });
export type Offer = v.InferOutput<typeof OfferSchema>;

const BeforeSchema = v.object({
  key: v.string(),
  own: v.optional(v.boolean()),
  /** For a save: what its roller could spend first, and what others could set its die with. */
  offers: v.optional(v.array(OfferSchema)),
  /** For a duelist's check: what came with the secret choice, and from the GM. */
  declared: v.optional(v.array(DeclarationSchema)),
  grant: v.optional(GrantSchema),
});
export type Before = v.InferOutput<typeof BeforeSchema>;

/** What its own side can spend to help one roll, and the other side to hinder it. */
const AfterSchema = v.object({ key: v.string(), offers: v.array(OfferSchema) });

function handOf({ duel, ports }: Driving, who: string, given?: Seat): Hand {
  const { world, rulesets } = ports;
  const seats = rulesetOf(duel, rulesets).secret ? SEATS : [];
  const seat = given ?? seats.find((each) => duel.seats[each].creature === who);
  const controller: Controller = seat ? duel.seats[seat].controller : usualController(world.creature(who));
  return { seat, own: world.means.rollsOwnDice(controller) || undefined };
}

const offerOf = (at: Driving, feature: Feature): Offer => ({ ...feature, ...handOf(at, feature.holder) });

const unlessEmpty = <T extends object>(given: T): T | undefined => (Object.keys(given).length > 0 ? given : undefined);

/** What could be spent ahead of a save, and could change it: no advantage that it has anyway, and nothing on a certainty. */
async function worthAsking({ ports: { dice } }: Driving, test: D20Test, features: Feature[]): Promise<Feature[]> {
  const early = features.filter(comesBeforeDice);
  const preview = early.length > 0 && (await dice.preview(test));
  if (!preview) return early;
  const { dc = 0 } = test;
  const { min, max } = boundsOf(preview);
  if (early.length === features.length && (min >= dc || max < dc)) return [];
  const isBettered = (await dice.preview({ ...test, advantage: true }))?.mode !== preview.mode;
  return early.filter(({ mechanic }) => mechanic !== "advantage" || isBettered);
}

async function readBefore(at: Driving, attempts: Seated[]): Promise<Before[]> {
  const featuresFor = featuresAround(at);
  const found: Before[] = [];
  for (const attempt of attempts) {
    const { key, test, seat } = attempt;
    const early = seat ? [] : await worthAsking(at, test, featuresFor(attempt));
    found.push({
      key,
      own: handOf(at, test.who, seat).own,
      offers: unlessEmpty(early.map((feature) => offerOf(at, feature))),
      declared: seat && unlessEmpty(declarationsOf(at.play)[seat]),
      grant: seat && unlessEmpty(grantsOf(at.duel)[seat]),
    });
  }
  return found.filter(({ own, offers, declared, grant }) => own ?? offers ?? declared ?? grant);
}

/** Only those rolls to which anyone brings anything. Null in a play from before there were features. */
export const surveyBefore = (key: string, attempts: Seated[]): Script<Before[] | null> =>
  consult(
    `${key}/before`,
    v.array(BeforeSchema),
    (at) => readBefore(at, attempts),
    attempts.map((attempt) => attempt.key),
  );

function readAfter(at: Driving, attempts: Seated[]): v.InferOutput<typeof AfterSchema>[] {
  const featuresFor = featuresAround(at);
  return attempts.flatMap((attempt) => {
    const late = featuresFor(attempt).filter((feature) => !comesBeforeDice(feature));
    return late.length > 0 ? { key: attempt.key, offers: late.map((feature) => offerOf(at, feature)) } : [];
  });
}

/** By the attempt's key. It is read after the dice, so that whatever was gained or spent meanwhile counts. */
export function* surveyAfter(key: string, attempts: Seated[]): Script<Map<string, Offer[]>> {
  const found = yield* consult(`${key}/after`, v.array(AfterSchema), (at) => readAfter(at, attempts));
  return new Map(found?.map((each) => [each.key, each.offers]));
}
