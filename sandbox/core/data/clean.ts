import { CHANGE_TYPES, DEFAULT_LEVEL } from "../constants.ts";
import type { Data } from "../types.ts";
import { deepClone, isPlainObject, randomID } from "../utils.ts";
import { defaultsOf, embeddedFields } from "./schema.ts";

const NAMED = new Set(["Actor", "Item", "ActiveEffect", "RollTable", "JournalEntry", "Macro", "Scene", "User"]);
const UUID = /^(Compendium\.[\w-]+\.[\w-]+\.|\.)?\w+\.\w{16}(\.\w+\.\w{16})*$/;

function withDefaults(initial: unknown, value: unknown): unknown {
  if (value === undefined) return deepClone(initial);
  if (!isPlainObject(initial) || !isPlainObject(value)) return value;
  for (const key in initial) value[key] = withDefaults(initial[key], value[key]);
  return value;
}

function parsed(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Version 14 reads version 13's shape (foundry-vtt-types 14, common/documents/active-effect, `migrateData`). */
function migrateEffect(data: Data): void {
  const { seconds, rounds, turns, startTime, startRound, startTurn, combat, ...duration } = data.duration ?? {};
  const [units, value] =
    Object.entries({ seconds, rounds, turns }).find(([, length]) => typeof length === "number") ?? [];
  data.duration = units ? { value, units, ...duration } : duration;
  if (typeof data.duration.value === "number" && data.duration.expiry === undefined) data.duration.expiry = "turnStart";
  if (typeof startTime === "number") data.start ??= { time: startTime, round: startRound, turn: startTurn, combat };
  data.system ??= {};
  data.system.changes = (data.system.changes ?? data.changes ?? []).map(({ mode, ...change }: Data) => ({
    type: CHANGE_TYPES[mode ?? 2],
    phase: "initial",
    priority: null,
    ...change,
    value: mode === undefined ? change.value : parsed(change.value),
  }));
  if (data.origin && !UUID.test(data.origin)) {
    ((data.flags ??= {}).core ??= {}).originText = data.origin;
    data.origin = null;
  }
}

/** Fills in defaults and drops unknown fields, as a schema does. It takes over the data that it is given. */
export function cleanSource(type: string, data: Data, generation: number): Data {
  if (type === "ActiveEffect" && generation >= 14) migrateEffect(data);
  if (type === "Scene" && !data.levels?.length) data.levels = [{ _id: DEFAULT_LEVEL, name: "Ground" }];
  const source: Data = {};
  for (const [key, initial] of Object.entries(defaultsOf(type, generation)))
    source[key] = withDefaults(initial, data[key]);
  for (const [inner, field] of embeddedFields(type, generation)) {
    source[field] = (data[field] ?? []).map((child: Data) =>
      cleanSource(inner, { ...child, _id: child._id ?? randomID() }, generation),
    );
  }
  if (source.changes) {
    source.changes = source.changes.map(({ key, mode = 2, value = "", priority = null }: Data) => ({
      key,
      mode,
      value: String(value),
      priority,
    }));
  }
  if (source.rolls)
    source.rolls = source.rolls.map((roll: unknown) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
  if (source.statuses) source.statuses = [...source.statuses];
  return source;
}

/** Throws for the mistakes that Foundry's own validation refuses. */
export function validateSource(type: string, source: Data): void {
  const fail = (why: string): never => {
    throw new Error(`${type} validation errors: ${why}`);
  };
  if (source._id !== null && !/^[a-zA-Z0-9]{16}$/.test(source._id))
    fail("_id: must be a valid 16-character alphanumeric ID");
  if (NAMED.has(type) && !source.name?.trim()) fail("name: may not be a blank string");
  if (source.img && !/^data:image|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i.test(source.img))
    fail("img: does not have a valid file extension");
  if (type === "Token" && !Number.isFinite(source.x + source.y)) fail("x, y: must be numbers");
}
