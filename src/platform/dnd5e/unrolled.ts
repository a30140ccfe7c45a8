import type { D20Roll } from "./actor.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.postRollConfiguration": (rolls: D20Roll[], config: { dramaticDuelsBuild?: string }) => boolean;
    }
  }
}

/**
 * Has dnd5e build a roll, and calls it off at the last hook before the dice. With `evaluate: false` alone, dnd5e and
 * other modules would go on as if it had been rolled, and spend what lasts until the next roll.
 */
export async function buildUnrolled(start: (config: object) => Promise<unknown>): Promise<D20Roll | undefined> {
  const id = foundry.utils.randomID();
  let built: D20Roll | undefined;
  const hook = Hooks.on("dnd5e.postRollConfiguration", ([roll], { dramaticDuelsBuild }) => {
    if (dramaticDuelsBuild === id) built = roll;
    return dramaticDuelsBuild !== id;
  });
  await start({ evaluate: false, dramaticDuelsBuild: id }).finally(() =>
    Hooks.off("dnd5e.postRollConfiguration", hook),
  );
  return built;
}
