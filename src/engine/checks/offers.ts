import { sum } from "../numbers.ts";
import { expected, type Distribution } from "../odds/distribution.ts";
import { race, type Decision, type Option, type Script } from "../script.ts";
import type { Text } from "../text.ts";
import { formulaOf, naming, objectionToSpending, type Cost } from "../features.ts";
import type { Matter } from "../matter.ts";
import type { Reckoning } from "../reckoning.ts";
import { gainOf } from "./spending.ts";
import { asksOf, type Offer } from "./survey.ts";

const ACCEPT = "accept";

/** A side that is not winning. */
export interface Plight {
  /** What it could spend, each with the roll that it would change. */
  offers: { offer: Offer; roll: Reckoning }[];
  /** The points that would turn it, and the fewest that would change anything, as by making it a tie. */
  toTurn: number;
  toMatter: number;
  hidesChance?: boolean;
  prompt: Text;
  matter: Matter;
}

interface Weighed {
  offer: Offer;
  gain: Distribution;
}

const bestOf = ({ gain }: Weighed): number => Math.max(...gain.keys());

const isSamePool = (one: Cost | null, another: Cost | null): boolean =>
  one !== null && JSON.stringify(one) === JSON.stringify(another);

/** Whether a use is left once those in `spent`, which the sheet does not show yet, are paid. */
export const isAffordable = ({ cost, left }: Offer, spent: Offer[]): boolean =>
  !cost || spent.filter((each) => isSamePool(cost, each.cost)).length < left;

/** Several rerolls lead to one d20, while dice add up. */
function mostGained(weighed: Weighed[]): number {
  const dice = new Map<string, number>();
  let d20 = 0;
  for (const each of weighed) {
    const { id, die, bonus = 0 } = each.offer;
    if (!die) d20 = Math.max(d20, bestOf(each) - bonus);
    dice.set(id, Math.max(dice.get(id) ?? 0, die ? bestOf(each) : bonus));
  }
  return d20 + sum([...dice.values()]);
}

const chanceOf = ({ gain }: Weighed, points: number): number => expected(gain, (gained) => gained >= points);

function optionFor(weighed: Weighed, { toTurn, hidesChance }: Plight): Option {
  const { offer } = weighed;
  const how = offer.die ? offer.mechanic : (offer.keeps ?? "reroll");
  const chance = chanceOf(weighed, toTurn);
  const data = {
    die: offer.die ? formulaOf(offer.die) : "",
    chance: chance > 0 ? Math.max(1, Math.round(chance * 100)) : 0,
  };
  const key = hidesChance ? `features.plainOffer.${how}` : `features.offer.${how}`;
  return { value: offer.id, label: naming(offer, { key, data }) };
}

/** Sums of twentieths are not exact, and an even chance must not pass for a better one. */
const LIKELIER_THAN_NOT = 0.5 + 1e-9;

function decisionFor(key: string, held: [Weighed, ...Weighed[]], plight: Plight): Decision {
  const { toTurn, prompt, matter } = plight;
  const [{ offer: first }] = held;
  const likeliest = held.reduce((best, each) => (chanceOf(each, toTurn) > chanceOf(best, toTurn) ? each : best));
  return {
    key,
    asks: asksOf(first, first.holder),
    prompt,
    matter,
    options: [...held.map((each) => optionFor(each, plight)), { value: ACCEPT, label: { key: "features.accept" } }],
    fallback: ACCEPT,
    automatic: chanceOf(likeliest, toTurn) > LIKELIER_THAN_NOT ? likeliest.offer.id : ACCEPT,
    vet(value, { means }) {
      const offer = held.find((each) => each.offer.id === value)?.offer;
      return offer ? objectionToSpending(offer, means) : null;
    },
  };
}

/** Asks everyone on the side who could help, all at once. Returns the first thing spent, or null if all accept. */
export function* askSide(key: string, plight: Plight): Script<Offer | null> {
  const weighed = plight.offers
    .map(({ offer, roll }) => ({ offer, gain: gainOf(offer, roll) }))
    .filter((each) => bestOf(each) > 0);
  if (mostGained(weighed) < plight.toMatter) return null;

  // A feature that can both add and subtract needs only one button.
  const byHolder = new Map<string, [Weighed, ...Weighed[]]>();
  for (const each of weighed) {
    const held = byHolder.get(each.offer.holder);
    if (!held) byHolder.set(each.offer.holder, [each]);
    else if (!held.some(({ offer }) => offer.id === each.offer.id)) held.push(each);
  }
  const asked = new Map([...byHolder.values()].map((held, index) => [`${key}/${index}`, held]));
  const answer = yield* race([...asked].map(([each, held]) => decisionFor(each, held, plight)));
  return (answer && asked.get(answer.key)?.find(({ offer }) => offer.id === answer.value)?.offer) ?? null;
}
