import { describe, expect, test } from "vitest";
import { tokenUuid } from "../arena/cast.ts";
import { startCombat } from "../arena/home.ts";
import { liteSetup, mageSetup, openHall } from "../arena/hall.ts";
import { moveIn } from "../../src/engine/intents.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { receive } from "../../src/engine/receive.ts";
import { copyOf } from "../../src/engine/record.ts";

const HASH = "0".repeat(64);
const SECRET = { choice: "{}", salt: "0".repeat(32) };
const ATTACK = { slot: "spell1", stance: "attack" };
const POOLED = { ability: null, handicap: 0, pool: [2] };

const then = (first, more) => async (hall) => {
  await first(hall);
  await more(hall);
};
const nothing = () => {};
const choosing = (hall) => hall.start("mage", "sorcerer", "wizard", mageSetup(["fighter"], ["scout"]));
const oneLocked = then(choosing, (hall) => hall.choose("a", ATTACK));
const unrevealed = then(oneLocked, (hall) => hall.move("p2", { type: "lock", seat: "b", hash: HASH }));
const between = then(choosing, (hall) => hall.exchange());
const picking = then(choosing, async (hall) => {
  hall.dice.rig("d20", 1, 2, 18, 1, 18);
  await hall.choose("a", { ...ATTACK, stance: "tricky" });
  await hall.choose("b", ATTACK);
});
const ended = then(choosing, (hall) => hall.move("gm", { type: "end" }));
const wager = liteSetup({ wagerText: "A hat" });
const inviting = (hall) => hall.start("lite", "sorcerer", "wizard", wager);
const declined = then(inviting, (hall) => hall.move("p1", { type: "decline", seat: "a" }));
const clashing = (hall) => hall.start("clash", "sorcerer", "lich", { opening: null });
const replaced = then(ended, (hall) => hall.start("lite", "sorcerer", "hag", liteSetup()));
const withRow = (buff) => then(choosing, (hall) => hall.exchange({ buff }));
const altered = (change) => (hall) => change(hall.home.documents.get(tokenUuid("wizard")));

const move = (given) => (hall) => moveIn(hall.duel(), given);
const inSeat = (type, seat = "a", more = {}) => move({ type, seat, ...more });
const act = (action) => move({ type: "act", action });
const start =
  (setup, more, b = "wizard") =>
  (hall) =>
    hall.starting("mage", "sorcerer", b, setup ?? mageSetup(), more);
const pick = (more) => (hall) =>
  moveIn(hall.duel(), { type: "decide", play: hall.duel().latest.play.id, key: "keep/a/buff", value: "0", ...more });
const use = (mechanic, at = tokenUuid("scout")) => act({ type: "use", who: tokenUuid("fighter"), mechanic, at });
const overrule = (values) => move({ type: "overrule", values });
const handOver = (controller) => inSeat("handOver", "a", { controller });
const withDuelist = (given) => mageSetup([], [], { duelists: { a: { ...POOLED, ...given }, b: POOLED } });
const deep = () => JSON.parse("[".repeat(30_000) + "]".repeat(30_000));

