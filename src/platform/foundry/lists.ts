import * as v from "valibot";

/** A stored list, without any keys that its schema does not know. Anything unreadable is an empty list. */
export function listIn<Item>(item: v.GenericSchema<unknown, Item>, stored: unknown): Item[] {
  const parsed = v.safeParse(v.array(item), stored);
  return parsed.success ? parsed.output : [];
}
