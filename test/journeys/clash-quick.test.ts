import { expect, test } from "vitest";
import {
  archmage,
  castingFeature,
  character,
  feat,
  fighter,
  minion,
  slotlessMage,
  spell,
  token,
  wizard,
} from "../../sandbox/cast/index.ts";
import { clashTable, spells, WINDOW } from "../support/clash.ts";
import { describeSrd, srdSpell } from "../support/srd.ts";
import { textOf } from "../support/table/controls.ts";

const duo = (boss = {}, hero = {}) => ({ actors: [wizard(hero), archmage(boss)] });
const bossFirst = () => ({ actors: [archmage(), wizard()] });
const heard = (tab) => tab.notifications.map(({ message }) => message).join("\n");
const badges = (tab, name) => tab.findAll(`.dramatic-duels-badge.${name}`).length;

test("three ordinary rounds against two casters take one click for each answer, and none besides", async () => {
  const actors = [wizard(), archmage(), slotlessMage(), fighter()];
  const { table, gm, player, cast, hp, card, spellCards } = await clashTable({ actors });
  const onlooker = await table.join("Player 1");
  const windows = () => [gm, player, onlooker].map((tab) => tab.findAll(WINDOW).length);
  /** One cast and the one click that it asks for, after which every window has gone by itself. */
  async function turn(casting, tab, label) {
    await cast(...casting);
    expect(windows()).toEqual(tab ? [1, 1, 0] : [0, 0, 0]);
    if (tab) await tab.click(label);
    await table.advance(9000);
    expect(windows()).toEqual([0, 0, 0]);
  }

  await turn([player, "Wizard", "Fire Bolt", ["Archmage"]], gm, "Answer with Fire Bolt");
  expect([hp("Wizard"), card()]).toEqual([63, expect.stringContaining("Fire Bolt meets Fire Bolt")]);
  await gm.click("Next Turn");
  await gm.click("Next Turn");
  await turn([gm, "Mage", "Magic Missile", ["Fighter"]]);

  await gm.click("Next Round");
  await turn([player, "Wizard", "Charm Person", ["Mage"]], gm, "Decline");
  await gm.click("Next Turn");
  await turn([gm, "Archmage", "Fire Bolt", ["Wizard"]], player, "Answer with Shield");

  await gm.click("Next Round");
  await turn([player, "Wizard", "Magic Missile", ["Archmage"]], gm, "Answer with Shield");
  await gm.click("Next Turn");
  await turn([gm, "Archmage", "Hold Person", ["Wizard"]], player, "Decline");
  expect([hp("Archmage"), spellCards().length]).toEqual([99, 4]);
});

test("the panel leads with three answers, and keeps an NPC's numbers until the GM shows the odds", async () => {
  const { table, gm, player, cast, card } = await clashTable(bossFirst());
  await cast(gm, "Archmage", "Fireball", ["Wizard"]);
  expect(player.findAll(".clash-picker > ul > li")).toHaveLength(3);
  expect(player.text(".clash-rest")).toMatch(/Shield Reaction It is no help against Fireball/);
  expect(player.text(".clash-declining")).toContain("Wizard cannot cast at Archmage this round");
  expect(player.text(".clash-field")).not.toMatch(/d6|DC/);
  expect(player.text(WINDOW)).not.toContain("likely to");
  await gm.game.settings.set("dramatic-duels", "showOdds", true);
  await table.settle();
  await player.fill("Level for Lightning Bolt", "Level 5 · 2 left · 10d6 Lightning");
  expect(player.text(".clash-field")).toMatch(/8d6 Fire · DC \d+/);
  expect(player.text(WINDOW)).toContain("It is likely to win, and deal about 7 damage.");
  await gm.game.settings.set("dramatic-duels", "showOdds", false);
  await table.settle();
  await player.click("Answer with Lightning Bolt");
  expect(card() + player.text(WINDOW)).not.toContain("8d6");
  await table.advance(9000);
  await gm.click("Open the duel");
  await table.advance(9000);
  await gm.click("Undo");
  expect(gm.text(WINDOW)).toContain("Roll the clash");
});

