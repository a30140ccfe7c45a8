import { expect, test } from "vitest";
import { tokenUuid } from "../../../../test/arena/cast.ts";
import { openTavern, stake } from "../../../../test/arena/tavern.ts";
import { payoutOutcome } from "./wager.ts";

const AT_FIRST = [
  { pp: 2, gp: 3 },
  { gp: 8, sp: 40 },
];
const KNIGHT_WON = [{ pp: 2, gp: 13 }, { sp: 20 }];
const BARD_WON = [
  { pp: 1, gp: 8 },
  { gp: 13, sp: 40 },
];

async function wagered() {
  const tavern = openTavern();
  await tavern.agree({ a: stake(5), b: stake(10) });
  return tavern;
}

const win = (tavern) => tavern.bout(9, 5);
const undo = (tavern) => tavern.move("gm", { type: "undo" });
const overrule = (values) => (tavern) => tavern.move("gm", { type: "overrule", values });
const giveUp = (tavern) => tavern.move("p1", { type: "yield", seat: "a" });

const STORIES = [
  ["a win", [win], KNIGHT_WON, [1, 0]],
  ["a yield", [giveUp], BARD_WON, [0, 0]],
  ["a draw", [(tavern) => tavern.act("gm", { type: "draw" })], AT_FIRST, [0, 0]],
  ["a cancelled duel", [(tavern) => tavern.move("gm", { type: "end" })], AT_FIRST, [0, 0]],
  ["an undone win", [win, undo], AT_FIRST, [0, 0]],
  ["an undone yield", [giveUp, undo], AT_FIRST, [0, 0]],
  ["a win undone and won again", [win, undo, win], KNIGHT_WON, [1, 0]],
  ["a win overruled into a loss", [win, overrule({ "total/b": 30 })], BARD_WON, [0, 1]],
  ["a win overruled into a tie", [win, overrule({ winner: "tie" })], AT_FIRST, [0, 0]],
  ["a win overruled that stays a win", [win, overrule({ "total/a": 30 })], KNIGHT_WON, [1, 0]],
  ["a tie overruled into a win", [(tavern) => tavern.bout(5, 5), overrule({ winner: "a" })], KNIGHT_WON, [1, 0]],
];

test.each(STORIES)(
  "%s leaves the right coins and score, wherever the GM's tab crashes",
  async (_, steps, purses, [a, b]) => {
    async function run(write, moment) {
      const tavern = await wagered();
      const before = tavern.writes.length;
      tavern.crashAt(write, moment);
      for (const step of steps) await step(tavern);
      expect(tavern.purses(), `crash ${moment} write ${write}`).toEqual(purses);
      expect(tavern.duel().state.score).toEqual({ a, b });
      const written = tavern.writes.length;
      await tavern.settle();
      expect(tavern.writes).toHaveLength(written);
      return written - before;
    }
    const writes = await run(Infinity, "after");
    for (let write = 0; write < writes; write++) for (const moment of ["before", "after"]) await run(write, moment);
  },
);

test("an undo that meets a payment half made still puts every coin back", async () => {
  for (let write = 0; write < 12; write++) {
    const tavern = await wagered();
    tavern.crashAt(write, "after");
    tavern.onCrash = () => {
      const { id: duel, attempt } = tavern.duel();
      void tavern.post("gm", { type: "move", duel, attempt, move: { type: "undo" } });
    };
    await giveUp(tavern);
    expect(tavern.purses()).toEqual(tavern.duel().result ? BARD_WON : AT_FIRST);
  }
});

test("a purse that is short at the end pays nothing, says why, and can pay once later", async () => {
  const tavern = await wagered();
  tavern.setPurse("bard", { gp: 9 });
  await win(tavern);
  expect(tavern.purses()).toEqual([AT_FIRST[0], { gp: 9 }]);
  expect(payoutOutcome(tavern.duel()).unpaid).toMatchObject({ key: "lite.failure.short", who: tokenUuid("bard") });
  expect(await tavern.act("p2", { type: "pay" })).toMatchObject({ key: "lite.refusal.short" });

  tavern.setPurse("bard", { gp: 25 });
  expect(await tavern.act("p1", { type: "pay" })).toEqual({ key: "refusal.notYours" });
  await tavern.act("p2", { type: "pay" });
  expect(await tavern.act("p2", { type: "pay" })).toEqual({ key: "refusal.stale" });
  expect(tavern.purses()).toEqual([KNIGHT_WON[0], { gp: 15 }]);
  await undo(tavern);
  expect(tavern.purses()).toEqual([AT_FIRST[0], { gp: 25 }]);
});

