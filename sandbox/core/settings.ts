// foundry-vtt-types, client/helpers/client-settings and client/documents/setting.
import { Document } from "./document.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import type { Data } from "./types.ts";

function readValue(config: Data | undefined, json: string | null): unknown {
  if (json === null) return config?.default;
  const value = JSON.parse(json);
  return value !== null && [String, Number, Boolean].includes(config?.type) ? config!.type(value) : value;
}

export class Setting extends Document {
  static override documentName = "Setting";

  override prepareBaseData(): void {
    this.value = readValue(game.settings.settings.get(this.key), this._source.value);
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    if (this.user && this.user !== game.userId) return;
    game.settings.settings.get(this.key)?.onChange?.(this.value, options, userId);
  }
}

export class ClientSettings {
  readonly settings = new Map<string, Data>();
  readonly menus = new Map<string, Data>();
  readonly #storage: Storage;
  readonly #sources: Data[];

  constructor(storage: Storage, sources: Data[]) {
    this.#storage = storage;
    this.#sources = sources;
  }

  /** Only the world's is here: its Setting documents, registered or not. */
  get storage(): Map<string, unknown> {
    return new Map([["world", game.collections?.get("Setting")]]);
  }

  register(namespace: string, key: string, config: Data): void {
    const id = `${namespace}.${key}`;
    this.settings.set(id, { scope: "client", ...config, default: config.default ?? null, namespace, key, id });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    if (typeof config.type?.prototype?.render !== "function")
      throw new Error("A settings menu's type must be an application class");
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  /** A world setting's object is shared, not copied: changing it in place corrupts this tab's view. */
  get(namespace: string, key: string): any {
    const config = this.#config(namespace, key);
    if (config.scope === "client") return readValue(config, this.#storage.getItem(config.id));
    const source = this.#source(config);
    return game.collections?.get("Setting").get(source?._id)?.value ?? readValue(config, source?.value ?? null);
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<any> {
    const config = this.#config(namespace, key);
    const json = JSON.stringify(value === undefined ? config.default : value);
    if (config.scope === "client") {
      if (json === this.#storage.getItem(config.id)) return this.get(namespace, key);
      this.#storage.setItem(config.id, json);
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, this.get(namespace, key), options);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const _id = this.#source(config)?._id;
      if (_id) await Setting.updateDocuments([{ _id, value: json }], options);
      else
        await Setting.create(
          { key: config.id, value: json, user: config.scope === "user" ? game.userId : null },
          options,
        );
    }
    return this.get(namespace, key);
  }

  #config(namespace: string, key: string): Data {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #source({ id, scope }: Data): Data | undefined {
    return this.#sources.find(({ key, user }) => key === id && user === (scope === "user" ? game.userId : null));
  }
}
