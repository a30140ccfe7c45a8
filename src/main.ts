import { healScars } from "./dnd5e/rows/scars.ts";
import { MODULE_ID } from "./foundry/module.ts";
import { hasBusiness } from "./foundry/pending.ts";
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

Hooks.once("init", () => {
  registerSettings(refresh, () => void loadRuntime().then((runtime) => runtime.onRulingsChange()));
  registerEntrances();
  registerMenus();
  registerClashEntrances();
});
Hooks.once("ready", refreshIfBusy);
// A GM who arrives or leaves can change who drives, and a duelist's presence shows in the windows.
Hooks.on("userConnected", refreshIfBusy);
Hooks.on("updateCombat", (_combat, changed) => {
  if (foundry.utils.hasProperty(changed, `flags.${MODULE_ID}`)) refreshIfBusy();
});
Hooks.on("updateUser", (user, changed) => {
  if ((game.user.isGM || user.isSelf) && foundry.utils.hasProperty(changed, `flags.${MODULE_ID}`)) refresh();
});
Hooks.on("dnd5e.applyDamage", healScars);
