import { describe, expect, test } from "vitest";
import { control, endDuel, KINDS, offers, overrule, playedTable, readyTable } from "../support/control.ts";
import { sheetsOf, unbrokenWorld, worldOf } from "../support/control.ts";
import { transformLinked } from "../support/forms.ts";
import { CARD, choose, DUEL, duelOf, hpOf, rig, sheetOf, warningsOf } from "../support/mage.ts";
import { actorOf, rowEffects } from "../support/rows.ts";

const HP = "system.attributes.hp.value";

describe.each(KINDS)("%s", (kind) => {
  test("one click undoes a play, and playing it again ends in the same sheets", async () => {
    const { table, gm, player, untouched, ready, finish } = await playedTable(kind, { platform: "13-5.3" });
    const played = sheetsOf(table);
    expect(played).not.toEqual(untouched);
    await control(gm, "undo");
    expect(sheetsOf(table)).toEqual(untouched);
    expect([duelOf(gm).result, duelOf(gm).history, warningsOf(gm)]).toEqual([null, [], []]);
    expect(player.text(DUEL)).toContain("The GM undid the last step.");

    if (kind !== "clash") await ready();
    await finish();
    expect(sheetsOf(table)).toEqual(played);
  });

  test("a result under review is shown to no player and lands only when the GM applies it", async () => {
    const { table, gm, player, untouched } = await playedTable(kind, { review: true });
    await gm.reload();
    await table.advance(6000);
    expect(sheetsOf(table)).toEqual(untouched);
    expect(gm.text(`${DUEL} .stage`)).toMatch(/\b(15|11|20)\b/);
    expect(player.text(`${DUEL} .stage, ${CARD}`)).not.toMatch(/\b15\b|wins|lands/i);
    expect([offers(player, "approve"), player.text(DUEL)]).toEqual([false, expect.stringContaining("review")]);
    await control(gm, "approve");
    await table.advance(6000);
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
  });

  test("a duel can end with the combat, the tokens and the scene deleted", async () => {
    const { table, gm, untouched } = await playedTable(kind, { review: true });
    await gm.game.combats.contents[0].delete();
    await gm.token("Archmage").delete();
    await table.settle();
    await gm.game.scenes.contents[0].delete();
    await table.settle();
    // A Mage Duel has ended with its combat.
    if (kind !== "mage") await endDuel(gm);
    await table.advance(6000);
    expect([duelOf(gm).phase, duelOf(gm).chores]).toEqual(["ended", []]);
    expect(sheetsOf(table).actors).toEqual(untouched.actors);
  });
});

describe("undoing an exchange", () => {
  test("restores temporary hit points and sorcery points, and revives a duel that it ended", async () => {
    const hero = { system: { attributes: { hp: { temp: 4 } } } };
    const { table, gm, player, untouched } = await readyTable("mage", { platform: "14-6", hero, boss: { hp: 9 } });
    rig(table, { buff: 2, debuff: 5 }, { check: 1, buff: 4, debuff: 17 });
    await choose(player, "spell3", "attack");
    await player.click("Pay 3 sorcery points");
    expect(duelOf(gm).result.winner).toBe("a");
    expect([hpOf(gm, "Sorcerer"), sheetOf(gm, "Fighter").attributes.hp.temp]).toEqual([77, 8]);
    expect(sheetsOf(table).actors.Sorcerer.uses).toContain(3);
    await control(gm, "undo");
    expect([sheetsOf(table), duelOf(gm).phase]).toEqual([untouched, "choosing"]);
    expect(player.text(CARD)).toContain("Undone by the GM.");
  });

  // A Polymorph's copy keeps the flags and effects but not the items.
  test("reaches the true sheet of a duelist who has since transformed", async () => {
    const { table, gm, player, untouched } = await readyTable("mage", { boss: { hp: 900 } });
    rig(table, { buff: 6, debuff: 5 }, { check: 1, buff: 4, debuff: 17 });
    await choose(player, "spell3", "attack");
    await player.click("Pay 3 sorcery points");
    expect(sheetsOf(table).actors.Sorcerer).not.toEqual(untouched.actors.Sorcerer);
    await transformLinked(gm, "Sorcerer", { name: "Ape", items: [] });
    await control(gm, "undo");
    const { actors } = sheetsOf(table);
    expect(actors.Sorcerer).toEqual(untouched.actors.Sorcerer);
    expect(actors.Ape.hp).toBe(untouched.actors.Sorcerer.hp);
    expect(gm.text(DUEL)).not.toContain("only in part");
  });

  test("keeps later damage and healing, and says what it could not restore", async () => {
    const hero = { system: { attributes: { hp: { value: 50 } } } };
    const { table, gm } = await playedTable("mage", { hero });
    await actorOf(gm, "Sorcerer").applyDamage(-10);
    await actorOf(gm, "Archmage").applyDamage(20);
    await actorOf(gm, "Archmage").update({ "system.spells.spell1.value": 4 });
    await gm.token("Fighter").update({ x: 0, y: 0 });
    await gm.token("Minion").delete();
    await gm.token("Sorcerer").delete();
    await table.settle();
    await control(gm, "undo");
    expect(duelOf(gm).phase).toBe("between");
    await control(gm, "undo");
    const { actors, tokens } = sheetsOf(table);
    expect([actors.Sorcerer.hp, actors.Sorcerer.slots.spell3.value, actors.Archmage.hp]).toEqual([60, 3, 79]);
    expect([actors.Archmage.slots.spell1.value, tokens.Fighter.at, rowEffects(gm)]).toEqual([4, [0, 0], []]);
    for (const words of [/Archmage has changed since/, /Fighter has .*moved/, /deleted creature could not/]) {
      expect(gm.text(DUEL)).toMatch(words);
    }
  });
});

