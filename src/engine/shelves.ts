import * as v from "valibot";
import { isSpent } from "./keeping.ts";
import { AddOnEntrySchema, DuelSchema, RecordSchema, type Duel, type DuelRecord } from "./record.ts";

// A stored value is sent whole to every browser at each change. So the record is stored as a page, which holds the
// duels under way, and shelves, which hold the ended ones and the idle add-ons, and are written once.

const ShelfSchema = v.object({
  version: RecordSchema.entries.version,
  /** Every ended duel that was kept when this shelf was made, and the shelf that holds it. */
  index: v.array(v.object({ id: v.string(), shelf: v.string() })),
  duels: v.array(v.looseObject({ id: v.string() })),
  addOns: v.optional(v.record(v.string(), v.unknown())),
});
export type Shelf = v.InferOutput<typeof ShelfSchema>;

/** `shelf` names the newest one. */
export type Page = DuelRecord & { shelf?: string };
const PageSchema = v.looseObject({
  duels: v.array(v.unknown()),
  shelf: v.optional(v.string()),
  addOns: v.optional(v.record(v.string(), v.unknown())),
});

/** Stands on the page in place of an add-on's entry. */
const PointerSchema = v.object({ shelf: v.string() });

/** A shorter entry costs less on the page than the write of a shelf does. */
const SHELVED_FROM_CHARACTERS = 400;

/** What is stored under a shelf's name. */
export type FindShelf = (name: string) => unknown;

interface Shelved {
  id: string;
  shelf: string;
  duel: unknown;
}

/** What cannot be read stands in for its duels, so that it is set aside and reported like any damaged duel. */
function shelvedIn(newest: string, find: FindShelf): Shelved[] {
  const head = find(newest);
  if (!v.is(ShelfSchema, head)) return [{ id: "", shelf: newest, duel: { shelf: newest, holds: head } }];
  return head.index.map(({ id, shelf }) => {
    const holds = find(shelf);
    const duel = v.is(ShelfSchema, holds) && holds.duels.find((each) => each.id === id);
    return { id, shelf, duel: duel || { shelf, holds } };
  });
}

/** A pointer that leads nowhere stays, and is reported like any damaged entry. */
function entryAt(name: string, entry: unknown, find: FindShelf): unknown {
  const holds = v.is(PointerSchema, entry) && find(entry.shelf);
  return (v.is(ShelfSchema, holds) && holds.addOns?.[name]) || entry;
}

/** The whole record, as yet unvalidated. */
export function joinShelves(page: unknown, find: FindShelf): unknown {
  if (!v.is(PageSchema, page)) return page;
  const { shelf, ...record } = page;
  const ended = shelf === undefined ? [] : shelvedIn(shelf, find).map(({ duel }) => duel);
  const addOns = Object.entries(page.addOns ?? {}).map(([name, entry]) => [name, entryAt(name, entry, find)] as const);
  return { ...record, duels: [...ended, ...page.duels], ...(page.addOns && { addOns: Object.fromEntries(addOns) }) };
}

/** Reading a duel puts its keys in order, which is no change. */
const normalForm = (duel: unknown): string => JSON.stringify(v.safeParse(DuelSchema, duel).output);
const isSame = (duel: Duel, stored: unknown): boolean =>
  JSON.stringify(duel) === JSON.stringify(stored) || normalForm(duel) === normalForm(stored);

export interface Split {
  page: Page;
  /** To be stored before the page, under the name given. Null while all that is shelved is as it was. */
  shelf: Shelf | null;
  /** The shelves that the page leads to. */
  needed: string[];
}

function splitDuels(record: DuelRecord, newest: string | undefined, name: string, find: FindShelf): Split {
  const firstUnspent = record.duels.findIndex((duel) => !isSpent(duel));
  const ended = record.duels.slice(0, firstUnspent < 0 ? undefined : firstUnspent);
  if (ended.length === 0) return { page: record, shelf: null, needed: [] };

  const before = newest === undefined ? [] : shelvedIn(newest, find);
  const shelfOf = (duel: Duel): string =>
    before.find((each) => each.id === duel.id && isSame(duel, each.duel))?.shelf ?? name;
  const index = ended.map((duel) => ({ id: duel.id, shelf: shelfOf(duel) }));
  const duels = ended.filter((_, place) => index[place]?.shelf === name);
  const stands = duels.length === 0 && index.map(({ id }) => id).join() === before.map(({ id }) => id).join();
  const head = (stands && newest) || name;
  return {
    page: { ...record, duels: record.duels.slice(ended.length), shelf: head },
    shelf: stands ? null : { version: record.version, index, duels },
    needed: [head, ...index.map(({ shelf }) => shelf)],
  };
}

const isIdleAndLong = (entry: unknown): boolean =>
  v.is(AddOnEntrySchema, entry) && !entry.busy && JSON.stringify(entry).length >= SHELVED_FROM_CHARACTERS;

/** `stored` is the page as it stands, and `name` the one to give a new shelf. */
export function splitShelves(record: DuelRecord, stored: Partial<Page>, name: string, find: FindShelf): Split {
  const { page, shelf, needed } = splitDuels(record, stored.shelf, name, find);
  const addOns = { ...record.addOns };
  const shelved: Page["addOns"] = {};
  for (const [addOn, entry] of Object.entries(addOns).filter(([, each]) => isIdleAndLong(each))) {
    const was = stored.addOns?.[addOn];
    const stands = v.is(PointerSchema, was) && JSON.stringify(entryAt(addOn, was, find)) === JSON.stringify(entry);
    if (!stands) shelved[addOn] = entry;
    addOns[addOn] = stands ? was : { shelf: name };
  }
  const pointedAt = Object.values(addOns).flatMap((entry) => (v.is(PointerSchema, entry) ? entry.shelf : []));
  const isNew = Object.keys(shelved).length > 0;
  return {
    page: { ...page, addOns },
    shelf: isNew ? { version: record.version, index: [], duels: [], ...shelf, addOns: shelved } : shelf,
    needed: [...needed, ...pointedAt],
  };
}
