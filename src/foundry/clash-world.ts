import { cardFlagged, hasPaid } from "../dnd5e/spells/casting.ts";
import { leftoversOf } from "../dnd5e/spells/leftovers.ts";
import { readSheetSpell } from "../dnd5e/spells/reading.ts";
import { costsOf, repertoireOf } from "../dnd5e/spells/repertoire.ts";
import { victimOf } from "../dnd5e/spells/victims.ts";
import { emptyBook, openBook, type Book } from "../duel/clash/book.ts";
import { clashRuleset } from "../duel/clash/ruleset.ts";
import type { ClashWorld } from "../duel/clash/types.ts";
import { isRefusal, type Refusal } from "../rules/text.ts";
import { MODULE_ID } from "./module.ts";
import { standingOf } from "./rounds.ts";
import { world } from "./world.ts";
import { answered } from "./writes.ts";

export function storedBook(): Book | Refusal {
  const stored = game.settings.get(MODULE_ID, "rulings");
  return openBook(foundry.utils.isEmpty(stored) ? null : stored);
}

/** A book that cannot be read is left as it is. */
export async function editBook(edit: (book: Book) => Book): Promise<Refusal | null> {
  const book = storedBook();
  if (isRefusal(book)) return book;
  await answered(game.settings.set(MODULE_ID, "rulings", edit(book)));
  return null;
}

export const clashWorld: ClashWorld = {
  ...world,
  repertoire: repertoireOf,
  spell: readSheetSpell,
  costs: costsOf,
  victim: victimOf,
  standing: standingOf,
  // A sheet holds the receipt of its latest held spell only.
  wentAhead: (who, duel) => hasPaid(who, duel) || !!cardFlagged(duel),
  leftovers: leftoversOf,
  book() {
    const book = storedBook();
    return isRefusal(book) ? emptyBook() : book;
  },
  halfOnSave: () => game.settings.get(MODULE_ID, "halfOnSave"),
};

export const clash = clashRuleset(clashWorld);