test("the loser keeps the stake when the winner's actor is gone", async () => {
  const tavern = await wagered();
  tavern.deleteActor("knight");
  await tavern.move("p2", { type: "yield", seat: "b" });
  expect(tavern.purses(["bard"])).toEqual([{ gp: 10, sp: 20 }]);
  expect(payoutOutcome(tavern.duel()).unpaid).not.toBeNull();
});

test("the wager is paid to a character whose token is gone", async () => {
  const tavern = await wagered();
  tavern.deleteToken("knight");
  await tavern.move("p2", { type: "yield", seat: "b" });
  expect(tavern.purses()).toEqual(KNIGHT_WON);
});

test("a backed NPC keeps what it wins, and undo takes back what the GM paid for it", async () => {
  const tavern = openTavern();
  await tavern.agree({ pair: ["knight", "thug"], a: stake(2), b: stake(50, "sp", true) });
  await win(tavern);
  expect(tavern.purses(["knight", "thug"])).toEqual([{ pp: 2, gp: 3, sp: 50 }, {}]);
  await overrule({ winner: "b" })(tavern);
  expect(tavern.purses(["knight", "thug"])).toEqual([{ pp: 2, gp: 1 }, { gp: 2 }]);
});

test("undo keeps coins that came later, and takes spent winnings back by value", async () => {
  const tavern = await wagered();
  await win(tavern);
  tavern.setPurse("knight", { pp: 2, gp: 1 });
  tavern.coins("bard").cp = 7;
  await undo(tavern);
  expect(tavern.purses()).toEqual([
    { pp: 1, gp: 1 },
    { gp: 8, sp: 40, cp: 7 },
  ]);
});

test.each([undo, overrule({ winner: "b" })])(
  "a duel stays ended while the winnings cannot be repaid",
  async (correct) => {
    const tavern = await wagered();
    await win(tavern);
    tavern.setPurse("knight", { gp: 9 });
    expect(await correct(tavern)).toMatchObject({ key: "lite.refusal.winningsSpent", who: tokenUuid("knight") });
    expect(tavern.purses()).toEqual([{ gp: 9 }, KNIGHT_WON[1]]);
  },
);

test("winnings spent while an undo waits out a crash are not refunded from nowhere", async () => {
  const tavern = await wagered();
  await win(tavern);
  tavern.crashAt(0, "after");
  tavern.onCrash = () => tavern.setPurse("knight", {});
  await undo(tavern);
  expect(tavern.purses()).toEqual([{}, KNIGHT_WON[1]]);
  expect(tavern.duel().notices).toContainEqual(expect.objectContaining({ key: "lite.failure.spent" }));
});

async function undoneWithWinningsSpent() {
  const tavern = await wagered();
  await win(tavern);
  tavern.crashAt(0, "after");
  tavern.onCrash = () => tavern.setPurse("knight", {});
  await undo(tavern);
  return tavern;
}

test("a payment that could not be taken back is not made a second time", async () => {
  const tavern = await undoneWithWinningsSpent();
  tavern.setPurse("bard", { gp: 50 });
  await win(tavern);
  expect(tavern.purses()).toEqual([{}, { gp: 50 }]);
  expect(payoutOutcome(tavern.duel()).unpaid).toBeNull();
});

test("a payment that stands keeps the other duelist unpaid until it can be taken back", async () => {
  const tavern = await undoneWithWinningsSpent();
  await giveUp(tavern);
  expect(tavern.purses()).toEqual([{}, KNIGHT_WON[1]]);
  expect(payoutOutcome(tavern.duel()).unpaid).toMatchObject({ key: "lite.failure.spent", who: tokenUuid("knight") });
  tavern.setPurse("knight", KNIGHT_WON[0]);
  await tavern.act("p1", { type: "pay" });
  expect(tavern.purses()).toEqual(BARD_WON);
});

test("a payment that stands is taken back when the duel is called off", async () => {
  const tavern = await undoneWithWinningsSpent();
  tavern.setPurse("knight", KNIGHT_WON[0]);
  await tavern.move("gm", { type: "end" });
  expect(tavern.purses()).toEqual(AT_FIRST);
});
