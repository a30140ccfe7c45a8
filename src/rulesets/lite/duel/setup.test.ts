import { expect, test } from "vitest";
import { tokenUuid } from "../../../../test/arena/cast.ts";
import { openTavern, stake } from "../../../../test/arena/tavern.ts";

const points = (value) => ({ terms: { kind: "score", points: value } });

test.each([
  [0, "refusal.outOfRange"],
  [-2, "refusal.outOfRange"],
  [1.5, "refusal.notWhole"],
  [1e15, "refusal.outOfRange"],
])("%d is refused as points and as a stake, with the field named", async (value, key) => {
  const tavern = openTavern();
  expect(await tavern.propose("gm", points(value))).toMatchObject({ key, terms: { field: "lite.setup.points" } });
  expect(await tavern.propose("gm", { b: stake(value) })).toMatchObject({ key, terms: { field: "lite.setup.stake" } });
  expect(tavern.record().duels).toEqual([]);
});

test.each([
  ["a short purse", "gm", { b: stake(13) }, { key: "lite.refusal.short", who: tokenUuid("bard") }],
  ["an NPC's short purse", "gm", { pair: ["thug", "bard"], a: stake(1) }, { key: "lite.refusal.shortNpc" }],
  ["an unknown coin", "gm", { a: stake(1, "constructor") }, { key: "lite.refusal.noSuchCoin" }],
  ["backing a character", "gm", { a: stake(99, "gp", true) }, { key: "lite.refusal.backsOnlyNpcs" }],
  ["an essay as a wager", "gm", { wagerText: "x".repeat(201) }, { key: "lite.refusal.longText" }],
  ["a wager on practice", "gm", { practice: true, a: stake(1) }, { key: "lite.refusal.practiceWager" }],
  ["a huge handicap", "gm", { a: { handicap: 31 } }, { key: "refusal.outOfRange" }],
  ["magic with no spells", "gm", { mode: "magic" }, { key: "lite.refusal.casting.none", who: tokenUuid("knight") }],
  ["innate magic", "p2", { mode: "magic", pair: ["bard", "drow"] }, { key: "lite.refusal.casting.spellsOnly" }],
  ["a player's own handicap", "p1", { a: { handicap: 5 } }, { key: "refusal.gmOnly" }],
  ["a player's own monk tick", "p1", { a: { monk: true } }, { key: "refusal.gmOnly" }],
  ["a player's waiver", "p1", { mode: "magic", anyCaster: true }, { key: "refusal.gmOnly" }],
  ["a player's backing", "p1", { pair: ["knight", "thug"], b: stake(9, "gp", true) }, { key: "refusal.gmOnly" }],
  ["a challenge in another's name", "p2", {}, { key: "refusal.notYours" }],
])("%s is refused", async (_, from, setup, reason) => {
  expect(await openTavern().propose(from, setup)).toMatchObject(reason);
});

test("a challenge needs the setting, and an opponent who is visible and standing", async () => {
  const tavern = openTavern({ playerChallenges: false });
  expect(await tavern.propose("p1")).toEqual({ key: "lite.refusal.noChallenges" });
  tavern.home.settings.playerChallenges = true;
  tavern.token("bard").hidden = true;
  expect(await tavern.propose("p1")).toEqual({ key: "refusal.noToken" });
  tavern.token("bard").hidden = false;
  tavern.hp("bard").value = 0;
  expect(await tavern.propose("p1")).toEqual({ key: "refusal.duelistDown", who: tokenUuid("bard") });
});

test("the GM may let anyone into a magic duel", async () => {
  expect(await openTavern().propose("gm", { mode: "magic", anyCaster: true })).toBeNull();
});

test.each([
  ["no wager", {}, []],
  ["only spaces as a wager", { wagerText: "  " }, []],
  ["words", { wagerText: "A round of ale" }, ["a", "b"]],
  ["one side's coins", { a: stake(1) }, ["a", "b"]],
  ["coins against an NPC", { pair: ["knight", "drow"], b: stake(1) }, ["a"]],
])("the GM's duel with %s invites the right seats", async (_, setup, invited) => {
  const tavern = openTavern();
  await tavern.propose("gm", setup);
  expect(tavern.duel().invited).toEqual(invited);
});

test.each(["knight", "bard"])("a challenge cannot be accepted once the %s's purse is emptied", async (who) => {
  const tavern = openTavern();
  await tavern.propose("p1", { a: stake(10), b: stake(10) });
  tavern.setPurse(who, {});
  expect(await tavern.move("p2", { type: "accept", seat: "b" })).toMatchObject({
    key: "lite.refusal.short",
    who: tokenUuid(who),
  });
  expect(tavern.duel().phase).toBe("inviting");
});

test("a challenger can withdraw, but only until it is accepted", async () => {
  const tavern = openTavern();
  await tavern.propose("p1");
  await tavern.move("p1", { type: "decline", seat: "a" });
  expect(tavern.duel().result.winner).toBeNull();
  await tavern.agree({ a: stake(1) });
  expect(await tavern.move("p1", { type: "decline", seat: "a" })).toEqual({ key: "refusal.stale" });
});

test("a player may challenge a penniless NPC, whom the GM can back on accepting", async () => {
  const tavern = openTavern();
  await tavern.propose("p1", { pair: ["knight", "thug"], b: stake(10) });
  expect(await tavern.move("gm", { type: "accept", seat: "b" })).toMatchObject({ key: "lite.refusal.shortNpc" });
  expect(await tavern.act("p1", { type: "back", seat: "b" })).toMatchObject({ key: "refusal.gmOnly" });
  await tavern.act("gm", { type: "back", seat: "b" });
  await tavern.bout(9, 5);
  expect(tavern.purses(["knight", "thug"])).toEqual([{ pp: 2, gp: 13 }, {}]);
});
