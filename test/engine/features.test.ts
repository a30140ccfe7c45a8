import { describe, expect, test } from "vitest";
import { openDecisions } from "../../src/engine/receive.ts";
import { tokenUuid } from "../arena/cast.ts";
import { give, inspire, tickOwnDice } from "../arena/features.ts";
import { liteSetup, openHall } from "../arena/hall.ts";

const ATTACK = { stance: "attack" };
const EVEN = { hp: 30, mods: {} };
const cast = { ada: { ...EVEN, owner: "p1" }, bo: { ...EVEN, owner: "p2" } };

/** Two duelists at +3. `d20` are the faces of their checks. */
async function bout(prepare, d20 = [10, 11], setup = {}) {
  const hall = openHall({ cast });
  prepare(hall);
  await hall.start("lite", "ada", "bo", liteSetup(setup));
  for (const [index, name] of ["ada", "bo"].entries()) hall.dice.rig(tokenUuid(name), ...[d20[index]].flat());
  const open = () => openDecisions(hall.duel(), hall.rulesets.get("lite"));
  return Object.assign(hall, {
    asked: () => open().map(({ decision }) => decision.asks.seat ?? decision.asks),
    left: (name, item) => hall.actor(name).items.get(item).system.uses.value,
    winners: () => hall.duel().history.map(({ winner }) => winner),
    answer(from, value) {
      const [{ play, decision }] = open();
      return hall.move(from, { type: "decide", play: play.id, key: decision.key, value });
    },
    async reveal(choice = ATTACK) {
      await hall.choose("a", choice);
      await hall.choose("b", ATTACK);
    },
  });
}

const LUCK = "dark-ones-own-luck";
const lucky = (hall) => ["ada", "bo"].forEach((name) => give(hall, name, LUCK, 3));

describe("what is declared with the choice", () => {
  const SPENDS = { ...ATTACK, spends: { advantage: "tides-of-chaos", set: { id: "portent", face: 17 } } };
  const seer = (hall) => ["tides-of-chaos", "portent"].forEach((id) => give(hall, "ada", id, 1));

  test("leaves no trace in anything that reaches another browser until both have locked", async () => {
    const published = async (choice) => {
      const hall = await bout(seer);
      await hall.choose("a", choice);
      const all = [
        hall.record(),
        hall.home.game.users.map(({ flags }) => flags),
        hall.cards,
        hall.sheets(),
        hall.writes,
      ];
      return JSON.stringify(all).replaceAll(hall.duel().locks.a.hash, "");
    };
    expect(await published(SPENDS)).toBe(await published(ATTACK));
  });

  test("is spent at the reveal, and given back when the GM ends the duel before the result", async () => {
    const hall = await bout((at) => [seer(at), tickOwnDice(at, "p2")]);
    await hall.reveal(SPENDS);
    expect([hall.asked(), hall.left("ada", "portent"), hall.left("ada", "tides-of-chaos")]).toEqual([["b"], 0, 0]);
    await hall.move("gm", { type: "end" });
    expect([hall.left("ada", "portent"), hall.left("ada", "tides-of-chaos")]).toEqual([1, 1]);
  });

  test("and is gone from the sheet by then has both choose again, with nothing spent", async () => {
    const hall = await bout(seer);
    await hall.choose("a", SPENDS);
    hall.actor("ada").items.get("portent").system.uses.spent = 1;
    await hall.choose("b", ATTACK);
    expect(hall.duel()).toMatchObject({ phase: "choosing", notices: [{ key: "features.declaredGone" }, {}] });
    expect(hall.left("ada", "tides-of-chaos")).toBe(1);
  });
});

