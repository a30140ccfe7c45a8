// foundry-vtt-types, common/utils/helpers and common/utils/geometry.
import type { Data } from "./types.ts";

export interface Point {
  x: number;
  y: number;
}

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Copies arrays and plain objects. Anything else, a Set included, is shared with the original. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlainObject(value)) return value;
  const copy: Data = {};
  for (const key in value) copy[key] = deepClone(value[key]);
  return copy as T;
}

export const duplicate = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export function getProperty(object: any, path: string): any {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((target, key) => (typeof target === "object" ? target?.[key] : undefined), object);
}

export const hasProperty = (object: Data, path: string): boolean => getProperty(object, path) !== undefined;

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  const last = keys.pop()!;
  const target = keys.reduce((inner, key) => (inner[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Expands dotted keys at every depth, inside arrays too. */
export function expandObject(value: any): any {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded;
}

export function flattenObject(object: Data): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]) =>
      isPlainObject(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner])
        : [[key, value]],
    ),
  );
}

export function mergeObject(original: Data, other: Data = {}, options: Data = {}): any {
  const { inplace = true, overwrite = true, insertKeys = true, insertValues = true, recursive = true } = options;
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    if (!(key in target)) {
      if (insertKeys) target[key] = value;
    } else if (recursive && isPlainObject(value) && isPlainObject(target[key])) {
      mergeObject(target[key], value, { overwrite, insertKeys: insertValues, insertValues });
    } else if (overwrite) target[key] = value;
  }
  return target;
}

export function isEmpty(value: any): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return !value.length;
  if (isPlainObject(value)) return !Object.keys(value).length;
  return value.size === 0;
}

export function objectsEqual(a: any, b: any): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = Object.keys(a);
  if (Array.isArray(a) !== Array.isArray(b) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => objectsEqual(a[key], b[key]));
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export function escapeHTML(value: unknown): string {
  const entities: Data = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replace(/[&<>"']/g, (character) => entities[character]);
}

export function debounce(callback: (...args: any[]) => unknown, delay: number): (...args: any[]) => void {
  let timer: ReturnType<typeof setTimeout>;
  return (...args) => {
    clearTimeout(timer);
    timer = setTimeout(() => callback(...args), delay);
  };
}

export const orient2dFast = (a: Point, b: Point, c: Point): number =>
  (a.y - c.y) * (b.x - c.x) - (a.x - c.x) * (b.y - c.y);

/** Touching counts as crossing; segments on one line never cross. */
export function lineSegmentIntersects(a: Point, b: Point, c: Point, d: Point): boolean {
  const [sideOfC, sideOfD] = [orient2dFast(a, b, c), orient2dFast(a, b, d)];
  if (!sideOfC && !sideOfD) return false;
  return sideOfC * sideOfD <= 0 && orient2dFast(c, d, a) * orient2dFast(c, d, b) <= 0;
}

export const debouncedReload = (): void => location.reload();
