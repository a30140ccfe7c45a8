import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { liteSetup, openHall } from "../arena/hall.ts";
import { addLists, gp, inTournament, opening } from "../arena/lists.ts";
import { CAST, FOUR, ONE_POINT, openLists, person, worldOf } from "../arena/lists-hall.ts";

describe("a bracket", () => {
  test.each([
    ["tooFew", {}, ["knight", "bard"]],
    ["tooMany", {}, Array(33).fill("knight")],
    ["twice", {}, ["knight", "bard", "echo"]],
    ["fee", { fee: gp(21) }, FOUR],
    ["npcFee", { fee: gp(1) }, [...FOUR, "imp"]],
    ["longTitle", { title: "x".repeat(61) }, FOUR],
  ])("refuses %s and changes nothing", async (reason, more, names) => {
    const hall = openLists();
    const before = worldOf(hall);
    expect(await hall.open(more, names)).toBe(`tournament.refusal.${reason}`);
    expect(worldOf(hall)).toBe(before);
  });

  test("is the GM's to run, one at a time, and a player withdraws only their own", async () => {
    const hall = openLists();
    expect(await hall.ask(opening(FOUR), "p1")).toBe("refusal.gmOnly");
    await hall.open();
    expect(await hall.open({ id: "another000" })).toBe("tournament.refusal.running");
    expect(await hall.ask(hall.playing(hall.ready()[0]), "p1")).toBe("refusal.gmOnly");
    expect(await hall.tell("cancel", {}, "p1")).toBe("refusal.gmOnly");
    expect(await hall.tell("withdraw", { entrant: 1 }, "p1")).toBe("refusal.notYours");
    expect(await hall.tell("withdraw", { entrant: 0 }, "p1")).toBeNull();
    expect(hall.matches()[0].winner).toBe(3);
  });

  test("refunds the very coins when it is cancelled, with bets and a match under way", async () => {
    const hall = openLists();
    const before = hall.sheets();
    await hall.open({ fee: gp(3), backsNpcs: true }, ["knight", "punter", "bard", "imp"]);
    expect(["knight", "punter", "imp"].map(hall.gold)).toEqual([17, 17, 0]);
    await hall.play(0, { limit: gp(5) });
    await hall.bet("a", gp(5));
    await hall.tell("cancel");
    expect([hall.live(), hall.gold("punter")]).toEqual([[], 20]);
    expect(hall.sheet("knight")).toEqual(before.knight);
    expect(await hall.move("gm", { type: "undo" }, hall.matchId(0))).toBe("tournament.refusal.noLongerCounts");
  });

  test("is called off, with every fee back, when a purse empties before its fee is taken", async () => {
    const hall = openLists();
    hall.crashAt(0, "after");
    hall.onCrash = () => (hall.actor("thug").system.currency.gp = 1);
    await hall.open({ fee: gp(3) });
    expect(hall.bracket().cancelled.key).toBe("lite.failure.short");
    expect(FOUR.map(hall.gold)).toEqual([20, 20, 1, 20]);
  });

  test("takes a match's place back, until a match that depends on it has begun", async () => {
    const hall = openLists();
    await hall.open();
    await hall.playOut("a", "b");
    expect(hall.matches()[2].places).toEqual({ a: 0, b: 2 });
    await hall.move("gm", { type: "undo" }, hall.matchId(1));
    expect(hall.matches()[2].places).toEqual({ a: 0, b: "open" });
    await hall.win("a");
    await hall.play(2);
    expect(hall.matches()[2].places).toEqual({ a: 0, b: 1 });
    expect(await hall.move("gm", { type: "undo" }, hall.matchId(0))).toBe("tournament.refusal.laterBegun");
  });

  test("lets a match be overruled after a later one has begun, unless its winner would change", async () => {
    const hall = openLists();
    await hall.open();
    await hall.playOut("a", "b");
    await hall.play(2);
    const final = hall.duel(hall.matchId(2));
    const overrule = (values) => hall.move("gm", { type: "overrule", values }, hall.matchId(0));
    expect(await overrule({ winner: "b" })).toBe("tournament.refusal.laterBegun");
    expect(await overrule({ "total/a": 19 })).toBeNull();
    expect([hall.duel(hall.matchId(0)).history[0].seats.a.total, hall.duel(final.id)]).toEqual([19, final]);
    expect(hall.matches()[2].match.tries).toBe(1);
  });

  test("keeps its matches through any number of duels, and once finished is sent with none of their moves", async () => {
    const hall = openLists();
    await hall.open({ fee: gp(1) });
    await hall.playOut("a", "a", "a");
    const bracket = hall.bracket();
    for (let duel = 0; duel <= LIMITS.endedDuels; duel++) {
      await hall.start("lite", "squire", "imp", ONE_POINT);
      await hall.win("a");
    }
    await hall.start("lite", "squire", "imp", ONE_POINT);
    const { length } = hall.writes;
    await hall.choose("a", { stance: "attack" });
    expect([hall.writes.slice(length), hall.bracket()]).toEqual([["record"], bracket]);
    expect(JSON.stringify(hall.home.settings.record.addOns).length).toBeLessThan(100);
    expect(hall.matches().map(({ duel }) => duel?.result.winner)).toEqual(["a", "a", "a"]);
    await hall.move("gm", { type: "undo" }, hall.matchId(2));
    expect(FOUR.map(hall.gold)).toEqual([19, 19, 19, 19]);
  });

  test("moves the prize when the final is overruled, but not once it is spent", async () => {
    const hall = openLists();
    await hall.open({ fee: gp(5), prize: { amount: 30, coin: "sp" } });
    await hall.playOut("a", "a", "a");
    expect(FOUR.map(hall.gold)).toEqual([38, 15, 15, 15]);
    await hall.move("gm", { type: "overrule", values: { winner: "b" } }, hall.matchId(2));
    expect([hall.bracket().crowned, ...FOUR.map(hall.gold)]).toEqual([1, 15, 38, 15, 15]);
    Object.assign(hall.actor("bard").system.currency, { gp: 0, sp: 0 });
    expect(await hall.move("gm", { type: "undo" }, hall.matchId(2))).toBe("tournament.refusal.spent");
  });

  test("takes nobody in another form while there is a prize, which that form's sheet would lose", async () => {
    const hall = openLists();
    hall.actor("knight").flags.dnd5e = { isPolymorphed: true };
    expect(await hall.open({ prize: gp(5) })).toBe("tournament.refusal.transformed");
    expect(await hall.open()).toBeNull();
  });

  test("holds a prize that cannot be paid until the GM tries again", async () => {
    const hall = openLists();
    await hall.open({ prize: gp(9) });
    await hall.playOut("a", "a");
    hall.actor("knight").flags.dnd5e = { isPolymorphed: true };
    await hall.playOut("a");
    expect([hall.gold("knight"), await hall.tell("putAway")]).toEqual([20, "tournament.refusal.unsettled"]);
    hall.actor("knight").flags.dnd5e = {};
    await hall.ask({ type: "unstick", byHand: false });
    expect([hall.gold("knight"), await hall.tell("putAway")]).toEqual([29, null]);
  });

  test("goes on without a deleted actor, and with the actor of a deleted token", async () => {
    const hall = openLists();
    await hall.open({ fee: gp(1) });
    await hall.play(0);
    await hall.play(1);
    hall.deleteActor("drow");
    hall.deleteToken("bard");
    await hall.settle();
    expect(hall.matches()[0].winner).toBe(0);
    await hall.win("a");
    await hall.playOut("b");
    expect([hall.bracket().crowned, hall.gold("bard")]).toEqual([1, 23]);
  });

  test("does not unmask a disguised NPC whose token is deleted", async () => {
    const hall = openLists();
    hall.token("drow").name = "Black Knight";
    await hall.open();
    for (const name of ["drow", "thug"]) hall.deleteToken(name);
    await hall.settle();
    expect(hall.matches().map(({ winner }) => winner)).toEqual([0, "open", "open"]);
  });

  test("plays NPCs a bout at a time, or to the end", async () => {
    const hall = openLists();
    await hall.open({ setup: liteSetup({ terms: { kind: "score", points: 3 } }) }, ["knight", "thug", "drow"]);
    await hall.play(1);
    const duel = () => hall.matches()[1].duel;
    const first = { duel: duel().id, pace: duel().attempt };
    expect(duel().history).toHaveLength(0);
    await hall.tell("pace", first);
    await hall.tell("pace", first);
    expect(duel().history).toHaveLength(1);
    await hall.tell("pace", { ...first, pace: "atOnce" });
    expect(Math.max(...Object.values(hall.matches()[1].match.score))).toBe(3);
  });

  test("shows 3D dice only for the matches that are watched", async () => {
    const hall = openLists();
    const thrown = [];
    Object.assign(hall.dice, { animated: () => true, throw: async (throws) => void thrown.push(throws) });
    await hall.open({}, ["knight", "thug", "drow"]);
    await hall.play(1, { atOnce: true });
    expect(thrown).toHaveLength(0);
    await hall.playOut("a");
    expect(thrown).toHaveLength(1);
  });

  test("with autoplay leaves only the players' matches, and pushes no other ended duel out", async () => {
    const npcs = Array.from({ length: LIMITS.endedDuels + 4 }, (_, index) => `npc${index}`);
    const hall = openHall({ cast: { ...CAST, ...Object.fromEntries(npcs.map((name) => [name, person()])) } });
    const lists = addLists(hall);
    await hall.start("lite", "thug", "drow", ONE_POINT);
    await hall.move("gm", { type: "yield", seat: "a" });
    await hall.send("gm", inTournament(opening(npcs, { autoplay: true })));
    expect(hall.record().duels).toHaveLength(npcs.length);
    await hall.send("gm", inTournament(opening(["knight", ...npcs.slice(0, 3)], { id: "second0000", autoplay: true })));
    expect(lists.ready().map(({ places }) => places.a)).toEqual([0]);
    expect(hall.record().duels.map(({ id }) => id)).toEqual([hall.idOf(1), lists.matches()[1].duel.id]);
  });
});
