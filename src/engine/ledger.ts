import * as v from "valibot";
import { pack, unpack, type Made } from "./made.ts";
import type { Stamp } from "./ports.ts";
import type { Duel, Play } from "./record.ts";
import { replay } from "./replay.ts";
import type { Ruleset } from "./ruleset.ts";
import { FailuresSchema } from "./script.ts";

export const stampIdOf = (play: Play, { origin, index }: Made): string => `${play.id}/${origin}/${index}`;

export const stampOf = (duel: Duel, play: Play, made: Made): Stamp => ({
  id: stampIdOf(play, made),
  duel: duel.id,
  play: play.id,
  landed: made.failures?.length === 0,
  replaces: made.replaces,
});

export const originOf = (play: Play, batch: string): string => `${play.take}/${batch}`;

/** What the present take has made. Format 1 stored no such list, so there it follows from the stored answers. */
export function madeBy(play: Play, ruleset: Ruleset): Made[] {
  if (play.made) return unpack(play.made);
  return replay(ruleset, play).batches.flatMap((changes) =>
    changes.map(({ change, batch }, index) => {
      const answer = v.parse(v.optional(FailuresSchema), play.answers[batch]);
      const failures = answer?.filter(({ who }) => who === undefined || who === change.target);
      return { batch, origin: originOf(play, batch), index, change, failures };
    }),
  );
}

/** Everything of a play that is on the sheets, oldest first. */
export const changesOnSheets = (play: Play, ruleset: Ruleset): Made[] => [
  ...unpack(play.earlier),
  ...madeBy(play, ruleset),
];

export function inBatches(entries: Made[]): Made[][] {
  const batches: Made[][] = [];
  for (const made of entries) {
    const last = batches.at(-1);
    if (last?.[0]?.batch === made.batch) last.push(made);
    else batches.push([made]);
  }
  return batches;
}

/** Stores the list. Once every change of the batch has been tried, their failures are the script's answer. */
export function noteMade(play: Play, entries: Made[], batch: string): void {
  play.made = pack(entries);
  const own = entries.filter((made) => made.batch === batch);
  if (own.every(({ failures }) => failures)) play.answers[batch] = own.flatMap(({ failures = [] }) => failures);
}
