import { bootClient } from "../client.ts";
import { Hooks, ui, type Transport } from "../core/index.ts";
import { onDocumentChange } from "../interface/document-changes.ts";
import { RELOAD_CODE } from "../reload-code.ts";
import { Hotbar } from "./hotbar.ts";
import { PackDirectory } from "./pack-directory.ts";
import { SettingsTab } from "./settings-tab.ts";
import { followTheme } from "./theme.ts";
import { userStorage } from "./user-storage.ts";

/** Takes away what browsers offer only on HTTPS and localhost, as most players reach their table over plain HTTP. */
function imitatePlainHttp(): void {
  for (const name of ["subtle", "randomUUID"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
}

/** Connects when the client starts to listen, so that the server's greeting is not missed. */
function socketTransport(userId: string): Transport {
  let socket: WebSocket;
  return {
    send: (text) => socket.send(text),
    onMessage(listener) {
      socket = new WebSocket(`ws://${location.host}/socket?user=${userId}`);
      socket.addEventListener("message", ({ data }) => listener(data));
      socket.addEventListener("close", ({ code }) => {
        if (code === RELOAD_CODE) location.reload();
        else ui.notifications?.error("The sandbox has stopped.", { permanent: true });
      });
    },
  };
}

async function fetchText(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} was not found`);
  return response.text();
}

async function main(): Promise<void> {
  const userId = document.body.dataset.userId!;
  const storage = userStorage(localStorage, userId);
  Object.defineProperty(window, "localStorage", { value: storage });
  imitatePlainHttp();
  // With two seats side by side, keys go to the one under the pointer.
  if (window.frameElement) document.body.addEventListener("pointerenter", () => focus());
  Hooks.once("setup", followTheme);
  const importScript = (path: string) => import(/* @vite-ignore */ new URL(path, document.baseURI).href);
  await bootClient({ userId, transport: socketTransport(userId), storage, fetchText, importScript });
  const packs = new PackDirectory();
  onDocumentChange(["RollTable"], () => packs.render());
  await ui.sidebar.addTab(packs, "Compendium Packs", "fa-book-atlas");
  await ui.sidebar.addTab(new SettingsTab(), "Settings", "fa-gears");
  await new Hotbar().render({ force: true });
  document.body.dataset.ready = "true";
}

void main();
