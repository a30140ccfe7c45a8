import * as v from "valibot";

// Each of valibot's functions is bundled once it is used, so the module keeps to a few.

/** Null for text that is no JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** A stored list without its stray keys, or an empty one in place of anything else. */
export function listIn<T>(item: v.GenericSchema<T>, stored: unknown): T[] {
  const parsed = v.safeParse(v.array(item), stored);
  return parsed.success ? parsed.output : [];
}

export const atMost = <T extends { length: number }>(schema: v.GenericSchema<T>, max: number): v.GenericSchema<T> =>
  v.pipe(
    schema,
    v.check((each) => each.length <= max),
  );

export const matching = (pattern: RegExp): v.GenericSchema<string> =>
  v.pipe(
    v.string(),
    v.check((text) => pattern.test(text)),
  );
