import { TRIAL_SCENE } from "../../engine/trial.ts";
import { t } from "../../platform/foundry/module.ts";
import { notify } from "../../ui/say.ts";
import { clearStage } from "./clearing.ts";
import { isRunningElsewhere, whilePresent } from "./presence.ts";
import { runCheck, STEP_COUNT } from "./run.ts";
import { CheckWindow } from "./ui/check-window.ts";

let window: CheckWindow | undefined;
/** From the question until the stage is cleared. */
let isBusy = false;

const isWanted = (): Promise<unknown> =>
  foundry.applications.api.DialogV2.confirm({
    window: { title: t("worldCheck.menu") },
    content: ["does", "leaves"]
      .map((part) => `<p>${foundry.utils.escapeHTML(t(`worldCheck.ask.${part}`))}</p>`)
      .join(""),
    yes: { label: t("worldCheck.ask.yes") },
    no: { label: t("worldCheck.ask.no") },
  });

async function askAndRun(): Promise<void> {
  if ((await isWanted()) !== true) return;
  if (await isRunningElsewhere()) return notify("info", { key: "worldCheck.running" });
  await window?.close({ animate: false });
  const shown = (window = new CheckWindow(STEP_COUNT));
  await shown.render({ force: true });
  await shown.finish(await whilePresent(() => runCheck((results) => shown.advance(results))));
}

export async function checkWorld(): Promise<void> {
  // Only in the browser that runs the duels can the check keep dnd5e's cards from the players.
  if (!game.user.isActiveGM)
    return notify("warn", { key: "worldCheck.notActive", data: { user: game.users.activeGM?.name ?? "" } });
  if (isBusy) {
    if (window?.isRunning) await window.render({ force: true });
    return;
  }
  isBusy = true;
  await askAndRun().finally(() => (isBusy = false));
}

async function clearAndTell(): Promise<void> {
  if ((await isRunningElsewhere()) || !game.scenes.has(TRIAL_SCENE)) return;
  const left = await clearStage();
  if (left.length === 0) notify("info", { key: "worldCheck.cleared" });
  else notify("warn", { key: "worldCheck.left", data: { names: left.join(", ") } });
}

export async function clearLeftovers(): Promise<void> {
  isBusy = true;
  await clearAndTell().finally(() => (isBusy = false));
}