test("a spell out of range is marked, and nobody is asked who has no other", async () => {
  const actors = [
    archmage(),
    wizard(),
    character("Ada", { classes: { sorcerer: 3 }, owner: "Player 2", items: spells("Charm Person") }),
  ];
  const tokens = actors.map((actor, index) => token(actor, index && 12, index));
  const { gm, player, cast } = await clashTable({ actors, tokens });
  await cast(gm, "Archmage", "Fireball", ["Wizard", "Ada"]);
  expect(player.findAll(".clash-rest li").map(textOf)).toContainEqual(
    expect.stringMatching(/^Charm Person Out of range/),
  );
  expect(player.text(WINDOW)).not.toContain("for Ada");
});

test("a standing refusal counts as declining, and the tracker lifts it", async () => {
  const { gm, player, cast, spellCards } = await clashTable(bossFirst());
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  await player.click("Not for cantrips");
  await gm.click("Next Round");
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  expect([spellCards().length, player.find(WINDOW), badges(player, "unanswered")]).toEqual([2, null, 1]);
  await gm.click("Next Round");
  await player.click(".dramatic-duels-badge.refuses-cantrips");
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  expect(player.text(WINDOW)).toContain("Does Wizard answer?");
});

test("the GM stops every NPC from being asked for one round", async () => {
  const { gm, player, cast, spellCards } = await clashTable({ actors: [wizard(), archmage(), slotlessMage()] });
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await gm.fill("For all NPCs", true);
  await gm.click("Not this round");
  await cast(player, "Wizard", "Charm Person", ["Mage"]);
  expect([spellCards().length, gm.find(WINDOW)]).toEqual([2, null]);
  await gm.click("Next Round");
  await cast(player, "Wizard", "Charm Person", ["Mage"]);
  expect(gm.text(WINDOW)).toContain("Does Mage answer?");
});

test("an absent player's area answer is the GM's to give, and takes none of the GM's targets", async () => {
  const { gm, player, cast, hp } = await clashTable({ actors: [archmage(), wizard(), fighter()] });
  await player.close();
  const before = hp("Fighter");
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard", "Fighter"]);
  await gm.click("Answer with Lightning Bolt");
  expect([hp("Archmage"), hp("Fighter")]).toEqual([95, before]);
});

test("casting from the sheet while being asked is the answer", async () => {
  const { gm, player, cast, hp, slots, spellCards } = await clashTable({ actors: [archmage(), wizard(), minion()] });
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  await cast(player, "Wizard", "Lightning Bolt", ["Minion"], 5);
  expect([hp("Archmage"), hp("Minion"), slots("Wizard", 5), spellCards()]).toEqual([89, 22, 1, []]);
});

test.each(["Decline", "Answer with Fire Bolt"])(
  "a spell held over the round's end costs nothing of the next: %s",
  async (label) => {
    const { gm, player, cast, slots } = await clashTable(duo());
    await cast(player, "Wizard", "Hold Person", ["Archmage"]);
    await gm.click("Next Round");
    await gm.click(label);
    expect([slots("Wizard", 2), badges(gm, "acted"), badges(gm, "unanswered")]).toEqual([2, 0, 0]);
  },
);

test.each([
  ["Decline", 3],
  ["Answer with Shield", 0],
])("a cast that a macro splits into a use for each dart is offered once: %s", async (label, cards) => {
  const { table, gm, player, slots, spellCards } = await clashTable(duo());
  player.token("Archmage").object.setTarget();
  const [activity] = player.token("Wizard").actor.items.getName("Magic Missile").system.activities.contents;
  for (const usage of [{}, { consume: false }, { consume: false }]) {
    void activity.use({ ...usage, subsequentActions: false }, { configure: false });
    await table.settle();
  }
  await table.advance(2500);
  expect([gm.findAll(WINDOW).length, heard(player)]).toEqual([1, ""]);
  await gm.click(label);
  expect([slots("Wizard", 1), spellCards().length]).toEqual([3, cards]);
});

test.each([true, false])(
  "a card whose damage is applied is not dealt again (clash opened first: %s)",
  async (first) => {
    const { table, gm, player, cast, hp, actor, wait } = await clashTable({ switched: false, ...duo() });
    await cast(player, "Wizard", "Hold Person", ["Archmage"]);
    if (first) await gm.click("Start a spell clash");
    await wait();
    const originatingMessage = gm.game.messages.find(({ type }) => type === "usage");
    await actor("Archmage").applyDamage([{ value: 9, type: "force" }], { originatingMessage });
    await wait();
    if (!first) await gm.click("Start a spell clash");
    await wait();
    expect([hp("Archmage"), gm.find(".clash-picker")]).toEqual([90, null]);
    expect(heard(gm).includes("already been applied")).toBe(!first);
    await table.settle();
  },
);

