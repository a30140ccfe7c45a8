import { registerApi } from "./api/register.ts";
import { healScars } from "./dnd5e/rows/scars.ts";
import { MODULE_ID } from "./foundry/module.ts";
import { hasBusiness, storedRecord } from "./foundry/pending.ts";
import { registerSettings } from "./foundry/settings.ts";
import { loadRuntime } from "./load.ts";
import { registerClashEntrances } from "./ui/clash/entrances.ts";
import { registerEntrances } from "./ui/entrances.ts";
import { registerMenus } from "./ui/menus.ts";

function refresh(): void {
  if (game.ready) void loadRuntime().then((runtime) => runtime.refresh());
}

function refreshIfBusy(): void {
  if (game.ready && hasBusiness()) refresh();
}

/** The record as this browser last knew it. It can change more than once while the runtime is being fetched. */
let known: unknown;

function onRecordChange(): void {
  if (!game.ready) return;
  const [before, after] = [known, (known = storedRecord())];
  void loadRuntime().then((runtime) => runtime.announce(before, after));
  refresh();
}

Hooks.once("init", () => {
  registerApi();
  registerSettings(onRecordChange, () => void loadRuntime().then((runtime) => runtime.onRulingsChange()));
  registerEntrances();
  registerMenus();
  registerClashEntrances();
});
Hooks.once("ready", () => {
  known = storedRecord();
  refreshIfBusy();
});
// A GM who arrives or leaves can change who drives, and a duelist's presence shows in the windows.
Hooks.on("userConnected", refreshIfBusy);
Hooks.on("updateCombat", (_combat, changed) => {
  if (foundry.utils.hasProperty(changed, `flags.${MODULE_ID}`)) refreshIfBusy();
});
Hooks.on("updateUser", (user, changed) => {
  if ((game.user.isGM || user.isSelf) && foundry.utils.hasProperty(changed, `flags.${MODULE_ID}`)) refresh();
});
Hooks.on("dnd5e.applyDamage", healScars);
