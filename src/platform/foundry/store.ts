import { openRecord } from "../../engine/open-record.ts";
import { addOnEntries, storedPlays, type Duel } from "../../engine/record.ts";
import { joinShelves, type FindShelf } from "../../engine/shelves.ts";
import { isRefusal } from "../../engine/text.ts";
import { newestPage, storedParts } from "./pending.ts";

export function shelfFinder(): FindShelf {
  const parts = storedParts();
  return (name) => parts.find((part) => part.name === name)?.value;
}

let joined: { page: unknown; record: unknown } | undefined;

/** The stored record, not yet validated, or null in a world that has had no duel. It changes only with its page. */
export function readRecord(): unknown {
  const page = newestPage()?.value;
  if (foundry.utils.isEmpty(page)) return null;
  if (!joined || joined.page !== page) joined = { page, record: joinShelves(page, shelfFinder()) };
  return joined.record;
}

/** Derives something from the stored record, again only once that has changed. */
export function fromStore<T>(derive: (raw: unknown) => T): () => T {
  let last: { raw: unknown; value: T } | null = null;
  return () => {
    const raw = readRecord();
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
  (raw) =>
    new Set([
      ...readableDuels()
        .flatMap(storedPlays)
        .map(({ id }) => id),
      ...addOnEntries(typeof raw === "object" && raw ? raw : {}).flatMap(({ plays }) => plays),
    ]),
);
