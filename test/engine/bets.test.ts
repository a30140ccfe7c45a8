import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/engine/limits.ts";
import { winningsOf } from "../../src/features/tournament/rules/bets.ts";
import { liteSetup } from "../arena/hall.ts";
import { gp } from "../arena/lists.ts";
import { ONE_POINT, openLists, worldOf } from "../arena/lists-hall.ts";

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
