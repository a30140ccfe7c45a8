import { describe, expect, test } from "vitest";
import { effect } from "../../sandbox/cast/index.ts";
import { duelOf, HANDOVER_MS, hpOf, sheetOf } from "../support/mage.ts";
import {
  activityOf,
  actorOf,
  attack,
  BAR,
  buttonsOf,
  effectsOf,
  placeOf,
  press,
  rowEffects,
  save,
  saveAgainst,
  skirmish,
  strike,
  withRows,
} from "../support/rows.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

/** Posts a letter as a changed client could, past the checks in its own browser. Returns the driver's refusal. */
async function forge(tab, name: string, mechanic: string, at) {
  const { id, attempt } = duelOf(tab);
  const action = {
    type: "use",
    who: tab.token(name).uuid,
    mechanic,
    at: typeof at === "string" ? tab.token(at).uuid : at,
  };
  const letters = tab.game.user.getFlag("dramatic-duels", "letters") ?? [];
  const number = (letters.at(-1)?.number ?? 0) + 1;
  const intent = { type: "move", duel: id, attempt, move: { type: "act", action } };
  await tab.game.user.setFlag("dramatic-duels", "letters", [{ number, intent: JSON.stringify(intent) }]);
  await tab.table.settle();
  const refused = tab.game.user.getFlag("dramatic-duels", "refused");
  return refused?.number === number ? JSON.parse(refused.reason).key : null;
}

async function wound(tab, name: string, amount: number) {
  await actorOf(tab, name).update({ "system.attributes.hp.value": hpOf(tab, name) - amount });
  await tab.table.settle();
}

describe("the driver checks a click", () => {
  test("for owner, turn, range and uses", async () => {
    const { gm, table, player, turnOf } = await withRows("14-5.3", { buff: [20, 7, 9] });
    const owner = await table.join("Player 3");
    table.dice.always({ d20: 1 });
    expect(await forge(owner, "Fighter", "buff-7", "Minion 1")).toBe("power.notItsTurn");
    await turnOf("Fighter");
    expect(await forge(player, "Fighter", "buff-7", "Minion 1")).toBe("refusal.notYours");
    expect(await forge(owner, "Fighter", "buff-7", "Minion 2")).toBe("power.outOfReach");
    expect(await forge(owner, "Fighter", "buff-7", { x: 600, y: 400 })).toBe("power.noSpace");
    expect(await forge(owner, "Fighter", "buff-9", "Minion 1")).toBe("power.outOfReach");
    expect(await forge(owner, "Fighter", "buff-9", { x: 700, y: 500 })).toBe("power.noSpace");
    expect(await forge(owner, "Fighter", "buff-9", { x: 900, y: 500 })).toBe("power.noSpace");
    expect(await forge(owner, "Fighter", "buff-12", "Minion 1")).toBe("power.spent");
    expect([effectsOf(gm, "Minion 1"), placeOf(gm, "Fighter")]).toEqual([[], [600, 500]]);
    expect(await forge(owner, "Fighter", "buff-7", "Minion 1")).toBe(null);
    expect(await forge(owner, "Fighter", "buff-7", "Minion 1")).toBe("power.spent");
    expect(effectsOf(gm, "Minion 1")).toEqual(["Blinded"]);
  });

  test("for a real hit by someone in range who is no duelist, and one reaction until its turn starts", async () => {
    const { gm, table, turnOf } = await withRows(
      "14-6",
      { buff: 12 },
      {},
      { tokens: { Archmage: { x: 700, y: 400 } } },
    );
    const owner = await table.join("Player 3");
    table.dice.always({ d20: 19 });
    expect(await forge(owner, "Fighter", "buff-12", "Minion 1")).toBe("power.outOfReach");
    for (const name of ["Minion 3", "Archmage"]) {
      await attack(gm, name, "Fighter");
      expect(await forge(owner, "Fighter", "buff-12", name)).toBe("power.outOfReach");
    }
    await attack(owner, "Minion 2", "Fighter");
    expect(await forge(owner, "Fighter", "buff-12", "Minion 2")).toBe("power.outOfReach");

    await turnOf("Archmage");
    await attack(gm, "Minion 1", "Fighter");
    expect(await forge(owner, "Fighter", "buff-12", "Minion 1")).toBe(null);
    expect(await forge(owner, "Fighter", "buff-12", "Minion 1")).toBe("power.noReaction");
    await turnOf("Fighter");
    expect(buttonsOf(owner)).toEqual([]);
    await attack(gm, "Minion 1", "Fighter");
    await owner.reload();
    await press(owner, "at Minion 1");
    expect(hpOf(gm, "Minion 1")).toBe(22 - 12);
  });
});

