import * as v from "valibot";
import type { AddOn } from "../../../engine/add-ons.ts";
import { ReferenceSchema } from "../../../engine/intents.ts";
import { isSpent } from "../../../engine/keeping.ts";
import { sum, WholeSchema } from "../../../engine/numbers.ts";
import type { Duel } from "../../../engine/record.ts";
import { bySeat, bySeatSchema, type BySeat, type Winner } from "../../../engine/seats.ts";
import { digest } from "../../../engine/secrets.ts";
import { refuse } from "../../../engine/text.ts";

export const RIVALRIES = 150;
/** These are never the ones to be forgotten, so that a new rivalry has time to grow. */
const NEWEST = 50;
const KEY_LENGTH = 10;

const ColumnSchema = v.picklist([0, 1, 2]);
type Column = v.InferOutput<typeof ColumnSchema>;

const StateSchema = v.object({
  /** A pair's key, then the wins of the first and of the second and their draws. The latest to have met come last. */
  pairs: v.array(v.tuple([v.string(), v.tuple([WholeSchema, WholeSchema, WholeSchema])])),
  /** By its id, where each duel that can still be undone was counted. Null once its count has been cleared. */
  counted: v.record(v.string(), v.nullable(v.tuple([v.string(), ColumnSchema]))),
});
export type Rivals = v.InferOutput<typeof StateSchema>;

/** Clears the record of two actors, or with none every record. */
const ActionSchema = v.object({ type: v.literal("clear"), actors: v.optional(bySeatSchema(ReferenceSchema)) });
export type RivalsAction = v.InferOutput<typeof ActionSchema>;

const keyOf = ({ a, b }: BySeat<string>): string => digest([a, b].sort().join()).slice(0, KEY_LENGTH);

const columnOf = (winner: Winner, { a, b }: BySeat<string>): Column =>
  winner === "tie" ? 2 : (winner === "a") === a < b ? 0 : 1;

export const actorsOf = ({ seats }: Duel): BySeat<string> => bySeat((seat) => seats[seat].actor);

/** Null for two who have never met. */
export function recordOf({ pairs }: Rivals, actors: BySeat<string>): Record<Winner, number> | null {
  const tally = new Map(pairs).get(keyOf(actors));
  return tally ? { a: tally[columnOf("a", actors)], b: tally[columnOf("b", actors)], tie: tally[2] } : null;
}

function count(state: Rivals, [key, column]: [string, Column], by: number): void {
  const tally = new Map(state.pairs).get(key) ?? [0, 0, 0];
  tally[column] = Math.max(0, tally[column] + by);
  state.pairs = state.pairs.filter(([each]) => each !== key);
  if (sum(tally) > 0) state.pairs.push([key, tally]);
  if (state.pairs.length <= RIVALRIES) return;
  const meetings = state.pairs.slice(0, -NEWEST).map(([, each]) => sum(each));
  state.pairs.splice(meetings.indexOf(Math.min(...meetings)), 1);
}

function follow(state: Rivals, duel: Duel): void {
  const before = state.counted[duel.id];
  // Every ending is seen here before its duel is spent. One that was not is from before records were kept.
  if (before === undefined && isSpent(duel)) return;
  const [winner, actors] = [duel.result?.winner, actorsOf(duel)];
  const now: [string, Column] | undefined = winner ? [keyOf(actors), columnOf(winner, actors)] : undefined;
  if (before === null ? now : before?.[1] === now?.[1]) return;
  if (before) count(state, before, -1);
  delete state.counted[duel.id];
  if (!now) return;
  count(state, now, 1);
  state.counted[duel.id] = now;
}

export const RIVALS: AddOn<Rivals, RivalsAction> = {
  name: "rivals",
  version: 1,
  schemas: { state: StateSchema, action: ActionSchema },
  empty: () => ({ pairs: [], counted: {} }),
  act(state, { actors }, sender) {
    if (!sender.isGM) return refuse("refusal.gmOnly");
    const goes = (key: string): boolean => !actors || key === keyOf(actors);
    state.pairs = state.pairs.filter(([key]) => !goes(key));
    for (const [id, counted] of Object.entries(state.counted))
      if (counted && goes(counted[0])) state.counted[id] = null;
    return null;
  },
  advance(state, { duels }, { rulesets }) {
    // A contest that anyone can be drawn into beside another, such as a clash of spells, makes no rivals.
    for (const duel of duels) if (!duel.practice && rulesets.get(duel.kind)?.exclusive) follow(state, duel);
    for (const id of Object.keys(state.counted)) if (!duels.some((duel) => duel.id === id)) delete state.counted[id];
  },
};
