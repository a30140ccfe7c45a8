import type { DuelRecord } from "../../engine/record.ts";
import { splitShelves, type Page, type Shelf } from "../../engine/shelves.ts";
import { MODULE_ID } from "./module.ts";
import { newestPage, storedPage, storedParts, type Part } from "./pending.ts";
import { storage } from "./settings.ts";
import { shelfFinder } from "./store.ts";
import { Unanswered, withTimeout } from "./writes.ts";

/** Each term of the lease has a page of its own, and the highest term's counts. So a late write overwrites nothing. */
const pageName = (term: number): "record" | `record-${number}` => (term > 1 ? `record-${term}` : "record");

async function storePart(name: "record" | `record-${number}` | `ended-${string}`, value: Page | Shelf): Promise<void> {
  if (!game.settings.settings.has(`${MODULE_ID}.${name}`)) game.settings.register(MODULE_ID, name, storage("world"));
  await withTimeout(game.settings.set(MODULE_ID, name, value));
  if (JSON.stringify(storedParts().find((part) => part.name === name)?.value) !== JSON.stringify(value)) {
    throw new Error("Another module refused to save the duels.");
  }
}

const discarded = new WeakSet<object>();

/** The last term's page stays, so that a write that is only just late meets no error. Nothing waits for the rest. */
function discardOldParts(term: number, needed: string[]): void {
  const parts = storedParts().filter((part) => part.term <= term && !discarded.has(part.setting));
  const pages = parts.filter(({ isPage }) => isPage).toSorted((one, another) => another.term - one.term);
  const isUnneeded = ({ isPage, name }: Part): boolean => !isPage && !needed.includes(name);
  for (const { setting } of [...pages.slice(2), ...parts.filter(isUnneeded)]) {
    discarded.add(setting);
    setting.delete().catch(() => null);
  }
}

export interface Saver {
  write(record: DuelRecord): Promise<void>;
  /** Whether a write of this term may yet land, so that the term must not be written in again. */
  isInDoubt(): boolean;
  /** Saves again what got no answer. It may have landed, and then the others have seen its dice. */
  repeatUnanswered(): Promise<void>;
}

export function createSaver(currentTerm: () => number): Saver {
  let unanswered: { record: DuelRecord; term: number } | null = null;

  async function write(record: DuelRecord): Promise<void> {
    const term = currentTerm();
    const name = `ended-${term}-${record.revision}` as const;
    const { page, shelf, needed } = splitShelves(record, storedPage(), name, shelfFinder());
    try {
      if (shelf) await storePart(name, shelf);
      await storePart(pageName(term), page);
    } catch (error) {
      if (error instanceof Unanswered) unanswered = { record, term };
      throw error;
    }
    if (newestPage()?.name === pageName(term)) discardOldParts(term, needed);
  }

  return {
    write,
    isInDoubt: () => unanswered?.term === currentTerm(),
    async repeatUnanswered() {
      if (unanswered && unanswered.record.revision > (storedPage().revision ?? 0)) await write(unanswered.record);
      unanswered = null;
    },
  };
}

/** Puts a record in the place of one that cannot be read. */
export const replaceRecord = (record: DuelRecord): Promise<void> =>
  storePart(pageName(newestPage()?.term ?? 0), record);
