import * as v from "valibot";
import { usualController } from "../authority.ts";
import type { Controller } from "../record.ts";
import { rulesetOf } from "../ruleset.ts";
import { consult, type D20Test, type Decision, type Driving, type Script } from "../script.ts";
import { bySeat, other, SEATS, SeatSchema, type BySeat, type Seat } from "../seats.ts";
import { DeclarationSchema, declarationsOf } from "../declarations.ts";
import { comesBeforeDice, FeatureSchema, rollKindOf, type Feature } from "../features.ts";
import { GrantSchema, grantsOf } from "../grants.ts";
import type { Attempt } from "../reckoning.ts";

/** Who decides for a creature, and whether they roll their own dice. Without a seat it is its owner. */
const HandSchema = v.object({ seat: v.optional(SeatSchema), own: v.optional(v.boolean()) });
export type Hand = v.InferOutput<typeof HandSchema>;

export const asksOf = ({ seat }: Hand, creature: string): Decision["asks"] => (seat ? { seat } : { creature });

const OfferSchema = v.object({ ...FeatureSchema.entries, ...HandSchema.entries });
export type Offer = v.InferOutput<typeof OfferSchema>;

const BeforeSchema = v.object({
  key: v.string(),
  own: v.optional(v.boolean()),
  /** For a save: what its roller could spend first, and what a duelist's opponent could set its die with. */
  offers: v.optional(v.array(OfferSchema)),
  /** For a duelist's check: what came with the secret choice, and from the GM. */
  declared: v.optional(v.array(DeclarationSchema)),
  grant: v.optional(GrantSchema),
});
export type Before = v.InferOutput<typeof BeforeSchema>;

/** What its own side can spend to help one roll, and the other side to hinder it. */
const AfterSchema = v.object({ key: v.string(), offers: v.array(OfferSchema) });

/** An attempt that is a duelist's own check has its seat. */
export type Seated = Attempt & { seat?: Seat };

function handOf({ duel, ports }: Driving, who: string, given?: Seat): Hand {
  const { world, rulesets } = ports;
  const seats = rulesetOf(duel, rulesets).secret ? SEATS : [];
  const seat = given ?? seats.find((each) => duel.seats[each].creature === who);
  const controller: Controller = seat ? duel.seats[seat].controller : usualController(world.creature(who));
  return { seat, own: world.means.rollsOwnDice(controller) || undefined };
}

const affects = ({ rolls }: Feature, test: D20Test): boolean => !test.attack && rolls.includes(rollKindOf(test));

const unlessEmpty = <T extends object>(given: T): T | undefined => (Object.keys(given).length > 0 ? given : undefined);

function readBefore(at: Driving, { key, test, seat }: Seated): Before {
  const { duel, play, ports } = at;
  const hand = handOf(at, test.who, seat);
  if (seat) {
    const [declared, grant] = [declarationsOf(play)[seat], grantsOf(duel)[seat]];
    return { key, own: hand.own, declared: unlessEmpty(declared), grant: unlessEmpty(grant) };
  }
  const offersOf = (who: string): Offer[] =>
    (duel.practice ? [] : ports.world.means.features(who))
      .filter((feature) => comesBeforeDice(feature) && affects(feature, test))
      .map((feature) => ({ ...feature, ...handOf(at, who) }));
  const saver = SEATS.find((each) => duel.seats[each].creature === test.who);
  const imposed = saver ? offersOf(duel.seats[other(saver)].creature).filter(({ mechanic }) => mechanic === "set") : [];
  return { key, own: hand.own, offers: unlessEmpty([...offersOf(test.who), ...imposed]) };
}

/** Only those rolls to which anyone brings anything. Null in a play from before there were features. */
export const surveyBefore = (key: string, attempts: Seated[]): Script<Before[] | null> =>
  consult(
    `${key}/before`,
    v.array(BeforeSchema),
    (at) =>
      attempts
        .map((attempt) => readBefore(at, attempt))
        .filter(({ own, offers, declared, grant }) => own ?? offers ?? declared ?? grant),
    attempts.map((attempt) => attempt.key),
  );

function sidesOf({ duel, ports }: Driving): BySeat<string[]> | null {
  const allies = rulesetOf(duel, ports.rulesets).allies?.(duel);
  return allies ? bySeat((seat) => [duel.seats[seat].creature, ...allies[seat]]) : null;
}

/** A bystander who is friendly to both of two rivals takes no side. */
function campsAround({ duel, ports }: Driving, { test, seat }: Seated): { friends: string[]; foes: string[] } {
  const { means } = ports.world;
  const rival = seat ? duel.seats[other(seat)].creature : test.forcedBy;
  const friends = means.friendsOf(test.who);
  if (!rival) return { friends, foes: [] };
  return friends.includes(rival)
    ? { friends: [], foes: [rival] }
    : { friends, foes: [rival, ...means.friendsOf(rival)] };
}

function readAfter(at: Driving, attempts: Seated[]): v.InferOutput<typeof AfterSchema>[] {
  const { world } = at.ports;
  const { means } = world;
  const known = new Map<string, Feature[]>();
  const featuresOf = (who: string): Feature[] => {
    const features = known.get(who) ?? means.features(who).filter((feature) => !comesBeforeDice(feature));
    known.set(who, features);
    return features;
  };
  const sides = sidesOf(at);

  return attempts.flatMap((attempt) => {
    const { key, test } = attempt;
    const { who } = test;
    const side = sides && SEATS.find((seat) => sides[seat].includes(who));
    const { friends, foes } = side ? { friends: sides[side], foes: sides[other(side)] } : campsAround(at, attempt);
    const reaching = (holders: string[], hinders: boolean): Feature[] =>
      [...new Set(holders)]
        .flatMap(featuresOf)
        .filter(({ mechanic, holder }) => (mechanic === "subtract") === hinders && holder !== who)
        .filter(({ holder, reach }) => reach && means.reaches(holder, who, reach))
        .filter(({ stoppedBy }) => !stoppedBy || !means.isImmune(who, stoppedBy));
    const own = featuresOf(who).filter(({ mechanic }) => mechanic !== "subtract");
    const offers = [...own, ...reaching(friends, false), ...reaching(foes, true)]
      .filter((feature) => affects(feature, test))
      .map((feature) => ({ ...feature, ...handOf(at, feature.holder) }));
    return offers.length > 0 ? { key, offers } : [];
  });
}

/** By the attempt's key. It is read after the dice, so that whatever was gained or spent meanwhile counts. */
export function* surveyAfter(key: string, attempts: Seated[]): Script<Map<string, Offer[]>> {
  const found = yield* consult(`${key}/after`, v.array(AfterSchema), (at) =>
    at.duel.practice ? [] : readAfter(at, attempts),
  );
  return new Map(found?.map((each) => [each.key, each.offers]));
}
