import type { Change } from "./changes.ts";
import { foresee } from "./foresee.ts";
import { madeBy, noteMade, originOf, stampIdOf } from "./ledger.ts";
import { fingerprint, pack, unpack, type Made } from "./made.ts";
import type { Duel, Play } from "./record.ts";
import type { Planned } from "./replay.ts";
import type { Ruleset } from "./ruleset.ts";
import { oweRevert } from "./transitions.ts";

/** Changes in their smallest parts, each of which can stand while another goes. */
export const inParts = <Each extends { change: Change }>(entries: Each[], { changes }: Ruleset): Each[] =>
  entries.flatMap((each) => (changes?.split(each.change) ?? [each.change]).map((change) => ({ ...each, change })));

/** For each wanted change, the same one from an earlier take. None of those is given twice. */
function matches(wanted: Planned[], earlier: Made[]): (Made | undefined)[] {
  const alike = new Map<string, Made[]>();
  for (const made of earlier) {
    const print = fingerprint(made.change);
    alike.set(print, [...(alike.get(print) ?? []), made]);
  }
  return wanted.map(({ change }) => alike.get(fingerprint(change))?.shift());
}

/** Damage that only changes its size is corrected in one write, so that it meets nothing that has happened since. */
const corrects = (wanted: Planned, made: Made): boolean =>
  [wanted, made].every(({ change }) => change.kind === "damage") &&
  wanted.change.target === made.change.target &&
  wanted.batch === made.batch &&
  made.failures?.length === 0;

export interface Difference {
  /** What earlier takes made that must be taken back. */
  gone: Made[];
  /** Their damage that changes its size, with what it becomes. */
  resized: Map<Made, Change>;
  /** What no earlier take has made. */
  fresh: Change[];
}

/** How the rest of the present take departs from the earlier ones. Null while a decision keeps that unknown. */
export function differenceOf(play: Play, ruleset: Ruleset): Difference | null {
  const { wait, batches } = foresee(play, ruleset);
  if (wait) return null;
  const entered = new Set(play.made?.map(({ batch }) => batch));
  const toCome = batches.flat().filter(({ batch }) => !entered.has(batch));
  const wanted = inParts(toCome, ruleset);
  const earlier = unpack(play.earlier);
  const matched = matches(wanted, earlier);
  const added = wanted.filter((_, index) => !matched[index]);
  const unwanted = earlier.filter((made) => !matched.includes(made));

  // Damage takes temporary hit points first, so it lands anew where those differ.
  const shielded = [...added, ...unwanted].flatMap(({ change }) => (change.kind === "tempHp" ? change.target : []));
  const landsAnew = ({ change }: Made): boolean =>
    (change.kind === "damage" && shielded.includes(change.target)) ||
    unwanted.some((other) => other.change !== change && ruleset.changes?.dependsOn(change, other.change));
  const resized = new Map<Made, Change>();
  for (const made of unwanted.filter((each) => !landsAnew(each))) {
    const successor = added.find((each) => corrects(each, made));
    if (successor) resized.set(made, successor.change);
  }
  const gone = earlier.filter((made) => (unwanted.includes(made) ? !resized.has(made) : landsAnew(made)));
  const successors = new Set(resized.values());
  return { gone, resized, fresh: added.flatMap(({ change }) => (successors.has(change) ? [] : change)) };
}

/** Has the driver take back what an overruling has done away with. Returns whether there is any. */
export function retire(duel: Duel, play: Play, ruleset: Ruleset): boolean {
  const gone = play.earlier?.length ? (differenceOf(play, ruleset)?.gone ?? []) : [];
  if (gone.length === 0) return false;
  const prints = new Set(gone.map(fingerprint));
  play.earlier = pack(unpack(play.earlier).filter((made) => !prints.has(fingerprint(made))));
  oweRevert(duel, { ...play, made: pack(gone), earlier: [] });
  return true;
}

/** Lists a batch before it is written. What an earlier take has already made is taken over as it stands. */
export function enterBatch(play: Play, batch: string, changes: Planned[], ruleset: Ruleset): void {
  const entries = madeBy(play, ruleset);
  if (!entries.some((made) => made.batch === batch)) {
    const earlier = unpack(play.earlier);
    const wanted = earlier.length > 0 ? inParts(changes, ruleset) : changes;
    const matched = matches(wanted, earlier);
    const left = earlier.filter((made) => !matched.includes(made));
    for (const [index, each] of wanted.entries()) {
      const corrected = left.find((made) => corrects(each, made));
      const replaces = corrected && stampIdOf(play, corrected);
      const made = matched[index] ?? { origin: originOf(play, batch), index, change: each.change, replaces };
      entries.push({ ...made, batch });
    }
    play.earlier &&= pack(left);
  }
  noteMade(play, entries, batch);
}