describe("after the dice", () => {
  test("a tie asks the first seat first, a change of lead asks the other, and a feature counts once", async () => {
    const hall = await bout(lucky, [10, 10]);
    hall.dice.rig("d10", 2, 3);
    await hall.reveal();
    expect(hall.asked()).toEqual(["a"]);
    await hall.answer("p1", LUCK);
    expect(hall.asked()).toEqual(["b"]);
    await hall.answer("p2", LUCK);
    expect([hall.winners(), hall.left("ada", LUCK), hall.left("bo", LUCK)]).toEqual([["b"], 2, 2]);
  });

  test.each([
    [10, ["a"]],
    [11, []],
  ])("losing by %i with a d10 in hand asks %j", async (behind, asked) => {
    const hall = await bout(lucky, [1, 1 + behind]);
    await hall.reveal();
    expect(hall.asked()).toEqual(asked);
  });

  test("one who cannot win is still asked where that could avert first blood", async () => {
    const hall = await bout(lucky, [1, 15], { terms: { kind: "firstBlood" } });
    await hall.reveal();
    expect(hall.asked()).toEqual(["a"]);
  });

  test("an overruling asks nothing again, and neither spends a use twice nor gives it back", async () => {
    const hall = await bout((at) => give(at, "ada", LUCK, 3));
    hall.dice.rig("d10", 9);
    await hall.reveal();
    await hall.answer("p1", LUCK);
    expect(await hall.move("gm", { type: "overrule", values: { "total/b": 40 } })).toBeNull();
    expect([hall.winners(), hall.asked(), hall.left("ada", LUCK)]).toEqual([["b"], [], 2]);
    await hall.move("gm", { type: "undo" });
    expect(hall.left("ada", LUCK)).toBe(3);
  });

  test.each(["before", "after"])("a crash %s any write spends the use exactly once", async (moment) => {
    for (let write = 0; write < 7; write++) {
      const hall = await bout((at) => give(at, "ada", LUCK, 3));
      hall.dice.rig("d10", 9);
      await hall.reveal();
      hall.crashAt(write, moment);
      await hall.answer("p1", LUCK);
      expect([hall.winners(), hall.left("ada", LUCK)]).toEqual([["a"], 2]);
    }
  });

  test("practice offers nothing, since it writes to no sheet", async () => {
    const hall = openHall({ cast });
    inspire(hall, "ada");
    await hall.start("lite", "ada", "bo", liteSetup(), { practice: true });
    hall.dice.rig(tokenUuid("ada"), 1);
    for (const seat of ["a", "b"]) await hall.choose(seat, ATTACK);
    expect(hall.duel().history).toHaveLength(1);
  });
});

describe("a reported roll", () => {
  const reported = (changed) => JSON.stringify({ total: 18, dice: [15], kept: 15, mode: "normal", ...changed });
  async function awaitingRoll() {
    const hall = await bout((at) => tickOwnDice(at, "p1"));
    await hall.reveal();
    return hall;
  }

  test.each([
    ["p2", reported(), "dice.notAsked"],
    ["p1", reported({ dice: [0], kept: 0 }), "dice.noSuchFace"],
    ["p1", reported({ dice: [21], kept: 21 }), "dice.noSuchFace"],
    ["p1", "18", "dice.unreadable"],
  ])("from %s of %s is refused as %s, and the right one still counts", async (from, value, refusal) => {
    const hall = await awaitingRoll();
    expect(await hall.answer(from, value)).toBe(refusal);
    expect([await hall.answer("p1", reported()), hall.winners()]).toEqual([null, ["a"]]);
  });

  test.each([{ total: 19 }, { kept: 16, total: 19 }, { dice: [15, 2], mode: "advantage" }, { dice: [15, 2] }])(
    "that the sheet cannot make (%j) goes to the GM",
    async (changed) => {
      const hall = await awaitingRoll();
      await hall.answer("p1", reported(changed));
      expect(hall.asked()).toEqual(["gm"]);
      await hall.answer("gm", "driver");
      expect(hall.winners()).toEqual(["b"]);
    },
  );

  test("is made for everyone at once by the GM alone", async () => {
    const hall = await bout((at) => ["p1", "p2"].forEach((user) => tickOwnDice(at, user)));
    await hall.reveal();
    const proceed = { type: "proceed", keys: ["own/a/check", "own/b/check"] };
    expect([await hall.move("p1", proceed), hall.asked()]).toEqual(["refusal.gmOnly", ["a", "b"]]);
    expect([await hall.move("gm", proceed), hall.winners()]).toEqual([null, ["b"]]);
  });
});
