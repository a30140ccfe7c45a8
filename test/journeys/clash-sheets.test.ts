import { expect, test } from "vitest";
import { archmage, character, effect, item, minion, spell, token, wizard } from "../../sandbox/cast/index.ts";
import { clashTable, spells, WINDOW } from "../support/clash.ts";
import { textOf } from "../support/table/controls.ts";

const rows = (tab) => tab.findAll(".clash-picker li").map(textOf);
const rowOf = (tab, name) => rows(tab).find((row) => row.startsWith(name));

async function answering(answerer, setting = {}) {
  const clash = await clashTable({ actors: [archmage(), answerer], ...setting });
  await clash.cast(clash.gm, "Archmage", "Fire Bolt", [answerer.prototypeToken.name ?? answerer.name]);
  return clash;
}

test("pact slots are offered beside the others, and the one that is picked pays", async () => {
  const items = [spell("Magic Missile", { method: "pact" })];
  const ada = character("Ada", { classes: { warlock: 3, sorcerer: 3 }, owner: "Player 2", items });
  const { player, actor, slots } = await answering(ada);
  await player.fill("Level for Magic Missile", "Level 2 · pact · 2 left · 4 × (1d4 + 1 Force)");
  await player.click("Answer with Magic Missile");
  expect([actor("Ada").system.spells.pact.value, slots("Ada", 2)]).toEqual([1, 2]);
});

