import { partName, type Use } from "../dnd5e/casting.ts";
import { clashWorld } from "../dnd5e/world.ts";
import type { Entry } from "../duel/types.ts";

// A macro or another module can make one cast as several uses, such as one for each dart or each target.

/** Longer than any module needs between two uses, and shorter than a person does between two casts. */
const SAME_BREATH_MS = 1500;

/** This tab's latest cast. */
export interface Cast {
  entry: Entry;
  turn: string;
  /** Of its latest use. */
  time: number;
  uses: number;
  /** The clash that it was offered in. */
  clash: string | null;
  /** The uses that have gone on unheld, with their cards. */
  unheld: Entry[];
  /** Its latest use came by hand and cost what the first did, so it could as well be a second cast. */
  mayBeNew: boolean;
}

export interface Part {
  id: string;
  entry: Entry;
  use: Use;
}

let latest: Cast | null = null;
const waiting = new Map<string, Part[]>();

const turnOf = (who: string): string => JSON.stringify(clashWorld.roundState(who).moment);

const isPaid = ({ way }: Entry): boolean => way.slot !== null || way.uses.length > 0;

export function noteCast(entry: Entry, clash: string | null): void {
  latest = { entry, turn: turnOf(entry.who), time: Date.now(), uses: 1, clash, unheld: [], mayBeNew: false };
}

export function noteUnheld(part: Entry): void {
  if (latest?.entry.who === part.who && latest.entry.way.item === part.way.item) latest.unheld.push(part);
}

/** Counts a use into the cast that it goes on with: it pays nothing, and is one more dart, or follows a paid use. */
export function continueCast(part: Entry): Cast | null {
  if (!latest || isPaid(part)) return null;
  const { entry, turn, time, uses } = latest;
  if (entry.who !== part.who || entry.way.item !== part.way.item || turn !== turnOf(part.who)) return null;
  const darts = clashWorld.spell(entry.who, entry.way)?.repeats ?? 1;
  const isSameBreath = Date.now() - time < SAME_BREATH_MS;
  const isAtOnce = isSameBreath && (darts > 1 || entry.targets.join() !== part.targets.join());
  if (!isPaid(entry) && uses >= darts && !isAtOnce) return null;
  return (latest = { ...latest, time: Date.now(), uses: uses + 1, mayBeNew: !isPaid(entry) && !isSameBreath });
}

/** Holds a part until the first one goes ahead. */
export function holdPart(clash: string, entry: Entry, use: Use): void {
  const parts = waiting.get(clash) ?? [];
  const id = partName(clash, parts.length);
  use.keep(id);
  waiting.set(clash, [...parts, { id, entry, use }]);
}

export const hasParts = (clash: string): boolean => waiting.has(clash);

export function takeParts(clash: string): Part[] {
  const parts = waiting.get(clash) ?? [];
  waiting.delete(clash);
  return parts;
}
