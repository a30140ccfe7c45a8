import { describe, expect, it } from "vitest";
import { openTable, PLATFORMS } from "../../test/support/table.ts";
import { archmage, bossFight, nonCreature, slotlessMage, wizard, world } from "./index.ts";

async function seat(platform, data = bossFight(platform)) {
  const table = await openTable({ platform, data, module: false });
  return { table, gm: await table.join("Gamemaster") };
}

async function use(tab, tokenName, itemName) {
  await tab.token(tokenName).actor.sheet.render({ force: true });
  await tab.click(itemName, ".actor.sheet");
}

describe.each(PLATFORMS)("the cast on %s", (platform) => {
  it("has the numbers that its builders promise", async () => {
    const { gm } = await seat(platform);
    const system = (name) => gm.token(name).actor.system;
    const slots = (name) =>
      Object.values<any>(system(name).spells)
        .map(({ max }) => max)
        .join("");
    expect([slots("Sorcerer"), slots("Archmage"), slots("Fighter")]).toEqual(["433321000", "433331111", "000000000"]);
    expect([system("Sorcerer").attributes.spell.dc, system("Archmage").skills.arc.total]).toEqual([17, 13]);
    expect([system("Fighter").attributes.ac.value, system("Monk").attributes.movement.speed]).toEqual([18, 50]);
    expect(gm.token("Sorcerer").actor.items.getName("Font of Magic").system.uses.value).toBe(11);
    expect(gm.game.combat.turns).toHaveLength(18);
  });

  it("lets a player attack from the sheet, and the GM apply the damage to one minion", async () => {
    const { table, gm } = await seat(platform);
    const player = await table.join("Player 3");
    player.token("Minion 2").object.setTarget(true);
    table.dice.script({ d20: [20], d8: [3, 4] });
    await use(player, "Fighter", "Longsword");
    await player.click("Normal");
    await player.click("Damage");
    await player.click("Critical");
    expect(player.find("damage-application")).toBeNull();
    expect(gm.text("damage-application .calculated")).toBe("-12");
    await gm.click("Apply");
    expect(["Minion 1", "Minion 2"].map((name) => gm.token(name).actor.system.attributes.hp.value)).toEqual([22, 10]);
    expect([...gm.token("Minion 2").actor.statuses]).toEqual(["bloodied"]);
    const [card, attack, damage] = gm.game.messages;
    expect([...card.getAssociatedRolls()].map(({ id }) => id)).toEqual([attack.id, damage.id]);
    if (platform !== "14-6") return;
    expect([attack.type, attack.system.origin.id, attack.flags.dnd5e]).toEqual(["attack", card.id, undefined]);
    expect(attack.system.evaluatedTargets[0]).toMatchObject({ token: gm.token("Minion 2").uuid, isMiss: false });
  });

  it("upcasts from the sheet, and lets a boss resist the save", async () => {
    const { table, gm } = await seat(platform, world({ actors: [wizard(), archmage({ legendaryResistances: 3 })] }));
    const player = await table.join("Player 2");
    await use(player, "Wizard", "Fireball");
    await player.fill("[name=slot]", "spell5");
    await player.click("Cast Spell");
    await player.click("Place");
    gm.token("Archmage").object.control();
    table.dice.script({ d20: [2] });
    await gm.click("DC 17 Dexterity save");
    await gm.click("Normal");
    await gm.click("Use Legendary Resistance");
    await player.click("Damage");
    await player.click("Normal");
    expect(gm.game.messages.contents.at(-1).rolls[0].formula).toBe("10d6");
    expect(gm.token("Wizard").actor.system.spells.spell5.value).toBe(1);
    expect(gm.token("Archmage").actor.system.resources.legres.value).toBe(2);
  });

  it("ends what depends on concentration when another spell takes it", async () => {
    const { table, gm } = await seat(platform);
    const [caster, victim] = [gm.token("Wizard").actor, gm.token("Minion 1").actor];
    const cast = (name) => caster.items.getName(name).use({}, { configure: false });
    const { effects } = await cast("Hold Person");
    const held = { name: "Held", statuses: ["paralyzed"], flags: { dnd5e: { dependentOn: effects[0].uuid } } };
    await victim.createEmbeddedDocuments("ActiveEffect", [held]);
    expect(victim.system.attributes.movement.speed).toBe(0);
    await cast("Haste");
    await table.settle();
    expect([victim.effects.size, ...caster.effects.map(({ name }) => name)]).toEqual([0, "Concentrating: Haste"]);
  });

  it("makes a slotless caster pay with uses until they run out", async () => {
    const { gm } = await seat(
      platform,
      world({ actors: [slotlessMage(), nonCreature("group", "Party"), nonCreature("vehicle", "Cart")] }),
    );
    const fireball = gm.token("Mage").actor.items.getName("Fireball");
    const cast = () => fireball.system.linkedActivity.use({ create: false }, { configure: false });
    expect([await cast(), await cast(), await cast()].map((results) => results?.message.system.scaling)).toEqual([
      1,
      1,
      undefined,
    ]);
    expect(fireball.system.linkedActivity.uses).toMatchObject({ spent: 2, value: 0 });
    expect(["Mage", "Party", "Cart"].map((name) => !!gm.token(name).actor.system.isCreature)).toEqual([
      true,
      false,
      false,
    ]);
  });
});
