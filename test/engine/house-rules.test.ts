import { describe, expect, test } from "vitest";
import { tokenUuid } from "../arena/cast.ts";
import { mageSetup, openHall } from "../arena/hall.ts";

const slots = { spell1: 9, spell3: 3 };
const CAST = {
  hero: { owner: "p1", hp: 40, mods: {}, slots, points: 12 },
  boss: { hp: 41, mods: {}, slots, resists: "fire" },
  imp: { hp: 9, mods: {} },
};

async function duelBy(rules, more = {}) {
  const hall = openHall({ cast: CAST });
  const setup = mageSetup([], more.allies ?? [], { attackDice: 0, tables: "none", ...rules });
  expect(await hall.start("mage", "hero", "boss", setup, { practice: more.practice ?? false })).toBeNull();
  return hall;
}

const D20S = { a: [20, 1], b: [1, 20], tie: [10, 10] };

/** Both take the same slot and stance. */
async function exchange(hall, winner, dice = {}, { slot = "spell1", stance = "attack", slotOfB = "spell1" } = {}) {
  if (hall.duel().phase === "between") expect(await hall.act("gm", { type: "next" })).toBeNull();
  for (const [index, name] of ["hero", "boss"].entries()) hall.dice.rig(tokenUuid(name), D20S[winner][index]);
  for (const [die, faces] of Object.entries<number[]>(dice)) hall.dice.rig(die, ...faces);
  expect(await hall.choose("a", { slot, stance })).toBeNull();
  expect(await hall.choose("b", { slot: slotOfB, stance })).toBeNull();
}

const hps = (hall) => [hall.hp("hero").value, hall.hp("boss").value];
const points = (hall) => hall.actor("hero").items.get("font").system.uses.value;

async function wound(hall, name, value) {
  hall.hp(name).value = value;
  await hall.settle();
}

describe("an ending at half HP", () => {
  test("comes at half exactly and not a point above, and undo takes back the exchange with it", async () => {
    const hall = await duelBy({ ending: "half", slotDie: 20 });
    await exchange(hall, "b", { d20: [19] });
    expect([hps(hall), hall.duel().result]).toEqual([[21, 41], null]);
    await exchange(hall, "b", { d20: [1] });
    expect(hall.duel().result).toMatchObject({ winner: "b", reason: { key: "result.atHalf" } });
    await hall.move("gm", { type: "undo" });
    expect([hps(hall), hall.duel().phase]).toEqual([[21, 41], "choosing"]);
  });

  test("is a draw when both get there at once", async () => {
    const hall = await duelBy({ ending: "half", attackDice: "0d6+20" });
    await exchange(hall, "a");
    expect(hall.duel().result).toMatchObject({ winner: "tie", reason: { key: "result.bothAtHalf" } });
  });

  test("follows damage from outside the duel", async () => {
    const hall = await duelBy({ ending: "half" });
    await wound(hall, "boss", 20);
    expect(hall.duel().result.winner).toBe("a");
  });

  test("refuses a duelist who is there already, at the start and in an edit", async () => {
    const hall = await duelBy({});
    await wound(hall, "boss", 20);
    const setup = mageSetup([], [], { ending: "half" });
    expect(await hall.act("gm", { type: "edit", setup })).toBe("mage.house.refusal.atHalf");
    await hall.move("gm", { type: "end" });
    expect(await hall.start("mage", "hero", "boss", setup)).toBe("mage.house.refusal.atHalf");
  });
});

describe("an ending on checks", () => {
  test.each([
    [{ wins: 2 }, ["a", "tie", "b", "b"]],
    [{ exchanges: 3 }, ["b", "b", "a"]],
    [{ exchanges: 2 }, ["a", "b", "tie", "b"]],
  ])("%j comes with the last of %j", async (ending, winners) => {
    const hall = await duelBy({ ending });
    for (const winner of winners) {
      expect(hall.duel().result).toBeNull();
      await exchange(hall, winner);
    }
    expect(hall.duel().result).toMatchObject({ winner: "b", reason: { key: "result.onChecks" } });
  });

  test("does not count an undone exchange", async () => {
    const hall = await duelBy({ ending: { wins: 2 } });
    await exchange(hall, "a");
    await hall.move("gm", { type: "undo" });
    await exchange(hall, "a");
    expect(hall.duel().result).toBeNull();
  });

  test("gives way to 0 HP", async () => {
    const hall = await duelBy({ ending: { wins: 1 }, attackDice: "0d6+40", slotDie: 2, damageType: "fire" });
    await exchange(hall, "a");
    expect(hall.duel().result).toMatchObject({ winner: "b", reason: { key: "result.down" } });
  });
});

describe("a harmless duel", () => {
  test("spends slots, leaves hit points alone, and ends on the damage counted", async () => {
    const hall = await duelBy({ harmless: true, attackDice: "0d6+19" });
    await exchange(hall, "a", { d6: [2] });
    expect(hall.duel().result).toBeNull();
    await exchange(hall, "a", { d6: [1] });
    expect([hps(hall), hall.duel().result.winner]).toEqual([[40, 41], "a"]);
    expect(hall.actor("hero").system.spells.spell1.value).toBe(7);
  });

  test("on checks ends on them alone, unless a duelist really falls", async () => {
    const hall = await duelBy({ harmless: true, attackDice: "0d6+99", ending: { wins: 2 } });
    await exchange(hall, "a");
    expect(hall.duel().result).toBeNull();
    await wound(hall, "hero", 0);
    expect(hall.duel().result.winner).toBe("b");
  });

  test("cannot be made harmful half way", async () => {
    const hall = await duelBy({ harmless: true });
    expect(await hall.act("gm", { type: "edit", setup: mageSetup() })).toBe("mage.house.refusal.settled");
  });
});

