import { expect, test } from "vitest";
import { openMemory } from "../support/memory.ts";
import { liteWithAutomatic } from "../../src/rulesets/lite/odds/automatic.ts";
import { mageWithAutomatic } from "../../src/rulesets/mage/odds/automatic.ts";

const DUELIST = { ability: null, handicap: 0, pool: null };
const MAGE = { duelists: { a: DUELIST, b: DUELIST }, members: { a: [], b: [] }, attackDice: 3 };
const LITE = { mode: "martial", terms: { kind: "score", points: 20 }, duelists: { a: {}, b: {} } };

const automatic = (creature, style) => ({ creature, controller: { kind: "automatic", style } });

const open = (foe = {}, seed = 1) =>
  openMemory({
    rulesets: [mageWithAutomatic, liteWithAutomatic],
    creatures: {
      hero: { hp: 80, slots: { spell3: 4 }, owners: ["p1"] },
      foe: { hp: 80, slots: { spell3: 4 }, ...foe },
    },
    seed,
  });

test.each(["random", "cunning", "adaptive"])("%s locks first, and the record holds only its hash", async (style) => {
  const memory = open();
  await memory.start("gm", { kind: "mage", a: "hero", b: automatic("foe", style), setup: MAGE });
  expect(memory.duel().locks).toEqual({ a: null, b: { hash: expect.stringMatching(/^[0-9a-f]{64}$/), by: "gm" } });
  await memory.choose("a", { slot: "spell3", stance: "attack" });
  expect(memory.duel().history).toMatchObject([{ seats: { b: { level: 3 } } }]);
});

test("a seat handed over after the other has locked chooses the same whatever was locked", async () => {
  const replies = [];
  for (const stance of ["attack", "feint", "defend"]) {
    const memory = open();
    await memory.start("gm", { kind: "lite", a: "hero", b: "foe", setup: LITE });
    await memory.choose("a", { stance });
    await memory.move("gm", { type: "handOver", seat: "b", controller: { kind: "automatic", style: "adaptive" } });
    replies.push(memory.duel().history[0].seats.b.stance);
  }
  expect(replies).toEqual(Array(3).fill(replies[0]));
});

test("Adaptive answers a habit with the stance that beats it, where Cunning keeps mixing", async () => {
  const replies = async (style) => {
    const memory = open();
    await memory.start("gm", { kind: "lite", a: "hero", b: automatic("foe", style), setup: LITE });
    for (let bout = 0; bout < 16; bout++) await memory.choose("a", { stance: "attack" });
    return new Set(
      memory
        .duel()
        .history.slice(4)
        .map(({ seats }) => seats.b.stance),
    );
  };
  expect(await replies("adaptive")).toEqual(new Set(["defend"]));
  expect((await replies("cunning")).size).toBe(3);
});

test("Cunning leans on the ability that its sheet is best at", async () => {
  const memory = open({ mods: { dex: 10 } });
  await memory.start("gm", { kind: "lite", a: "hero", b: automatic("foe", "cunning"), setup: LITE });
  for (let bout = 0; bout < 6; bout++) await memory.choose("a", { stance: "attack" });
  expect(memory.duel().history.map(({ seats }) => seats.b.stance)).toEqual(Array(6).fill("feint"));
});

test.each([
  ["sorcery points before a slot", { sorcery: 5 }, { slots: { spell3: 3 }, uses: { sorcery: 2 } }],
  ["a slot when it has no points", {}, { slots: { spell3: 2 } }],
])("Cunning pays the toll with %s", async (_, uses, left) => {
  const memory = open({ uses });
  await memory.start("gm", { kind: "mage", a: "hero", b: automatic("foe", "cunning"), setup: MAGE });
  memory.dice.rig("hero", 1);
  memory.dice.rig("foe", 20);
  memory.dice.rig("d20", 1, 20, 1, 5);
  await memory.choose("a", { slot: "spell3", stance: "attack" });
  expect(memory.duel().history[0].winner).toBe("b");
  expect(memory.sheet("foe")).toMatchObject(left);
});

test.each([1, 2, 3])("two automatic seats play a practice duel to its end, and no sheet changes", async (seed) => {
  const memory = open({}, seed);
  const before = structuredClone(memory.data.sheets);
  const seats = { a: automatic("hero", "random"), b: automatic("foe", "adaptive") };
  await memory.start("gm", { kind: "mage", ...seats, setup: MAGE, practice: true });
  expect(memory.duel().result.winner).toMatch(/^(a|b|tie)$/);
  expect(memory.data.sheets).toEqual(before);
});

test("two automatic seats stop once nothing can end their practice", async () => {
  const memory = open();
  const seats = { a: automatic("hero", "cunning"), b: automatic("foe", "cunning") };
  await memory.start("gm", { kind: "mage", ...seats, setup: { ...MAGE, attackDice: 0 }, practice: true });
  expect(memory.duel()).toMatchObject({ phase: "choosing", locks: { a: null, b: null } });
});

test("two automatic seats wait when a duelist's token is gone", async () => {
  const memory = open();
  await memory.start("gm", { kind: "lite", a: "hero", b: "foe", setup: LITE });
  delete memory.data.tokens.foe;
  for (const seat of ["a", "b"]) {
    await memory.move("gm", { type: "handOver", seat, controller: { kind: "automatic", style: "random" } });
  }
  expect(memory.duel()).toMatchObject({ phase: "choosing", locks: { a: null, b: null } });
});
