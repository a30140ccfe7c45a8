import { describe, expect, test } from "vitest";
import { recordOf, RIVALRIES, RIVALS, rivalsIn } from "../../src/features/tournament/rules/rivals.ts";
import { ONE_POINT, openLists } from "../arena/lists-hall.ts";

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
