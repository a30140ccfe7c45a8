import { game, getProperty, setProperty } from "../core/index.ts";

/** Document data, whose shape only dnd5e's schemas know. */
export type Data = any;

export const isSix = (): boolean => parseInt(game.system.version) >= 6;

export const isLegacy = (): boolean => game.settings.get("dnd5e", "rulesVersion") === "legacy";

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const slugify = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** dnd5e's fixed ids, such as those of conditions: cut or padded with zeros to 16 characters. */
export const staticID = (text: string): string => text.slice(0, 16).padEnd(16, "0");

export const mapKeys = <T>(keys: readonly string[], value: (key: string) => T): Record<string, T> =>
  Object.fromEntries(keys.map((key) => [key, value(key)]));

// Reading a global is slow in a test tab, and `overlay` runs for every field of every actor.
const { isArray } = Array;

const isRecord = (value: unknown): boolean => typeof value === "object" && value !== null && !isArray(value);

/** Lays plain data over `defaults`, which it changes. It needs no tab, so the cast can use it too. */
export function overlay(defaults: Data, data: Data): Data {
  for (const key in data) {
    const value = data[key];
    if (isRecord(value)) defaults[key] = overlay(isRecord(defaults[key]) ? defaults[key] : {}, value);
    else if (isArray(value)) defaults[key] = value.map((entry) => (isRecord(entry) ? overlay({}, entry) : entry));
    else if (value !== undefined) defaults[key] = value;
  }
  return defaults;
}

/** Live documents hold Sets where their source holds arrays. */
export function intoSets(object: Data, paths: string[]): void {
  for (const path of paths) {
    const value = getProperty(object, path);
    if (isArray(value)) setProperty(object, path, new Set(value));
  }
}
