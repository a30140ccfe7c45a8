import { describe, expect, test } from "vitest";
import { archmage, cleric, fighter, minion, slotlessMage, sorcerer, wizard } from "../../sandbox/cast/index.ts";
import { clashTable, spells, WINDOW } from "../support/clash.ts";
import { withRows } from "../support/rows.ts";
import { PLATFORMS } from "../support/table.ts";

describe.each(PLATFORMS)("on %s", (platform) => {
  test("Shield cancels Magic Missile, and both slots are spent", async () => {
    const { gm, player, cast, hp, slots, actor, spellCards, card } = await clashTable({ platform });
    await cast(player, "Wizard", "Magic Missile", ["Archmage"], 2);
    expect(slots("Wizard", 2)).toBe(3);
    expect(gm.text(WINDOW)).toContain("4 × (1d4 + 1 Force) · no save At Archmage");
    expect(gm.text(".clash-picker li")).toMatch(/^Shield Reaction It cancels Magic Missile/);
    await gm.click("Answer with Shield");
    expect([hp("Archmage"), slots("Wizard", 2), slots("Archmage", 1)]).toEqual([99, 2, 3]);
    expect([spellCards(), actor("Archmage").effects.size]).toEqual([[], 0]);
    expect(card()).toContain("No spell lands.");
  });

  test("an upcast Fireball beats Lightning Bolt by the difference, which a bystander saves against", async () => {
    const { table, gm, player, cast, hp, slots, card, spellCards } = await clashTable({ platform });
    await cast(player, "Wizard", "Fireball", ["Archmage", "Minion"], 6);
    table.dice.script({ d20: [20] });
    await gm.click("Answer with Lightning Bolt");
    expect([hp("Archmage"), hp("Minion"), hp("Wizard")]).toEqual([90, 18, 68]);
    expect([slots("Wizard", 6), slots("Archmage", 3), spellCards()]).toEqual([0, 2, []]);
    expect(card()).toContain("33 against 24: a difference of 9.");
    expect(player.text(".spoken")).toMatch(/^Fireball meets Lightning Bolt\. Fireball lands.* Archmage takes 9 Fire/);
  });

  test("Hold Person outranks Charm Person, hangs on concentration, and is undone whole", async () => {
    const actors = [wizard(), archmage({ items: spells("Charm Person") })];
    const { table, gm, player, cast, statuses, actor, slots } = await clashTable({ platform, actors });
    await cast(player, "Wizard", "Hold Person", ["Archmage"]);
    table.dice.always({ d20: 2 });
    await gm.click("Answer with Charm Person");
    expect([statuses("Archmage").includes("paralyzed"), statuses("Wizard")]).toEqual([true, ["concentrating"]]);
    await gm.click("Undo");
    expect([statuses("Archmage"), statuses("Wizard"), slots("Wizard", 2)]).toEqual([[], [], 3]);
    await gm.click("Roll the clash");
    await actor("Wizard").endConcentration();
    await table.settle();
    expect([statuses("Archmage"), slots("Wizard", 2)]).toEqual([[], 2]);
  });

  test("Scorching Ray is one attack against Hold Person, and every ray deals damage", async () => {
    const { table, gm, player, cast, hp } = await clashTable({ platform });
    await cast(player, "Wizard", "Scorching Ray", ["Archmage"], 3);
    table.dice.script({ d20: [6, 20] });
    await gm.click("Answer with Hold Person");
    expect(hp("Archmage")).toBe(99 - 4 * 6);
  });

  test("a slotless mage answers with a per-day spell at its fixed level", async () => {
    const { gm, player, cast, hp, actor } = await clashTable({ platform, actors: [wizard(), slotlessMage()] });
    await cast(player, "Wizard", "Fire Bolt", ["Mage"]);
    await gm.click("Answer with Fireball");
    expect(hp("Wizard")).toBe(68 - (27 - 15));
    expect(actor("Mage").items.getName("Fireball").system.linkedActivity.uses.value).toBe(1);
  });
});

