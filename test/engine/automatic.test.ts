import { expect, test } from "vitest";
import { tokenUuid } from "../arena/cast.ts";
import { liteSetup, mageSetup, openHall } from "../arena/hall.ts";

const MAGE = mageSetup([], [], { attackDice: 3 });
const LITE = liteSetup({ terms: { kind: "score", points: 20 } });

const automatic = (name, style) => ({ name, controller: { kind: "automatic", style } });

const CASTER = { hp: 80, mods: {}, slots: { spell3: 4 } };
const open = (foe = {}, seed = 1) =>
  openHall({ cast: { hero: { ...CASTER, owner: "p1" }, foe: { ...CASTER, ...foe } }, seed });

test.each(["random", "cunning", "adaptive"])("%s locks first, and the record holds only its hash", async (style) => {
  const hall = open();
  await hall.start("mage", "hero", automatic("foe", style), MAGE);
  expect(hall.duel().locks).toEqual({ a: null, b: { hash: expect.stringMatching(/^[0-9a-f]{64}$/), by: "gm" } });
  await hall.choose("a", { slot: "spell3", stance: "attack" });
  expect(hall.duel().history).toMatchObject([{ seats: { b: { level: 3 } } }]);
});

test("a seat handed over after the other has locked chooses the same whatever was locked", async () => {
  const replies = [];
  for (const stance of ["attack", "feint", "defend"]) {
    const hall = open();
    await hall.start("lite", "hero", "foe", LITE);
    await hall.choose("a", { stance });
    await hall.move("gm", { type: "handOver", seat: "b", controller: { kind: "automatic", style: "adaptive" } });
    replies.push(hall.duel().history[0].seats.b.stance);
  }
  expect(replies).toEqual(Array(3).fill(replies[0]));
});

test("Adaptive answers a habit with the stance that beats it, where Cunning keeps mixing", async () => {
  const replies = async (style) => {
    const hall = open();
    await hall.start("lite", "hero", automatic("foe", style), LITE);
    for (let bout = 0; bout < 16; bout++) await hall.choose("a", { stance: "attack" });
    return new Set(
      hall
        .duel()
        .history.slice(4)
        .map(({ seats }) => seats.b.stance),
    );
  };
  expect(await replies("adaptive")).toEqual(new Set(["defend"]));
  expect((await replies("cunning")).size).toBe(3);
});

test("Cunning leans on the ability that its sheet is best at", async () => {
  const hall = open({ mods: { dex: 10 } });
  await hall.start("lite", "hero", automatic("foe", "cunning"), LITE);
  for (let bout = 0; bout < 6; bout++) await hall.choose("a", { stance: "attack" });
  expect(hall.duel().history.map(({ seats }) => seats.b.stance)).toEqual(Array(6).fill("feint"));
});

test.each([
  ["sorcery points before a slot", 5, { slots: { spell3: 3 }, points: 2 }],
  ["a slot when it has no points", 0, { slots: { spell3: 2 } }],
])("Cunning pays the toll with %s", async (_, points, left) => {
  const hall = open({ points });
  await hall.start("mage", "hero", automatic("foe", "cunning"), MAGE);
  hall.dice.rig(tokenUuid("hero"), 1);
  hall.dice.rig(tokenUuid("foe"), 20);
  hall.dice.rig("d20", 1, 20, 1, 5);
  await hall.choose("a", { slot: "spell3", stance: "attack" });
  expect(hall.duel().history[0].winner).toBe("b");
  expect(hall.sheet("foe")).toMatchObject(left);
});

test.each([1, 2, 3])("two automatic seats play a practice duel to its end, and no sheet changes", async (seed) => {
  const hall = open({}, seed);
  const before = hall.sheets();
  const seats = { a: automatic("hero", "random"), b: automatic("foe", "adaptive") };
  await hall.start("mage", seats.a, seats.b, MAGE, { practice: true });
  expect(hall.duel().result.winner).toMatch(/^(a|b|tie)$/);
  expect(hall.sheets()).toEqual(before);
});

test("two automatic seats stop once nothing can end their practice", async () => {
  const hall = open();
  const seats = { a: automatic("hero", "cunning"), b: automatic("foe", "cunning") };
  await hall.start("mage", seats.a, seats.b, { ...MAGE, attackDice: 0 }, { practice: true });
  expect(hall.duel()).toMatchObject({ phase: "choosing", locks: { a: null, b: null } });
});

test("two automatic seats wait when a duelist's token is gone", async () => {
  const hall = open();
  await hall.start("lite", "hero", "foe", LITE);
  hall.deleteToken("foe");
  for (const seat of ["a", "b"]) {
    await hall.move("gm", { type: "handOver", seat, controller: { kind: "automatic", style: "random" } });
  }
  expect(hall.duel()).toMatchObject({ phase: "choosing", locks: { a: null, b: null } });
});
