import type { TRIAL_SCENE } from "../../engine/trial.ts";
import { registerMenu } from "../../platform/foundry/settings.ts";

// Spelled out, so that a world's start loads nothing of the engine. The type keeps the two the same.
const SCENE: typeof TRIAL_SCENE = "DramaticDuelsTry";

// The button, and the clearing up after a check that a reload cut short.
export function registerWorldCheck(started: () => Promise<unknown>): void {
  const load = (): Promise<typeof import("./parts.ts")> => started().then(() => import("./parts.ts"));
  registerMenu("checkWorld", "worldCheck", "fa-stethoscope", async () => (await load()).checkWorld());
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && game.scenes.has(SCENE)) void load().then((parts) => parts.clearLeftovers());
  });
}
