import type { Text } from "./text.ts";
import type { DriverPorts } from "./ports.ts";
import { unfinishedPlays, type Chore, type Duel, type Play } from "./record.ts";
import { replay, type Stamped, type Wait } from "./replay.ts";
import { rulesetOf } from "./ruleset.ts";

const MAX_NOTICES = 30;

/** A play that needs the world changed or dice thrown. */
interface Due {
  play: Play;
  wait: Extract<Wait, { kind: "apply" | "throw" }>;
}

/** Follows from the duel alone, so every driver finds the same. Nothing is due until the sheets have been cleared. */
export function dueIn(duel: Duel, ports: DriverPorts): Due | null {
  if (duel.chores.some(({ kind }) => kind !== "card")) return null;
  for (const play of unfinishedPlays(duel)) {
    const { wait } = replay(rulesetOf(duel, ports.rulesets), duel, play);
    if (wait?.kind === "throw" || (wait?.kind === "apply" && !duel.practice)) return { play, wait };
  }
  return null;
}

/** One actor's changes go in order, since each reads what the last one wrote. Different actors go together. */
async function eachActor(batch: Stamped[], method: "apply" | "revert", ports: DriverPorts): Promise<Text[]> {
  const queues = new Map<string, Stamped[]>();
  for (const stamped of batch) {
    const actor = ports.world.creature(stamped.change.target)?.actor ?? stamped.change.target;
    queues.set(actor, [...(queues.get(actor) ?? []), stamped]);
  }
  const outcomes = await Promise.allSettled(
    [...queues.values()].map(async (queue) => {
      const failures: Text[] = [];
      for (const { change, stamp } of queue) {
        if (!ports.isDriver()) throw new Error("Another tab has taken over the duels.");
        failures.push(...(await ports.sheets[method](change, stamp)));
      }
      return failures;
    }),
  );
  return outcomes.flatMap((outcome) => {
    if (outcome.status === "rejected") throw outcome.reason;
    return outcome.value;
  });
}

function note(duel: Duel, failures: Text[]): void {
  duel.notices = [...duel.notices, ...failures].slice(0, MAX_NOTICES);
}

/** Takes a play's batches back, the last first. Returns false when it must be saved before it goes on. */
async function revert(duel: Duel, chore: Extract<Chore, { kind: "revert" }>, ports: DriverPorts): Promise<boolean> {
  const batches = replay(rulesetOf(duel, ports.rulesets), duel, chore.play).batches.toReversed();
  for (const batch of batches.slice(chore.reverted)) {
    const failures = await eachActor(batch.toReversed(), "revert", ports);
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
    if (chore.kind === "sweep") note(duel, await ports.sheets.sweep(duel));
    else if (chore.kind === "card") await ports.postCard(duel, chore.play, chore.undone);
    else if (!(await revert(duel, chore, ports))) return;
    duel.chores = duel.chores.slice(1);
  }
  if (due?.wait.kind === "apply") due.play.answers[due.wait.key] = await eachActor(due.wait.changes, "apply", ports);
  if (due?.wait.kind === "throw") {
    await ports.dice.throw(due.wait.throws);
    due.play.answers[due.wait.key] = true;
  }
}