describe.each(PLATFORMS)("where the cause is unknown, on %s", (platform) => {
  test("whoever enters damage is offered each rider once", async () => {
    const { gm, player } = await withRows(platform, { buff: 16, debuff: [1, 5, 9] }, { debuff: 6 });
    await wound(gm, "Fighter", 10);
    expect([buttonsOf(gm).length, buttonsOf(player)]).toEqual([5, []]);
    const hp = [];
    for (const words of ["take back 1d8", "take back 3d6", "add 1d8", "add 3d4"]) {
      await press(gm, words);
      hp.push(hpOf(gm, "Fighter"));
    }
    expect([hp, buttonsOf(gm)]).toEqual([[96, 102, 99, 93], []]);
    await strike(gm, "Minion 1", "Fighter", "Scimitar");
    await strike(gm, "Archmage", "Fighter", "Fireball");
    expect(buttonsOf(gm)).toEqual([]);
  });

  test("no more comes back than was lost, and a resisted blow comes back whole", async () => {
    const minion = { system: { traits: { dr: { value: ["slashing"] } }, attributes: { hp: { temp: 2 } } } };
    const { gm, table } = await withRows(platform, { debuff: [1, 6, 13] }, {}, { cast: { minion } });
    for (const [words, amount] of [
      ["take back 3d6", 3],
      ["take it all back", 9],
    ] as const) {
      await actorOf(gm, "Minion 1").applyDamage(amount);
      await table.settle();
      await press(gm, words);
      expect(sheetOf(gm, "Minion 1").attributes.hp).toMatchObject({ value: 22, temp: 2 });
    }
    await press(gm, "None of these");
    expect(buttonsOf(gm)).toEqual([]);
  });

  test("a switch tells a save from the sheet who forces it, once", async () => {
    const { table } = await withRows(platform, { debuff: 10 }, { debuff: 3 });
    const owner = await table.join("Player 3");
    await press(owner, "against a hostile effect");
    expect([await save(owner, "Fighter"), await save(owner, "Fighter")]).toEqual(["disadvantage", "normal"]);
    await press(owner, "forces the next save");
    expect([await save(owner, "Fighter"), await save(owner, "Fighter")]).toEqual(["advantage", "normal"]);
  });
});

describe.each(PLATFORMS)("rolls on %s", (platform) => {
  test("opposite sources cancel, however many there are of each", async () => {
    const { gm } = await withRows(platform, { buff: 17, debuff: [1, 4, 10] }, { buff: 18 });
    expect(await attack(gm, "Minion 1", "Fighter")).toBe("normal");
    expect([await save(gm, "Wizard"), await saveAgainst(gm, "Cleric", "Archmage")]).toEqual(["normal", "normal"]);
  });

  test("a row does not tip a save on which the sheet's own sources cancel", async () => {
    const effects = [1, -1].map((mode) => effect(`Omen ${mode + 1}`, [["system.abilities.wis.save.roll.mode", mode]]));
    const { gm } = await withRows(platform, { buff: 11 }, {}, { cast: { fighter: { effects } } });
    expect(await save(gm, "Fighter", "wis")).toBe("normal");
  });

  test("previews and cancelled rolls write nothing, roll no rider and spend nothing", async () => {
    const { gm, table } = await withRows(platform, { buff: 11, debuff: 5 });
    gm.token("Fighter").object.setTarget(true);
    const [{ parent }] = await activityOf(gm, "Archmage", "Fireball").rollDamage({}, { configure: false });
    await table.settle();
    const before = [table.writes.length, table.dice.rolled.length];
    expect(
      actorOf(gm, "Fighter").calculateDamage([{ value: 16, type: "fire" }], { originatingMessage: parent }).amount,
    ).toBe(16);
    await actorOf(gm, "Fighter").rollSavingThrow(
      { ability: "dex", evaluate: false },
      { configure: false },
      { create: false },
    );
    void activityOf(gm, "Minion 1", "Scimitar").rollAttack();
    await table.settle();
    await gm.click("Close Window", ".roll-configuration");
    expect([table.writes.length, table.dice.rolled.length]).toEqual(before);
    expect(await attack(gm, "Minion 1", "Fighter")).toBe("disadvantage");
  });
});

test("a one-use effect is spent with no GM online, and its icon goes once one returns", async () => {
  const { gm, table } = await withRows("14-5.3", {}, { buff: 11 });
  const [fighter, wizard] = [await table.join("Player 3"), await table.join("Player 2")];
  await gm.close();
  expect([await attack(fighter, "Fighter", "Minion 1"), await attack(wizard, "Wizard", "Minion 1")]).toEqual([
    "disadvantage",
    "normal",
  ]);
  await gm.reload();
  await table.advance(HANDOVER_MS);
  expect(rowEffects(gm)).toEqual(["Minion 2: Lucky Glimmer", "Minion 3: Lucky Glimmer"]);
});

test("a roll that makes no message spends a one-use effect too", async () => {
  const { gm } = await withRows("14-5.3", { buff: 11 }, {}, { midi: false });
  expect(await attack(gm, "Minion 1", "Fighter", "Scimitar", { create: false })).toBe("disadvantage");
  expect(await attack(gm, "Minion 1", "Fighter")).toBe("normal");
});

test("each effect explains itself with its numbers, on the sheet and on its owner's one line", async () => {
  const { gm, table, player } = await withRows("14-6", { buff: 7, debuff: 9, level: 4 });
  const owner = await table.join("Player 3");
  expect(
    actorOf(gm, "Fighter")
      .effects.map(({ description }) => description)
      .join(),
  ).toMatch(/DC 17[^]*4d4 more/);
  expect(owner.findAll(`${BAR} .member`)).toHaveLength(1);
  expect(owner.text(BAR)).toMatch(/^Fighter.*Dazzling Flash.*DC 17.*Lightning Rod.*4d4/);
  expect([player.find(BAR), gm.find(BAR)]).toEqual([null, null]);
});

test("the GM's other tab is not offered riders for damage that a card has explained", async () => {
  const { gm, table } = await withRows("14-5.3", { debuff: 5 });
  const other = await table.join("Gamemaster");
  expect(await strike(gm, "Archmage", "Fighter", "Fireball")).toBe(16 + 3);
  expect(buttonsOf(other)).toEqual([]);
});

test("with no duel, nothing listens to a roll", async () => {
  const table = await openTable({ data: skirmish(), midi: false });
  const gm = await table.join("Gamemaster");
  expect(await strike(gm, "Fighter", "Minion 1")).toBeGreaterThan(0);
  const heard = Object.entries<any>(gm.window.Hooks.events).filter(([, listeners]) => listeners.length > 0);
  expect(heard.map(([hook]) => hook).filter((hook) => /^dnd5e\.pre(Roll|Calculate|Apply)/.test(hook))).toEqual([]);
});
