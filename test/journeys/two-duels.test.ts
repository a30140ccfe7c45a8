import { expect, test } from "vitest";
import { post } from "../support/control.ts";
import { duelOf, hpOf, rig } from "../support/mage.ts";
import { actorOf, effectsOf, rowsTable, speedOf, strike } from "../support/rows.ts";

const SECOND = "s".repeat(16);

/** Beside the Sorcerer's duel, the Cleric duels Minion 3 over the Fighter and Minion 1. */
async function twoDuels() {
  const at = await rowsTable("14-5.3");
  const { gm, table } = at;
  const uuid = (name) => gm.token(name).uuid;
  const duelist = { ability: null, handicap: 0, pool: [0, 0, 3] };
  const members = { a: [uuid("Fighter")], b: [uuid("Minion 1")] };
  const windowOf = (id) => gm.find(`#dramatic-duels-${id}`)!;
  const first = duelOf(gm).id;
  await post(gm, {
    type: "start",
    duel: SECOND,
    kind: "mage",
    practice: false,
    seats: { a: { creature: uuid("Cleric"), controller: { kind: "gm" } }, b: { creature: uuid("Minion 3") } },
    setup: { duelists: { a: duelist, b: duelist }, members, attackDice: 0 },
  });

  async function lock(tab, id, seat, slot) {
    for (const target of [`input[value="${slot}"]`, 'input[value="attack"]', "Lock"]) {
      await tab.click(target, `#dramatic-duels-${id} .choice.${seat}`);
    }
  }
  /** The first side of that duel draws these rows. */
  async function play(id, { buff = 4, debuff = 17 }, d20: number[] = []) {
    rig(table, { buff: buff - 3, debuff: debuff + 3 });
    table.dice.script({ d20 });
    const slot = id === SECOND ? "pool3" : "spell3";
    await lock(gm, id, "b", slot);
    await lock(id === SECOND ? gm : at.player, id, "a", slot);
  }
  async function end(id) {
    await gm.click('[data-action="end"]', windowOf(id));
    await gm.click("Yes");
  }
  return { ...at, first, play, end };
}

test.each([
  [6, 45],
  [14, 60],
])("buff %i from two duels counts once, for as long as either gives it", async (buff, speed) => {
  const { gm, first, play, end } = await twoDuels();
  await play(first, { buff });
  await play(SECOND, { buff });
  expect(speedOf(gm, "Fighter")).toBe(speed);
  await end(first);
  expect(speedOf(gm, "Fighter")).toBe(speed);
  await end(SECOND);
  expect([speedOf(gm, "Fighter"), effectsOf(gm, "Fighter")]).toEqual([30, []]);
});

test("a rider from two duels rides once", async () => {
  const { gm, first, play } = await twoDuels();
  for (const id of [first, SECOND]) await play(id, { debuff: 9 });
  expect(await strike(gm, "Minion 1", "Fighter")).toBe(4 + 6);
});

test("a save that one duel calls for spends the other's one-use row", async () => {
  const { gm, first, play } = await twoDuels();
  await play(first, { buff: 11 });
  await play(SECOND, { debuff: 14 }, [1, 20]);
  expect([effectsOf(gm, "Fighter"), effectsOf(gm, "Wizard")]).toEqual([[], ["Lucky Glimmer"]]);
});

test("a member is spared by the rows for as long as it is a duelist elsewhere", async () => {
  const { gm, first, play, end, nextRound } = await twoDuels();
  const lost = (name) => actorOf(gm, name).system.attributes.hp.max - hpOf(gm, name);
  await play(first, { buff: 6, debuff: 16 });
  expect([lost("Fighter"), lost("Cleric"), effectsOf(gm, "Cleric")]).toEqual([8, 0, []]);
  await end(SECOND);
  await nextRound();
  await play(first, { buff: 6 });
  expect(effectsOf(gm, "Cleric")).toEqual(["Tailwind"]);
});
