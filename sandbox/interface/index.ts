import { ChatMessage } from "../core/documents/chat-message.ts";
import { canvas, foundry, game, ui } from "../core/globals.ts";
import { ActorDirectory } from "./actor-directory.ts";
import { instances } from "./application-lifecycle.ts";
import { ApplicationV2, dismissWindows } from "./application.ts";
import { AudioHelper } from "./audio.ts";
import { installCanvas, startCanvas } from "./canvas.ts";
import { ChatLog } from "./chat-log.ts";
import { renderMessage } from "./chat-message.ts";
import { cleanHTML } from "./clean-html.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { DialogV2 } from "./dialog.ts";
import { FormDataExtended } from "./form-data.ts";
import { HandlebarsApplicationMixin } from "./handlebars-application.ts";
import { hasFocus, Keybindings } from "./keybindings.ts";
import { Notifications } from "./notifications.ts";
import { followLink, installSheets } from "./sheets.ts";
import { Sidebar } from "./sidebar.ts";
import { getTemplate, installTemplates, loadTemplates, renderTemplate, type FetchText } from "./templates.ts";
import { TokenHUD } from "./token-hud.ts";
import { TooltipManager } from "./tooltips.ts";

/** Adds the interface's classes and globals. Nothing is drawn until `startInterface`. */
export function installInterface({ fetchText }: { fetchText: FetchText }): void {
  installTemplates(fetchText);
  foundry.applications = {
    api: { ApplicationV2, DialogV2, HandlebarsApplicationMixin },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    hud: { TokenHUD },
    ux: { FormDataExtended },
    instances,
  };
  foundry.audio = { AudioHelper };
  foundry.utils.cleanHTML = cleanHTML;
  ui.notifications = new Notifications();
  installCanvas();
  installSheets();
  Object.assign(ChatMessage.prototype, {
    renderHTML(this: ChatMessage) {
      return renderMessage(this);
    },
  });
  // It works on plain HTTP too (client/helpers/interaction/clipboard-helper). This one copies what is selected.
  game.clipboard = { copyPlainText: async () => void document.execCommand("copy") };
  game.tooltip = new TooltipManager();
  game.keybindings = new Keybindings();
}

/** Draws the sidebar and the scene, which Foundry does between the setup and ready hooks. */
export async function startInterface(): Promise<void> {
  const noCanvas = { name: "Disable the canvas", type: Boolean, default: false, config: true, requiresReload: true };
  game.settings.register("core", "noCanvas", { scope: "client", ...noCanvas });
  game.tooltip.listen(document);
  document.addEventListener("keydown", onKey);
  document.addEventListener("click", (event) => void followLink(event));
  Object.assign(ui, { sidebar: new Sidebar(), chat: new ChatLog(), combat: new CombatTracker() });
  ui.actors = new ActorDirectory();
  document.body.append(ui.sidebar.element);
  if (!game.settings.get("core", "noCanvas")) startCanvas();
  await canvas.draw(game.scenes.find((scene: any) => scene.active));
  await ui.sidebar.addTab(ui.chat, "Chat", "fa-comments");
  await ui.sidebar.addTab(ui.combat, "Combat", "fa-shield-halved");
  await ui.sidebar.addTab(ui.actors, "Actors", "fa-user");
  ui.sidebar.changeTab("chat");
}

/** Core's Dismiss and Target keys, which a field with focus swallows (foundry-vtt-types, client-keybindings). */
function onKey(event: KeyboardEvent): void {
  if (hasFocus(event)) return;
  if (game.keybindings.press(event)) return event.preventDefault();
  const { tokens } = canvas;
  if (event.key === "Escape" && !dismissWindows()) tokens?.releaseAll();
  if (event.key.toLowerCase() === "t") {
    tokens?.hover?.setTarget(!tokens.hover.isTargeted, { releaseOthers: !event.shiftKey });
  }
}
