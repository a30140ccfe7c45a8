import type { Duel } from "./record.ts";

// The id of the throwaway scene on which a GM tries the module out. Only a GM can make a scene.
export const TRIAL_SCENE = "DramaticDuelsTry";

// A trial is played like any duel, but the table hears nothing of it and the world keeps no trace of it.
export const isTrial = ({ scene }: Pick<Duel, "scene">): boolean => scene === TRIAL_SCENE;
