import { rulesetOf } from "../ruleset.ts";
import type { Driving } from "../script.ts";
import { bySeat, other, SEATS, type BySeat, type Seat } from "../seats.ts";
import { comesBeforeDice, isPerceived, rollKindOf, type Feature } from "../features.ts";
import type { Attempt } from "../reckoning.ts";

/** An attempt that is a duelist's own check has its seat. */
export type Seated = Attempt & { seat?: Seat };

/** Those who wish a roll well, and those who wish it ill. */
interface Camps {
  friends: string[];
  foes: string[];
}

function sidesOf({ duel, ports }: Driving): BySeat<string[]> | null {
  const allies = rulesetOf(duel, ports.rulesets).allies?.(duel);
  return allies ? bySeat((seat) => [duel.seats[seat].creature, ...allies[seat]]) : null;
}

/** A bystander who is friendly to both of two rivals takes no side. */
function campsAround({ duel, ports }: Driving, { test, seat, rival: given }: Seated): Camps {
  const { means } = ports.world;
  const rival = seat ? duel.seats[other(seat)].creature : (given ?? test.forcedBy);
  const friends = means.friendsOf(test.who);
  if (!rival) return { friends, foes: [] };
  return friends.includes(rival)
    ? { friends: [], foes: [rival] }
    : { friends, foes: [rival, ...means.friendsOf(rival)] };
}

/** Gives, for each roll, everything that anyone could spend on it. Each sheet is read once. */
export function featuresAround(at: Driving): (attempt: Seated) => Feature[] {
  const { world } = at.ports;
  const { means } = world;
  const sides = sidesOf(at);
  const known = new Map<string, Feature[]>();
  const featuresOf = (who: string): Feature[] => {
    const features = known.get(who) ?? means.features(who);
    known.set(who, features);
    return features;
  };
  const actorOf = (who: string): string => world.creature(who)?.actor ?? who;

  return (attempt) => {
    const { test } = attempt;
    const { who } = test;
    if (at.duel.practice || test.attack) return [];
    const side = sides && SEATS.find((seat) => sides[seat].includes(who));
    const { friends, foes } = side ? { friends: sides[side], foes: sides[other(side)] } : campsAround(at, attempt);
    // An offer would tell a player that an unseen creature is there.
    const isSecret = !attempt.seat && world.creature(who)?.hidden;
    const reaches = (feature: Feature): boolean => {
      const { holder, stoppedBy } = feature;
      const feet = feature.mechanic === "set" ? Infinity : feature.reach;
      if (!feet || actorOf(holder) === actorOf(who) || (stoppedBy && means.isImmune(who, stoppedBy))) return false;
      if (isSecret && world.creature(holder)?.owners.length) return false;
      return means.reaches(holder, who, feet) && isPerceived(feature, who, means);
    };
    const reaching = [
      ...friends.flatMap(featuresOf).filter(({ mechanic }) => mechanic !== "subtract"),
      ...foes.flatMap(featuresOf).filter((feature) => feature.mechanic === "subtract" || comesBeforeDice(feature)),
    ].filter(reaches);
    // Several tokens of one actor have one sheet between them.
    const once = new Map(reaching.map((each) => [`${actorOf(each.holder)}/${each.id}/${each.mechanic}`, each]));
    const own = featuresOf(who).filter(({ mechanic }) => mechanic !== "subtract");
    return [...own, ...once.values()].filter(({ rolls }) => rolls.includes(rollKindOf(test)));
  };
}