test("a wand's spell costs a charge for each level", async () => {
  const [wand, cached] = castingFeature("Wand", [{ spell: "Magic Missile", level: 1, uses: "shared" }], 7);
  const { consumption } = Object.values(wand.system.activities)[0];
  consumption.scaling = { allowed: true, max: "3" };
  consumption.targets[0].scaling = { mode: "amount", formula: "" };
  const ada = character("Ada", { classes: { fighter: 3 }, owner: "Player 2", items: [wand, cached] });
  const { gm, player, cast, actor } = await clashTable({ actors: [archmage(), ada] });
  await cast(gm, "Archmage", "Fire Bolt", ["Ada"]);
  expect(player.findAll(".way option")).toHaveLength(3);
  await player.fill("Level for Magic Missile", "Level 3 · uses left: 2 · 5 × (1d4 + 1 Force)");
  await player.click("Answer with Magic Missile");
  expect(actor("Ada").items.getName("Wand").system.uses.value).toBe(4);
});

test("Shield is raised against an attack spell, which then goes on from its card", async () => {
  const { gm, player, cast, actor, spellCards, card, hp } = await clashTable(duo());
  const ac = () => actor("Archmage").system.attributes.ac.value;
  const before = ac();
  await cast(player, "Wizard", "Fire Bolt", ["Archmage"]);
  await gm.click("Answer with Shield");
  expect([ac() - before, hp("Archmage"), spellCards().length]).toEqual([5, 99, 1]);
  expect(card()).toContain("Fire Bolt is cast as usual.");
});

test("a save has Magic Resistance's advantage, and stands under the one who made it", async () => {
  const { table, gm, player, cast, statuses } = await clashTable(
    duo({ items: [feat("Magic Resistance"), spell("Charm Person")] }),
  );
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.script({ d20: [1, 20, 1] });
  await gm.click("Answer with Charm Person");
  expect([statuses("Archmage"), statuses("Wizard")]).toEqual([[], ["charmed"]]);
  expect(player.text(".card .side.a")).toContain("Wizard fails the Wisdom save against Charm Person.");
  expect(player.text(".card .side.b")).toContain("Archmage makes the Wisdom save against Hold Person.");
});

describeSrd("Counterspell counters by its own edition's text", () => {
  test.each([
    ["2024", 3, 2, { left: 3, cards: 0 }],
    ["2024", 3, 20, { left: 2, cards: 1 }],
    ["2014", 3, 2, { left: 2, cards: 0 }],
    ["2014", 4, 2, { left: 2, cards: 1 }],
    ["2014", 4, 20, { left: 2, cards: 0 }],
  ])("%s against a level %i Fireball, on a d20 of %i", async (edition, level, d20, { left, cards }) => {
    const { table, gm, player, cast, hp, slots, spellCards, card } = await clashTable(
      duo({ items: [srdSpell(edition, "counterspell")] }),
    );
    await cast(player, "Wizard", "Fireball", ["Archmage"], level);
    table.dice.always({ d20 });
    await gm.click("Answer with Counterspell");
    expect([slots("Wizard", level), spellCards().length, slots("Archmage", 3)]).toEqual([left, cards, 2]);
    // Midi-QOL plays out the card of a spell that goes on.
    const damage = table.midi && cards ? (3 * (level + 5)) / (d20 === 20 ? 2 : 1) : 0;
    expect([hp("Wizard"), hp("Archmage")]).toEqual([68, 99 - damage]);
    expect(card()).toMatch(
      cards ? /^Fireball meets Counterspell.*Counterspell fails/ : /Fireball is countered.*Archmage wins/,
    );
  });
});

describeSrd("a spell that lands leaves something to play on with", () => {
  test.each(["web", "polymorph"])("the 2024 %s", async (identifier) => {
    const own = srdSpell("2024", identifier);
    const { table, gm, player, cast, spellCards } = await clashTable(duo({}, { items: [own] }));
    await cast(player, "Wizard", own.name, ["Archmage"]);
    table.dice.always({ d20: 1 });
    await gm.click("Answer with Fire Bolt");
    expect(spellCards().map((card) => card.getAssociatedItem().name)).toEqual([own.name]);
  });
});
