import { TRIAL_SCENE } from "../../engine/trial.ts";
import { t } from "../../platform/foundry/module.ts";
import { withTimeout, Unanswered } from "../../platform/foundry/writes.ts";
import { clearStage, isOfCheck } from "./clearing.ts";
import { CASTING_STEPS } from "./dnd5e/casting-steps.ts";
import { COMBAT_STEPS } from "./dnd5e/combat-steps.ts";
import { EFFECT_STEPS } from "./dnd5e/effect-steps.ts";
import { LANDING_STEPS } from "./dnd5e/landing-steps.ts";
import { SHEET_STEPS } from "./dnd5e/sheet-steps.ts";
import { DUEL_STEPS } from "./duel-steps.ts";
import { DATA_STEPS } from "./foundry/data-steps.ts";
import { setStage } from "./stage.ts";
import { MARK } from "./steps/mark.ts";
import { messageOf, Skipped, type Listen, type Result, type Stage, type Step } from "./steps/step.ts";
import { INTERFACE_STEPS } from "./ui/interface-steps.ts";

/** The sheets are read while they are as they were made. No other step depends on an earlier one. */
const STEPS = Object.entries<Step>({
  ...SHEET_STEPS,
  ...DUEL_STEPS,
  ...DATA_STEPS,
  ...INTERFACE_STEPS,
  ...EFFECT_STEPS,
  ...COMBAT_STEPS,
  ...CASTING_STEPS,
  ...LANDING_STEPS,
});

/** With setting the stage, and clearing it. */
export const STEP_COUNT = STEPS.length + 2;

const STEP_TIMEOUT_MS = 90_000;

async function resultOf(id: string, work: (listen: Listen) => Promise<unknown>): Promise<Result> {
  const stops: (() => void)[] = [];
  let isOver = false;
  const listen: Listen = (name, handler) => {
    if (isOver) return;
    const number = Hooks.on(name, handler);
    stops.push(() => Hooks.off(name, number));
  };
  try {
    await withTimeout(work(listen), STEP_TIMEOUT_MS);
    return { id, outcome: "passed", detail: "" };
  } catch (error) {
    const detail = error instanceof Unanswered ? t("worldCheck.tooSlow") : messageOf(error);
    return { id, outcome: error instanceof Skipped ? "skipped" : "failed", detail };
  } finally {
    isOver = true;
    for (const stop of stops) stop();
  }
}

/** Players are shown that a roll was made even when it is whispered, so none is posted. */
function keepFromPlayers(message: ChatMessage.Implementation): boolean {
  if (!isOfCheck(message)) return true;
  const marked: object = { flags: MARK };
  message.updateSource({ whisper: [game.user.id], speaker: { scene: TRIAL_SCENE }, ...marked });
  return !message.isRoll;
}

async function clear(): Promise<void> {
  const left = await clearStage();
  if (left.length > 0) throw new Error(t("worldCheck.left", { names: left.join(", ") }));
}

/** Never throws: whatever goes wrong is a result. */
export async function runCheck(onProgress: (results: Result[]) => void): Promise<Result[]> {
  const results: Result[] = [];
  const hush = Hooks.on("preCreateChatMessage", keepFromPlayers);
  let stage: Stage | undefined;
  results.push(await resultOf("stage", async () => (stage = await clear().then(setStage))));
  for (const [id, step] of STEPS) {
    onProgress(results);
    results.push(
      await resultOf(id, async (listen) => {
        if (!stage || !game.scenes.has(TRIAL_SCENE)) throw new Skipped(t("worldCheck.skip.noStage"));
        await step(stage, listen);
      }),
    );
  }
  results.push(await resultOf("clear", clear));
  Hooks.off("preCreateChatMessage", hush);
  return results;
}
