// Writes to plain source data. The server and every tab replay the same operations, so their copies agree.
import type { Data, Operation, Store } from "../types.ts";
import { deepClone, randomID } from "../utils.ts";
import { applyChanges } from "./changes.ts";
import { cleanSource } from "./clean.ts";
import { embeddedFields, SCHEMAS } from "./schema.ts";

export interface Step {
  type: string;
  source: Data;
}

const byId = (list: Data[] | undefined, id: string): Data | undefined => list?.find(({ _id }) => _id === id);

/** An unlinked token's actor: the base actor under the token's delta (foundry-vtt-types, common/documents/actor-delta). */
export function syntheticSource(base: Data, delta: Data): Data {
  const { items: _items, effects: _effects, _id, ...fields } = delta;
  const source = applyChanges(
    deepClone(base),
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)),
  );
  for (const field of ["items", "effects"]) {
    const merged = new Map<string, Data>(
      [...source[field], ...deepClone(delta[field] ?? [])].map((child) => [child._id, child]),
    );
    source[field] = [...merged.values()].filter((child) => !child._tombstone);
  }
  return source;
}

function childrenOf(store: Store, parent: Step | undefined, type: string): Data[] {
  if (parent?.type === "Token") {
    const base = byId(store.actors, parent.source.actorId);
    return base ? [syntheticSource(base, parent.source.delta)] : [];
  }
  const list = parent ? parent.source[SCHEMAS[parent.type]!.embedded?.[type] ?? ""] : store[SCHEMAS[type]!.collection!];
  if (!list) throw new Error(`${type} is not a valid document type in ${parent?.type ?? "the world"}`);
  return list;
}

/** The documents from the world down to an operation's parent, and the parent's children of the operation's type. */
export function locate(store: Store, { parentUuid, type }: Operation): { path: Step[]; siblings: Data[] } {
  const path: Step[] = [];
  for (const [, stepType, id] of (parentUuid ?? "").matchAll(/(\w+)\.(\w+)/g)) {
    const source = byId(childrenOf(store, path.at(-1), stepType!), id!);
    if (!source) throw new Error(`${stepType} "${id}" does not exist!`);
    path.push({ type: stepType!, source });
  }
  return { path, siblings: childrenOf(store, path.at(-1), type) };
}

/** An embedded collection in an update changes the children that it names, adds new ones and keeps the rest. */
export function updateSource(type: string, source: Data, changes: Data, generation: number): void {
  const own = { ...changes };
  for (const [inner, field] of embeddedFields(type, generation)) {
    for (const child of own[field] ?? []) {
      const existing = byId(source[field], child._id);
      if (existing) updateSource(inner, existing, child, generation);
      else source[field].push(cleanSource(inner, deepClone({ ...child, _id: (child._id ??= randomID()) }), generation));
    }
    delete own[field];
  }
  applyChanges(source, own);
  if (type === "ActiveEffect" || type === "ChatMessage")
    Object.assign(source, cleanSource(type, { ...source }, generation));
}

/** Stores in the delta whatever sets the token's actor apart from its base. */
function saveDelta(token: Data, base: Data, actor: Data, changes: Data[]): void {
  for (const { _id, items: _items, effects: _effects, ...own } of changes) applyChanges(token.delta, own);
  for (const field of ["items", "effects"]) {
    const differs = (child: Data): boolean => JSON.stringify(child) !== JSON.stringify(byId(base[field], child._id));
    const gone = base[field]
      .filter(({ _id }: Data) => !byId(actor[field], _id))
      .map(({ _id }: Data) => ({ _id, _tombstone: true }));
    const kept = [...actor[field].filter(differs), ...gone];
    if (kept.length) token.delta[field] = kept;
    else delete token.delta[field];
  }
}

export function applyOperation(store: Store, operation: Operation, generation: number): void {
  const { action, type, entries } = operation;
  const { path, siblings } = locate(store, operation);
  for (const entry of entries) {
    if (action === "create") siblings.push(deepClone(entry));
    else if (action === "update") updateSource(type, byId(siblings, entry._id)!, entry, generation);
    else siblings.splice(siblings.indexOf(byId(siblings, entry._id)!), 1);
  }
  const token = path[1]?.type === "Token" ? path[1].source : undefined;
  if (token)
    saveDelta(token, byId(store.actors, token.actorId)!, path[2]?.source ?? siblings[0]!, path[2] ? [] : entries);
}
