import { describe, expect, test } from "vitest";
import { id, openBareTable } from "../../../test/support/bare-table.ts";
import { PLATFORMS } from "../../platform.ts";

const wall = (fields = {}) => ({ walls: [{ c: [1100, 0, 1100, 3000], ...fields }] });

describe.each(PLATFORMS)("tokens on %s", (platform) => {
  const v14 = platform !== "13-5.3";

  test("a wall stops an update and a blink, but not a displacement, which a hook can veto", async () => {
    const { gm } = await openBareTable(platform, wall());
    const hero = gm.token("Hero");
    await hero.update({ x: 1100 });
    expect(await hero.move({ x: 1100, action: "blink" })).toBe(false);
    expect(hero.x).toBe(1000);
    expect(await hero.move({ x: 1100, action: "displace" })).toBe(true);
    gm.window.Hooks.on("preMoveToken", () => false);
    expect(await hero.move({ x: 1300, action: "displace" })).toBe(false);
    expect(hero.x).toBe(1100);
  });

  test("levels exist on 14 only, where a wall on another level is no obstacle", async () => {
    const { gm } = await openBareTable(platform, wall({ levels: [id("attic")] }));
    const hero = gm.token("Hero");
    expect([hero.level, hero.parent.levels?.size]).toEqual(v14 ? ["defaultLevel0000", 1] : [undefined, undefined]);
    expect(await hero.move({ x: 1100 })).toBe(v14);
  });

  test("a large token covers several spaces, with a height on 14", async () => {
    const { gm } = await openBareTable(platform);
    const spaces = gm.token("Hero").getOccupiedGridSpaceOffsets({ width: 2, height: 2 });
    expect(spaces.map(({ i, j }) => `${i},${j}`)).toEqual(["10,10", "10,11", "11,10", "11,11"]);
    expect(spaces[0].k).toBe(v14 ? 0 : undefined);
  });

  test("a GM who views another scene has no drawn tokens and no current combat", async () => {
    const { gm } = await openBareTable(platform);
    await (await gm.window.Scene.create({ name: "Elsewhere" })).view();
    const hero = gm.token("Hero");
    expect([hero.object, hero.actor.getActiveTokens(), gm.game.combat]).toEqual([null, [], null]);
  });
});
