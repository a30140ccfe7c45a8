import { inParts } from "./difference.ts";
import { changesOnSheets } from "./ledger.ts";
import { fingerprint, pack } from "./made.ts";
import { copyOf, type Duel, type Play } from "./record.ts";
import { replay } from "./replay.ts";
import type { Ruleset } from "./ruleset.ts";
import { clearEffects } from "./transitions.ts";

/** By a point's key. A null takes an earlier ruling back. */
export type Rulings = Record<string, string | number | null>;

/** The play's next take, with the GM's values in place. It keeps its dice, what it saw and the list of what it made. */
export function nextTake(duel: Duel, play: Play, values: Rulings, ruleset: Ruleset): Play {
  const { points, rulings, looks, wait } = replay(ruleset, play);
  const overrules = new Map(Object.entries(wait ? play.overrules : rulings));
  const ruledOn = new Map(Object.entries(play.ruledOn ?? {}));
  for (const { key, value } of points) {
    if (key in rulings) ruledOn.set(key, value);
    else overrules.delete(key);
  }
  for (const [key, value] of Object.entries(values)) {
    ruledOn.delete(key);
    if (value === null) overrules.delete(key);
    else overrules.set(key, value);
  }

  // A look that the last take had no use for was of a board that is gone.
  const stands = (key: string): boolean =>
    key.startsWith("look/") ? !!wait || key in looks : !key.startsWith("apply/");
  // Effects that went with the duel's end must land again, in case the duel now goes on.
  const swept = duel.result !== null && !duel.hasEffects;
  const earlier = inParts(changesOnSheets(play, ruleset), ruleset);
  return {
    ...play,
    take: play.take + 1,
    answers: Object.fromEntries(Object.entries(play.answers).filter(([key]) => stands(key))),
    overrules: Object.fromEntries(overrules),
    ruledOn: Object.fromEntries([...ruledOn].filter(([key]) => overrules.has(key))),
    about: Object.fromEntries(Object.entries({ ...play.about, ...looks }).filter(([key]) => stands(key))),
    made: [],
    earlier: pack(earlier.filter(({ change }) => !(swept && ruleset.changes?.isTimed(change)))),
  };
}

const isTable = (data: unknown): data is Record<string, unknown> =>
  typeof data === "object" && data !== null && !Array.isArray(data);

/** `state`, with every value that differs between `then` and `now` as it is now. */
export function withLaterEdits(state: unknown, then: unknown, now: unknown): unknown {
  if (fingerprint(then) === fingerprint(now)) return state;
  if (!isTable(state) || !isTable(then) || !isTable(now)) return now;
  const keys = Object.keys({ ...state, ...now });
  return Object.fromEntries(keys.map((key) => [key, withLaterEdits(state[key], then[key], now[key])]));
}

/** Follows a main play's conclusion. After an overruling, the duel goes back to where it had got to. */
export function catchUp(duel: Duel): void {
  const { latest } = duel;
  if (!latest) return;
  const { concluded, since } = latest;
  latest.concluded = copyOf(duel.state);
  delete latest.since;
  delete latest.keepsWinner;
  if (!since) return;
  if (concluded !== undefined) duel.state = withLaterEdits(duel.state, concluded, since.state);
  if (duel.result || since.number === duel.number) return;
  clearEffects(duel);
  duel.phase = since.phase;
  duel.number = since.number;
  duel.clock = since.clock;
  if (since.attempt === duel.attempt) duel.locks = since.locks;
}
