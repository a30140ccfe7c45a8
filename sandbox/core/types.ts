import type { Platform } from "../platform.ts";

/** Plain source data, as loose as it is on the wire. */
export type Data = Record<string, any>;

/** A world's documents as source data. Missing ids and fields are filled in when the world is created. */
export interface WorldData {
  users: Data[];
  actors?: Data[];
  items?: Data[];
  scenes?: Data[];
  combats?: Data[];
  tables?: Data[];
  messages?: Data[];
  journal?: Data[];
  macros?: Data[];
  playlists?: Data[];
  /** `{ key: "namespace.name", value }`, where the value is JSON text. */
  settings?: Data[];
}

export type Store = Required<WorldData>;

/** The built module: its manifest, and the documents of each compiled pack by the pack's name. */
export interface ModuleData {
  manifest: Data;
  packs: Record<string, Data[]>;
}

/** One write. `entries` holds sources to create, changes with an `_id`, or just the `_id` to delete. */
export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid: string | null;
  entries: Data[];
  options: Data;
}

export type ClientMessage =
  | { kind: "write"; requestId: number; operation: Operation }
  | { kind: "get"; requestId: number; type: string }
  | { kind: "emit"; event: string; payload: unknown; recipients?: string[] };

export type ServerMessage =
  | { kind: "welcome"; platform: Platform; midi: boolean; store: Store; module: ModuleData; activeUsers: string[] }
  | { kind: "written"; requestId?: number; operation: Operation; userId: string }
  | { kind: "got"; requestId: number; sources: Data[] }
  | { kind: "refused"; requestId: number; reason: string }
  | { kind: "activity"; userId: string; active: boolean }
  | { kind: "emitted"; event: string; payload: unknown; userId: string };

/** A tab's line to the server. It carries JSON text only. */
export interface Transport {
  send(text: string): void;
  onMessage(listener: (text: string) => void): void;
}
