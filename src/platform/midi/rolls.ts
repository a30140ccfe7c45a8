import type { Workflow } from "./cards.ts";
import { hasMidi, tokensOf } from "./uses.ts";

interface Edges {
  advantage?: boolean;
  disadvantage?: boolean;
  advantageMode?: number;
  dramaticDuelsEdges?: { advantage?: boolean; disadvantage?: boolean };
}

interface Thrown {
  options: { dramaticDuelsHides?: boolean };
  dice: { results: { hidden?: boolean }[] }[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dnd5e.postBuildD20TestRollConfig": (process: object, roll: { options?: Edges }) => void;
      "dnd5e.rollSkill": (rolls: Roll[]) => void;
      "dnd5e.rollAbilityCheck": (rolls: Roll[]) => void;
    }
  }
}

function cancelEdges(_process: object, { options }: { options?: Edges }): void {
  const opposed = options?.dramaticDuelsEdges?.[options.advantageMode === 1 ? "disadvantage" : "advantage"];
  if (options?.advantageMode && opposed) options.advantageMode = 0;
}

function hideResults({ dice }: Pick<Thrown, "dice">, hidden: boolean): void {
  for (const result of dice.flatMap(({ results }) => results)) result.hidden = hidden;
}

const hidesDice = (roll: object): roll is Thrown => !!foundry.utils.getProperty(roll, "options.dramaticDuelsHides");

let isListening = false;

function listen(): void {
  if (isListening) return;
  isListening = true;
  Hooks.on("dnd5e.postBuildD20TestRollConfig", cancelEdges);
  for (const hook of ["dnd5e.rollSkill", "dnd5e.rollAbilityCheck", "dnd5e.rollSavingThrow"] as const) {
    Hooks.on(hook, (rolls: object[]) => rolls.filter(hidesDice).forEach((roll) => hideResults(roll, true)));
  }
}

/** Older versions overwrite a roll's mode from the sheet alone, so that an opposite source no longer cancels it. */
export function keepEdges(options: Edges): void {
  if (!hasMidi()) return;
  listen();
  options.dramaticDuelsEdges = { advantage: options.advantage, disadvantage: options.disadvantage };
}

/**
 * Makes one of a duel's own checks or saves. Midi adds its flags' advantage, but opens no dialog, which would hold up
 * every duel, and throws no 3D dice, which the duel does at its own moment.
 */
export async function rollBesideMidi<Made extends object>(
  options: Edges,
  roll: (config: object) => Promise<Made | undefined>,
): Promise<Made | undefined> {
  if (!hasMidi()) return roll({});
  keepEdges(Object.assign(options, { dramaticDuelsHides: true }));
  const made = await roll({ simulate: true, midiOptions: { recomputeAdvantage: true } });
  if (made && hidesDice(made)) hideResults(made, false);
  return made;
}

/** The actors that Midi aims an attack at. dnd5e tells its hooks the user's targets, which an automated use lacks. */
export const actorsAttacked = ({ workflow }: { workflow?: Workflow }): (Actor.Implementation | null)[] | undefined =>
  workflow && tokensOf(workflow).map(({ actor }) => actor);