test.each([
  ["both save", 20, 20, { held: false, damage: 12 }],
  ["only the Fireball's caster fails", 2, 20, { held: true, damage: 12 }],
  ["only Hold Person's caster fails", 20, 2, { held: false, damage: 24 }],
  ["both fail", 2, 2, { held: false, damage: 24 }],
])("Hold Person against Fireball, when %s", async (_, wisdom, dexterity, { held, damage }) => {
  const { table, gm, player, cast, hp, statuses } = await clashTable();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.script({ d20: [wisdom, dexterity] });
  await gm.click("Answer with Fireball");
  expect(statuses("Archmage").includes("paralyzed")).toBe(held);
  expect(statuses("Wizard").includes("concentrating")).toBe(held);
  expect(hp("Wizard")).toBe(68 - damage);
});

test("with the setting off, a save takes no damage", async () => {
  const { table, gm, player, cast, hp } = await clashTable();
  await gm.game.settings.set("dramatic-duels", "halfOnSave", false);
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.always({ d20: 20 });
  await gm.click("Answer with Fireball");
  expect(hp("Wizard")).toBe(68);
});

test.each([
  ["Sleep (2014)", 20, [20], "unconscious"],
  ["Sleep (2014)", 21, [20], undefined],
  ["Sleep", 99, [2, 20], "incapacitated"],
  ["Sleep", 5, [20, 20], undefined],
])("%s against a caster at %i HP with the saves %j", async (name, hp, d20, status) => {
  const actors = [wizard({ items: spells(name) }), archmage({ hp })];
  const { table, gm, player, cast, statuses } = await clashTable({ actors });
  await cast(player, "Wizard", "Sleep", ["Archmage"]);
  table.dice.script({ d20 });
  await gm.click("Answer with Hold Person");
  expect(table.dice.unused).toEqual([]);
  expect(statuses("Archmage")).toEqual(status ? expect.arrayContaining([status]) : []);
  await gm.click("Undo");
  expect(statuses("Archmage")).toEqual([]);
});

test("two casters against one: an ally joins from the card, and the winner divides the difference", async () => {
  const { table, gm, player, cast, hp, slots } = await clashTable();
  const ally = await table.join("Player 1");
  await cast(player, "Wizard", "Fire Bolt", ["Archmage"]);
  await gm.fill("Level for Fireball", "Level 9 · 1 left · 14d6 Fire");
  await gm.click("Answer with Fireball");
  expect(ally.find(WINDOW)).toBeNull();
  await ally.click(".dramatic-duels-open");
  await ally.click("Sorcerer joins Wizard");
  await ally.click("Join with Magic Missile");

  await gm.fill("Wizard", "10", WINDOW);
  await gm.click("Divide");
  expect(gm.notifications.at(-1).message).toBe("The shares add up to 19, but there are 18 points to divide.");
  await gm.fill("Sorcerer", " +8 ", WINDOW);
  await gm.click("Divide");
  expect([hp("Wizard"), hp("Sorcerer"), hp("Archmage")]).toEqual([58, 71, 99]);
  expect([slots("Sorcerer", 1), slots("Archmage", 9)]).toEqual([3, 0]);
});

test("Legendary Resistance is offered before anything lands, and spent once", async () => {
  const actors = [wizard(), archmage({ legendaryResistances: 3 })];
  const { table, gm, player, cast, statuses, actor, slots } = await clashTable({ actors });
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.script({ d20: [2, 20] });
  await gm.click("Answer with Hold Person");
  expect([slots("Wizard", 2), player.text(WINDOW).includes("Legendary")]).toEqual([3, false]);
  await gm.click("Use Legendary Resistance");
  expect([statuses("Archmage"), actor("Archmage").system.resources.legres.value]).toEqual([[], 2]);
});

