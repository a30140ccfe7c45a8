import { cleanSource, validateSource } from "../core/data/clean.ts";
import { SCHEMAS, WORLD_TYPES } from "../core/data/schema.ts";
import { applyOperation, locate } from "../core/data/store.ts";
import type { ClientMessage, Data, ModuleData, Operation, ServerMessage, Store, WorldData } from "../core/types.ts";
import { duplicate, randomID } from "../core/utils.ts";
import { type Platform, VERSIONS } from "../platform.ts";
import { mayWrite } from "./permissions.ts";

export interface Connection {
  receive(text: string): void;
  close(): void;
}

export interface World {
  store: Store;
  /** `send` must deliver later, never at once. */
  connect(userId: string, send: (text: string) => void): Connection;
}

interface Tab {
  userId: string;
  send(message: ServerMessage): void;
}

function createStore(data: WorldData, generation: number): Store {
  const lists = WORLD_TYPES.map((type) => {
    const name = SCHEMAS[type]!.collection!;
    return [
      name,
      duplicate(data[name] ?? []).map((source) =>
        cleanSource(type, { ...source, _id: source._id ?? randomID() }, generation),
      ),
    ];
  });
  return Object.fromEntries(lists);
}

/** Refuses the whole operation if any entry is at fault. */
function check(store: Store, user: Data, operation: Operation): void {
  const { action, type, entries } = operation;
  const { path, siblings } = locate(store, operation);
  const known = new Map(siblings.map((source) => [source._id, source]));
  for (const entry of entries) {
    if (action === "create") {
      validateSource(type, entry);
      if (known.has(entry._id)) throw new Error(`The _id [${entry._id}] already exists within the ${type} collection`);
      known.set(entry._id, entry);
    }
    const source = known.get(entry._id);
    if (!source) throw new Error(`${type} "${entry._id}" does not exist!`);
    if (!mayWrite(store, user, action, [...path, { type, source }], entry)) {
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${entry._id}]`);
    }
    if (action === "delete") known.delete(entry._id);
  }
}

/** The server. Every tab gets every document, whatever its ownership or whispers say, as in Foundry. */
export function createWorld({
  platform,
  data,
  module,
  midi = false,
}: {
  platform: Platform;
  data: WorldData;
  module: ModuleData;
  /** Whether Midi-QOL is active. */
  midi?: boolean;
}): World {
  const { generation } = VERSIONS[platform];
  const store = createStore(data, generation);
  const tabs = new Set<Tab>();

  function write(asker: Tab, user: Data, requestId: number, operation: Operation): void {
    try {
      for (const entry of operation.entries) entry._id ??= randomID();
      check(store, user, operation);
    } catch (error) {
      return asker.send({ kind: "refused", requestId, reason: (error as Error).message });
    }
    applyOperation(store, operation, generation);
    for (const tab of tabs)
      tab.send({ kind: "written", operation, userId: user._id, ...(tab === asker && { requestId }) });
  }

  function relay(sender: Tab, { event, payload, recipients }: Extract<ClientMessage, { kind: "emit" }>): void {
    const isOwn = module.manifest.socket && event === `module.${module.manifest.id}`;
    if (!isOwn && !(midi && event === "module.midi-qol")) return;
    for (const tab of tabs) {
      if (recipients ? recipients.includes(tab.userId) : tab !== sender)
        tab.send({ kind: "emitted", event, payload, userId: sender.userId });
    }
  }

  function announce(userId: string): void {
    const active = [...tabs].some((tab) => tab.userId === userId);
    for (const tab of tabs) if (tab.userId !== userId) tab.send({ kind: "activity", userId, active });
  }

  function connect(userId: string, send: (text: string) => void): Connection {
    const user = store.users.find(({ _id }) => _id === userId);
    if (!user) throw new Error(`There is no user with the id ${userId}`);
    const tab: Tab = { userId, send: (message) => send(JSON.stringify(message)) };
    tabs.add(tab);
    tab.send({ kind: "welcome", platform, midi, store, module, activeUsers: [...tabs].map((other) => other.userId) });
    announce(userId);
    return {
      receive(text) {
        const message: ClientMessage = JSON.parse(text);
        if (message.kind === "write") write(tab, user, message.requestId, message.operation);
        else if (message.kind === "get") {
          tab.send({ kind: "got", requestId: message.requestId, sources: store[SCHEMAS[message.type]!.collection!] });
        } else relay(tab, message);
      },
      close() {
        if (tabs.delete(tab)) announce(userId);
      },
    };
  }

  return { store, connect };
}