describe("overruling an exchange", () => {
  test("flips the winner and a save, swaps a row, halves and drops damage, all on the same dice", async () => {
    const { table, gm, player } = await playedTable("mage");
    const hps = () => [hpOf(gm, "Sorcerer"), hpOf(gm, "Archmage")];
    expect([hps(), actorOf(gm, "Minion").statuses.has("blinded")]).toEqual([[73, 87], true]);
    await overrule(gm, { "Save of Minion": "Success", "Total of Sorcerer": " +1 " });
    expect([hps(), actorOf(gm, "Minion").statuses.has("blinded")]).toEqual([[71, 93], false]);
    expect(player.text(CARD)).toContain("The GM ruled on this result.");

    const rolled = table.dice.rolled.length;
    await control(gm, "overrule");
    await gm.fill("Winner", "Sorcerer", ".overrule");
    await gm.fill("Buff for the allies of Sorcerer", gm.findAll(".overrule option").find(isRow(6))!.value, ".overrule");
    await gm.click("button[type=submit]", ".overrule");
    expect([hps(), table.dice.rolled.length]).toEqual([[73, 87], rolled]);
    expect(sheetOf(gm, "Fighter").attributes.movement.speed).toBe(45);
    expect(actorOf(gm, "Fighter").effects.size).toBe(1);

    await control(gm, "overrule");
    await gm.click(gm.findAll('.overrule [data-action="drop"]')[0]);
    await gm.click(gm.findAll('.overrule [data-action="halve"]')[1]);
    await gm.click("button[type=submit]", ".overrule");
    expect([hps(), sheetOf(gm, "Sorcerer").spells.spell3.value]).toEqual([[79, 93], 2]);
    expect(gm.findAll(`${CARD} .exchange`)).toHaveLength(1);
  });

  test("under review, writes to no sheet until it is applied", async () => {
    const { table, gm, untouched } = await playedTable("mage", { review: true });
    await overrule(gm, { "Damage to Archmage": 99 });
    expect(sheetsOf(table)).toEqual(untouched);
    await control(gm, "approve");
    expect(duelOf(gm).result.winner).toBe("a");
    await overrule(gm, { "Damage to Archmage": 98 });
    expect([hpOf(gm, "Archmage"), duelOf(gm).result]).toEqual([1, null]);
  });
});

const isRow = (row: number) => (option: Element) => new RegExp(`^\\D*${row}\\b`).test(option.textContent!.trim());

describe("when another module refuses", () => {
  test("the removal of effects, the duel says so once, and End tries again", async () => {
    const { table, gm } = await playedTable("mage");
    let asked = 0;
    const veto = gm.window.Hooks.on("preDeleteActiveEffect", () => (asked++, false));
    await endDuel(gm);
    const atFirst = asked;
    await table.advance(120_000);
    expect([duelOf(gm).phase, asked]).toEqual(["ended", atFirst]);
    expect(gm.text(DUEL)).toContain("An effect could not be removed from Minion.");
    expect(warningsOf(gm)).toEqual([expect.stringContaining("could not be removed")]);

    gm.window.Hooks.off("preDeleteActiveEffect", veto);
    await endDuel(gm);
    expect([rowEffects(gm), duelOf(gm).notices, offers(gm, "end")]).toEqual([[], [], false]);
  });

  test.each(["a hook", "the server"])("an undo, through %s, the duel says so and goes on", async (how) => {
    const { table, gm } = await playedTable("mage");
    gm.window.console.warn = () => {};
    const isSorcerer = (id) => id === actorOf(gm, "Sorcerer").id;
    if (how === "a hook") gm.window.Hooks.on("preUpdateActor", ({ id }) => !isSorcerer(id));
    else table.intercept("fail", ({ entries }) => isSorcerer(entries[0]._id), { times: Infinity });
    await control(gm, "undo");
    const sent = gm.sent.length;
    await table.advance(120_000);
    expect([duelOf(gm).phase, duelOf(gm).chores, gm.sent.length]).toEqual(["choosing", [], sent]);
    expect([hpOf(gm, "Sorcerer"), hpOf(gm, "Archmage")]).toEqual([73, 99]);
    expect(gm.text(DUEL)).toContain("blocked a change to Sorcerer");
  });

  test("to let a creature drop, undo gives back only what was really lost", async () => {
    const { table, gm, finish } = await readyTable("mage", { boss: { system: { attributes: { hp: { value: 5 } } } } });
    gm.window.Hooks.on("preUpdateActor", (_actor, changes) => {
      const { getProperty, setProperty } = gm.window.foundry.utils;
      if (getProperty(changes, HP) === 0) setProperty(changes, HP, 1);
    });
    await finish();
    expect([hpOf(gm, "Archmage"), duelOf(gm).result]).toEqual([1, null]);
    await control(gm, "undo");
    expect(sheetsOf(table).actors.Archmage.hp).toBe(5);
  });
});
