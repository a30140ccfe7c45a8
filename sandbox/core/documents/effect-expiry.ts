// Version 14 marks an effect as expired and leaves it in place (foundry-vtt-types 14, `expiryAction` in client/config).
// Only lengths in rounds are followed here, and an expiry with no length, which ends at its first event.
import type { Data } from "../types.ts";

/** Run by the active GM after a step forward. Turn events follow whoever was acting when the effect began. */
export function expireEffects({ id, combatants, previous, current }: Data): void {
  const newRound = current.round > previous.round;
  const actors = new Set<Data | null>(combatants.map(({ actor }: Data) => actor));
  for (const effect of [...actors].flatMap((actor) => actor?.effects.contents ?? [])) {
    const { start, duration } = effect._source;
    if (start?.combat !== id || duration.expired || (duration.units !== "rounds" && duration.value !== null)) continue;
    const hasRunOut = ({ round }: Data): boolean => round - start.round >= (duration.value ?? 0);
    const events: Data = {
      roundStart: newRound && hasRunOut(current),
      roundEnd: newRound && hasRunOut(previous),
      turnStart: current.combatantId === start.combatant && hasRunOut(current),
      turnEnd: previous.combatantId === start.combatant && hasRunOut(previous),
    };
    if (events[duration.expiry]) void effect.update({ "duration.expired": true });
  }
}
