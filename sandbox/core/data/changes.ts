// Updates merge objects and replace arrays. Version 13 deletes with "-=key" and replaces with "==key";
// version 14 has operators (foundry-vtt-types 14, common/data/operators).
import type { Data } from "../types.ts";
import { deepClone, isEmpty, isPlainObject, objectsEqual } from "../utils.ts";

const OPERATOR = "__$OPERATOR$__";

export const forcedDeletion = { [OPERATOR]: "ForcedDeletion" };
export const forcedReplacement = (value: unknown): Data => ({ [OPERATOR]: "ForcedReplacement", value });

function read(key: string, value: any): { key: string; value: any; how: "delete" | "replace" | "merge" } {
  if (key.startsWith("-=")) return { key: key.slice(2), value, how: "delete" };
  if (key.startsWith("==")) return { key: key.slice(2), value, how: "replace" };
  if (value?.[OPERATOR])
    return { key, value: value.value, how: value[OPERATOR] === "ForcedDeletion" ? "delete" : "replace" };
  return { key, value, how: isPlainObject(value) ? "merge" : "replace" };
}

export function applyChanges(target: Data, changes: Data): Data {
  for (const entry of Object.entries(changes)) {
    const { key, value, how } = read(...entry);
    if (how === "delete") delete target[key];
    else if (how === "replace") target[key] = deepClone(value);
    else target[key] = applyChanges(isPlainObject(target[key]) ? target[key] : {}, value);
  }
  return target;
}

/** The part of `changes` that would make a difference to `source`. */
export function diffObject(source: Data, changes: Data): Data {
  const diff: Data = {};
  for (const [written, given] of Object.entries(changes)) {
    const { key, value, how } = read(written, given);
    if (how === "merge" && isPlainObject(source[key])) {
      const inner = diffObject(source[key], value);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (how === "delete" ? key in source : !objectsEqual(source[key], value)) diff[written] = given;
  }
  return diff;
}

export function usesKeyPrefixes(changes: unknown): boolean {
  return (
    isPlainObject(changes) &&
    Object.entries(changes).some(([key, value]) => /^[-=]=/.test(key) || usesKeyPrefixes(value))
  );
}
