import * as v from "valibot";
import { readLabel, shown } from "./house-rules.ts";
import { isRefusal, refuse, type Refusal } from "./text.ts";

const VERSION = 1;
const FILE_TYPE = "dramatic-duels-house-rules";
export const SET_LIMITS = { name: 60, sets: 50, fileBytes: 20_000 };

/** The rules are judged by their ruleset, whenever the set is used. */
const SetSchema = v.object({ kind: v.string(), name: v.string(), rules: v.unknown() });
export type StoredSet = v.InferOutput<typeof SetSchema>;

const ShelfSchema = v.object({
  version: v.optional(v.literal(VERSION)),
  sets: v.optional(v.array(SetSchema), []),
});

const FileHeadSchema = v.object({ type: v.literal(FILE_TYPE), version: v.pipe(v.number(), v.minValue(1)) });

export const isSameName = (one: string, another: string): boolean =>
  one.trim().toLowerCase() === another.trim().toLowerCase();

export const isSameSet = (one: Omit<StoredSet, "rules">, another: Omit<StoredSet, "rules">): boolean =>
  one.kind === another.kind && isSameName(one.name, another.name);

export const readSetName = (given: unknown): string | Refusal => readLabel(given, "house.set.name", SET_LIMITS.name);

/** What this version cannot read is refused, so that it is never written over. */
export function openSets(stored: unknown): StoredSet[] | Refusal {
  const parsed = v.safeParse(ShelfSchema, stored);
  return parsed.success ? parsed.output.sets : refuse("house.refusal.unreadableSets");
}

export const storedSets = (sets: StoredSet[]): Record<string, unknown> => ({ version: VERSION, sets });

export function withSet(sets: StoredSet[], set: StoredSet): StoredSet[] | Refusal {
  const others = sets.filter((each) => !isSameSet(each, set));
  const max = SET_LIMITS.sets;
  return others.length < max ? [...others, set] : refuse("house.refusal.tooManySets", { data: { max } });
}

export const setFile = (set: StoredSet): string =>
  `${JSON.stringify({ type: FILE_TYPE, version: VERSION, ...set }, null, 2)}\n`;

function parseJson(text: string): { value: unknown } | Refusal {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return refuse("house.file.damaged", { data: { cause: error instanceof Error ? error.message : "" } });
  }
}

/** `readerOf` gives the reader of a ruleset that has house rules. */
export function readSetFile(
  text: string,
  readerOf: (kind: string) => ((given: unknown) => object | Refusal) | undefined,
): (StoredSet & { rules: object }) | Refusal {
  const json = parseJson(text);
  if (isRefusal(json)) return json;
  const file = json.value;
  if (!v.is(FileHeadSchema, file)) return refuse("house.file.foreign");
  if (file.version > VERSION) return refuse("house.file.newer");
  if (!v.is(SetSchema, file)) return refuse("house.file.incomplete");
  const { kind } = file;
  const name = readSetName(file.name);
  const rules = readerOf(kind)?.(file.rules) ?? refuse("house.file.unknownKind", { data: { typed: shown(kind) } });
  if (isRefusal(name)) return name;
  return isRefusal(rules) ? rules : { kind, name, rules };
}
