import { expect, test } from "vitest";
import { item, npc, spell, wizard } from "../../sandbox/cast/index.ts";
import { clashTable, WINDOW } from "../support/clash.ts";
import { PLATFORMS } from "../support/platforms.ts";
import { describeSrd, srdSpell } from "../support/srd.ts";

/** The Wizard's Fire Bolt: 3d10, each a 5. */
const BOLT = 15;

/** A Lich casts `own` at the Wizard, who answers with a Fire Bolt. Every d20 is a 2, so as an attack it misses. */
async function clash(platform, own, sheet = {}, level = 0, activity = "") {
  const lich = npc("Lich", { casterLevel: 18, hp: 135, ac: 17, abilities: { int: 20 }, items: [own] });
  const seats = await clashTable({ platform, actors: [lich, wizard(sheet)] });
  const { table, gm, player, cast } = seats;
  table.dice.always({ d20: 2, d12: 6 });
  await cast(gm, "Lich", own.name, ["Wizard"], level, activity);
  await player.click("Answer with Fire Bolt");
  const roll = async () => {
    if (gm.text().includes("Roll the clash")) await gm.click("Roll the clash");
  };
  return { ...seats, roll };
}

async function played(...given: Parameters<typeof clash>) {
  const seats = await clash(...given);
  await seats.roll();
  return seats;
}

const immuneTo = (...conditions) => ({ traits: { ci: { value: conditions } } });

describeSrd("SRD spells play out by their text", () => {
  test.each(PLATFORMS)(
    "Power Word Kill kills through temporary hit points, and Undo revives, on %s",
    async (platform) => {
      const sheet = { hp: 97, system: { attributes: { hp: { temp: 20 } } } };
      const { gm, hp, statuses } = await played(platform, srdSpell("2024", "power-word-kill"), sheet);
      expect([hp("Wizard"), statuses("Wizard")]).toEqual([0, ["dead"]]);
      await gm.click("Undo");
      expect([hp("Wizard"), statuses("Wizard")]).toEqual([97, []]);
    },
  );

  test("above its limit, the 2024 Power Word Kill is a damage spell", async () => {
    const { hp, statuses } = await played(PLATFORMS[0], srdSpell("2024", "power-word-kill"), { hp: 101 });
    expect([hp("Wizard"), statuses("Wizard")]).toEqual([101 - (72 - BOLT), []]);
  });

  test.each([
    [150, true],
    [199, false],
  ])("the 2014 Power Word Stun on %i hit points stuns: %s", async (hp, stuns) => {
    const { statuses } = await played(PLATFORMS[0], srdSpell("2014", "power-word-stun"), { hp });
    expect(statuses("Wizard").includes("stunned")).toBe(stuns);
  });

  test("Divine Word passes over the one condition that its victim is immune to", async () => {
    const { statuses } = await played(PLATFORMS[0], srdSpell("2014", "divine-word"), {
      hp: 25,
      system: immuneTo("stunned"),
    });
    expect(new Set(statuses("Wizard"))).toEqual(new Set(["blinded", "deafened"]));
  });

  test.each(PLATFORMS)("Web restrains for as long as its caster concentrates, on %s", async (platform) => {
    const { table, actor, hp, statuses } = await played(platform, srdSpell("2024", "web"), { hp: 50 });
    expect([hp("Wizard"), statuses("Wizard")]).toEqual([50, ["restrained"]]);
    await actor("Lich").endConcentration();
    await table.settle();
    expect(statuses("Wizard")).toEqual([]);
  });

  test.each(PLATFORMS)(
    "the 2024 Hypnotic Pattern starts the concentration that its sheet lacks, on %s",
    async (platform) => {
      const { statuses } = await played(platform, srdSpell("2024", "hypnotic-pattern"));
      expect([statuses("Lich"), new Set(statuses("Wizard"))]).toEqual([
        ["concentrating"],
        new Set(["charmed", "incapacitated"]),
      ]);
    },
  );

  test.each([
    ["Cold", 50 - (24 - BOLT)],
    ["Acid", 50],
  ])("Chromatic Orb deals the type that its caster picks: %s", async (type, left) => {
    const sheet = { hp: 50, system: { traits: { di: { value: ["acid"] } } } };
    const { gm, hp } = await played(PLATFORMS[0], srdSpell("2024", "chromatic-orb"), sheet, 4);
    expect(gm.text(WINDOW)).toContain("Which type of damage does Lich choose for Chromatic Orb?");
    await gm.click(type);
    expect(hp("Wizard")).toBe(left);
  });

  test.each([
    ["hideous-laughter", { abilities: { int: 5 } }, true],
    ["hideous-laughter", { abilities: { int: 4 } }, false],
    ["resilient-sphere", { system: { traits: { size: "lg" } } }, true],
    ["resilient-sphere", { system: { traits: { size: "huge" } } }, false],
  ])("the 2014 %s on %j lands: %s", async (identifier, sheet, lands) => {
    const { statuses } = await played(PLATFORMS[0], srdSpell("2014", identifier), sheet);
    expect(statuses("Lich").includes("concentrating")).toBe(lands);
  });

  test("the 2014 Suggestion does nothing to a victim that cannot hear", async () => {
    const effects = [{ name: "Deafened", statuses: ["deafened"] }];
    const { card, statuses } = await played(PLATFORMS[0], srdSpell("2014", "suggestion"), { effects });
    expect([statuses("Wizard"), statuses("Lich")]).toEqual([["deafened"], []]);
    expect(card()).toContain("Suggestion cannot affect Wizard.");
  });

  test("the 2014 Blight deals its most to a plant", async () => {
    const sheet = { hp: 68, system: { details: { type: { value: "plant" } } } };
    const { hp } = await played(PLATFORMS[0], srdSpell("2014", "blight"), sheet);
    expect(hp("Wizard")).toBe(68 - (64 - BOLT));
  });

  test.each([
    ["2014", "thunderwave", 5, "The clash pushes, moves and banishes nobody.", "spells"],
    ["2024", "harm", 0, "No hit point maximum has been lowered.", "spells24"],
    ["2024", "power-word-kill", 0, "Death Ward is not checked.", "spells24"],
    ["2024", "hold-person", 0, "", "spells24"],
  ])("the card says what the %s %s leaves to the table, and links its text", async (edition, id, level, left, pack) => {
    const own = srdSpell(edition, id);
    const { gm, card } = await played(PLATFORMS[0], own, { hp: 90 }, level);
    expect(card()).toContain(`The rest of ${own.name} is up to the table. ${left}`);
    const { content } = gm.game.messages.contents.findLast((each) => each.content.includes("clash-field"));
    expect(content).toContain(`data-uuid="Compendium.dnd5e.${pack}.Item.${own._id}"`);
  });

  test.each([
    ["cone-of-cold", "Cone of Cold lands."],
    ["vampiric-touch", "Vampiric Touch does not land."],
  ])("nothing is left to the table of a %s that is applied whole, or cancelled", async (identifier, fate) => {
    const { card } = await played(PLATFORMS[0], srdSpell("2024", identifier), { hp: 90 });
    expect(card()).toContain(fate);
    expect(card()).not.toContain("up to the table");
  });

  test.each([
    ["2014", "flaming-sphere", [], true],
    ["2024", "flaming-sphere", ["fire"], false],
    ["2024", "conjure-animals", [], true],
    ["2014", "cloudkill", ["poison"], false],
  ])("the %s %s on a victim immune to %j lands: %s, and deals nothing yet", async (edition, id, value, lands) => {
    const sheet = { hp: 50, system: { traits: { di: { value } } } };
    const activity = edition === "2024" ? "Summon" : "";
    const { hp, statuses } = await played(PLATFORMS[0], srdSpell(edition, id), sheet, 0, activity);
    expect([hp("Wizard"), statuses("Lich").includes("concentrating")]).toEqual([50, lands]);
  });

  test("Ice Knife at level 5 counts its shard and its burst", async () => {
    const { hp } = await played(PLATFORMS[0], srdSpell("2024", "ice-knife"), { hp: 50 }, 5, "Attack");
    expect(hp("Wizard")).toBe(50 - (5 + 6 * 3 - BOLT));
  });
});

