import { describe, expect, test } from "vitest";
import {
  archmage,
  bossFight,
  cleric,
  effect,
  fighter,
  minion,
  spell,
  weapon,
  wizard,
} from "../../sandbox/cast/index.ts";
import { clashTable, spells, WINDOW } from "../support/clash.ts";
import { pickStance } from "../support/lite-table.ts";
import { CARD, choose, duelOf, openSetup, rig, startByApi } from "../support/mage.ts";
import { actorOf, attack, automate, buttonsOf, effectsOf, saveAgainst, strike, withRows } from "../support/rows.ts";
import { openTable } from "../support/table.ts";

// The sandbox's Midi-QOL is the older one on dnd5e 5.3, and the newest on 6.
describe.each(["13-5.3", "14-6"] as const)("with Midi-QOL on %s", (platform) => {
  const midi = true;

  async function duelTable(changes = {}) {
    const table = await openTable({ platform, midi, data: bossFight(platform) });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    await actorOf(gm, "Sorcerer").update(changes);
    return { table, gm, player };
  }

  test("setup's previews spend nothing and are heard by nobody, and the duel's real check does", async () => {
    const { table, gm, player } = await duelTable({ "flags.midi-qol.optional": { luck: {} } });
    const guidance = { name: "Guidance", flags: { dae: { specialDuration: ["isSkill"] } } };
    await actorOf(gm, "Sorcerer").createEmbeddedDocuments("ActiveEffect", [guidance]);
    const heard = [];
    gm.window.Hooks.on("dnd5e.rollSkill", (_, { subject }) => heard.push(subject.name));
    await openSetup(gm);
    expect([effectsOf(gm, "Sorcerer"), heard]).toEqual([["Guidance"], []]);
    await gm.click("Start", ".dramatic-duels.setup");
    rig(table, { check: 19 }, { check: 2 });
    for (const tab of [gm, player]) await choose(tab, "spell1", "attack");
    expect([effectsOf(gm, "Sorcerer"), heard.length, duelOf(gm).history[0].winner]).toEqual([[], 2, "a"]);
    expect(gm.text()).not.toContain("optional bonus");
  });

  test("a duel's d20s are thrown once, and a stance's advantage cancels one of Midi's disadvantages", async () => {
    const { table, gm, player } = await duelTable({ "flags.midi-qol.disadvantage.all": true });
    const thrown = [];
    // Dice So Nice leaves out hidden results (module/DiceNotation.js).
    const showForRoll = async ({ dice }) => thrown.push(...dice[0].results.filter(({ hidden }) => !hidden));
    gm.game.dice3d = { showForRoll };
    await startByApi(gm, "Sorcerer", "Archmage", { kind: "lite" });
    table.dice.script({ d20: [17, 4] });
    await pickStance(gm, "b", "attack");
    await pickStance(player, "a", "defend");
    await table.advance(3000);
    // Defend beats Attack, so the Sorcerer has both, and rolls one die.
    expect(thrown.map(({ result }) => result)).toEqual([17, 4]);
  });

  test("a row's advantage on a save cancels the sheet's disadvantage", async () => {
    const effects = [effect("Omen", [["system.abilities.wis.save.roll.mode", -1]])];
    // Unlike most rows' advantage on saves, this one's is on no sheet, so Midi cannot see it.
    const { gm } = await withRows(platform, { debuff: 3 }, {}, { midi, cast: { minion: { effects } } });
    expect(await saveAgainst(gm, "Minion 1", "Archmage")).toBe("disadvantage");
    expect(await saveAgainst(gm, "Minion 1", "Wizard")).toBe("normal");
  });

  test("a rider is rolled once for a player's blow of two kinds, which the GM's browser writes", async () => {
    const sword = weapon("Longsword");
    Object.values(sword.system.activities)[0].damage = { parts: [{ number: 1, denomination: 4, types: ["fire"] }] };
    const cast = { fighter: { items: [sword] }, minion: { system: { traits: { dr: { value: ["fire"] } } } } };
    const { gm, table } = await withRows(platform, { debuff: 13 }, { debuff: 9 }, { midi, cast });
    const by = await table.join("Player 3");
    // The fire is resisted, and so stopped by debuff 13. Debuff 9 adds 3d4.
    expect(await strike(gm, "Fighter", "Minion 1", "Longsword", { by })).toBe(8 + 0 + 6);
    expect(gm.text(CARD).match(/takes 6 more/g)).toHaveLength(1);
    expect([buttonsOf(gm), buttonsOf(by)]).toEqual([[], []]);
  });

  test("a rider comes after the halving of a save that a player's browser rolls", async () => {
    const { gm, table } = await withRows(platform, { buff: 16 }, {}, { midi });
    await table.join("Player 3");
    expect(await strike(gm, "Archmage", "Fighter", "Fireball", { half: true })).toBe(8 - 3);
    expect(gm.game.messages.find(({ author }) => author.name === "Player 3").rolls).toHaveLength(1);
  });

  test("a hit on the item's own card offers the reaction, and an automatic heal lifts scars", async () => {
    const { gm, table } = await withRows(platform, { buff: 12, debuff: 18, level: 1 }, {}, { midi });
    const owner = await table.join("Player 3");
    table.dice.script({ d20: [19] });
    await attack(gm, "Minion 1", "Fighter");
    expect(buttonsOf(owner).join()).toContain("at Minion 1");
    await automate(gm, "Cleric", "Fighter", "Cure Wounds");
    expect(effectsOf(gm, "Fighter")).not.toContain("Branching Scars");
  });

  /** A Fireball whose template catches the Archmage and a minion, who both fail their saves. */
  async function placedFireball(options = {}) {
    const clash = await clashTable({ platform, midi, ...options });
    const { table, player, cast } = clash;
    table.dice.always({ d20: 2 });
    await cast(player, "Wizard", "Fireball", []);
    for (const name of ["Archmage", "Minion"]) player.token(name).object.setTarget(true, { releaseOthers: false });
    await player.click("Place");
    await clash.wait();
    return { ...clash, left: () => [clash.hp("Archmage"), clash.hp("Minion")] };
  }

  test.each([
    ["Decline", [99 - 24, 0]],
    ["Answer with Fire Bolt", [99 - 4, 22 - 4]],
    ["Answer with Lightning Bolt", [99, 22]],
  ])("an area spell deals nothing while it is held, and then once: %s", async (label, after) => {
    const { table, gm, left, slots, wait } = await placedFireball();
    expect([left(), table.dice.rolled]).toEqual([[99, 22], []]);
    await gm.click(label);
    await wait();
    expect([left(), slots("Wizard", 3)]).toEqual([after, 2]);
  });

  test("a held area spell goes on when the GM calls the clash off", async () => {
    const { gm, left, wait } = await placedFireball();
    void gm.api.end((await gm.api.duels())[0]);
    await wait();
    expect(left()).toEqual([99 - 24, 0]);
  });

  test("an attack spell that was held at its card goes on from there once Shield is up", async () => {
    const bolt = spell("Fire Bolt", { activation: { type: "legendary" } });
    const actors = [archmage({ items: [bolt] }), wizard()];
    const { table, gm, player, cast, hp, wait, spellCards } = await clashTable({ platform, midi, actors });
    table.dice.always({ d20: 19 });
    await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
    expect(hp("Wizard")).toBe(68);
    await player.click("Answer with Shield");
    await wait();
    expect([hp("Wizard"), spellCards().length]).toEqual([68 - 20, 1]);
  });

  test("a card that Midi has played out starts no clash", async () => {
    const { gm, left } = await placedFireball({ switched: false });
    await gm.click("Start a spell clash");
    expect([left(), gm.notifications.at(-1)?.message]).toEqual([
      [99 - 24, 0],
      expect.stringContaining("already been applied"),
    ]);
  });

  test.each([
    ["Archmage", [10 + 13, 10]],
    ["Fighter", [10, 10 + 13]],
  ])("a winning heal goes to the ally that is targeted, or else its caster: %s", async (target, after) => {
    const hurt = { system: { attributes: { hp: { value: 10 } } } };
    const actors = [archmage(), cleric({ ...hurt, items: spells("Cure Wounds", "Fire Bolt") }), fighter(hurt)];
    const { gm, player, cast, hp, wait } = await clashTable({ platform, midi, actors, player: "Player 5" });
    await cast(gm, "Archmage", "Fire Bolt", ["Cleric"]);
    gm.token(target === "Fighter" ? "Cleric" : "Fighter").object.setTarget(true);
    player.token(target).object.setTarget(true);
    await player.click("Answer with Cure Wounds");
    await gm.click("Only Cure Wounds lands");
    await wait();
    expect([hp("Cleric"), hp("Fighter"), hp("Archmage")]).toEqual([...after, 99]);
    await gm.click("[data-action=undo]", WINDOW);
    expect(gm.text(".dramatic-duels.undo")).toContain("applied from the card of Cure Wounds will stand");
  });

  test("a winning emanation that lasts leaves its card, which deals nothing again", async () => {
    const aura = spell("Fireball", {
      duration: { value: "1", units: "minute" },
      properties: ["concentration"],
      target: { template: { type: "radius", size: "60", units: "ft" } },
    });
    const actors = [archmage(), wizard({ items: [aura] }), minion()];
    const { table, gm, player, cast, hp, wait, spellCards } = await clashTable({ platform, midi, actors });
    table.dice.always({ d20: 2 });
    await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
    await player.click("Answer with Fireball");
    await wait();
    expect([hp("Archmage"), hp("Wizard"), spellCards().length]).toEqual([99 - 4, 68, 1]);
  });

  test("a macro's spell is offered to its own targets, and a lasting spell's later damage to nobody", async () => {
    const { table, gm, player, hp } = await clashTable({ platform, midi });
    table.dice.always({ d20: 19 });
    await automate(player, "Wizard", "Archmage", "Scorching Ray", { forceCompletion: true });
    expect([hp("Archmage"), gm.find(WINDOW)]).toEqual([99 - 6, null]);
    void automate(player, "Wizard", "Archmage", "Fire Bolt", { forceCompletion: true });
    await table.advance(6000);
    await gm.click("Decline");
    expect(hp("Archmage")).toBe(99 - 6 - 15);
  });
});

test("without Midi-QOL a preview is no roll either", async () => {
  const table = await openTable({ midi: false, data: bossFight() });
  const gm = await table.join("Gamemaster");
  const heard = [];
  for (const hook of ["dnd5e.preRollSkill", "dnd5e.rollSkill"]) gm.window.Hooks.on(hook, () => void heard.push(hook));
  await openSetup(gm);
  expect(new Set(heard)).toEqual(new Set(["dnd5e.preRollSkill"]));
});
