import type { Text } from "../rules/text.ts";
import type { Due } from "./advance.ts";
import type { DriverPorts } from "./ports.ts";
import type { Chore, Duel } from "./record.ts";
import { replay, type Stamped } from "./replay.ts";
import { rulesetOf } from "./ruleset.ts";

const MAX_NOTICES = 30;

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

async function doChore(duel: Duel, chore: Chore, ports: DriverPorts): Promise<Text[]> {
  switch (chore.kind) {
    case "sweep":
      return ports.sheets.sweep(duel);
    case "card":
      await ports.postCard(duel, chore.play, chore.undone);
      return [];
    case "revert": {
      const failures: Text[] = [];
      for (const batch of replay(rulesetOf(duel, ports.rulesets), duel, chore.play).batches.toReversed()) {
        failures.push(...(await eachActor(batch.toReversed(), "revert", ports)));
        if (chore.chained && failures.length > 0) break;
      }
      return failures;
    }
  }
}

/** Does the writing that a saved duel owes, and notes in the duel that it is done. */
export async function perform(duel: Duel, due: Due | null, ports: DriverPorts): Promise<void> {
  for (const chore of duel.chores) {
    const failures = await doChore(duel, chore, ports);
    duel.notices = [...duel.notices, ...failures].slice(0, MAX_NOTICES);
    duel.chores = duel.chores.slice(1);
  }
  if (due?.wait.kind === "apply") due.play.answers[due.wait.key] = await eachActor(due.wait.changes, "apply", ports);
  if (due?.wait.kind === "throw") {
    await ports.dice.throw(due.wait.throws);
    due.play.answers[due.wait.key] = true;
  }
}
