import * as v from "valibot";
import type { Change } from "./changes.ts";
import { WholeSchema } from "./numbers.ts";
import { TextSchema } from "./text.ts";

const ChangeShape = v.looseObject({ kind: v.string(), target: v.string() });

const MadeSchema = v.object({
  /** The key of the batch that it belongs to. */
  batch: v.string(),
  /** With `index`, where it was first made, which its stamp goes by. */
  origin: v.string(),
  index: WholeSchema,
  change: v.custom<Change>((change) => v.is(ChangeShape, change)),
  /** Absent until it is known to have been tried. */
  failures: v.optional(v.array(TextSchema)),
  /** The stamp of the damage that it corrects. */
  replaces: v.optional(v.string()),
  /** What damage came to on the sheet, where that is not what was dealt. */
  taken: v.optional(v.number()),
});

/** A change that a play has made, or has begun to make. */
export type Made = v.InferOutput<typeof MadeSchema>;

/** A horde gets one change many times over, so a run of them is stored as the first, and the ids of the other targets. */
export const LedgerSchema = v.array(v.object({ ...MadeSchema.entries, others: v.optional(v.string()) }));
export type Ledger = v.InferOutput<typeof LedgerSchema>;

const LAST_ID = /\w*$/;

const following = (first: Made, step: number, id: string): Made => ({
  ...first,
  index: first.index + step,
  change: { ...first.change, target: first.change.target.replace(LAST_ID, id) },
});

export const unpack = (ledger: Ledger = []): Made[] =>
  ledger.flatMap(({ others, ...first }) => [
    first,
    ...(others?.split(" ") ?? []).map((id, step) => following(first, step + 1, id)),
  ]);

/** The same for equal data, whatever the order of its keys. */
export const fingerprint = (data: unknown): string =>
  JSON.stringify(data, (_key, value: unknown) =>
    typeof value === "object" && value && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([one], [another]) => (one < another ? -1 : 1)))
      : value,
  );

export function pack(entries: Made[]): Ledger {
  const runs: { first: Made; ids: string[] }[] = [];
  for (const made of entries) {
    const run = runs.at(-1);
    const id = LAST_ID.exec(made.change.target)?.[0] ?? "";
    if (run && fingerprint(following(run.first, run.ids.length + 1, id)) === fingerprint(made)) run.ids.push(id);
    else runs.push({ first: made, ids: [] });
  }
  return runs.map(({ first, ids }) => (ids.length > 0 ? { ...first, others: ids.join(" ") } : first));
}
