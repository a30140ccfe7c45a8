import { stateOf } from "./add-ons.ts";
import { isRefusal, type Text } from "./text.ts";
import { inBatches, madeBy, noteMade, stampOf, changesOnSheets } from "./ledger.ts";
import type { Made } from "./made.ts";
import type { Context, DriverPorts } from "./ports.ts";
import { unfinishedPlays, type Chore, type Duel, type DuelRecord, type Play } from "./record.ts";
import { replay, type Wait } from "./replay.ts";
import { rulesetOf } from "./ruleset.ts";
import { dealtBy } from "./taken.ts";

const MAX_NOTICES = 30;

/** A play that needs the world changed or dice thrown. */
interface Due {
  play: Play;
  wait: Extract<Wait, { kind: "apply" | "throw" }>;
}

/** A batch is written only once the record lists it, so that it can be taken back whatever comes next. */
const isListed = ({ made }: Play, key: string): boolean => made?.some(({ batch }) => batch === key) ?? true;

/** Follows from the duel alone, so every driver finds the same. Nothing is due until the sheets have been cleared. */
export function dueIn(duel: Duel, ports: Context): Due | null {
  if (duel.chores.some(({ kind }) => kind === "sweep" || kind === "revert")) return null;
  for (const play of unfinishedPlays(duel)) {
    const { wait } = replay(rulesetOf(duel, ports.rulesets), play);
    if (wait?.kind === "throw" || (wait?.kind === "apply" && !duel.practice && isListed(play, wait.key)))
      return { play, wait };
  }
  return null;
}

function namesOfWrites(duel: Duel, context: Context): string[] {
  const due = dueIn(duel, context);
  const chores = duel.chores.map((chore) =>
    chore.kind === "revert" ? `${chore.play.id}/${chore.play.take}/revert` : `${duel.id}/${chore.kind}`,
  );
  return due?.wait.kind === "apply" ? [...chores, `${due.play.id}/${due.play.take}/${due.wait.key}`] : chores;
}

/** Names the writing that a saved record owes. Every driver finds the same names, until that writing is done. */
export function writesDue(record: DuelRecord, context: Context): string[] {
  const addOns = (context.addOns ?? []).filter((addOn) => {
    const state = stateOf(addOn, record);
    return !isRefusal(state) && addOn.chores?.areDue(state);
  });
  return [...record.duels.flatMap((duel) => namesOfWrites(duel, context)), ...addOns.map(({ name }) => name)];
}

/** One actor's changes go in order, since each reads what the last one wrote. Different actors go together. */
async function eachActor(batch: Made[], ports: DriverPorts, write: (made: Made) => Promise<Text[]>): Promise<Text[]> {
  const queues = new Map<string, Made[]>();
  for (const made of batch) {
    const actor = ports.world.creature(made.change.target)?.actor ?? made.change.target;
    queues.set(actor, [...(queues.get(actor) ?? []), made]);
  }
  const outcomes = await Promise.allSettled(
    [...queues.values()].map(async (queue) => {
      const failures: Text[] = [];
      for (const made of queue) {
        if (!ports.isDriver()) throw new Error("Another tab has taken over the duels.");
        failures.push(...(await write(made)));
      }
      return failures;
    }),
  );
  return outcomes.flatMap((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  });
}

/** Makes those changes of a listed batch that no earlier take has made. */
async function apply(duel: Duel, play: Play, batch: string, ports: DriverPorts): Promise<void> {
  const entries = madeBy(play, rulesetOf(duel, ports.rulesets));
  const untried = entries.filter((made) => made.batch === batch && !made.failures);
  await eachActor(untried, ports, async (made) => {
    const { change } = made;
    const stamp = stampOf(duel, play, made);
    made.failures = await ports.sheets.apply(change, stamp);
    if (change.kind === "damage") {
      const taken = ports.sheets.taken(change, stamp);
      if (taken !== dealtBy(change)) made.taken = taken;
    }
    return made.failures;
  });
  noteMade(play, entries, batch);
}

function note(duel: Duel, failures: Text[]): void {
  duel.notices = [...duel.notices, ...failures].slice(0, MAX_NOTICES);
}

/** Takes a play's batches back, the last first. Returns false when it must be saved before it goes on. */
async function revert(duel: Duel, chore: Extract<Chore, { kind: "revert" }>, ports: DriverPorts): Promise<boolean> {
  const batches = inBatches(changesOnSheets(chore.play, rulesetOf(duel, ports.rulesets))).toReversed();
  for (const batch of batches.slice(chore.reverted)) {
    const failures = await eachActor(batch.toReversed(), ports, (made) =>
      ports.sheets.revert(made.change, stampOf(duel, chore.play, made)),
    );
    note(duel, failures);
    if (chore.chained && failures.length > 0) {
      if (!chore.reverted) duel.finale = { play: chore.play, done: true, stoodAt: duel.attempt };
      break;
    }
    chore.reverted = (chore.reverted ?? 0) + 1;
    // A teleport has no receipt, so it cannot be repeated once an earlier one has been taken back too.
    if (chore.reverted < batches.length && batch.some(({ change }) => change.kind === "move")) return false;
  }
  return true;
}

/** Does the writing that a saved duel owes, and notes in the duel that it is done. */
export async function perform(duel: Duel, ports: DriverPorts): Promise<void> {
  const due = dueIn(duel, ports);
  for (const chore of duel.chores) {
    if (chore.kind === "sweep") note(duel, await ports.sheets.sweep(duel, chore.only));
    else if (chore.kind === "music") await ports.setMusic?.(chore.playlist, chore.playing);
    else if (chore.kind === "card") await ports.postCard({ ...duel, ...chore.ending }, chore.play, chore.undone);
    else if (!(await revert(duel, chore, ports))) return;
    duel.chores = duel.chores.slice(1);
  }
  if (due?.wait.kind === "apply") await apply(duel, due.play, due.wait.key, ports);
  if (due?.wait.kind === "throw") {
    await ports.dice.throw(due.wait.throws);
    due.play.answers[due.wait.key] = true;
  }
}
