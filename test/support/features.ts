import { archmage, character, feat, fighter, sorcerer, world } from "../../sandbox/cast/index.ts";
import { CARD, choose, DUEL, duelOf, mageTable } from "./mage.ts";

export const INSPIRED = { system: { attributes: { inspiration: true } } };

export const limited = (name, max = 1, system = {}) => feat(name, { uses: { max: `${max}` }, ...system });

export const darkLuck = (max = 1) => limited("Dark One's Own Luck", max, { identifier: "dark-ones-own-luck" });

/** A level 11 bard of Player 2's, whose die is a d10. */
export const bard = (items = [], rules = "2024", more = {}) =>
  character("Bard", {
    classes: { bard: 11 },
    owner: "Player 2",
    img: "portraits/book-open-220.svg",
    items: [limited("Bardic Inspiration", 3, { source: { rules } }), ...items],
    ...more,
  });

export const usesOf = (tab, name, item) => tab.token(name).actor.items.getName(item).system.uses.value;
export const inspired = (tab, name = "Sorcerer") => tab.token(name).actor.system.attributes.inspiration;
export const answersOf = (tab) => tab.findAll(`${DUEL} .wait button`).map((button) => button.textContent.trim());
export const lastCard = (tab) => tab.findAll(CARD).at(-1).textContent.replaceAll(/\s+/g, " ");
export const winnersOf = (tab) => duelOf(tab).history.map(({ winner }) => winner);

/** Clicks the answer that begins with these words. */
export async function answer(tab, words) {
  const button = tab.findAll(`${DUEL} .wait button`).find(({ textContent }) => textContent.trim().startsWith(words));
  if (!button) throw new Error(`No answer begins "${words}": ${answersOf(tab).join(" | ")}`);
  await tab.click(button);
}

/** After the checks' d20s, with 1st-level slots: rows that are only text. */
export const QUIET_ROWS = [1, 20, 1, 20];

/** A Mage Duel of the Sorcerer, at +9, against the Archmage, at +13. `allies` stand on the Sorcerer's side. */
export async function featureTable({ hero = {}, boss = {}, allies = [fighter()], rules, platform, tokens } = {}) {
  const actors = [sorcerer(hero), archmage(boss), ...allies];
  const data = world({ actors, rules, inCombat: false, tokens: tokens?.(actors) });
  const at = await mageTable({ platform, data });
  /** Both attack. `d20` are the checks' dice, and any that features add. */
  async function exchange(d20, { slot = "spell1", rows = QUIET_ROWS } = {}) {
    at.table.dice.script({ d20: [...d20, ...rows] });
    await choose(at.player, slot, "attack");
    await choose(at.gm, "spell1", "attack");
  }
  return { ...at, exchange };
}