test("a spell with no activities, or with a broken formula, goes to the GM with the reason", async () => {
  const broken = spell("Fireball");
  Object.values(broken.system.activities)[0].damage.parts[0].custom = { enabled: true, formula: "8d6 +* fire(" };
  const homebrew = item("spell", "<b>Zap</b>", { level: 1, prepared: 1 });
  const { gm, player, slots } = await answering(wizard({ items: [broken, homebrew] }));
  expect(rowOf(player, "Fireball")).toMatch(/The GM decides .* The sheet's formula .* cannot be rolled/);
  expect(rowOf(player, "<b>Zap</b>")).toMatch(/The GM decides .* This spell has no activities/);
  await player.click("Answer with <b>Zap</b>");
  await gm.click("Both cancel");
  expect(slots("Wizard", 1)).toBe(3);
});

test("the GM's correction decides this clash, and is kept for the next", async () => {
  const homebrew = item("spell", "Zap", { level: 1, prepared: 1 });
  const { gm, player, cast, hp } = await answering(wizard({ items: [homebrew] }));
  await player.click("Answer with Zap");
  await gm.click("Correct Zap");
  await gm.fill("[name=kind]", "Damage");
  await gm.fill("[name=formula]", "lots");
  await gm.click("Keep the correction");
  expect(gm.notifications.at(-1).message).toContain("“lots” cannot be rolled");
  await gm.fill("[name=formula]", " (@Level + 9) D6 ");
  await gm.fill("[name=type]", "Cold");
  await gm.click("Keep the correction");
  await gm.click("Roll the clash");
  expect(hp("Archmage")).toBe(99 - (30 - 20));

  await gm.click("Next Round");
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  expect(rowOf(player, "Zap")).toContain("Damage · (1 + 9)d6 Cold");
});

test.each([
  [{ version: 2, shelves: [] }, "newer version"],
  [{ version: 1, rulings: "torn" }, "damaged"],
])("the book %j is reported and left as it is", async (stored, report) => {
  const { table, gm, player } = await answering(wizard({ items: spells("Haste", "Fire Bolt") }));
  await gm.game.settings.set("dramatic-duels", "rulings", stored);
  await table.settle();
  await player.click("Answer with Haste");
  expect(gm.text(WINDOW)).toContain(report);
  await gm.fill("Keep this as a ruling for the pair", true);
  await gm.click("Both cancel");
  expect(gm.notifications.at(-1).message).toContain(report);
  expect(gm.game.settings.get("dramatic-duels", "rulings")).toEqual(stored);
});

test("players see nothing of a hidden bystander, or of the answerer's spells and slots", async () => {
  const actors = [wizard(), archmage(), minion()];
  const tokens = actors.map((actor, index) => token(actor, index, 1, { hidden: index === 2 }));
  const { gm, player, cast, hp, card } = await clashTable({ actors, tokens });
  await cast(player, "Wizard", "Fire Bolt", ["Archmage"]);
  expect(player.text(WINDOW)).not.toMatch(/Fireball|left/);
  await gm.fill("Minion", true, ".clash-others");
  await gm.click("Wait for me to roll");
  await gm.click("Answer with Fireball");
  const before = player.text(WINDOW);
  await gm.click("Roll the clash");
  expect(hp("Minion")).toBeLessThan(22);
  expect(before + player.text(WINDOW) + card()).not.toMatch(/Minion|Someone/);
});

test("on dnd5e 6, an effect that a spell names by uuid lands too", async () => {
  const source = item("feat", "Library", {}, { effects: [effect("Dazed", [], { statuses: ["stunned"] })] });
  const boss = archmage({ items: [source, spell("Fire Bolt")] });
  const hold = spell("Hold Person");
  const uuid = `Actor.${boss._id}.Item.${source._id}.ActiveEffect.${source.effects[0]._id}`;
  Object.values(hold.system.activities)[0].effects = [{ _id: "elsewhere0000000", uuid }];
  const { table, gm, player, cast, statuses } = await clashTable({
    platform: "14-6",
    actors: [wizard({ items: [hold] }), boss],
  });
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.always({ d20: 2 });
  await gm.click("Answer with Fire Bolt");
  expect(statuses("Archmage")).toContain("stunned");
  expect(gm.token("Archmage").actor.effects.getName("Dazed").duration.value).toBe(60);
});

test("a spell that heals its own caster posts its card when it lands", async () => {
  const { gm, player, spellCards, slots } = await answering(
    wizard({ items: [spell("Cure Wounds", { target: { affects: { type: "self" } } }), spell("Fire Bolt")] }),
  );
  await player.click("Answer with Cure Wounds");
  await gm.click("Both land");
  expect([spellCards().map((card) => card.getAssociatedItem().name), slots("Wizard", 1)]).toEqual([["Cure Wounds"], 3]);
});

/** Hold Person, whose effect lies inside an item in a compendium that nobody has opened. */
async function holdingFromPack(boss, isThere) {
  const hold = spell("Hold Person");
  const source = item("feat", "Library", {}, { effects: [effect("Dazed", [], { statuses: ["stunned"] })] });
  const uuid = `Compendium.world.spells.Item.${source._id}.ActiveEffect.${source.effects[0]._id}`;
  Object.values(hold.system.activities)[0].effects = [{ _id: "elsewhere0000000", uuid }];
  const clash = await clashTable({ platform: "14-6", actors: [wizard({ items: [hold] }), boss] });
  const { table, gm, player, cast } = clash;
  const loaded = new Map();
  const load = async (id) => isThere && loaded.set(id, new gm.window.CONFIG.Item.documentClass(source)).get(id);
  gm.game.packs.set("world.spells", { index: new Map(), get: (id) => loaded.get(id), getDocument: load });
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.always({ d20: 2 });
  await gm.click("Answer with Fire Bolt");
  return clash;
}

test("on dnd5e 6, an effect in a compendium lands, unless its target is immune, and a missing one is reported", async () => {
  expect((await holdingFromPack(archmage(), true)).statuses("Archmage")).toContain("stunned");
  expect((await holdingFromPack(archmage(), false)).card()).toContain("could not be found");
  const immune = archmage();
  immune.system.traits = { ...immune.system.traits, ci: { value: ["stunned"] } };
  expect((await holdingFromPack(immune, true)).card()).toContain("Hold Person cannot affect Archmage.");
});
