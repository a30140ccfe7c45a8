import { LIMITS } from "./limits.ts";
import type { DriverPorts } from "./ports.ts";
import { addOnEntries, isLive, unfinishedPlays, type Duel, type DuelRecord } from "./record.ts";
import { rulesetOf, type Keeping } from "./ruleset.ts";
import { isTrial } from "./trial.ts";

/** Over and done with: only a new intent can change it. */
export const isSpent = (duel: Duel): boolean =>
  !isLive(duel) && !duel.hasEffects && duel.chores.length === 0 && unfinishedPlays(duel).length === 0;

const PLACES: Record<Keeping, number> = { always: Infinity, forUndo: LIMITS.endedDuels, briefly: LIMITS.slightDuels };

function keepingOf(duel: Duel, ports: DriverPorts): Keeping {
  if (duel.practice || duel.result?.during === "inviting") return "briefly";
  return rulesetOf(duel, ports.rulesets).keeping?.(duel) ?? "forUndo";
}

/** By their ending and not their start, so that a long duel can still be undone after many short ones. */
export function forgetOldDuels(record: DuelRecord, ports: DriverPorts): void {
  const places = { ...PLACES };
  const newestFirst = record.duels.filter(isSpent).toReversed();
  const needed = new Set(addOnEntries(record).flatMap(({ duels }) => duels));
  const kept = newestFirst.filter((duel) =>
    // A trial takes no real duel's place, and goes with its throwaway actors.
    isTrial(duel)
      ? !!ports.world.creature(duel.seats.a.creature)?.actor
      : needed.has(duel.id) || places[keepingOf(duel, ports)]-- > 0,
  );
  record.duels = [...kept.toReversed(), ...record.duels.filter((duel) => !isSpent(duel))];
}
