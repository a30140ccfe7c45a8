// The asking tab's half of a write (foundry-vtt-types, client/data/client-backend and client/hooks).
import { request, requestAll } from "./connection.ts";
import { diffObject, usesKeyPrefixes } from "./data/changes.ts";
import { validateSource } from "./data/clean.ts";
import { SCHEMAS } from "./data/schema.ts";
import { CONFIG, deprecated, game, isV14, unsupported } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import type { Data, Operation } from "./types.ts";
import { duplicate, expandObject, isEmpty } from "./utils.ts";

export function findDocument(type: string, id: string, parent: Data | null | undefined): any {
  if (parent?.documentName === "Token") return parent.actor;
  return (parent ? parent.getEmbeddedCollection(type) : game.collections.get(type)).get(id);
}

function existing(type: string, id: string, parent: Data | undefined): any {
  const document = findDocument(type, id, parent);
  if (!document) throw new Error(`${type} "${id}" does not exist!`);
  return document;
}

/** Expands dotted keys and drops fields that the document does not have. */
export function prepareChanges(document: Data, changes: Data): Data {
  const expanded = expandObject(changes);
  if (isV14() && usesKeyPrefixes(expanded)) deprecated('"-=" and "==" keys in an update');
  return Object.fromEntries(
    Object.entries(expanded).filter(
      ([key, value]) => value !== undefined && key.replace(/^==/, "") in document._source,
    ),
  );
}

function send(action: Operation["action"], type: string, entries: Data[], context: Data): Promise<any[]> {
  const { parent, pack, ...options } = context;
  if (pack) unsupported("writing to a compendium");
  if (!parent && !SCHEMAS[type]!.collection) throw new Error(`A ${type} needs a parent document`);
  if (!entries.length) return Promise.resolve([]);
  return request({ action, type, parentUuid: parent?.uuid ?? null, entries, options });
}

/** The documents are copies, and the tab's own collections stay as they were (common/abstract/backend). */
export async function getDocuments(documentClass: any, { query = {}, ...more }: Data): Promise<any[]> {
  // The `__in` suffix is in the types of CompendiumCollection#getDocuments, which passes its query on to here.
  const { _id__in: ids, ...fields } = query;
  if (!isEmpty({ ...fields, ...more })) unsupported("asking the database for documents by anything but their ids");
  const sources = await requestAll(documentClass.documentName);
  return sources.filter(({ _id }) => ids?.includes(_id) ?? true).map((source) => new documentClass(source));
}

export async function createDocuments(type: string, data: Data[], context: Data): Promise<any[]> {
  const options: Data = { render: true, ...context };
  const entries = [];
  for (const given of data) {
    const source = expandObject(given.toObject?.() ?? given);
    if (!options.keepId) delete source._id;
    const document = new CONFIG[type].documentClass(source, { parent: options.parent });
    validateSource(type, document._source);
    if ((await document._preCreate(source, options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preCreate${type}`, document, source, options, game.user.id))
      entries.push(document._source);
  }
  return send("create", type, entries, options);
}

export async function updateDocuments(type: string, updates: Data[], context: Data): Promise<any[]> {
  const options: Data = { diff: true, recursive: true, render: true, ...context };
  const entries = [];
  for (const update of updates) {
    const document = existing(type, update._id, options.parent);
    const changes = prepareChanges(document, update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, game.user.id)) continue;
    const { _id, ...wanted } = duplicate(expandObject(changes));
    const whole = options.recursive
      ? wanted
      : Object.fromEntries(Object.entries(wanted).map(([key, value]) => [`==${key}`, value]));
    const diff = options.diff ? diffObject(document._source, whole) : whole;
    validateSource(type, { ...document._source, ...diff });
    if (!isEmpty(diff)) entries.push({ ...diff, _id });
  }
  return send("update", type, entries, options);
}

export async function deleteDocuments(type: string, ids: string[], context: Data): Promise<any[]> {
  const options: Data = { render: true, ...context };
  const entries = [];
  for (const _id of ids) {
    const document = existing(type, _id, options.parent);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (options.noHook || Hooks.call(`preDelete${type}`, document, options, game.user.id)) entries.push({ _id });
  }
  return send("delete", type, entries, options);
}