test("a cancelled spell still ends the previous concentration, and undo brings that back", async () => {
  const { table, gm, player, cast, statuses, actor } = await clashTable();
  await cast(player, "Wizard", "Haste", ["Fighter"]);
  const [haste] = actor("Wizard").concentration.effects;
  const hasted = { name: "Hasted", origin: haste.uuid, flags: { dnd5e: { dependentOn: haste.uuid } } };
  await actor("Fighter").createEmbeddedDocuments("ActiveEffect", [hasted]);
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.always({ d20: 20 });
  await gm.click("Answer with Hold Person");
  expect([statuses("Wizard"), actor("Fighter").effects.size]).toEqual([[], 0]);
  await gm.click("Undo");
  expect([statuses("Wizard"), actor("Fighter").effects.size]).toEqual([["concentrating"], 1]);
});

test("the GM's ruling is saved, edited, used again and deleted", async () => {
  const actors = [archmage(), cleric({ items: spells("Haste", "Fire Bolt") }), fighter(), minion()];
  const { table, gm, player, cast, hp, actor, spellCards } = await clashTable({ actors, player: "Player 5" });
  await cast(gm, "Archmage", "Fire Bolt", ["Cleric"]);
  await player.click("Answer with Haste");
  expect(gm.text(WINDOW)).not.toContain("Roll the clash");
  await gm.fill("Keep this as a ruling for the pair", true);
  await gm.click("Only Haste lands");
  expect([hp("Cleric"), spellCards().length, actor("Cleric").concentration.effects.size]).toEqual([80, 1, 1]);

  const book = new (gm.game.settings.menus.get("dramatic-duels.rulingsBook").type)();
  await book.render({ force: true });
  await gm.fill("Fire Bolt against Haste", "Only Fire Bolt lands");
  await gm.click("Next Round");
  await cast(gm, "Archmage", "Fire Bolt", ["Cleric"]);
  expect(player.findAll(WINDOW).at(-1).textContent).toContain("It does nothing: Fire Bolt lands anyway.");
  await player.click("Answer with Haste");
  expect(hp("Cleric")).toBe(80 - 20);

  const kept = gm.game.settings.get("dramatic-duels", "rulings");
  await gm.click("Delete");
  await gm.click("Put it back");
  expect(gm.game.settings.get("dramatic-duels", "rulings")).toEqual(kept);
  await gm.click("Delete");
  expect(gm.game.settings.get("dramatic-duels", "rulings")).toEqual({ version: 1, rulings: [], corrections: [] });
  await table.settle();
});

test("the GM overrules a save, and the sheets follow", async () => {
  const { table, gm, player, cast, hp, statuses, slots } = await clashTable();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.always({ d20: 2 });
  await gm.click("Answer with Fireball");
  await gm.click("Overrule");
  await gm.fill("Save of Wizard", "Success");
  await gm.click("Overrule", ".overrule");
  expect([hp("Wizard"), statuses("Archmage").includes("paralyzed"), slots("Archmage", 3)]).toEqual([56, true, 2]);
});

test("the GM starts a clash from the HUD, and the first caster declares", async () => {
  const { gm, player, hp, wait } = await clashTable({ actors: [sorcerer(), archmage(), wizard()], switched: false });
  gm.token("Archmage").object.setTarget();
  await gm.window.canvas.tokens.hud.bind(gm.token("Wizard").object);
  await gm.click(".dramatic-duels-hud");
  await gm.click("Spell Clash");
  await gm.click("[type=submit]", ".setup");
  await wait();
  await player.click("Declare Lightning Bolt");
  await gm.click("Answer with Fire Bolt");
  expect(hp("Archmage")).toBe(99 - (24 - 20));
});

test("a Mage Duel's row that softens spells also softens a clash's damage", async () => {
  const { table, gm, combat } = await withRows("13-5.3", { buff: 16 });
  const wizard = gm.token("Wizard").actor;
  const before = wizard.system.attributes.hp.value;
  await combat().setFlag("dramatic-duels", "clashes", true);
  gm.token("Wizard").object.setTarget();
  await table.settle();
  void gm.token("Archmage").actor.items.getName("Fire Bolt").use();
  await table.settle();
  await gm.click("Answer with Magic Missile");
  await gm.click("Roll the clash");
  expect(before - wizard.system.attributes.hp.value).toBe(20 - 9 - 3);
});