// By refusal: what is wrong, the state of things, the sender and the intent.
const CASES = {
  "refusal.oversized": [
    ["too many characters", nothing, "gm", start(null, { padding: "x".repeat(LIMITS.intentCharacters) })],
    ["nesting too deep to measure", nothing, "gm", deep],
  ],
  "refusal.malformed": [
    ["no intent at all", nothing, "gm", () => undefined],
    ["a sender who is no user", choosing, "nobody", move({ type: "nudge" })],
    ["an unknown move", choosing, "gm", move({ type: "win" })],
    ["a lock that is no hash", choosing, "p1", inSeat("lock", "a", { hash: "attack" })],
    ["an unknown ruleset", nothing, "gm", start(null, { kind: "chess" })],
    ["another ruleset's setup", nothing, "gm", start(liteSetup())],
    ["another ruleset's action", choosing, "gm", act({ type: "draw" })],
    ["a reveal of something else", unrevealed, "p2", inSeat("reveal", "b", { secret: SECRET })],
  ],
  "refusal.stale": [
    ["an unknown duel", choosing, "gm", () => moveIn({ id: "gone", attempt: 1 }, { type: "end" })],
    ["an earlier attempt", choosing, "gm", (hall) => moveIn({ ...hall.duel(), attempt: 0 }, { type: "nudge" })],
    ["a second start", ended, "gm", (hall) => start(null, { duel: hall.duel().id })(hall)],
    ["an acceptance unasked", choosing, "p1", inSeat("accept")],
    ["declining a duel under way", choosing, "p1", inSeat("decline")],
    ["a lock between exchanges", between, "p1", inSeat("lock", "a", { hash: HASH })],
    ["an unlock with no lock", choosing, "p1", inSeat("unlock")],
    ["a reveal before both have locked", oneLocked, "p1", inSeat("reveal", "a", { secret: SECRET })],
    ["a decision that is not open", picking, "p1", pick({ key: "toll/a" })],
    ["a decision in another play", picking, "p1", pick({ play: "other" })],
    ["choosing again once the dice are rolled", picking, "gm", move({ type: "chooseAgain" })],
    ["approving what is not in review", picking, "gm", move({ type: "approve" })],
    ["handing over an ended duel", ended, "gm", handOver({ kind: "gm" })],
    ["the next exchange during this one", choosing, "gm", act({ type: "next" })],
    ["skipping a round that has not passed", choosing, "gm", act({ type: "skip" })],
    ["editing an ended duel", ended, "gm", act({ type: "edit", setup: mageSetup() })],
    ["using a row that gives no power", withRow(6), "p3", use("buff-6")],
  ],
  "refusal.gmOnly": [
    ...["end", "undo", "chooseAgain", "nudge", "approve"].map((type) => [type, between, "p1", move({ type })]),
    ["overrule", between, "p1", overrule({ winner: "a" })],
    ["handOver", between, "p1", handOver({ kind: "gm" })],
    ["the next exchange", between, "p1", act({ type: "next" })],
    ["starting a Mage Duel", nothing, "p1", start()],
  ],
  "refusal.notYours": [
    ["a challenge in another's name", nothing, "p3", start()],
    ["practice against another's creature", nothing, "p1", start(null, { practice: true })],
    ["accepting for the opponent", inviting, "p2", inSeat("accept")],
    ["declining for the opponent", inviting, "p2", inSeat("decline")],
    ["locking for the opponent", choosing, "p2", inSeat("lock", "a", { hash: HASH })],
    ["unlocking the opponent", oneLocked, "p2", inSeat("unlock")],
    ["yielding for the opponent", choosing, "p2", inSeat("yield")],
    ["revealing another's lock", unrevealed, "gm", inSeat("reveal", "b", { secret: SECRET })],
    ["deciding for the opponent", picking, "p2", pick()],
    ["using another's power", withRow(9), "p1", use("buff-9")],
  ],
  "refusal.notOffered": [
    ["an answer that is no option", picking, "p1", pick({ value: "2" })],
    ["overruling an unknown value", between, "gm", overrule({ "total/a": 3, luck: 1 })],
    ["overruling out of range", between, "gm", overrule({ "damage/a": -1 })],
    ["overruling with a fraction", between, "gm", overrule({ "total/a": 1.5 })],
    ["overruling with no option", between, "gm", overrule({ winner: "c" })],
  ],
  "refusal.alreadyLocked": [
    ["a second lock", oneLocked, "p1", inSeat("lock", "a", { hash: HASH })],
    [
      "unlocking the GM's choice",
      then(choosing, (hall) => hall.move("gm", { type: "lock", seat: "a", hash: HASH })),
      "p1",
      inSeat("unlock"),
    ],
  ],
  "refusal.bothLocked": [
    ["an unlock", unrevealed, "p2", inSeat("unlock", "b")],
    ["a handing over", unrevealed, "gm", handOver({ kind: "gm" })],
  ],
  "refusal.cannotYield": [
    ["once both have locked", unrevealed, "p2", inSeat("yield", "b")],
    ["once the dice are rolled", picking, "p1", inSeat("yield")],
    ["in a clash", clashing, "p1", inSeat("yield")],
  ],
  "refusal.nothingToUndo": [
    ["before the first exchange", choosing, "gm", move({ type: "undo" })],
    ["a second time", then(between, (hall) => hall.move("gm", { type: "undo" })), "gm", move({ type: "undo" })],
    ["after a declined challenge", declined, "gm", move({ type: "undo" })],
  ],
  "refusal.nothingToOverrule": [
    ["before the first exchange", choosing, "gm", overrule({})],
    ["after a yield", then(between, (hall) => hall.move("p1", { type: "yield", seat: "a" })), "gm", overrule({})],
  ],
  "refusal.noUser": [["a seat for someone unknown", choosing, "gm", handOver({ kind: "user", user: "nobody" })]],
  "refusal.noAutomatic": [["in a clash", clashing, "gm", handOver({ kind: "automatic", style: "random" })]],
  "refusal.alreadyDueling": [
    ["a second duel", inviting, "gm", start()],
    ["reopening one", replaced, "gm", (hall) => moveIn(hall.duel(hall.idOf(1)), { type: "undo" })],
  ],
  "refusal.sameDuelist": [
    ["two tokens of one actor", nothing, "gm", (hall) => hall.starting("lite", "fighter", "echo", wager)],
  ],
  "refusal.noToken": [
    ["a duelist", nothing, "gm", start(null, {}, "nobody")],
    ["a member", nothing, "gm", start(mageSetup(["nobody"]))],
  ],
  "refusal.noActor": [["a bare token", altered((token) => (token.actor = null)), "gm", start()]],
  "refusal.notCreature": [["a vehicle", altered(({ actor }) => (actor.system.isCreature = false)), "gm", start()]],
  "refusal.duelistDown": [
    ["0 hit points", altered(({ actor }) => (actor.system.attributes.hp.value = 0)), "gm", start()],
  ],
  "refusal.duelistAsMember": [["on its own side", nothing, "gm", start(mageSetup(["sorcerer"]))]],
  "refusal.bothSides": [["by two tokens", nothing, "gm", start(mageSetup(["fighter"], ["echo"]))]],
  "refusal.practiceMembers": [["any member", nothing, "gm", start(mageSetup(["imp"]), { practice: true })]],
  "refusal.noAbility": [["an unknown one", nothing, "gm", start(withDuelist({ ability: "constructor" }))]],
  "refusal.outOfRange": [
    ["a handicap", nothing, "gm", start(withDuelist({ handicap: 31 }))],
    ["a pool", nothing, "gm", start(withDuelist({ pool: [-1] }))],
    ["Attack's dice", nothing, "gm", start(mageSetup([], [], { attackDice: 21 }))],
  ],
  "refusal.poolInUse": [["during an exchange", picking, "gm", act({ type: "edit", setup: withDuelist() })]],
  "power.spent": [["a row that is not held", between, "p3", use("buff-7")]],
  "power.down": [["at 0 hit points", then(withRow(7), (hall) => (hall.hp("fighter").value = 0)), "p3", use("buff-7")]],
  "power.outOfReach": [["a creature on no side", withRow(7), "p3", use("buff-7", tokenUuid("imp"))]],
  "power.noSpace": [["a square too far away", withRow(9), "p3", use("buff-9", { x: 900, y: 900 })]],
  "power.noReaction": [
    ["while slowed", then(choosing, (hall) => hall.exchange({ buff: 12, debuff: 7 })), "p3", use("buff-12")],
  ],
  "power.notItsTurn": [["early in the round", then((hall) => startCombat(hall.home), withRow(7)), "p3", use("buff-7")]],
};

describe.each(Object.entries(CASES))("%s", (key, cases) => {
  test.each(cases)("%s", async (_, prepare, from, make) => {
    const hall = openHall();
    await prepare(hall);
    const record = copyOf(hall.record());
    expect(receive(record, from, make(hall), hall)?.refused.key).toBe(key);
    expect(record).toEqual(hall.record());
  });
});

test("End is obeyed however stale its attempt is", async () => {
  const hall = openHall();
  await between(hall);
  expect(await hall.send("gm", moveIn({ ...hall.duel(), attempt: 0 }, { type: "end" }))).toBeNull();
  expect(hall.duel().phase).toBe("ended");
});
