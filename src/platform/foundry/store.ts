import { openRecord } from "../../engine/open-record.ts";
import type { DriverPorts } from "../../engine/ports.ts";
import { storedPlays, type Duel } from "../../engine/record.ts";
import { isRefusal } from "../../engine/text.ts";
import { MODULE_ID } from "./module.ts";
import { storedRecord } from "./pending.ts";
import { withTimeout } from "./writes.ts";

export const store: DriverPorts["store"] = {
  read() {
    const record = storedRecord();
    return foundry.utils.isEmpty(record) ? null : record;
  },
  async write(record) {
    await withTimeout(game.settings.set(MODULE_ID, "record", record));
    if ((storedRecord().revision ?? 0) < record.revision) throw new Error("Another module refused to save the duels.");
  },
};

/** Derives something from the stored record, again only once that has changed. */
export function fromStore<T>(derive: (raw: unknown) => T): () => T {
  let last: { raw: unknown; value: T } | null = null;
  return () => {
    const raw = store.read();
    if (!last || last.raw !== raw) last = { raw, value: derive(raw) };
    return last.value;
  };
}

/** For the code beneath the rulesets, which cannot ask them to open the record. A damaged one has no duels. */
export const readableDuels = fromStore((raw): Duel[] => {
  const record = openRecord(raw);
  return isRefusal(record) ? [] : record.duels;
});

/** The plays that may still be resumed or undone, and so need their receipts. */
export const storedPlayIds = fromStore(
  () =>
    new Set(
      readableDuels()
        .flatMap(storedPlays)
        .map(({ id }) => id),
    ),
);
