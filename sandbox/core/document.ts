// foundry-vtt-types, common/abstract/document and client/documents/abstract/client-document.
import { createDocuments, deleteDocuments, getDocuments, prepareChanges, updateDocuments } from "./backend.ts";
import { Collection } from "./collection.ts";
import { CONST } from "./constants.ts";
import { diffObject, forcedDeletion } from "./data/changes.ts";
import { cleanSource } from "./data/clean.ts";
import { embeddedFields, SCHEMAS } from "./data/schema.ts";
import { updateSource } from "./data/store.ts";
import { CONFIG, game, isV14 } from "./globals.ts";
import type { Data } from "./types.ts";
import { deepClone, expandObject, getProperty } from "./utils.ts";
import { fromUuid } from "./uuid.ts";

export interface DocumentContext {
  parent?: any;
  pack?: string | null;
  /** The source is already clean and is kept by reference; whoever passes this also prepares the document. */
  stored?: boolean;
}

/** Makes a collection match its sources, keeping the documents that it already has. */
export function syncCollection(collection: Collection, type: string, sources: Data[], context: DocumentContext): void {
  const known = new Map(collection.entries());
  collection.clear();
  for (const source of sources) {
    const document = known.get(source._id) ?? new CONFIG[type].documentClass(source, { ...context, stored: true });
    document._source = source;
    collection.set(source._id, document);
  }
}

export class Document {
  [key: string]: any;
  static documentName = "";
  declare _source: Data;

  constructor(data: Data = {}, { parent = null, pack = null, stored = false }: DocumentContext = {}) {
    this.parent = parent;
    this.pack = pack ?? parent?.pack ?? null;
    this.apps = {};
    this._source = stored ? data : cleanSource(this.documentName, expandObject(data), game.release.generation);
    if (!stored) this.reset();
  }

  static readonly database = { get: getDocuments };

  static get implementation(): any {
    return CONFIG[this.documentName].documentClass;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get id(): string {
    return this._source._id;
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get isEmbedded(): boolean {
    return !!this.parent;
  }

  get inCompendium(): boolean {
    return !!this.pack;
  }

  /** Throws away prepared values and prepares again from the source. */
  reset(): void {
    this._initialize();
    this.prepareData();
  }

  /** Copies the source's fields onto the document. A field with a getter of the same name is left to the getter. */
  _initialize(): void {
    const embedded = embeddedFields(this.documentName, game.release.generation);
    for (const key in this._source) {
      if (key in Object.getPrototypeOf(this) || embedded.some(([, field]) => field === key)) continue;
      this[key] = deepClone(this._source[key]);
    }
    const Model = CONFIG[this.documentName].dataModels?.[this._source.type];
    if (Model) this.system = new Model(this.system, { parent: this });
    for (const [type, field] of embedded) {
      syncCollection((this[field] ??= new Collection()), type, this._source[field], { parent: this });
      for (const child of this[field]) child._initialize();
    }
  }

  prepareData(): void {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const [, field] of embeddedFields(this.documentName, game.release.generation)) {
      for (const child of this[field]) child.prepareData();
    }
  }

  prepareDerivedData(): void {}

  toObject(): any {
    return deepClone(this._source);
  }

  toJSON(): Data {
    return this.toObject();
  }

  clone(changes: Data = {}, { keepId = false, parent = this.parent }: Data = {}): any {
    const source = this.toObject();
    updateSource(this.documentName, source, expandObject(changes), game.release.generation);
    return new (this.constructor as any)({ ...source, _id: keepId ? this.id : null }, { parent, pack: this.pack });
  }

  /** Changes this tab's copy only. */
  updateSource(changes: Data = {}): Data {
    const diff = diffObject(this._source, prepareChanges(this, changes));
    updateSource(this.documentName, this._source, diff, game.release.generation);
    this.reset();
    return diff;
  }

  getUserLevel(user: Data = game.user): number {
    const { ownership } = this._source;
    if (this.parent) return this.parent.getUserLevel(user);
    return ownership?.[user.id] ?? ownership?.default ?? 0;
  }

  testUserPermission(user: Data, permission: string | number, { exact = false } = {}): boolean {
    const level = user.isGM ? 3 : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? (CONST.DOCUMENT_OWNERSHIP_LEVELS as Data)[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user: Data) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getFlag(scope: string, key: string): any {
    return getProperty(this.flags[checkedScope(scope)], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<any> {
    return this.update({ flags: { [checkedScope(scope)]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<any> {
    const path = `flags.${checkedScope(scope)}.${key}`;
    return this.update(isV14() ? { [path]: forcedDeletion } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  static async create(data: Data | Data[], options: Data = {}): Promise<any> {
    const created = await this.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  static createDocuments(data: Data[], options: Data = {}): Promise<any[]> {
    return createDocuments(this.documentName, data, options);
  }

  static updateDocuments(updates: Data[], options: Data = {}): Promise<any[]> {
    return updateDocuments(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[], options: Data = {}): Promise<any[]> {
    return deleteDocuments(this.documentName, ids, options);
  }

  async update(changes: Data = {}, options: Data = {}): Promise<any> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await updateDocuments(this.documentName, [{ ...changes, _id: this.id }], context))[0];
  }

  async delete(options: Data = {}): Promise<any> {
    return (
      await deleteDocuments(this.documentName, [this.id], { ...options, parent: this.parent, pack: this.pack })
    )[0];
  }

  /** That it writes the embedded documents in one update is assumed: see docs/compatibility.md. */
  async importFromJSON(json: string): Promise<this> {
    await this.update(JSON.parse(json), { diff: false });
    return this;
  }

  static async fromDropData({ uuid }: Data): Promise<any> {
    return fromUuid(uuid);
  }

  getEmbeddedCollection(type: string): Collection {
    return this[SCHEMAS[this.documentName]!.embedded?.[type] ?? type];
  }

  getEmbeddedDocument(type: string, id: string): any {
    return this.getEmbeddedCollection(type)?.get(id);
  }

  createEmbeddedDocuments(type: string, data: Data[], options: Data = {}): Promise<any[]> {
    return createDocuments(type, data, { ...options, parent: this, pack: this.pack });
  }

  updateEmbeddedDocuments(type: string, updates: Data[], options: Data = {}): Promise<any[]> {
    return updateDocuments(type, updates, { ...options, parent: this, pack: this.pack });
  }

  deleteEmbeddedDocuments(type: string, ids: string[], options: Data = {}): Promise<any[]> {
    return deleteDocuments(type, ids, { ...options, parent: this, pack: this.pack });
  }

  // The `_pre` methods run in the asking tab and may return false. The `_on` methods run in every tab.
  async _preCreate(_data: Data, _options: Data, _user: Data): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: Data): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: Data): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

function checkedScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
