// foundry-vtt-types, client/game.
import { VERSIONS } from "../platform.ts";
import { Collection } from "./collection.ts";
import { post } from "./connection.ts";
import { SCHEMAS, WORLD_TYPES } from "./data/schema.ts";
import { syncCollection } from "./document.ts";
import { Users } from "./documents/user.ts";
import { canvas, game, isV14 } from "./globals.ts";
import { Localization } from "./localization.ts";
import { ClientSettings } from "./settings.ts";
import type { Data, ServerMessage } from "./types.ts";
import { CompendiumCollection, WorldCollection } from "./world-collection.ts";

export type Welcome = Extract<ServerMessage, { kind: "welcome" }>;

function createSocket(): Data {
  const listeners: Record<string, unknown[]> = {};
  return {
    listeners: (event: string) => listeners[event] ?? [],
    on: (event: string, listener: unknown) => (listeners[event] ??= []).push(listener),
    emit: (event: string, payload: unknown, { recipients }: Data = {}) =>
      post({ kind: "emit", event, payload, recipients }),
  };
}

/** What `game` holds when the init hook runs: no documents yet, and no `game.user`. */
export function createGame({ platform, store, module: { manifest } }: Welcome, userId: string, storage: Storage): void {
  const { generation, build, system } = VERSIONS[platform];
  Object.assign(game, {
    platform,
    userId,
    data: store,
    ready: false,
    release: { generation, build },
    version: `${generation}.${build}`,
    world: { id: "sandbox", title: "Sandbox" },
    system: { id: "dnd5e", version: system },
    modules: new Collection([[manifest.id, { ...manifest, active: true }]]),
    settings: new ClientSettings(storage, store.settings),
    i18n: new Localization(),
    socket: createSocket(),
    time: { worldTime: 0 },
  });
  const onChange = (): void => game.scenes.forEach((scene: Data) => scene.reset());
  game.settings.register("core", "gridDiagonals", { scope: "world", type: Number, default: 0, onChange });
  const choices = Object.fromEntries((manifest.languages ?? []).map(({ lang, name }: Data) => [lang, name]));
  const language = { name: "Language", config: true, type: String, default: "en", choices, requiresReload: true };
  game.settings.register("core", "language", language);
  game.settings.register("core", "diceConfiguration", { type: Object, default: {} });
  game.settings.register("core", isV14() ? "messageMode" : "rollMode", {
    type: String,
    default: isV14() ? "public" : "publicroll",
  });
}

export function createDocuments({ store, module: { manifest, packs }, activeUsers }: Welcome): void {
  const collections = new Collection(
    WORLD_TYPES.map((type) => [type, new (type === "User" ? Users : WorldCollection)(type)]),
  );
  game.collections = collections;
  for (const [type, collection] of collections.entries()) {
    const name = SCHEMAS[type]!.collection!;
    syncCollection(collection, type, store[name], {});
    if (type !== "Setting") game[name] = collection;
  }
  game.user = game.users.get(game.userId);
  for (const id of activeUsers) game.users.get(id).active = true;
  const compendiums = (manifest.packs ?? []).map(
    (pack: Data) => new CompendiumCollection(manifest.id, pack, packs[pack.name] ?? []),
  );
  game.packs = new Collection(compendiums.map((pack: Data) => [pack.collection, pack]));

  // The current combat follows the scene that this tab is viewing.
  const inView = (): Data[] => game.combats.filter(({ scene }: Data) => !scene || scene === game.scenes.current);
  const viewed = { get: () => inView().find(({ active }) => active) ?? inView()[0] ?? null };
  Object.defineProperty(game, "combat", viewed);
  Object.defineProperties(game.combats, { viewed, active: { get: () => inView().find(({ active }) => active) } });
  Object.defineProperties(game.scenes, {
    active: { get: () => game.scenes.find(({ active }: Data) => active) },
    viewed: { get: () => canvas.scene ?? undefined },
    current: { get: () => canvas.scene ?? game.scenes.active },
  });

  const documents = collections.contents.flatMap((collection) => collection.contents);
  for (const document of documents) document._initialize();
  for (const document of documents) document.prepareData();
}
