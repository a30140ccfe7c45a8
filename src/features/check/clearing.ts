import { isSpent } from "../../engine/keeping.ts";
import type { Duel } from "../../engine/record.ts";
import { isTrial, TRIAL_SCENE } from "../../engine/trial.ts";
import { MODULE_ID, t } from "../../platform/foundry/module.ts";
import { worldSettings } from "../../platform/foundry/pending.ts";
import { currentRecord, expectedRecord, sendMove } from "../../platform/foundry/session.ts";
import { orElse, pause, withTimeout } from "../../platform/foundry/writes.ts";
import { say } from "../../ui/say.ts";
import { isMarked, SETTING } from "./steps/mark.ts";
import { until } from "./steps/step.ts";

const WAKING_MS = 1000;

interface Made {
  name?: string | null;
  uuid: string | null;
  delete(): Promise<unknown>;
}

/** With those that this user has asked for and the driver has yet to read. */
const trials = (): Duel[] => [...expectedRecord().duels, ...currentRecord().duels].filter(isTrial);

async function end(duels: Duel[]): Promise<void> {
  for (const duel of new Map(duels.map((each) => [each.id, each])).values()) {
    const refusal = await sendMove(duel, { type: "end" });
    if (refusal && trials().some(({ id }) => id === duel.id)) throw new Error(say(refusal.refused));
  }
}

export async function endTrials(): Promise<void> {
  await end(trials().filter((duel) => !isSpent(duel)));
  await until("ending", () => trials().every(isSpent));
}

/** The driver drops a trial whose actors have gone. If their going has not woken it, one letter does. */
async function forgetTrials(): Promise<void> {
  if (trials().length > 0) await pause(WAKING_MS);
  await end(trials().slice(0, 1));
  await until("record", () => trials().length === 0);
}

/** Whatever someone says or rolls while looking at the scene names it too, and is theirs. */
export function isOfCheck(message: ChatMessage.Implementation): boolean {
  const { scene, actor } = message.speaker;
  const isDuelCard = scene === TRIAL_SCENE && !!message.getFlag(MODULE_ID, "duel");
  return isDuelCard || isMarked(message) || isMarked(game.actors.get(actor ?? ""));
}

const messages = (): Made[] => game.messages.filter(isOfCheck);
const actors = (): Made[] => game.actors.filter(isMarked);
const others = (): Made[] => [
  ...game.combats.filter(({ scene }) => scene?.id === TRIAL_SCENE),
  ...game.macros.filter(isMarked),
  ...game.users.filter(isMarked),
  ...worldSettings().filter(({ key }) => key === `${MODULE_ID}.${SETTING}`),
];
const scenes = (): Made[] => game.scenes.filter(({ id }) => id === TRIAL_SCENE);

/** One failure stops nothing else from being removed. What is left is found by looking again. */
const attempt = (work: () => Promise<unknown>, tries?: number): Promise<unknown> =>
  orElse(work, null, tries).catch(() => null);

async function remove(find: () => Made[]): Promise<void> {
  for (const made of find()) await attempt(() => withTimeout(made.delete()));
}

const namesOf = (all: Made[]): string[] => all.map(({ name, uuid }) => name ?? uuid ?? "");

/** Removes all that a check has made, in this page load or an earlier one. Returns the names of what would not go. */
export async function clearStage(): Promise<string[]> {
  await attempt(endTrials, 1);
  await remove(others);
  await remove(messages);
  await remove(actors);
  await attempt(forgetTrials, 1);
  await remove(messages);
  const left = namesOf([...others(), ...messages(), ...actors()]);
  if (trials().length > 0) left.push(t("worldCheck.name.duels"));
  // While the scene stays, the next page load tries again.
  if (left.length === 0) await remove(scenes);
  return [...left, ...namesOf(scenes())];
}
