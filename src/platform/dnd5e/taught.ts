import * as v from "valibot";
import { MECHANICS, ROLL_KINDS } from "../../engine/features.ts";
import { isRefusal, refuse, type Refusal } from "../../engine/text.ts";
import { MODULE_ID } from "../foundry/module.ts";
import { asCreature } from "./actor.ts";

const VERSION = 1;

export const TAUGHT_LIMITS = {
  items: 200,
  dice: { min: 1, max: 10 },
  faces: { min: 2, max: 20 },
  reach: { min: 0, max: 1000 },
};

const within = ({ min, max }: { min: number; max: number }): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const LessonSchema = v.object({
  identifier: v.string(),
  /** Only for the GM's list. A card has the name on the sheet. */
  name: v.string(),
  mechanic: v.picklist(MECHANICS),
  rolls: v.array(v.picklist(ROLL_KINDS)),
  die: v.optional(v.object({ count: within(TAUGHT_LIMITS.dice), faces: within(TAUGHT_LIMITS.faces) })),
  reach: v.optional(within(TAUGHT_LIMITS.reach)),
});
/** What the GM has said that every item with one identifier does. */
export type Lesson = v.InferOutput<typeof LessonSchema>;

const StoredSchema = v.union([
  v.object({ version: v.literal(VERSION), lessons: v.array(LessonSchema) }),
  v.strictObject({}),
]);

export function storedLessons(): Lesson[] | Refusal {
  const parsed = v.safeParse(StoredSchema, game.settings.get(MODULE_ID, "taught") || {});
  if (!parsed.success) return refuse("teach.unreadable");
  return "lessons" in parsed.output ? parsed.output.lessons : [];
}

/** Replaces what is known of an identifier. Null forgets it. */
export async function teach(identifier: string, lesson: Lesson | null): Promise<Refusal | null> {
  const stored = storedLessons();
  if (isRefusal(stored)) return stored;
  const lessons = stored.filter((each) => each.identifier !== identifier).concat(lesson ?? []);
  if (lessons.length > TAUGHT_LIMITS.items) return refuse("teach.tooMany", { data: { max: TAUGHT_LIMITS.items } });
  await game.settings.set(MODULE_ID, "taught", { version: VERSION, lessons });
  return null;
}

const NEVER_SPENT = ["class", "subclass", "race", "background", "container", "facility"];

/** One of each item that a creature of this world has, by name. */
export function teachableItems(): Pick<Lesson, "identifier" | "name">[] {
  const items = game.actors.contents.flatMap((actor) => asCreature(actor)?.items.contents ?? []);
  const spendable = items.filter(({ type }) => !NEVER_SPENT.includes(type));
  return [...new Map(spendable.map(({ identifier, name }) => [identifier, { identifier, name }])).values()].sort(
    (one, another) => one.name.localeCompare(another.name),
  );
}
