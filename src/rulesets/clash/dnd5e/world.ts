import { isRefusal, type Refusal } from "../../../engine/text.ts";
import { hasEvasion, isSpellproof } from "../../../platform/dnd5e/against-magic.ts";
import type { SheetWork } from "../../../platform/dnd5e/sheets.ts";
import { world } from "../../../platform/dnd5e/world.ts";
import { feetBetween } from "../../../platform/foundry/geometry.ts";
import { MODULE_ID } from "../../../platform/foundry/module.ts";
import { withTimeout } from "../../../platform/foundry/writes.ts";
import { emptyBook, openBook, type Book } from "../duel/book.ts";
import { clashRuleset } from "../duel/ruleset.ts";
import type { ClashChanges, ClashWorld } from "../duel/types.ts";
import { isDealt } from "./cards.ts";
import { cardFlagged, hasPaid } from "./casting.ts";
import { legendary, remove, spell } from "./changes.ts";
import { leftoversOf } from "./leftovers.ts";
import { readSheetSpell } from "./reading.ts";
import { isNpc, refusalsOf } from "./refusals.ts";
import { costsOf, repertoireOf } from "./repertoire.ts";
import { fightersWith, marks, roundStateOf } from "./round-state.ts";
import { casterOf } from "./shapes.ts";
import { isAble, victimOf } from "./victims.ts";

export function storedBook(): Book | Refusal {
  const stored = game.settings.get(MODULE_ID, "rulings");
  return openBook(foundry.utils.isEmpty(stored) ? null : stored);
}

/** A book that cannot be read is left as it is. */
export async function editBook(edit: (book: Book) => Book): Promise<Refusal | null> {
  const book = storedBook();
  if (isRefusal(book)) return book;
  await withTimeout(game.settings.set(MODULE_ID, "rulings", edit(book)));
  return null;
}

/** Whether the DC and the formula of a creature's spells are kept from players. */
export const keepsNumbers = (who: string): boolean => isNpc(who) && !game.settings.get(MODULE_ID, "showOdds");

export const clashWorld: ClashWorld = {
  ...world,
  repertoire: repertoireOf,
  spell: readSheetSpell,
  costs: costsOf,
  victim(who) {
    const [victim, actor] = [victimOf(who), casterOf(who)];
    if (!victim || !actor) return null;
    const evades = hasEvasion(actor, !isAble(who));
    return { ...victim, evades, spellproof: isSpellproof(actor), secretive: keepsNumbers(who) };
  },
  roundState: roundStateOf,
  refusals: refusalsOf,
  fighters: fightersWith,
  playerOf: (who) => world.creature(who)?.owners.find((id) => game.users.get(id)?.active) ?? null,
  feetBetween,
  isDealt,
  // A sheet holds the receipt of its latest held spell only.
  wentAhead: (who, duel) => hasPaid(who, duel) || !!cardFlagged(duel),
  leftovers: leftoversOf,
  book() {
    const book = storedBook();
    return isRefusal(book) ? emptyBook() : book;
  },
  halfOnSave: () => game.settings.get(MODULE_ID, "halfOnSave"),
  lockOut: () => game.settings.get(MODULE_ID, "lockOut"),
};

export const clash = clashRuleset(clashWorld);

export const clashSheets: SheetWork<keyof ClashChanges> = { changes: { marks, legendary, remove, spell } };
