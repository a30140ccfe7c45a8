import type { ChangeOf } from "./changes.ts";
import { unpack, type Made } from "./made.ts";
import { sum } from "./numbers.ts";
import type { Play } from "./record.ts";

export const dealtBy = ({ parts }: ChangeOf<"damage">): number => sum(parts.map(({ value }) => value));

/** Damage that came to another amount on the sheet. */
export interface Loss {
  who: string;
  dealt: number;
  taken: number;
  /** The write was refused, so it was not the creature that turned the damage away. */
  failed: boolean;
}

/** For each creature that did not take what a play dealt it, in the batches that `counts` picks. */
export function lossesIn({ made }: Play, counts: (batch: string) => boolean = () => true): Loss[] {
  const losses = new Map<string, Loss>();
  for (const { change, taken, failures, batch } of unpack(made)) {
    if (change.kind !== "damage" || !counts(batch)) continue;
    const loss = losses.get(change.target) ?? { who: change.target, dealt: 0, taken: 0, failed: false };
    loss.dealt += dealtBy(change);
    loss.taken += taken ?? dealtBy(change);
    loss.failed ||= taken === 0 && !!failures?.length;
    losses.set(change.target, loss);
  }
  return [...losses.values()].filter(({ dealt, taken }) => dealt !== taken);
}

export const lossOf = (play: Play, who: string): Loss | undefined => lossesIn(play).find((loss) => loss.who === who);

/** The entries that `lossesIn` needs, which are all that a card keeps. */
export function behindLosses(play: Play): Made[] {
  const differing = new Set(
    unpack(play.made).flatMap(({ change, taken }) => (taken === undefined ? [] : change.target)),
  );
  return unpack(play.made).filter(({ change }) => change.kind === "damage" && differing.has(change.target));
}
