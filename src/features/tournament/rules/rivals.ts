import * as v from "valibot";
import type { AddOn } from "../../../engine/add-ons.ts";
import { isSpent } from "../../../engine/keeping.ts";
import { sum, WholeSchema } from "../../../engine/numbers.ts";
import type { World } from "../../../engine/ports.ts";
import type { Duel } from "../../../engine/record.ts";
import { bySeat, bySeatSchema, type BySeat, type Winner } from "../../../engine/seats.ts";
import { digest } from "../../../engine/secrets.ts";
import { gmOnly } from "../../../engine/text.ts";
import { isTrial } from "../../../engine/trial.ts";
import { isDisguise } from "./progress.ts";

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

/** Clears the record of one pair, or with none every record. */
const ActionSchema = v.object({ type: v.literal("clear"), pair: v.optional(bySeatSchema(v.string())) });
export type RivalsAction = v.InferOutput<typeof ActionSchema>;

const keyOf = ({ a, b }: BySeat<string>): string => digest([a, b].sort().join()).slice(0, KEY_LENGTH);

const columnOf = (winner: Winner, { a, b }: BySeat<string>): Column =>
  winner === "tie" ? 2 : (winner === "a") === a < b ? 0 : 1;

/** An NPC in disguise has a record of its own, since the true one would give it away. */
export const identityOf = (name: string, actor: string, world: World): string =>
  isDisguise(name, actor, world) ? `${actor} ${name}` : actor;

export const rivalsIn = ({ seats }: Duel, world: World): BySeat<string> =>
  bySeat((seat) =>
    identityOf(world.creature(seats[seat].creature)?.name ?? seats[seat].name, seats[seat].actor, world),
  );

/** Null for two who have never met. */
export function recordOf({ pairs }: Rivals, pair: BySeat<string>): Record<Winner, number> | null {
  const tally = new Map(pairs).get(keyOf(pair));
  return tally ? { a: tally[columnOf("a", pair)], b: tally[columnOf("b", pair)], tie: tally[2] } : null;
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

function follow(state: Rivals, duel: Duel, world: World): void {
  const before = state.counted[duel.id];
  // Every ending is seen here before its duel is spent. One that was not is from before records were kept.
  if (before === undefined && isSpent(duel)) return;
  const [winner, pair] = [duel.result?.winner, rivalsIn(duel, world)];
  const now: [string, Column] | undefined = winner ? [keyOf(pair), columnOf(winner, pair)] : undefined;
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
  act(state, { pair }, sender) {
    if (!sender.isGM) return gmOnly();
    const goes = (key: string): boolean => !pair || key === keyOf(pair);
    state.pairs = state.pairs.filter(([key]) => !goes(key));
    for (const [id, counted] of Object.entries(state.counted))
      if (counted && goes(counted[0])) state.counted[id] = null;
    return null;
  },
  advance(state, { duels }, { rulesets, world }) {
    // A contest that anyone can be drawn into beside another, such as a clash of spells, makes no rivals.
    for (const duel of duels)
      if (!duel.practice && !isTrial(duel) && rulesets.get(duel.kind)?.exclusive) follow(state, duel, world);
    for (const id of Object.keys(state.counted)) if (!duels.some((duel) => duel.id === id)) delete state.counted[id];
  },
};