describe("damage", () => {
  test.each([
    [{ attackDice: 4 }, { d6: [1, 1, 1, 1, 2, 2, 2, 2, 2] }, [36, 31]],
    [{ attackDice: "D8 + 3", slotDie: 10 }, { d8: [8, 7], d10: [10] }, [29, 21]],
    [{ attackDice: "1d4-3" }, { d4: [1, 1], d6: [5] }, [40, 36]],
    [{ attackDice: "1d8", damageType: "fire" }, { d8: [8, 8], d6: [6] }, [32, 34]],
  ])("follows %j", async (rules, dice, left) => {
    const hall = await duelBy(rules);
    await exchange(hall, "a", dice);
    expect(hps(hall)).toEqual(left);
  });
});

test("without tables nothing is picked, and no ally is touched", async () => {
  const hall = await duelBy({}, { allies: ["imp"] });
  const before = hall.sheet("imp");
  await exchange(hall, "a", {}, { stance: "tricky" });
  expect([hall.duel().phase, hall.sheet("imp")]).toEqual(["between", before]);
  expect(Object.keys(hall.duel().latest.play.answers).filter((key) => key.includes("buff"))).toEqual([]);
});

describe("the pause", () => {
  test("holds the next exchange once, until the GM goes on", async () => {
    const hall = await duelBy({ pause: 75, slotDie: 20 });
    await exchange(hall, "b", { d20: [10] });
    await exchange(hall, "b", { d20: [1] });
    expect(await hall.act("gm", { type: "next" })).toBe("refusal.stale");
    expect(await hall.act("p1", { type: "resume" })).toBe("refusal.gmOnly");
    expect(await hall.act("gm", { type: "resume" })).toBeNull();
    await exchange(hall, "a", { d20: [20] });
    expect(await hall.act("gm", { type: "next" })).toBeNull();
  });

  test("is not set off by a duelist who began below the share", async () => {
    const hall = openHall({ cast: CAST });
    hall.hp("hero").value = 10;
    await hall.start("mage", "hero", "boss", mageSetup([], [], { pause: 50, attackDice: 0, tables: "none" }));
    await exchange(hall, "b");
    expect(await hall.act("gm", { type: "next" })).toBeNull();
  });
});

describe("spell points", () => {
  const spellPoints = { a: { item: "font of magic", highest: 3 } };

  test("come off the item and not the slots, and undo gives them back", async () => {
    const hall = await duelBy({ spellPoints });
    await exchange(hall, "a", {}, { slot: "points3" });
    expect([points(hall), hall.actor("hero").system.spells.spell3.value]).toEqual([7, 3]);
    await hall.move("gm", { type: "undo" });
    expect(points(hall)).toBe(12);
  });

  test("buy nothing above the highest level, or beyond what is left", async () => {
    const hall = await duelBy({ spellPoints: { ...spellPoints, costs: [1, 2, 13, 4, 5, 6, 7, 8, 9] } });
    const objection = (slot) => hall.rulesets.get("mage").secret.check(hall.duel(), "a", { slot, stance: "attack" });
    const allowed = ["points2", "points3", "points4", "spell1", "made1"].filter((slot) => !objection(slot));
    expect(allowed).toEqual(["points2"]);
  });

  test("are refunded by buff 19, and charged again by debuff 2", async () => {
    const hall = await duelBy({ spellPoints, tables: "world" });
    await exchange(hall, "a", { d20: [16, 20, 1, 20] }, { slot: "points3" });
    expect(points(hall)).toBe(12);
    await exchange(hall, "a", { d20: [1, 5, 1, 20] }, { slot: "points3" });
    const decision = { type: "decide", play: hall.duel().latest.play.id, key: "toll/a" };
    expect(await hall.move("p1", { ...decision, value: "points" })).toBe("refusal.notOffered");
    await hall.move("p1", { ...decision, value: "points3" });
    expect(points(hall)).toBe(2);
  });

  test("run down in practice without touching the item", async () => {
    const hall = await duelBy({ spellPoints }, { practice: true });
    await exchange(hall, "a", {}, { slot: "points3" });
    expect([points(hall), hall.duel().state.kept.a.pools.map(({ left }) => left)]).toEqual([12, [3, 2, 1]]);
  });

  test("need an item with limited uses", async () => {
    const hall = openHall({ cast: CAST });
    const setup = mageSetup([], [], { spellPoints: { b: spellPoints.a } });
    expect(await hall.start("mage", "hero", "boss", setup)).toBe("mage.house.refusal.noItem");
  });
});

test.each([{}, { ending: { wins: 3 }, harmless: true }, { spellPoints: { a: { item: "font", highest: 5 } } }])(
  "two automatic duelists play a practice duel to its end under %j",
  async (rules) => {
    const hall = openHall({ cast: CAST });
    const seat = (name, style) => ({ name, controller: { kind: "automatic", style } });
    const setup = mageSetup([], [], { attackDice: rules.ending ? 0 : 2, ...rules });
    await hall.start("mage", seat("hero", "ruthless"), seat("boss", "cunning"), setup, { practice: true });
    expect(hall.duel().result?.winner).toMatch(/^(a|b|tie)$/);
  },
);
