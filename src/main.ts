import { registerApi } from "./api/register.ts";
import { loadRuntime } from "./app/load.ts";
import { registerWorldCheck } from "./features/check/index.ts";
import { registerTournament } from "./features/tournament/index.ts";
import { watchConnection } from "./platform/foundry/connection.ts";
import { MODULE_ID } from "./platform/foundry/module.ts";
import { expectsLateWrites, hasBusiness, isPart, storedPage } from "./platform/foundry/pending.ts";
import { registerMenu, registerSettings } from "./platform/foundry/settings.ts";
import { traceMidiDamage } from "./platform/midi/cards.ts";
import { RULESETS } from "./rulesets/index.ts";
import { registerEntrances } from "./ui/entrances.ts";

function refresh(): void {
  if (game.ready) void loadRuntime().then((runtime) => runtime.refresh());
}

function refreshIfBusy(): void {
  if (game.ready && (hasBusiness() || expectsLateWrites() || RULESETS.some((ruleset) => ruleset.isBusy?.()))) refresh();
}

/** The record's page as this browser last knew it. It can change more than once while the runtime is being fetched. */
let known: unknown;

function onSettingChange(setting: { key: string }): void {
  if (!game.ready || !isPart(setting) || storedPage() === known) return;
  const [before, after] = [known, (known = storedPage())];
  void loadRuntime().then((runtime) => runtime.announce(before, after));
  refresh();
}

Hooks.once("init", () => {
  registerApi(async () => (await loadRuntime()).api);
  registerSettings();
  traceMidiDamage();
  registerMenu("teach", "teach", "fa-star", async () => (await loadRuntime()).openTeaching());
  registerEntrances(loadRuntime);
  registerTournament(loadRuntime);
  for (const ruleset of RULESETS) ruleset.init?.(loadRuntime);
  registerWorldCheck(loadRuntime);
});
Hooks.once("ready", () => {
  known = storedPage();
  watchConnection(refreshIfBusy, async () => (await loadRuntime()).hasMissedNothing());
  refreshIfBusy();
});
Hooks.on("createSetting", onSettingChange);
Hooks.on("updateSetting", onSettingChange);
// A GM who arrives or leaves can change who drives, and a duelist's presence shows in the windows.
Hooks.on("userConnected", refreshIfBusy);
Hooks.on("updateCombat", (_combat, changed) => {
  if (foundry.utils.hasProperty(changed, `flags.${MODULE_ID}`)) refreshIfBusy();
});
Hooks.on("updateUser", (user, changed) => {
  if ((game.user.isGM || user.isSelf) && foundry.utils.hasProperty(changed, `flags.${MODULE_ID}`)) refresh();
});
