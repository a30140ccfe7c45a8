// The fields of each document, from foundry-vtt-types, common/documents/*. Both the server and the tabs use this.
import { DEFAULT_LEVEL } from "../constants.ts";
import type { Data, Store } from "../types.ts";

export interface Schema {
  /** Where the world keeps documents of this type, if it does. */
  collection?: keyof Store;
  /** The field that holds each embedded type. */
  embedded?: Record<string, string>;
  fields: Data;
  /** Fields that only one generation has. */
  13?: Data;
  14?: Data;
}

const listed = { name: "", folder: null, sort: 0, ownership: { default: 0 } };
const typed = { type: "base", system: {} };
const PORTRAIT = "icons/svg/mystery-man.svg";

export const SCHEMAS: Record<string, Schema> = {
  User: {
    collection: "users",
    fields: { name: "", role: 1, character: null, color: "#888888", avatar: null, permissions: {}, hotbar: {} },
  },
  Setting: { collection: "settings", fields: { key: "", value: null, user: null } },
  Actor: {
    collection: "actors",
    embedded: { Item: "items", ActiveEffect: "effects" },
    fields: { ...listed, ...typed, img: PORTRAIT, prototypeToken: { actorLink: false, texture: { src: PORTRAIT } } },
  },
  Item: {
    collection: "items",
    embedded: { ActiveEffect: "effects" },
    fields: { ...listed, ...typed, img: "icons/svg/item-bag.svg" },
  },
  ActiveEffect: {
    fields: {
      ...typed,
      name: "",
      img: null,
      description: "",
      disabled: false,
      origin: null,
      statuses: [],
      tint: "#ffffff",
      transfer: true,
      sort: 0,
    },
    13: {
      changes: [],
      duration: {
        startTime: null,
        seconds: null,
        combat: null,
        rounds: null,
        turns: null,
        startRound: null,
        startTurn: null,
      },
    },
    14: {
      system: { changes: [] },
      duration: { value: null, units: "seconds", expiry: null, expired: false },
      start: null,
      showIcon: 1,
    },
  },
  Scene: {
    collection: "scenes",
    embedded: { Token: "tokens", Wall: "walls", Level: "levels", MeasuredTemplate: "templates", Region: "regions" },
    fields: {
      ...listed,
      active: false,
      width: 4000,
      height: 3000,
      padding: 0.25,
      grid: { type: 1, size: 100, distance: 5, units: "ft" },
    },
    14: { initialLevel: DEFAULT_LEVEL },
  },
  Token: {
    fields: {
      name: "",
      actorId: null,
      actorLink: false,
      delta: {},
      x: 0,
      y: 0,
      elevation: 0,
      width: 1,
      height: 1,
      rotation: 0,
      sort: 0,
      hidden: false,
      locked: false,
      disposition: -1,
      displayName: 0,
      texture: { src: PORTRAIT },
    },
    14: { level: DEFAULT_LEVEL, depth: 1 },
  },
  Wall: {
    fields: { c: [0, 0, 0, 0], move: 20, sight: 20, light: 20, sound: 20, dir: 0, door: 0, ds: 0 },
    14: { levels: [] },
  },
  MeasuredTemplate: { fields: { t: "circle", x: 0, y: 0, distance: 0 } },
  Region: { fields: { name: "", shapes: [] } },
  Level: { fields: { name: "", elevation: { bottom: 0, top: 20 }, sort: 0 } },
  Combat: {
    collection: "combats",
    embedded: { Combatant: "combatants" },
    fields: { ...typed, scene: null, active: false, round: 0, turn: null, sort: 0 },
  },
  Combatant: {
    fields: {
      ...typed,
      actorId: null,
      tokenId: null,
      sceneId: null,
      name: "",
      img: null,
      initiative: null,
      hidden: false,
      defeated: false,
      group: null,
    },
  },
  ChatMessage: {
    collection: "messages",
    fields: {
      ...typed,
      author: null,
      timestamp: 0,
      content: "",
      flavor: "",
      title: "",
      style: 0,
      whisper: [],
      blind: false,
      rolls: [],
      sound: null,
      emote: false,
      speaker: { scene: null, actor: null, token: null },
    },
  },
  RollTable: {
    collection: "tables",
    embedded: { TableResult: "results" },
    fields: {
      ...listed,
      img: "icons/svg/d20-grey.svg",
      description: "",
      formula: "",
      replacement: true,
      displayRoll: true,
    },
  },
  TableResult: {
    fields: {
      type: "text",
      name: "",
      description: "",
      img: null,
      documentUuid: null,
      weight: 1,
      range: [],
      drawn: false,
    },
  },
  JournalEntry: {
    collection: "journal",
    embedded: { JournalEntryPage: "pages" },
    fields: { ...listed, categories: [] },
  },
  JournalEntryPage: {
    fields: {
      name: "",
      type: "text",
      system: {},
      title: { show: true, level: 1 },
      text: { format: 1 },
      src: null,
      sort: 0,
      ownership: { default: -1 },
    },
  },
  Playlist: { collection: "playlists", fields: { ...listed, playing: false } },
  Macro: {
    collection: "macros",
    fields: { ...listed, type: "chat", scope: "global", command: "", author: null, img: "icons/svg/dice-target.svg" },
  },
};

export const WORLD_TYPES = Object.keys(SCHEMAS).filter((type) => SCHEMAS[type]!.collection);

export function embeddedFields(type: string, generation: number): [type: string, field: string][] {
  return Object.entries(SCHEMAS[type]!.embedded ?? {}).filter(
    ([inner]) => inner !== (generation >= 14 ? "MeasuredTemplate" : "Level"),
  );
}

export function defaultsOf(type: string, generation: number): Data {
  const schema = SCHEMAS[type]!;
  return {
    _id: null,
    flags: {},
    _stats: { compendiumSource: null },
    ...schema.fields,
    ...schema[generation >= 14 ? 14 : 13],
  };
}
