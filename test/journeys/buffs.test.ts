import { describe, expect, test } from "vitest";
import { CARD, hpOf, sheetOf } from "../support/mage.ts";
import {
  activityOf,
  actorOf,
  attack,
  buttonsOf,
  effectsOf,
  NO_SLOTS,
  placeOf,
  press,
  rowEffects,
  rowsTable,
  save,
  saveAgainst,
  speedOf,
  strike,
  withRows,
} from "../support/rows.ts";
import { PLATFORMS } from "../support/table.ts";

describe.each(PLATFORMS)("on %s", (platform) => {
  test.each([
    [1, "Stillness", 0],
    [2, "Sweet Air", 1],
    [3, "Blossoming Steps", 1],
    [4, "Fresh Finery", 1],
  ])("buff %i: %s is named on the card and changes no member", async (buff, name, level) => {
    const { gm, table, exchange } = await rowsTable(platform, { cast: { sorcerer: level ? {} : NO_SLOTS } });
    const members = () => [table.snapshot().scenes, table.snapshot().actors.slice(2)];
    const before = members();
    await exchange({ buff, level, debuff: 19 });
    expect(gm.text(`${CARD} .side.a`)).toContain(name);
    expect(members()).toEqual(before);
  });

  test("buff 5: temporary HP of slot + modifier, which do not stack and outlast the round", async () => {
    const wizard = { system: { attributes: { hp: { temp: 10 } } } };
    const { gm, nextRound } = await withRows(platform, { buff: 5, level: 2 }, {}, { cast: { wizard } });
    await nextRound();
    const temp = (name) => sheetOf(gm, name).attributes.hp.temp ?? 0;
    expect(["Fighter", "Wizard", "Sorcerer", "Minion 1"].map(temp)).toEqual([7, 10, 0, 0]);
  });

  test("buff 6: 15 ft more on each speed that it has, in its own units, until the next exchange", async () => {
    const cast = {
      wizard: { system: { attributes: { movement: { fly: "20" } } } },
      cleric: { system: { attributes: { movement: { walk: "9", units: "m" } } } },
    };
    const { gm, nextRound } = await withRows(platform, { buff: 6 }, {}, { cast });
    expect([speedOf(gm, "Fighter"), speedOf(gm, "Fighter", "fly"), speedOf(gm, "Wizard", "fly")]).toEqual([45, 0, 35]);
    expect(speedOf(gm, "Cleric")).toBeCloseTo(13.5);
    expect(speedOf(gm, "Sorcerer")).toBe(30);
    await nextRound();
    expect(speedOf(gm, "Fighter")).toBe(30);
  });

  test("buff 7: once, on its turn, its owner blinds an adjacent enemy who fails the save", async () => {
    const { gm, table, turnOf, nextRound } = await withRows(platform, { buff: 7 });
    const owner = await table.join("Player 3");
    expect(buttonsOf(owner)).toEqual([]);
    await turnOf("Fighter");
    expect(buttonsOf(owner)).toEqual(["Dazzling Flash: blind Minion 1 (DC 17)"]);
    table.dice.script({ d20: [15] });
    await press(owner, "blind Minion 1");
    expect(owner.text(CARD)).toContain("Minion 1 is blinded: 16 against DC 17");
    expect(buttonsOf(owner)).toEqual([]);
    expect(await attack(owner, "Fighter", "Minion 1")).toBe("advantage");
    expect(await attack(gm, "Minion 1", "Fighter")).toBe("disadvantage");
    await nextRound();
    expect(actorOf(gm, "Minion 1").statuses.has("blinded")).toBe(false);
  });

  test("buff 8: the damage dialog offers force, which gets past a resistance, and healing stays healing", async () => {
    const minion = { system: { traits: { dr: { value: ["slashing"] } } } };
    const { gm, table } = await withRows(platform, { buff: 8 }, {}, { cast: { minion } });
    expect(await strike(gm, "Fighter", "Minion 1")).toBe(4);
    gm.token("Minion 1").object.setTarget(true);
    void activityOf(gm, "Fighter", "Longsword").rollDamage();
    await table.settle();
    await gm.fill("select", "force", ".roll-configuration");
    await gm.click("Normal", ".roll-configuration");
    await gm.click(gm.findAll(".apply-damage").at(-1)!);
    expect(hpOf(gm, "Minion 1")).toBe(22 - 4 - 8);
    const [healing] = await activityOf(gm, "Cleric", "Cure Wounds").rollDamage({}, { configure: false });
    expect(healing.options.types).toEqual(["healing"]);
  });

  test("buff 9: once, on its turn, its owner picks a square within 10 ft", async () => {
    const { gm, table, turnOf } = await withRows(platform, { buff: 9 });
    const owner = await table.join("Player 3");
    expect(buttonsOf(owner)).toEqual([]);
    await turnOf("Fighter");
    await press(owner, "teleport up to 10 ft");
    await owner.click('[data-x="800"][data-y="400"]');
    expect(placeOf(gm, "Fighter")).toEqual([800, 400]);
    expect([buttonsOf(owner), effectsOf(gm, "Fighter")]).toEqual([[], []]);
  });

  test("buff 10: each member's arc hits one enemy within 15 ft, and none in range means no arc", async () => {
    const { gm, table, exchange } = await rowsTable(platform);
    table.dice.script({ d8: [5, 7] });
    await exchange({ buff: 10 });
    expect(["Minion 1", "Minion 2", "Minion 3", "Fighter"].map((name) => hpOf(gm, name))).toEqual([10, 22, 22, 103]);
    expect(gm.text(CARD)).toContain("Minion 1 takes 5 + 7 lightning damage (2d8)");
  });

  test("buff 11: the first attack against it or its first save is changed, and no later one", async () => {
    const { gm, table } = await withRows(platform, { buff: 11 }, { buff: 11 });
    const owner = await table.join("Player 3");
    expect([await attack(owner, "Fighter", "Minion 1"), await attack(owner, "Fighter", "Minion 1")]).toEqual([
      "disadvantage",
      "normal",
    ]);
    expect(await save(gm, "Minion 1")).toBe("normal");
    expect([await save(owner, "Fighter"), await save(owner, "Fighter")]).toEqual(["advantage", "normal"]);
    expect(await attack(gm, "Minion 1", "Fighter")).toBe("normal");
    expect(["Fighter", "Minion 1", "Minion 2"].map((name) => effectsOf(gm, name))).toEqual([[], [], ["Lucky Glimmer"]]);
  });

  test("buff 12: a hit, and not a miss, offers one reaction of slot d4 lightning", async () => {
    const { gm, table } = await withRows(platform, { buff: 12 });
    const owner = await table.join("Player 3");
    table.dice.script({ d20: [2, 19, 19] });
    await attack(gm, "Minion 1", "Fighter");
    expect(buttonsOf(owner)).toEqual([]);
    await attack(gm, "Minion 1", "Fighter");
    expect(buttonsOf(gm)).toEqual([]);
    await press(owner, "react with 3d4 lightning at Minion 1");
    expect(hpOf(gm, "Minion 1")).toBe(22 - 6);
    await attack(gm, "Minion 2", "Fighter");
    expect(buttonsOf(owner)).toEqual([]);
  });

  test("buff 13: as its turn starts it rolls a plain d20 for itself, rerolling 13 and 19", async () => {
    const { gm, table, turnOf } = await withRows(platform, { buff: 13 });
    table.dice.script({ d20: [13, 19, 20, 5, 6] });
    await turnOf("Fighter");
    expect([sheetOf(gm, "Fighter").attributes.hp.temp, speedOf(gm, "Fighter")]).toEqual([8, 45]);
    expect([effectsOf(gm, "Fighter"), effectsOf(gm, "Wizard")]).toEqual([["Tailwind"], ["Wild Gift"]]);
  });

  test("buff 13: a personal 18 hinders only the saves that this member forces", async () => {
    const { gm, table, turnOf } = await withRows(platform, { buff: 13 });
    table.dice.script({ d20: [2, 18] });
    await turnOf("Wizard");
    expect(await saveAgainst(gm, "Minion 1", "Wizard")).toBe("disadvantage");
    expect(await saveAgainst(gm, "Minion 1", "Cleric")).toBe("normal");
    expect(await save(gm, "Minion 1")).toBe("normal");
  });

  test("buff 14: double speed, +2 AC and advantage on Dexterity saves, without stacking on the real spell", async () => {
    const { gm, table } = await withRows(platform, { buff: 14 });
    const numbers = () => [speedOf(gm, "Fighter"), sheetOf(gm, "Fighter").attributes.ac.value];
    expect(numbers()).toEqual([60, 20]);
    expect([await save(gm, "Fighter", "dex"), await save(gm, "Fighter", "con")]).toEqual(["advantage", "normal"]);

    const haste = actorOf(gm, "Wizard").items.getName("Haste").effects.contents[0].toObject();
    const [real] = await actorOf(gm, "Fighter").createEmbeddedDocuments("ActiveEffect", [
      { ...haste, disabled: false },
    ]);
    await table.settle();
    expect(numbers()).toEqual([60, 20]);
    await real.delete();
    await table.settle();
    expect(numbers()).toEqual([60, 20]);
  });

  test("buff 15: its owner adds slot d6 to one damage roll on its turn", async () => {
    const { gm, table, turnOf } = await withRows(platform, { buff: 15 });
    const by = await table.join("Player 3");
    expect(buttonsOf(by)).toEqual([]);
    await turnOf("Fighter");
    expect(await strike(gm, "Fighter", "Minion 1", "Longsword", { by })).toBe(8);
    await press(by, "add 3d6");
    expect(await strike(gm, "Fighter", "Minion 2", "Longsword", { by })).toBe(8 + 6);
    expect(await strike(gm, "Fighter", "Minion 3", "Longsword", { by })).toBe(8);
    expect([buttonsOf(by), effectsOf(gm, "Fighter")]).toEqual([[], []]);
  });

  test("buff 16: each spell deals 1d8 less, after a save's halving and not below 0, and a weapon does not", async () => {
    const { gm, table } = await withRows(platform, { buff: 16 });
    table.dice.script({ d8: [5, 6, 8] });
    expect(await strike(gm, "Archmage", "Fighter", "Fireball")).toBe(16 - 5);
    expect(gm.text(CARD)).toContain("Spell Ward: Fighter takes 5 less damage (1d8)");
    expect(await strike(gm, "Archmage", "Fighter", "Fireball", { half: true })).toBe(8 - 6);
    expect(await strike(gm, "Archmage", "Fighter", "Magic Missile")).toBe(0);
    expect(await strike(gm, "Minion 1", "Fighter")).toBe(4);
  });

  test("buff 17: every attack against it has disadvantage and every save advantage", async () => {
    const { gm } = await withRows(platform, { buff: 17 });
    for (const _ of [1, 2]) {
      expect([await attack(gm, "Minion 1", "Fighter"), await save(gm, "Fighter")]).toEqual([
        "disadvantage",
        "advantage",
      ]);
    }
    expect([await attack(gm, "Minion 1", "Sorcerer"), await attack(gm, "Fighter", "Minion 1")]).toEqual([
      "normal",
      "normal",
    ]);
  });

  test("buff 18: its attacks have advantage, and the other side's members save with disadvantage", async () => {
    const { gm } = await withRows(platform, { buff: 18 });
    expect(await attack(gm, "Fighter", "Minion 1")).toBe("advantage");
    expect([await save(gm, "Minion 3"), await save(gm, "Archmage"), await save(gm, "Fighter")]).toEqual([
      "disadvantage",
      "normal",
      "normal",
    ]);
  });

  test("buff 19: the duelist gets the slot back, and members get nothing", async () => {
    const { gm } = await withRows(platform, { buff: 19 });
    expect([sheetOf(gm, "Sorcerer").spells.spell3.value, sheetOf(gm, "Archmage").spells.spell3.value]).toEqual([3, 2]);
    expect(rowEffects(gm)).toEqual([]);
  });

  test("buff 20: two rows apply, and a row that comes up twice applies once", async () => {
    const { gm } = await withRows(platform, { buff: [20, 6, 14] }, { buff: [20, 6, 6] });
    expect([speedOf(gm, "Fighter"), speedOf(gm, "Minion 1")]).toEqual([90, 45]);
  });
});