test("a translated Magic Missile fires all its darts", async () => {
  const source = { compendiumSource: "Compendium.dnd5e.spells.Item.41JIhpDyM9Anm7cs" };
  const translated = { ...spell("Magic Missile", { identifier: "" }), name: "Projectile magique", _stats: source };
  const { hp } = await played(PLATFORMS[0], translated, { hp: 50 }, 4);
  expect(hp("Wizard")).toBe(50 - (6 * 3 - BOLT));
});

test("a spell whose sheet may mislead goes to the GM once, and no save is guessed", async () => {
  const parts = [{ number: 8, denomination: 6, types: ["cold"] }];
  const activities = [{ type: "save", save: { ability: [] }, damage: { parts } }];
  const own = item("spell", "Rime", { level: 1, prepared: 1, target: { affects: { type: "creature" } }, activities });
  const { gm, player, cast, hp, roll } = await clash(PLATFORMS[0], own, { hp: 50 });
  expect(gm.text(WINDOW)).toContain("does not name one ability to save with");
  await gm.click("Correct Rime");
  await gm.click("Keep the correction");
  expect(gm.notifications.at(-1).message).toContain("does not name one ability");
  await gm.fill("[name=ability]", "Constitution");
  await gm.click("Keep the correction");
  await roll();
  expect(hp("Wizard")).toBe(50 - (24 - BOLT));

  await gm.click("Next Round");
  await cast(gm, "Lich", "Rime", ["Wizard"]);
  expect(player.text(WINDOW)).toContain("Constitution save");
});
