import { pay, rollDice, test, type Script, type Throw } from "../script.ts";
import type { Declaration } from "../declarations.ts";
import { formulaOf, naming } from "../features.ts";
import type { Grant } from "../grants.ts";
import { ownRolls } from "./own-dice.ts";
import { reckon, withKept, withNote, withTerm, type Reckoning } from "../reckoning.ts";
import type { Seated } from "./camps.ts";

/** An attempt with everything that was settled before its dice. */
export interface Readied extends Seated {
  own?: boolean;
  declared: Declaration[];
  grant?: Grant;
}

export interface RolledAttempt {
  attempt: Seated;
  roll: Reckoning;
}

const setFace = ({ declared }: Readied): number | undefined => declared.find(({ face }) => face)?.face;

function withEdges(readied: Readied): Readied {
  const { declared, grant } = readied;
  const advantage = grant?.edge === "advantage" || declared.some(({ feature }) => feature.mechanic === "advantage");
  const disadvantage = grant?.edge === "disadvantage";
  return {
    ...readied,
    test: { ...readied.test, ...(advantage && { advantage }), ...(disadvantage && { disadvantage }) },
  };
}

function* withWhatWasSettled(readied: Readied, rolled: Reckoning): Script<Reckoning> {
  const { key, declared, grant } = readied;
  const face = setFace(readied);
  let roll: Reckoning = face
    ? { ...withKept(rolled, Math.max(face, rolled.floor ?? 1), [face]), mode: "normal" }
    : rolled;
  for (const { feature } of declared) {
    const note = { key: `features.note.${feature.mechanic}`, who: feature.holder, data: { face: face ?? 0 } };
    roll = withNote(roll, naming(feature, note));
  }
  if (grant?.edge) roll = withNote(roll, { key: `grant.note.${grant.edge}` });
  if (!grant?.die) return roll;
  const die = formulaOf({ count: 1, faces: grant.die });
  return withTerm(
    roll,
    { key: "term.granted", data: { die } },
    (yield* rollDice(`${key}/granted`, 1, grant.die)).total,
  );
}

/** Pays for what was declared, and makes the rolls. The results are in the order of the attempts. */
export function* rollReadied(key: string, attempts: Readied[]): Script<RolledAttempt[]> {
  yield* pay(
    `${key}/declared`,
    attempts.flatMap(({ declared }) => declared.flatMap(({ feature }) => feature.cost ?? [])),
  );
  const edged = attempts.map(withEdges);
  // The people roll first, so that nobody knows what they have to beat.
  const reported = yield* ownRolls(edged.filter((attempt) => attempt.own && !setFace(attempt)));
  const results: RolledAttempt[] = [];
  for (const attempt of edged) {
    const tested = reported.get(attempt.key) ?? (yield* test(attempt.key, attempt.test));
    const roll = yield* withWhatWasSettled(attempt, reckon(attempt, tested));
    const thrown = reported.has(attempt.key) || !!setFace(attempt);
    results.push({ attempt, roll: thrown ? { ...roll, thrown } : roll });
  }
  return results;
}

export const throwsOf = (made: RolledAttempt[]): Throw[] =>
  made.flatMap(({ attempt, roll }) => (roll.thrown ? [] : { who: attempt.test.who, dice: roll.dice }));
