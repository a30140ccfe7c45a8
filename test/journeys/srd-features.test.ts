import { expect, test } from "vitest";
import { archmage, character, world } from "../../sandbox/cast/index.ts";
import { limited } from "../support/features.ts";
import { openLiteTable, playBout, startLite } from "../support/lite-table.ts";
import { duelOf } from "../support/mage.ts";
import { srdFeatures } from "../support/srd-files.ts";
import { describeSrd } from "../support/srd.ts";

const CLASSES = { bard: 5, fighter: 9, monk: 1 };

/** Of each offer, its mechanic, its die or bonus, and the item that pays. */
const CHECKS = {
  "dark-ones-own-luck": "add 1d10, Dark One's Own Luck",
  "peerless-skill": "add 1d8, Bardic Inspiration",
  "stroke-of-luck": "reroll, Stroke of Luck",
  "cutting-words": "subtract 1d8, Bardic Inspiration",
};
const EXPECTED = {
  2014: CHECKS,
  2024: { ...CHECKS, "tactical-mind": "add 1d10, Second Wind", "boon-of-fate": "subtract 2d4, Boon of Fate" },
};

describeSrd("the SRD's features, as dnd5e stores them", () => {
  test.each(["2014", "2024"])("of %s are offered on a check, each paid from the right item", async (edition) => {
    const items = [...srdFeatures(edition).filter(({ type }) => type === "feat"), limited("Second Wind", 2)];
    const hero = character("Hero", { classes: CLASSES, items });
    const { gm } = await openLiteTable({ data: world({ actors: [hero, archmage()] }) });
    await startLite(gm, "Hero", "Archmage");
    await playBout([gm, "attack"], [gm, "attack"], [2, 5]);
    const offers = duelOf(gm).latest.play.answers["consult/checks/after"].flatMap((each) => each.offers);
    const payer = ({ item }) => gm.token("Hero").actor.items.get(item).name;
    const found = offers.map(({ id, mechanic, die, cost }) => [
      id,
      `${mechanic}${die ? ` ${die.count}d${die.faces}` : ""}, ${payer(cost)}`,
    ]);
    expect(Object.fromEntries(found)).toEqual(EXPECTED[edition]);
  });
});
