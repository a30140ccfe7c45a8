import { TRIAL_SCENE } from "../../engine/trial.ts";
import { MODULE_ID } from "../../platform/foundry/module.ts";
import { orElse, pause, withTimeout } from "../../platform/foundry/writes.ts";
import { at } from "./steps/step.ts";

// A check's scene may be a leftover, or in use in another tab. Tabs share only the server, so they ask on the scene.

const ASKED = `flags.${MODULE_ID}.asked`;
const ANSWERED = `flags.${MODULE_ID}.answered`;
const PATIENCE_MS = 5000;

/** Foundry's types know no dotted keys. */
const trialScene = (): { update(changes: object): Promise<unknown> } | undefined => game.scenes.get(TRIAL_SCENE);

const note = (path: string, word: unknown): Promise<unknown> =>
  orElse(async () => withTimeout(trialScene()?.update({ [path]: word }) ?? Promise.resolve()), null).catch(() => null);

/** Tells any tab that asks that the scene is in use, for as long as `work` takes. */
export async function whilePresent<Done>(work: () => Promise<Done>): Promise<Done> {
  const hook = Hooks.on("updateScene", ({ id }, changed) => {
    if (id === TRIAL_SCENE && at(changed, ASKED)) void note(ANSWERED, at(changed, ASKED));
  });
  return work().finally(() => Hooks.off("updateScene", hook));
}

export async function isRunningElsewhere(): Promise<boolean> {
  if (!trialScene()) return false;
  const before = at(trialScene(), ANSWERED);
  await note(ASKED, foundry.utils.randomID());
  await pause(PATIENCE_MS);
  return !!trialScene() && at(trialScene(), ANSWERED) !== before;
}
