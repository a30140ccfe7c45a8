import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { winningsOf } from "../../src/features/tournament/rules/bets.ts";
import { recordOf, RIVALRIES, RIVALS, rivalsIn } from "../../src/features/tournament/rules/rivals.ts";
import { tokenUuid } from "../arena/cast.ts";
import { liteSetup, openHall } from "../arena/hall.ts";
import { addLists, gp, inTournament, opening } from "../arena/lists.ts";

const person = (more) => ({ hp: 30, mods: {}, coins: { gp: 20 }, ...more });
const CAST = {
  knight: person({ owner: "p1" }),
  squire: person({ owner: "p1" }),
  bard: person({ owner: "p2" }),
  punter: person({ owner: "p3", coins: { pp: 2 } }),
  thug: person({ mods: { str: 4, dex: 4, con: 4 } }),
  drow: person(),
  imp: person({ coins: {} }),
  echo: { actor: "knight" },
};
/** The knight meets the drow, and the bard the thug. */
const FOUR = ["knight", "bard", "thug", "drow"];
const ONE_POINT = liteSetup({ terms: { kind: "score", points: 1 } });

function openLists(settings = {}) {
  const hall = openHall({ cast: CAST, settings: { allowBets: true, ...settings } });
  const lists = addLists(hall);
  const ask = (action, from = "gm") => hall.send(from, inTournament(action));
  const id = () => lists.live().at(-1).id;
  return Object.assign(hall, lists, {
    ask,
    open: (more, names = FOUR) => ask(opening(names, more)),
    tell: (type, more, from) => ask({ type, bracket: lists.bracket().id, ...more }, from),
    play: (index, more) => ask(lists.playing(lists.matches()[index], more)),
    matchId: (index) => lists.matches()[index].duel.id,
    bet: (on, stake, { from = "p3", name = "punter", duel = id() } = {}) =>
      ask({ type: "bet", duel, who: tokenUuid(name), on, stake }, from),
    openBets: (limit = gp(10)) => ask({ type: "openBets", duel: id(), limit }),
    closeBets: () => ask({ type: "closeBets", duel: id() }),
    /** Has a seat win the newest live duel's bout. */
    async win(seat) {
      const { id: duel, seats } = lists.live().at(-1);
      for (const each of ["a", "b"]) hall.dice.rig(seats[each].creature, each === seat ? 20 : 1);
      for (const each of ["a", "b"]) await hall.choose(each, { stance: "attack" }, duel);
    },
    async playOut(...seats) {
      for (const seat of seats) {
        await ask(lists.playing(lists.ready()[0]));
        await hall.win(seat);
      }
    },
  });
}

const worldOf = (hall) => JSON.stringify([hall.sheets(), hall.record().duels, hall.record().addOns]);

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

