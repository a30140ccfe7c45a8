import * as v from "valibot";
import { readWhole, type Range } from "./numbers.ts";
import { isRefusal, oneLine, refuse, type Refusal } from "./text.ts";

// House rules come from a form, a macro, a file or an intent. One reader for each rule serves them all.

export type Readers<Rules> = { [Name in keyof Rules]-?: (given: unknown) => Rules[Name] | Refusal };

const SHOWN_CHARACTERS = 40;

const ObjectSchema = v.pipe(
  v.unknown(),
  v.check((given) => !Array.isArray(given)),
  v.record(v.string(), v.unknown()),
);

/** A value as text, whatever it is. */
export const textOf = (given: unknown): string =>
  typeof given === "string" ? given.trim() : v.is(v.union([v.number(), v.boolean()]), given) ? `${given}` : "{…}";

export const shown = (given: unknown): string => textOf(given).slice(0, SHOWN_CHARACTERS);

/** Reads each part of an object that is given. `field` is the language key that names the whole. */
export function readParts<Rules>(given: unknown, field: string, readers: Readers<Rules>): Partial<Rules> | Refusal {
  const choices = Object.keys(readers).join(", ");
  const parsed = v.safeParse(ObjectSchema, given);
  if (!parsed.success) return refuse("house.refusal.notObject", { terms: { field }, data: { choices } });
  const unknown = Object.keys(parsed.output).find((name) => !Object.hasOwn(readers, name));
  if (unknown !== undefined) {
    return refuse("house.refusal.unknown", { terms: { field }, data: { typed: shown(unknown), choices } });
  }
  const rules: Partial<Rules> = {};
  for (const name in readers) {
    const part = parsed.output[name];
    if (part === undefined || part === null) continue;
    const read = readers[name](part);
    if (isRefusal(read)) return read;
    rules[name] = read;
  }
  return rules;
}

export function readList<Item>(
  given: unknown,
  field: string,
  count: number,
  read: (item: unknown) => Item | Refusal,
): Item[] | Refusal {
  if (!Array.isArray(given) || given.length !== count) {
    return refuse("house.refusal.listLength", { terms: { field }, data: { length: count } });
  }
  const items: Item[] = [];
  for (const each of given) {
    const item = read(each);
    if (isRefusal(item)) return item;
    items.push(item);
  }
  return items;
}

export const readNumber = (given: unknown, field: string, range: Range): number | Refusal =>
  readWhole(textOf(given), field, range);

export function readWord<Word extends string>(given: unknown, field: string, words: readonly Word[]): Word | Refusal {
  const found = words.find((word) => word.toLowerCase() === textOf(given).toLowerCase());
  const data = { typed: shown(given), choices: words.join(", ") };
  return found ?? refuse("house.refusal.oneOf", { terms: { field }, data });
}

export function readSwitch(given: unknown, field: string): boolean | Refusal {
  const word = readWord(given, field, ["true", "false"]);
  return isRefusal(word) ? word : word === "true";
}

export function readName(given: unknown, field: string, max: number): string | Refusal {
  const name = typeof given === "object" ? "" : textOf(given);
  return name && name.length <= max ? name : refuse("house.refusal.name", { terms: { field }, data: { max } });
}

/** A name to show. One that finds a document is left as it is. */
export const readLabel = (given: unknown, field: string, max: number): string | Refusal =>
  readName(typeof given === "string" ? oneLine(given) : given, field, max);
