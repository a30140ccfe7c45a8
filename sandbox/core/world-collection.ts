// foundry-vtt-types, client/documents/abstract/world-collection and client/documents/collections/compendium-collection.
import { Collection } from "./collection.ts";
import { cleanSource } from "./data/clean.ts";
import { CONFIG, game } from "./globals.ts";
import type { Data } from "./types.ts";
import { deepClone } from "./utils.ts";

export class WorldCollection extends Collection {
  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }

  fromCompendium(document: Data, { keepId = false }: Data = {}): Data {
    const { _id, ...source } = document.toObject();
    return {
      ...source,
      ...(keepId && { _id }),
      ownership: { default: 0 },
      _stats: { compendiumSource: document.uuid },
    };
  }

  async importFromCompendium(pack: Data, id: string, changes: Data = {}, options: Data = {}): Promise<any> {
    const source = this.fromCompendium(await pack.getDocument(id), options);
    return CONFIG[this.documentName].documentClass.create({ ...source, ...changes }, options);
  }
}

/** Holds only the documents that have been loaded, and loading takes a moment. */
export class CompendiumCollection extends Collection {
  readonly #sources: Data[];

  constructor(packageName: string, metadata: Data, sources: Data[]) {
    super();
    this.#sources = sources;
    this.collection = `${packageName}.${metadata.name}`;
    this.metadata = { ...metadata, packageName, id: this.collection };
    this.documentName = metadata.type;
    this.title = metadata.label;
    const uuid = (id: string): string => `Compendium.${this.collection}.${metadata.type}.${id}`;
    this.index = new Collection(sources.map(({ _id, name, img }) => [_id, { _id, name, img, uuid: uuid(_id) }]));
  }

  async getIndex(): Promise<Collection> {
    return this.index;
  }

  async getDocument(id: string): Promise<any> {
    if (!this.has(id)) await this.#load(this.#sources.filter(({ _id }) => _id === id));
    return this.get(id) ?? null;
  }

  async getDocuments(): Promise<any[]> {
    await this.#load(this.#sources);
    return this.contents;
  }

  async #load(sources: Data[]): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    for (const source of sources.filter(({ _id }) => !this.has(_id))) {
      const clean = cleanSource(this.documentName, deepClone(source), game.release.generation);
      this.set(source._id, new CONFIG[this.documentName].documentClass(clean, { pack: this.collection }));
    }
  }
}