describe("a bet", () => {
  async function betting(settings, b = "bard") {
    const hall = openLists(settings);
    await hall.start("lite", "knight", b, ONE_POINT);
    await hall.openBets();
    return hall;
  }

  test("is taken at once, holds the stances up, pays even money, and is taken back by an undo", async () => {
    const hall = await betting();
    await hall.bet("a", gp(4));
    expect(hall.gold("punter")).toBe(16);
    expect(await hall.choose("a", { stance: "attack" })).toBe("bets.hold");
    await hall.closeBets();
    await hall.win("a");
    expect(hall.gold("punter")).toBe(24);
    await hall.move("gm", { type: "undo" });
    expect(hall.gold("punter")).toBe(16);
    await hall.win("b");
    expect(["punter", "knight", "bard"].map(hall.gold)).toEqual([16, 20, 20]);
  });

  test.each([{ type: "yield", seat: "b" }, { type: "act", action: { type: "draw" } }, { type: "end" }])(
    "is refunded after %j, and taken again when that is undone",
    async (move) => {
      const hall = await betting();
      await hall.bet("a", gp(4));
      await hall.move("gm", move);
      expect(hall.sheet("punter").coins).toMatchObject({ pp: 2, gp: 0 });
      await hall.move("gm", { type: "undo" });
      expect(hall.gold("punter")).toBe(16);
    },
  );

  test("stays paid when its duel leaves the record", async () => {
    const hall = await betting();
    await hall.bet("b", gp(4));
    await hall.closeBets();
    await hall.win("a");
    for (let count = 0; count < LIMITS.endedDuels; count++) {
      await hall.start("lite", "thug", "drow", ONE_POINT);
      await hall.move("gm", { type: "yield", seat: "a" });
    }
    expect([hall.gold("punter"), hall.state().books]).toEqual([16, []]);
  });

  test("is refused with its cause, and changes nothing", async () => {
    const hall = await betting();
    const before = worldOf(hall);
    expect(await hall.bet("a", { amount: 2, coin: "pp" })).toBe("bets.refusal.overLimit");
    expect(await hall.bet("a", gp(0))).toBe("refusal.malformed");
    expect(await hall.bet("a", gp(1), { from: "p1", name: "squire" })).toBe("bets.refusal.ownMatch");
    expect(await hall.bet("a", gp(1), { from: "gm", name: "echo" })).toBe("bets.refusal.ownMatch");
    expect(await hall.bet("a", gp(1), { name: "bard" })).toBe("refusal.notYours");
    expect(await hall.bet("a", gp(1), { from: "gm", name: "imp" })).toBe("bets.refusal.short");
    expect(await hall.ask({ type: "closeBets", duel: hall.duel().id }, "p3")).toBe("refusal.gmOnly");
    expect(worldOf(hall)).toBe(before);
    await hall.bet("a", gp(1));
    expect(await hall.bet("b", gp(1))).toBe("bets.refusal.again");
    await hall.closeBets();
    expect(await hall.bet("a", gp(1), { from: "gm", name: "thug" })).toBe("bets.refusal.closed");
    expect(["punter", "thug"].map(hall.gold)).toEqual([19, 20]);
  });

  test("needs the setting, a real duel, and a match that has not begun", async () => {
    const hall = openLists({ allowBets: false });
    await hall.start("lite", "knight", "bard", liteSetup());
    expect(await hall.openBets()).toBe("bets.refusal.notAllowed");
    hall.home.settings.allowBets = true;
    await hall.win("a");
    expect(await hall.openBets()).toBe("bets.refusal.begun");
    await hall.start("lite", "thug", "drow", liteSetup(), { practice: true });
    expect(await hall.openBets()).toBe("bets.refusal.notThisDuel");
  });

  test("can be placed on two automatic duelists, who wait for the GM", async () => {
    const hall = openLists();
    const automatic = (name) => ({ name, controller: { kind: "automatic", style: "random" } });
    await hall.start("lite", automatic("thug"), automatic("drow"), ONE_POINT);
    await hall.openBets();
    await hall.bet("a", gp(2));
    await hall.closeBets();
    expect(hall.gold("punter")).toBe(hall.duel().result.winner === "a" ? 22 : 18);
  });

  test("pays by the forecast where players see the odds", async () => {
    const hall = await betting({ showOdds: true }, "thug");
    const { a: chance } = hall.state().books[0].chances;
    expect(chance).toBeLessThan(0.4);
    await hall.bet("a", gp(10));
    await hall.closeBets();
    await hall.win("a");
    expect(hall.gold("punter")).toBe(20 + Math.floor((10 * (1 - chance)) / chance));
  });

  test.each([
    [0.5 + 1e-12, 10],
    [0.25, 30],
    [0.8, 2],
    [0.01, 100],
    [0, 100],
    [1, 0],
  ])("of 10 on a chance of %f wins %i", (a, winnings) => {
    expect(winningsOf({ on: "a", stake: gp(10) }, { chances: { a, b: 1 - a } })).toBe(winnings);
  });
});

describe("rivals", () => {
  const pair = { a: "Actor.knight", b: "Actor.bard" };

  test("count whichever seat each had, without practice, and follow an undo and the GM's clearing", async () => {
    const hall = openLists();
    for (const [a, b, practice] of [
      ["knight", "bard"],
      ["bard", "knight"],
      ["knight", "bard", true],
      ["knight", "bard"],
    ]) {
      await hall.start("lite", a, b, ONE_POINT, { practice: practice ?? false });
      await hall.win("a");
    }
    expect(recordOf(hall.rivals(), pair)).toEqual({ a: 2, b: 1, tie: 0 });
    await hall.move("gm", { type: "undo" });
    await hall.act("gm", { type: "draw" });
    expect(recordOf(hall.rivals(), pair)).toEqual({ a: 1, b: 1, tie: 1 });
    const clear = { type: "addOn", name: "rivals", action: { type: "clear", pair } };
    expect(await hall.send("p1", clear)).toBe("refusal.gmOnly");
    await hall.send("gm", clear);
    expect(recordOf(hall.rivals(), pair)).toBeNull();
    await hall.move("gm", { type: "undo" });
    await hall.win("b");
    expect(recordOf(hall.rivals(), pair)).toEqual({ a: 0, b: 1, tie: 0 });
  });

  test("keep an NPC's disguise apart from its true record", async () => {
    const hall = openLists();
    await hall.start("lite", "knight", "drow", ONE_POINT);
    await hall.win("a");
    const shown = () => recordOf(hall.rivals(), rivalsIn(hall.duel(), hall.world));
    expect(shown()).toMatchObject({ a: 1 });
    hall.token("drow").name = "Black Knight";
    await hall.start("lite", "knight", "drow", ONE_POINT);
    expect(shown()).toBeNull();
  });

  test("stay in bounded space, and a long rivalry outlasts a crowd of chance meetings", async () => {
    const hall = openLists();
    await hall.start("lite", "knight", "bard", ONE_POINT);
    const state = RIVALS.empty();
    const others = [pair.b, pair.b, ...Array.from({ length: 3 * RIVALRIES }, (_, index) => `Actor.${index}`)];
    for (const [index, actor] of others.entries()) {
      const duel = {
        ...hall.duel(),
        id: `${index}`,
        result: { winner: "a" },
        seats: { a: { actor: pair.a }, b: { actor } },
      };
      await RIVALS.advance(state, { duels: [duel] }, hall);
    }
    expect(JSON.stringify(state).length).toBeLessThan(4000);
    expect(recordOf(state, pair)).toMatchObject({ a: 2 });
    expect(recordOf(state, { ...pair, b: others.at(-1) })).toMatchObject({ a: 1 });
  });
});
