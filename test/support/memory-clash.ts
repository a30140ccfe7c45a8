import { emptyBook } from "../../src/rulesets/clash/duel/book.ts";
import { victim } from "./clash-spells.ts";

const UNMARKED = { acted: false, reacted: false, answered: false, unanswered: false };

export const wayOf = ({ item, activity, level }) => ({
  item,
  activity,
  level,
  slot: level > 0 ? `spell${level}` : null,
  uses: [],
});

/**
 * A clash's world over the in-memory one. A sheet may hold `spells`, `disposition`, `roundState`, `victim`, `wentAhead`
 * and `leftovers`; `sheetOf` is asked late, since the rulesets are made before the memory is.
 */
export function memoryClashWorld(world, sheetOf, table = { book: emptyBook(), halfOnSave: true }) {
  const marksOf = (who, kind) => sheetOf(who)?.marks.filter((mark) => mark.kind === kind) ?? [];
  const costs = (who, { slot }) => {
    if (!slot) return [];
    return sheetOf(who)?.slots[slot] > 0 ? [{ kind: "slot", target: who, slot, by: -1 }] : null;
  };
  return {
    ...world,
    costs,
    repertoire: (who) =>
      (sheetOf(who)?.spells ?? [])
        .filter((spell) => costs(who, wayOf(spell)))
        .map((spell) => ({ reaction: spell.reaction, ways: [{ way: wayOf(spell), left: null }] })),
    spell: (who, way) => structuredClone(sheetOf(who)?.spells?.find(({ item }) => item === way.item) ?? null),
    victim(who) {
      const sheet = sheetOf(who);
      const legendary = (sheet?.legendary ?? 0) - marksOf(who, "legendary").length;
      return sheet && victim(who, { hp: sheet.hp, legendary, ...sheet.victim });
    },
    roundState: (who) => ({
      ...Object.assign({ ...UNMARKED }, sheetOf(who)?.roundState, ...marksOf(who, "marks").map(({ marks }) => marks)),
      round: "combat/1",
      able: sheetOf(who)?.hp > 0,
      disposition: sheetOf(who)?.disposition ?? (sheetOf(who)?.owners.length ? 1 : -1),
    }),
    wentAhead: (who, duel) => sheetOf(who)?.wentAhead === duel,
    leftovers: ({ who, spell }) => (spell.concentration ? (sheetOf(who)?.leftovers ?? []) : []),
    book: () => table.book,
    halfOnSave: () => table.halfOnSave,
  };
}
