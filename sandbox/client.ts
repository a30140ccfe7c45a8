import { useTransport } from "./core/connection.ts";
import { createDocuments, createGame, type Welcome } from "./core/game.ts";
import { game, Hooks, mergeObject, type Transport } from "./core/index.ts";
import { installNamespace } from "./core/namespace.ts";
import { receive } from "./core/receive.ts";
import type { ServerMessage } from "./core/types.ts";
import { installSystem } from "./dnd5e/index.ts";
import { installInterface, startInterface } from "./interface/index.ts";
import { installMidi } from "./midi/index.ts";

export interface ClientOptions {
  userId: string;
  transport: Transport;
  storage: Storage;
  /** Both take a path such as "modules/dramatic-duels/lang/en.json". */
  fetchText: (path: string) => Promise<string>;
  importScript: (path: string) => Promise<unknown>;
}

/** Starts one tab, in Foundry's order: packages load, then init, i18nInit, documents, setup, the interface, ready. */
export async function bootClient({
  userId,
  transport,
  storage,
  fetchText,
  importScript,
}: ClientOptions): Promise<void> {
  const early: ServerMessage[] = [];
  useTransport(transport);
  const welcome = await new Promise<Welcome>((resolve) => {
    transport.onMessage((text) => {
      const message: ServerMessage = JSON.parse(text);
      if (message.kind === "welcome") resolve(message);
      else if (game.ready) receive(message);
      else early.push(message);
    });
  });
  const { id, esmodules = [], languages = [] } = welcome.module.manifest;

  createGame(welcome, userId, storage);
  installNamespace();
  installInterface({ fetchText });
  installSystem();
  if (welcome.midi) installMidi();
  for (const path of esmodules) await importScript(`modules/${id}/${path}`);
  Hooks.callAll("init");

  async function readLanguage(wanted: string, into: object): Promise<void> {
    const files = languages.filter(({ lang }: { lang: string }) => lang === wanted);
    for (const { path } of files) mergeObject(into, JSON.parse(await fetchText(`modules/${id}/${path}`)));
  }
  document.documentElement.lang = game.i18n.lang = game.settings.get("core", "language");
  await readLanguage(game.i18n.lang, game.i18n.translations);
  if (game.i18n.lang !== "en") await readLanguage("en", game.i18n._fallback);
  Hooks.callAll("i18nInit");

  createDocuments(welcome);
  Hooks.callAll("setup");
  await startInterface();

  // Foundry, too, holds back what arrives during start-up and replays it just before ready.
  for (const message of early) receive(message);
  game.ready = true;
  Hooks.callAll("ready");
}
