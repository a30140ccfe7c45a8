import { expect, test } from "vitest";
import { tokenUuid } from "../arena/cast.ts";
import { liteSetup, mageSetup, openHall } from "../arena/hall.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { LIMITS } from "../../src/engine/limits.ts";

const named = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const [LEFT, RIGHT] = ["left", "right"].map((side) => named(side, LIMITS.membersPerSide));

function openField(members = [...LEFT, ...RIGHT, "extra"]) {
  const casters = named("mage", 2 * LIMITS.liveDuels + 2).map((name) => [name, { hp: 900, slots: { spell1: 99 } }]);
  const hall = openHall({ cast: Object.fromEntries([...casters, ...members.map((name) => [name, { hp: 900 }])]) });
  const pair = (index, kind, setup) => hall.start(kind, `mage${2 * index}`, `mage${2 * index + 1}`, setup);
  return Object.assign(hall, { pair, size: () => JSON.stringify(hall.record()).length });
}

test("a side holds 250 members, and one more is refused at the start and as a reinforcement", async () => {
  const hall = openField();
  expect(await hall.pair(0, "mage", mageSetup([...LEFT, "extra"]))).toBe("refusal.tooManyMembers");
  expect(await hall.pair(0, "mage", mageSetup(LEFT, RIGHT))).toBeNull();
  const action = { type: "join", seat: "b", who: [tokenUuid("extra")] };
  expect(await hall.move("gm", { type: "act", action })).toBe("refusal.tooManyMembers");
  expect(hall.duel().setup.members.b).toHaveLength(250);
});

test("20 duels can be live, and one more is refused whether it is new or reopened", async () => {
  const hall = openField([]);
  for (let index = 0; index < 20; index++) expect(await hall.pair(index, "lite", liteSetup())).toBeNull();
  expect(await hall.pair(20, "lite", liteSetup())).toBe("refusal.tooManyDuels");
  await hall.move("gm", { type: "end" }, hall.idOf(1));
  expect(await hall.pair(20, "lite", liteSetup())).toBeNull();
  expect(await hall.move("gm", { type: "undo" }, hall.idOf(1))).toBe("refusal.tooManyDuels");
});

test.each([
  [5, 16],
  [10, 12],
  [13, 14],
])("the record is written as often for 250 a side as for 8, on buff %i and debuff %i", async (buff, debuff) => {
  async function saves(size) {
    const sides = [LEFT, RIGHT].map((side) => side.slice(0, size));
    const hall = openField(sides[0].flatMap((name, index) => [name, sides[1][index]]));
    await hall.pair(0, "mage", mageSetup(...sides));
    // Members who roll for themselves all get row 6.
    hall.dice.rig("d20", buff - 1, debuff + 1, 1, 18, ...Array(size).fill(6));
    for (const seat of ["a", "b"]) await hall.choose(seat, { slot: "spell1", stance: "attack" });
    await hall.move("gm", { type: "undo" });
    return hall.writes.filter((kind) => kind === "record").length;
  }
  expect(await saves(250)).toBe(await saves(8));
});

test("20 duels over the same 250 a side play an exchange at once, undo one, and end cleanly", async () => {
  const hall = openField();
  const ids = named("", 20).map((_, index) => hall.idOf(index + 1));
  for (const [index, duel] of ids.entries()) {
    await hall.post(
      "gm",
      hall.starting("mage", `mage${2 * index}`, `mage${2 * index + 1}`, mageSetup(LEFT, RIGHT), { duel }),
    );
  }
  await hall.settle();
  for (const id of ids) {
    hall.dice.rig("d20", 5, 18, 1, 17);
    for (const seat of ["a", "b"])
      await hall.post(...(await hall.locking(seat, { slot: "spell1", stance: "attack" }, id)));
  }
  await hall.settle();
  // Each gave buff 6 to the left and debuff 16, which deals 1 + 3, to the right.
  const state = () => [hall.actor("left249").effects.size, hall.hp("right249").value];
  expect(state()).toEqual([20, 900 - 20 * 4]);
  expect(hall.size()).toBeLessThan(1_000_000);

  await hall.move("gm", { type: "undo" }, ids[0]);
  expect(state()).toEqual([19, 900 - 19 * 4]);
  for (const id of ids) await hall.post("gm", moveIn(hall.duel(id), { type: "end" }));
  await hall.settle();
  expect(state()).toEqual([0, 900 - 19 * 4]);
  expect(hall.record().duels).toHaveLength(LIMITS.endedDuels);
});

test("a long duel grows neither the record nor a sheet's receipts", async () => {
  const hall = openField([]);
  await hall.pair(0, "mage", mageSetup());
  const sizes = [];
  for (let number = 0; number < 2 * LIMITS.historyEntries; number++) {
    await hall.exchange();
    sizes.push(hall.size());
    await hall.move("gm", { type: "act", action: { type: "next" } });
  }
  expect(hall.duel().number).toBe(41);
  expect(sizes.at(-1) - sizes[LIMITS.historyEntries]).toBeLessThan(100);
  expect(hall.actor("mage0").flags["dramatic-duels"].receipts).toHaveLength(2);
});

test("the duels that ended last are kept, so a long one can be undone after many short ones", async () => {
  const hall = openField([]);
  await hall.pair(0, "lite", liteSetup());
  for (let count = 0; count < 12; count++) {
    await hall.pair(1, "lite", liteSetup());
    await hall.move("gm", { type: "end" });
  }
  await hall.move("gm", { type: "yield", seat: "a" }, hall.idOf(1));
  expect(hall.record().duels.map(({ id }) => id)).toEqual([7, 8, 9, 10, 11, 12, 13, 1].map(hall.idOf));
  expect(await hall.move("gm", { type: "undo" }, hall.idOf(1))).toBeNull();
});
