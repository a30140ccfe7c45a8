import { describe, expect, test } from "vitest";
import { at, GRID, openSpace } from "../support/space.ts";
import { PLATFORMS } from "../support/table.ts";

const size = (spaces) => ({ width: spaces, height: spaces });

describe.each(PLATFORMS.slice(0, 2))("distances on a scene that is not in view (%s)", (platform) => {
  test("on squares they run from nearest space to nearest space, with elevation", async () => {
    const { feet, within } = await openSpace(platform, {
      tokens: [
        at("Hero", 5, 5),
        at("Beside", 6, 6),
        at("Three", 8, 5),
        at("Four", 9, 5),
        at("Dragon", 0, 4, size(3)),
        at("Giant", 4, 11, size(2)),
        at("Rat", 4.5, 5.5, size(0.5)),
        at("Bat", 6, 5, { elevation: 20 }),
        at("Imp", 5, 5, { elevation: 15 }),
      ],
    });
    const others = ["Beside", "Three", "Four", "Dragon", "Giant", "Rat", "Bat", "Imp"];
    expect(others.map((name) => feet("Hero", name))).toEqual([5, 15, 20, 15, 30, 5, 20, 15]);
    expect(others.map((name) => feet(name, "Hero"))).toEqual([5, 15, 20, 15, 30, 5, 20, 15]);
    expect(feet("Dragon", "Giant")).toBe(25);
    expect(within("Hero", ["Hero", "Faraway", ...others], 15)).toEqual(["Beside", "Three", "Dragon", "Rat", "Imp"]);
    expect(feet("Hero", "Faraway")).toBeNull();
  });

  test("a tall creature reaches a flier from its top", async () => {
    const tall = platform === "13-5.3" ? size(3) : { ...size(3), depth: 3 };
    const { feet } = await openSpace(platform, {
      tokens: [at("Giant", 5, 5, tall), at("Bat", 6, 6, { elevation: 25 })],
    });
    expect(feet("Giant", "Bat")).toBe(15);
  });

  test("the world's rule for diagonals applies", async () => {
    const { tab, table, feet } = await openSpace(platform, { tokens: [at("Hero", 5, 5), at("Foe", 8, 8)] });
    expect(feet("Hero", "Foe")).toBe(15);
    await tab.game.settings.set("core", "gridDiagonals", 4);
    await table.settle();
    tab.token("Hero").parent.reset();
    expect(feet("Hero", "Foe")).toBe(20);
  });

  test("without a grid they are the gap between the edges", async () => {
    const { feet, within } = await openSpace(platform, {
      grid: { type: GRID.gridless },
      tokens: [at("Hero", 5, 5), at("Touching", 6, 5), at("Near", 9, 5), at("Far", 9.1, 5), at("Ogre", 9, 10, size(2))],
    });
    expect(["Touching", "Near", "Far", "Ogre"].map((name) => feet("Hero", name))).toEqual([0, 15, 15.5, 25]);
    expect(within("Hero", ["Touching", "Near", "Far", "Ogre"], 15)).toEqual(["Touching", "Near"]);
  });
});

test.each([GRID.hexRows, GRID.hexEvenRows, GRID.hexColumns, GRID.hexEvenColumns])(
  "on hex grid %i, 6 hexes are within 5 ft of one and 36 within 15 ft, and 9 touch a Large creature",
  async (type) => {
    const { tab, table, space } = await openSpace("13-5.3", { grid: { type } });
    const scene = tab.game.scenes.getName("Arena");
    const { grid } = scene;
    const hexes = Array.from({ length: 121 }, (_, index) => ({ i: 3 + Math.floor(index / 11), j: 3 + (index % 11) }));
    const cornerOf = (hex) =>
      Object.fromEntries(Object.entries(grid.getTopLeftPoint(hex)).map(([axis, value]) => [axis, Math.round(value)]));
    const tokens = await scene.createEmbeddedDocuments("Token", [
      ...hexes.map((hex) => ({ name: "One", ...cornerOf(hex) })),
      { name: "Large", ...cornerOf({ i: 8, j: 8 }), ...size(2) },
    ]);
    await table.settle();
    const [large, ...ones] = tokens.map(({ uuid }) => uuid).toReversed();
    expect([5, 10, 15].map((feet) => space.within(ones[60], ones, feet).length)).toEqual([6, 18, 36]);
    expect([0, 5].map((feet) => space.within(large, ones, feet).length)).toEqual([3, 12]);
  },
);

test.each([
  ["m", 1.5, 15],
  [" Mètres", 1.5, 15],
  ["meters", 1, 10],
  ["FT.", 10, 30],
  ["yd", 2, 18],
  ["squares", 1, 15],
  ["", 1.5, 15],
  ["mi", 1, 15_840],
])("with units %j and %d to a space, three spaces are %d ft", async (units, distance, expected) => {
  const { feet, within } = await openSpace("14-5.3", {
    grid: { units, distance },
    tokens: [at("Hero", 5, 5), at("Foe", 8, 5)],
  });
  expect(feet("Hero", "Foe")).toBe(expected);
  expect(within("Hero", ["Foe"], 15)).toEqual(expected <= 15 ? ["Foe"] : []);
});

test("on Foundry 14 a creature on another level is out of an arc's reach, but has a distance", async () => {
  const [ground, upstairs] = ["defaultLevel0000", "upstairs00000000"];
  const { feet, within } = await openSpace("14-6", {
    levels: [
      { _id: ground, name: "Ground" },
      { _id: upstairs, name: "Upstairs" },
    ],
    tokens: [at("Hero", 5, 5), at("Below", 6, 5), at("Above", 6, 5, { level: upstairs, elevation: 10 })],
  });
  expect(within("Hero", ["Below", "Above"], 15)).toEqual(["Below"]);
  expect(feet("Hero", "Above")).toBe(10);
});

test("a token that is still gliding is measured where it will stop", async () => {
  const { tab, feet } = await openSpace("13-5.3", { tokens: [at("Hero", 5, 5), at("Foe", 6, 5)] });
  tab.token("Foe").x = 1500;
  expect(feet("Hero", "Foe")).toBe(5);
});
