// What a tab does with the server's messages (foundry-vtt-types, client/data/client-backend and client/hooks).
import { findDocument } from "./backend.ts";
import { answer } from "./connection.ts";
import { SCHEMAS } from "./data/schema.ts";
import { applyOperation } from "./data/store.ts";
import { syncCollection } from "./document.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import type { Data, Operation, ServerMessage } from "./types.ts";
import { deepClone } from "./utils.ts";
import { fromUuidSync } from "./uuid.ts";

/** Prepares again whatever a write can have changed, and nothing more. */
function refresh({ type, entries }: Operation, parent: Data | null): void {
  let changed: Data[];
  if (parent && parent.documentName !== "Scene") {
    let root = parent;
    while (root.parent && root.documentName !== "Token") root = root.parent;
    changed = [root];
  } else {
    const collection = parent?.getEmbeddedCollection(type) ?? game.collections.get(type);
    const sources = parent ? parent._source[SCHEMAS.Scene!.embedded![type]!] : game.data[SCHEMAS[type]!.collection!];
    syncCollection(collection, type, sources, { parent });
    changed = entries.map(({ _id }) => collection.get(_id)).filter(Boolean);
  }
  for (const document of changed) {
    document.reset();
    for (const token of document.getDependentTokens?.() ?? []) token._refreshActor();
  }
}

function replay(operation: Operation, userId: string): any[] {
  const { action, type, entries } = operation;
  const parent = fromUuidSync(operation.parentUuid);
  const find = (): any[] => entries.map(({ _id }) => findDocument(type, _id, parent));
  const before = find();
  applyOperation(game.data, operation, game.release.generation);
  refresh(operation, parent);
  const documents = action === "create" ? find() : before;
  const options = { ...operation.options, action, parent };
  documents.forEach((document, index) => {
    const data = deepClone(entries[index]);
    if (action === "create") document._onCreate(data, options, userId);
    else if (action === "update") document._onUpdate(data, options, userId);
    else document._onDelete(options, userId);
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [data] : []), options, userId);
  });
  parent?._onChildrenChanged?.(userId);
  return documents;
}

export function receive(message: ServerMessage): void {
  if (message.kind === "written") {
    const documents = replay(message.operation, message.userId);
    if (message.requestId) answer(message.requestId, documents);
  } else if (message.kind === "refused") answer(message.requestId, new Error(message.reason));
  else if (message.kind === "got") answer(message.requestId, message.sources);
  else if (message.kind === "emitted") {
    for (const listener of game.socket.listeners(message.event)) listener(message.payload, message.userId);
  } else if (message.kind === "activity") {
    const user = game.users.get(message.userId);
    if (user.active === message.active) return;
    user.active = message.active;
    Hooks.callAll("userConnected", user, message.active);
  }
}
