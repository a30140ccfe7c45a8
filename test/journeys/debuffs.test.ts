import { describe, expect, test } from "vitest";
import { feat, weapon } from "../../sandbox/cast/index.ts";
import { CARD, DUEL, duelOf, hpOf, sheetOf } from "../support/mage.ts";
import {
  actorOf,
  attack,
  effectsOf,
  NO_SLOTS,
  placeOf,
  rowEffects,
  rowsTable,
  save,
  saveAgainst,
  skirmish,
  speedOf,
  strike,
  withRows,
} from "../support/rows.ts";
import { PLATFORMS } from "../support/table.ts";

const resisting = (value, more = {}) => ({ system: { traits: { dr: { value, ...more } } } });

describe.each(PLATFORMS)("on %s", (platform) => {
  test("debuff 1: two rows apply", async () => {
    const { gm } = await withRows(platform, { debuff: [1, 15, 16] });
    expect([speedOf(gm, "Fighter"), hpOf(gm, "Fighter")]).toEqual([15, 103 - 8]);
  });

  test("debuff 2: the duelist pays a second slot to keep the check, and members get nothing", async () => {
    const { gm, player } = await withRows(platform, { debuff: 2, check: 20 }, { check: 1 });
    await player.click('[data-action="decide"]', DUEL);
    expect([sheetOf(gm, "Sorcerer").spells.spell3.value, duelOf(gm).history[0].winner]).toEqual([1, "a"]);
    expect(rowEffects(gm)).toEqual([]);
  });

  test("debuff 3: its attacks have disadvantage, and only enemies have advantage on the saves that it forces", async () => {
    const { gm } = await withRows(platform, { debuff: 3 });
    expect(await attack(gm, "Fighter", "Minion 1")).toBe("disadvantage");
    expect(await saveAgainst(gm, "Minion 1", "Wizard")).toBe("advantage");
    expect(await saveAgainst(gm, "Fighter", "Wizard")).toBe("normal");
    expect(await saveAgainst(gm, "Minion 1", "Archmage")).toBe("normal");
  });

  test("debuff 4: attacks against it have advantage and its saves disadvantage", async () => {
    const { gm } = await withRows(platform, { debuff: 4 });
    expect([await attack(gm, "Minion 1", "Fighter"), await save(gm, "Fighter")]).toEqual(["advantage", "disadvantage"]);
  });

  test("debuff 5: each spell deals 1d8 more of its own type, and a weapon does not", async () => {
    const { gm, table } = await withRows(platform, { debuff: 5 }, {}, { cast: { wizard: resisting(["fire"]) } });
    table.dice.script({ d8: [5, 6] });
    expect(await strike(gm, "Archmage", "Fighter", "Fireball")).toBe(16 + 5);
    expect(await strike(gm, "Archmage", "Wizard", "Fireball")).toBe((16 + 6) / 2);
    expect(await strike(gm, "Minion 1", "Fighter")).toBe(4);
  });

  test("debuff 6: whatever it deals is slot d6 less and not below 0, and its healing is whole", async () => {
    const { gm } = await withRows(platform, { debuff: 6 });
    expect(await strike(gm, "Fighter", "Minion 1")).toBe(8 - 6);
    expect(await strike(gm, "Wizard", "Archmage", "Fireball")).toBe(16 - 6);
    expect(await strike(gm, "Wizard", "Minion 2")).toBe(0);
    expect(await strike(gm, "Cleric", "Sorcerer", "Cure Wounds")).toBe(-11);
  });

  test("debuff 7: half speed, −2 AC, −2 on Dexterity saves and no reactions", async () => {
    const { gm, table } = await withRows(platform, { buff: 12, debuff: 7 });
    expect([speedOf(gm, "Fighter"), sheetOf(gm, "Fighter").attributes.ac.value]).toEqual([15, 16]);
    table.dice.script({ d20: [10, 19] });
    const [roll] = await actorOf(gm, "Fighter").rollSavingThrow({ ability: "dex" }, { configure: false });
    expect(roll.total).toBe(10 + 1 - 2);
    await attack(gm, "Minion 1", "Fighter");
    expect(gm.text("#dramatic-duels-bar")).not.toContain("react with");
  });

  test("debuff 8: as its turn starts it rolls a plain d20 for itself, rerolling 8 and 2", async () => {
    const { gm, table, turnOf } = await withRows(platform, {}, { debuff: 8 });
    table.dice.script({ d20: [8, 2, 16] });
    await turnOf("Minion 1");
    expect([hpOf(gm, "Minion 1"), hpOf(gm, "Minion 2")]).toEqual([22 - 8, 22]);
  });

  test("debuff 9: each attack that damages it adds slot d4 lightning, and a save spell does not", async () => {
    const { gm } = await withRows(platform, { debuff: 9 }, {}, { cast: { wizard: resisting(["lightning"]) } });
    expect(await strike(gm, "Minion 1", "Fighter")).toBe(4 + 6);
    expect(await strike(gm, "Minion 1", "Wizard")).toBe(4 + 3);
    expect(await strike(gm, "Archmage", "Cleric", "Scorching Ray")).toBe(4 + 6);
    expect(await strike(gm, "Archmage", "Fighter", "Fireball")).toBe(16);
  });

  test("debuff 10: the first attack against it or its first hostile save is changed, and no other", async () => {
    const { gm } = await withRows(platform, { debuff: 10 });
    expect([await attack(gm, "Minion 1", "Fighter"), await attack(gm, "Minion 1", "Fighter")]).toEqual([
      "advantage",
      "normal",
    ]);
    expect([await save(gm, "Wizard"), await saveAgainst(gm, "Wizard", "Cleric")]).toEqual(["normal", "normal"]);
    expect([await saveAgainst(gm, "Wizard", "Archmage"), await saveAgainst(gm, "Wizard", "Archmage")]).toEqual([
      "disadvantage",
      "normal",
    ]);
    expect(rowEffects(gm)).toEqual(["Cleric: Ill Omen"]);
  });

  test("debuff 11: each member's arc hits another member within 15 ft, never the duelist", async () => {
    const { gm, table, exchange } = await rowsTable(platform);
    table.dice.script({ d8: [5, 7] });
    await exchange({ debuff: 11 });
    expect(["Wizard", "Fighter", "Cleric", "Minion 1"].map((name) => hpOf(gm, name))).toEqual([
      68 - 5,
      103 - 7,
      80,
      22,
    ]);
    expect(hpOf(gm, "Sorcerer")).toBe(79 - 12);
  });

  test("debuff 12: each member lands on a free space 10 ft away, and one who is walled in stays", async () => {
    const data = skirmish();
    const corners = [
      [100, 1000],
      [200, 1000],
      [200, 1100],
      [100, 1100],
    ];
    data.scenes[0].walls = corners.map((corner, index) => ({
      _id: `wall00000000000${index}`,
      c: [...corner, ...corners[(index + 1) % 4]],
    }));
    const { gm } = await withRows(platform, { debuff: 12 }, {}, { data });
    const squaresFrom = (name, x, y) => Math.max(Math.abs(gm.token(name).x - x), Math.abs(gm.token(name).y - y)) / 100;
    expect([
      squaresFrom("Fighter", 600, 500),
      squaresFrom("Wizard", 400, 500),
      squaresFrom("Cleric", 100, 1000),
    ]).toEqual([2, 2, 0]);
    expect(new Set(gm.game.scenes.contents[0].tokens.map(({ name }) => String(placeOf(gm, name)))).size).toBe(8);
    expect(gm.text(CARD)).toContain("Cleric has nowhere to go");
  });

  test("debuff 13: an enemy's resistance stops its damage, unless it is bypassed or the dealer is another", async () => {
    const fighter = { items: [weapon("Longsword"), weapon("Scimitar", { properties: ["mgc"] })] };
    const minion = resisting(["slashing"], { bypasses: ["mgc"] });
    const { gm } = await withRows(platform, { debuff: 13 }, {}, { cast: { fighter, minion, wizard: minion } });
    expect(await strike(gm, "Fighter", "Minion 1")).toBe(0);
    expect(await strike(gm, "Fighter", "Minion 1", "Scimitar")).toBe(7);
    expect(await strike(gm, "Fighter", "Wizard")).toBe(4);
    expect(await strike(gm, "Minion 2", "Minion 1")).toBe(2);
  });

  test("debuff 14: whoever fails a Constitution save is blinded, and one who is immune does not roll", async () => {
    const cleric = { system: { traits: { ci: { value: ["blinded"] } } } };
    const { gm } = await withRows(platform, { debuff: 14 }, {}, { d20: [10, 14], cast: { cleric } });
    expect(rowEffects(gm)).toEqual(["Wizard: Blinded"]);
    expect(actorOf(gm, "Wizard").statuses.has("blinded")).toBe(true);
    expect([await attack(gm, "Wizard", "Minion 1"), await attack(gm, "Minion 1", "Wizard")]).toEqual([
      "disadvantage",
      "advantage",
    ]);
    expect(gm.text(CARD)).toContain("Cleric cannot be blinded");
  });

  test("debuff 14: Magic Resistance gives the save advantage", async () => {
    const cleric = { system: { traits: { ci: { value: ["blinded"] } } } };
    const cast = {
      cleric,
      wizard: { items: [feat("Magic Resistance")] },
      fighter: { items: [feat("Magic Resistance")] },
    };
    const { gm, table } = await withRows(platform, { debuff: 14 }, {}, { d20: [1, 20, 1, 20], cast });
    expect([rowEffects(gm), table.dice.unused]).toEqual([[], []]);
  });

  test("debuff 14: this exchange's rows already apply to the save, and a one-use row is spent on it", async () => {
    const options = { fromSetup: true, d20: [1, 20, 20, 1, 1, 1] };
    const { gm, table } = await withRows(platform, { buff: 11, debuff: 14 }, {}, options);
    expect([rowEffects(gm), table.dice.unused]).toEqual([["Wizard: Blinded"], []]);
  });

  test("debuff 15: 15 ft less on each speed, not below 0", async () => {
    const wizard = { system: { attributes: { movement: { walk: "10" } } } };
    const { gm } = await withRows(platform, { debuff: 15 }, {}, { cast: { wizard } });
    expect([speedOf(gm, "Fighter"), speedOf(gm, "Wizard")]).toEqual([15, 0]);
  });

  test("debuff 16: force damage of slot + modifier, which is never healing and sets off no rider", async () => {
    const cast = {
      wizard: resisting(["force"]),
      archmage: { abilities: { int: 1 } },
      minion: { system: { attributes: { hp: { value: 9 } } } },
    };
    const { gm } = await withRows(platform, { buff: 16, debuff: 16 }, { debuff: 16 }, { cast });
    expect(["Fighter", "Wizard", "Minion 1"].map((name) => hpOf(gm, name))).toEqual([103 - 8, 68 - 4, 9]);
  });

  test("debuff 18: scars do not expire with the round", async () => {
    const { gm, nextRound } = await withRows(platform, { debuff: 18, level: 1 });
    await nextRound();
    expect(actorOf(gm, "Fighter").appliedEffects.map(({ name }) => name)).toEqual(["Branching Scars"]);
  });

  test("debuff 18: scars show no icon, outlast the duel and a reload, and go with magical healing", async () => {
    const { gm, table, combat } = await withRows(platform, { debuff: 18, level: 1 });
    expect(actorOf(gm, "Fighter").effects.contents[0]._showsIcon).toBe(false);
    await combat().delete();
    await gm.reload();
    await actorOf(gm, "Fighter").applyDamage(-5);
    await table.settle();
    expect(effectsOf(gm, "Fighter")).toEqual(["Branching Scars"]);
    await strike(gm, "Cleric", "Fighter", "Cure Wounds");
    expect([effectsOf(gm, "Fighter"), effectsOf(gm, "Wizard")]).toEqual([[], ["Branching Scars"]]);
  });

  test.each([
    [17, "Ringing Ears", 1],
    [19, "Gnawing Hunger", 1],
    [20, "Near Miss", 0],
  ])("debuff %i: %s is named on the card and changes no member", async (debuff, name, level) => {
    const { gm, table, exchange } = await rowsTable(platform, { cast: { sorcerer: level ? {} : NO_SLOTS } });
    const members = () => [table.snapshot().scenes, table.snapshot().actors.slice(2)];
    const before = members();
    await exchange({ debuff, level });
    expect(gm.text(`${CARD} .side.a`)).toContain(name);
    expect(members()).toEqual(before);
  });
});
