import * as v from "valibot";
import { consult, decide, roll, type Decision, type Rolled, type Script, type Tested } from "../script.ts";
import { isRefusal } from "../text.ts";
import { formulaOf, naming, rollKindOf, type Die } from "../features.ts";
import type { Seated } from "./camps.ts";
import { isPossible, objectionIn, readRolled, readTested } from "./reported.ts";
import { asksOf, type Offer } from "./survey.ts";

/** The answer that leaves the roll to the driver. */
export const ROLL_FOR_THEM = "driver";
const LET_STAND = "stand";

const ownKey = (key: string): string => `own/${key}`;

const ORDINARY = {
  options: [{ value: ROLL_FOR_THEM, label: { key: "dice.rollForThem" } }],
  fallback: ROLL_FOR_THEM,
  automatic: ROLL_FOR_THEM,
};

function testDecision({ key, test: d20, seat }: Seated): Decision {
  const kind = d20.attack ? "attack" : rollKindOf(d20);
  return {
    ...ORDINARY,
    key: ownKey(key),
    asks: asksOf({ seat }, d20.who),
    prompt: { key: `dice.ask.${kind}`, who: d20.who, data: { ability: d20.ability } },
    check: (value) => objectionIn(readTested(value)),
    matter: { kind: "test", test: d20 },
  };
}

/** A roll that the sheet cannot make may be another module's work, so it goes to the GM and is not rolled again. */
function* stands({ key, test: d20 }: Seated, reported: Tested): Script<boolean> {
  const possible = yield* consult(`${key}/possible`, v.boolean(), async ({ ports }) => {
    const preview = await ports.dice.preview(d20);
    return preview !== null && isPossible(reported, preview);
  });
  if (possible) return true;
  const doubt: Decision = {
    key: `doubt/${key}`,
    asks: "gm",
    prompt: { key: "dice.doubt", who: d20.who, data: { total: reported.total, dice: reported.dice.join(", ") } },
    options: [{ value: LET_STAND, label: { key: "dice.letStand" } }, ...ORDINARY.options],
  };
  return (yield* decide([doubt]))[doubt.key] === LET_STAND;
}

/** Asks all of these rollers at once. Returns the rolls that their browsers made and that stand, by key. */
export function* ownRolls(attempts: Seated[]): Script<Map<string, Tested>> {
  const answers = yield* decide(attempts.map(testDecision));
  const rolls = new Map<string, Tested>();
  for (const attempt of attempts) {
    const reported = readTested(answers[ownKey(attempt.key)] ?? ROLL_FOR_THEM);
    if (!isRefusal(reported) && (yield* stands(attempt, reported))) rolls.set(attempt.key, reported);
  }
  return rolls;
}

/** A feature's die, which its holder rolls if they roll their own. */
export function* rollFeatureDie(key: string, offer: Offer, die: Die): Script<Rolled & { thrown: boolean }> {
  const decision: Decision = {
    ...ORDINARY,
    key: ownKey(key),
    asks: asksOf(offer, offer.holder),
    prompt: naming(offer, { key: "dice.ask.die", data: { die: formulaOf(die) } }),
    check: (value) => objectionIn(readRolled(value, die)),
    matter: { kind: "die", die },
  };
  const answers = yield* decide(offer.own ? [decision] : []);
  const reported = readRolled(answers[decision.key] ?? ROLL_FOR_THEM, die);
  if (!isRefusal(reported)) return { ...reported, thrown: true };
  return { ...(yield* roll(key, formulaOf(die))), thrown: false };
}
