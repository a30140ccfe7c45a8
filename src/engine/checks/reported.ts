import * as v from "valibot";
import { clamp, sum } from "../numbers.ts";
import { addedByDice, type Preview } from "../preview.ts";
import { RolledSchema, TestedSchema, type Rolled, type Tested } from "../script.ts";
import { isRefusal, refuse, type Refusal, type Text } from "../text.ts";
import { D20, type Die } from "../features.ts";

/** Elven Accuracy's three dice, and a halfling's reroll. */
const MOST_D20S = 4;
const MOST_CHARACTERS = 1000;

function parse<T extends Rolled>(schema: v.GenericSchema<unknown, T>, value: string, faces: number): T | Refusal {
  const parsed = v.safeParse(v.pipe(v.string(), v.maxLength(MOST_CHARACTERS), v.parseJson(), schema), value);
  if (!parsed.success) return refuse("dice.unreadable");
  const face = parsed.output.dice.find((each) => each < 1 || each > faces);
  return face === undefined ? parsed.output : refuse("dice.noSuchFace", { data: { face, faces } });
}

/** A d20 test as a browser reports it, or why no sheet at all could have rolled it. */
export function readTested(value: string): Tested | Refusal {
  const roll = parse(TestedSchema, value, D20.max);
  if (isRefusal(roll)) return roll;
  const isWhole = roll.dice.length > 0 && roll.dice.length <= MOST_D20S && roll.kept === clamp(roll.kept, D20);
  return isWhole ? roll : refuse("dice.unreadable");
}

export function readRolled(value: string, { count, faces }: Die): Rolled | Refusal {
  const roll = parse(RolledSchema, value, faces);
  if (isRefusal(roll)) return roll;
  return roll.dice.length === count && roll.total === sum(roll.dice) ? roll : refuse("dice.unreadable");
}

export const objectionIn = (read: object): Text | null => (isRefusal(read) ? read.refused : null);

/** Whether a sheet that would roll `preview` can have rolled this. */
export function isPossible({ dice, kept, mode, total, floor }: Tested, preview: Preview): boolean {
  const limits = { min: preview.minimum ?? D20.min, max: preview.maximum ?? D20.max };
  const pick = (faces: number[]): number => (mode === "disadvantage" ? Math.min(...faces) : Math.max(...faces));
  const counts = { normal: [1], advantage: [2, 3], disadvantage: [2] }[mode];
  const isRerolled = preview.lucky && counts.includes(dice.length - 1) && pick(dice.slice(0, -1)) === 1;
  if (mode !== preview.mode || !(isRerolled || counts.includes(dice.length))) return false;
  if (kept !== clamp(pick(isRerolled ? dice.slice(-1) : dice), limits) || (floor ?? 0) > limits.min) return false;

  const added = total - kept - preview.flat;
  return added === clamp(added, addedByDice(preview));
}
