import { describe, expect, test } from "vitest";
import { at, GRID, openSpace, wall } from "../support/space.ts";
import { PLATFORMS } from "../support/table.ts";

const TEN = { feet: 10, exactly: true };
const UP_TO_TEN = { feet: 10 };
const LARGE = { width: 2, height: 2 };
const columns = (spaces) => [...new Set(spaces.map((space) => Number.parseFloat(space)))].sort((a, b) => a - b);

describe.each(PLATFORMS.slice(0, 2))("free spaces on a scene that is not in view (%s)", (platform) => {
  test("the ring at 10 ft has 16 squares, fewer at the map's edge, and none that is taken", async () => {
    const { free, uuid } = await openSpace(platform, {
      tokens: [
        at("Alone", 15, 15),
        at("Corner", 0, 0),
        at("Hero", 5, 5),
        at("Ogre", 7, 4, LARGE),
        at("Bat", 3, 5, { elevation: 5 }),
      ],
    });
    expect([free("Alone", TEN).length, free("Alone", UP_TO_TEN).length]).toEqual([16, 24]);
    expect(free("Corner", TEN)).toEqual(["2,0", "2,1", "0,2", "1,2", "2,2"]);
    const ring = free("Hero", TEN, [{ target: uuid("Alone"), x: 500, y: 300 }]);
    expect(["7,4", "7,5", "5,3", "3,5"].filter((space) => ring.includes(space))).toEqual(["3,5"]);
    expect(ring).toHaveLength(13);
  });

  test("the padding round a map is off the map", async () => {
    const { free } = await openSpace(platform, { padding: 0.25, tokens: [at("Corner", 5, 5)] });
    expect(free("Corner", TEN)).toEqual(["7,5", "7,6", "5,7", "6,7", "7,7"]);
  });

  test.each([
    ["a wall", {}, 5],
    ["a closed door", { door: 1, ds: 0 }, 5],
    ["a locked door", { door: 1, ds: 2 }, 5],
    ["an open door", { door: 1, ds: 1 }, 7],
    ["a curtain that stops only sight", { move: 0 }, 7],
  ])("%s decides how far east a teleport goes", async (_, kind, farthest) => {
    const { free } = await openSpace(platform, { tokens: [at("Hero", 5, 5)], walls: [wall([6, 0, 6, 20], kind)] });
    expect(columns(free("Hero", TEN)).at(-1)).toBe(farthest);
  });

  test("a large token needs room for all of itself, and never lands astride a wall", async () => {
    const { free } = await openSpace(platform, {
      tokens: [at("Ogre", 5, 5, LARGE), at("Rat", 4, 4, { width: 0.5, height: 0.5 })],
      walls: [wall([8.2, 0, 8.2, 20])],
    });
    const spaces = free("Ogre", UP_TO_TEN);
    expect(columns(spaces)).toEqual([3, 4, 5, 6]);
    expect(["3,3", "4,3", "3,4", "4,4", "5,4"].filter((space) => spaces.includes(space))).toEqual(["5,4"]);
  });

  test("without a grid, places lie 10 ft away all round, clear of tokens and walls", async () => {
    const { free } = await openSpace(platform, {
      grid: { type: GRID.gridless },
      tokens: [at("Alone", 15, 15), at("Hero", 5, 5), at("Foe", 5, 2.1)],
      walls: [wall([6.2, 0, 6.2, 10])],
    });
    const away = free("Alone", TEN).map((space) => Math.hypot(...space.split(",").map((value) => value - 15)));
    expect(away).toEqual(Array(12).fill(expect.closeTo(2, 1)));
    expect(free("Hero", TEN)).toEqual(["5,7", "4,6.73", "3.27,6", "3,5", "3.27,4", "4,3.27"]);
  });

  test("a teleport is made once, through the scene's documents, and can be taken back", async () => {
    const { space, uuid, table } = await openSpace(platform, { tokens: [at("Hero", 5, 5)] });
    const move = { kind: "move", target: uuid("Hero"), x: 700, y: 500, from: { x: 500, y: 500 } };
    for (const method of ["applyMove", "applyMove"]) expect(await space[method](move)).toEqual([]);
    expect(table.snapshot().scenes[1].tokens[0]).toMatchObject({ x: 700, y: 500 });
    for (const method of ["revertMove", "revertMove"]) expect(await space[method](move)).toEqual([]);
    expect(table.snapshot().scenes[1].tokens[0]).toMatchObject({ x: 500, y: 500 });
    expect(table.writes.filter(({ type }) => type === "Token")).toHaveLength(2);
  });
});

test("a move says what it could not do or restore, and leaves the token alone", async () => {
  const { space, uuid, tab } = await openSpace("14-5.3", { tokens: [at("Hero", 5, 5)] });
  const who = uuid("Hero");
  const move = { kind: "move", target: who, x: 700, y: 500, from: { x: 500, y: 500 } };
  const veto = () => tab.window.Hooks.once("preMoveToken", () => false);
  veto();
  expect(await space.applyMove(move)).toEqual([{ key: "space.move.stopped", who }]);
  await space.applyMove(move);
  veto();
  expect(await space.revertMove(move)).toEqual([{ key: "space.moveBack.stopped", who }]);
  await tab.token("Hero").update({ x: 900 });
  expect(await space.revertMove(move)).toEqual([{ key: "space.moveBack.elsewhere", who }]);
  expect(await space.applyMove(move)).toEqual([{ key: "space.move.elsewhere", who }]);
  expect(tab.token("Hero").x).toBe(900);
  await tab.token("Hero").delete();
  expect(await space.revertMove(move)).toEqual([{ key: "space.moveBack.gone" }]);
});

test.each([GRID.hexRows, GRID.hexEvenColumns])("on hex grid %i the ring at 10 ft has 12 hexes", async (type) => {
  const { tab, space, uuid, free } = await openSpace("14-5.3", {
    grid: { type },
    tokens: [at("Hero", 0, 0), at("Foe", 0, 0)],
  });
  const { grid } = tab.token("Hero").parent;
  await tab.token("Hero").update(grid.getTopLeftPoint({ i: 7, j: 7 }));
  const ring = space.freeSpaces(uuid("Hero"), TEN);
  expect([ring.length, free("Hero", UP_TO_TEN).length]).toEqual([12, 18]);
  for (const place of ring) {
    await tab.token("Foe").update({ ...place });
    expect(space.feetBetween(uuid("Hero"), uuid("Foe"))).toBe(10);
    expect(space.freeSpaces(uuid("Hero"), TEN)).toEqual(ring.filter((other) => other !== place));
  }
});

test.each([
  ["m", 1.5, [3, 4, 5, 6, 7]],
  ["ft", 10, [4, 5, 6]],
  ["ft", 15, []],
])("with %s and %d to a space, 10 ft reaches the columns %j", async (units, distance, reached) => {
  const { free } = await openSpace("13-5.3", { grid: { units, distance }, tokens: [at("Hero", 5, 5)] });
  expect(columns(free("Hero", TEN))).toEqual(reached);
});

test("on Foundry 14, only the walls and tokens of its own level are in the way", async () => {
  const [ground, upstairs] = ["defaultLevel0000", "upstairs00000000"];
  const { free } = await openSpace("14-6", {
    levels: [ground, upstairs].map((_id) => ({ _id, name: _id })),
    tokens: [at("Hero", 5, 5), at("Above", 7, 5, { level: upstairs })],
    walls: [
      wall([6, 0, 6, 20], { levels: [upstairs] }),
      wall([5, 0, 5, 20], { levels: [ground] }),
      wall([0, 5, 20, 5]),
    ],
  });
  expect(free("Hero", TEN)).toEqual(["7,5", "7,6", "5,7", "6,7", "7,7"]);
});

test("a player picks a square by keyboard, is not shown a hidden token, and can walk away from the picker", async () => {
  const scene = { tokens: [at("Hero", 5, 5), at("Ally", 4, 3), at("Lurker", 5, 3, { hidden: true })] };
  const { tab, table, space, uuid } = await openSpace("14-5.3", scene, "Player 1");
  const picks = [];
  const open = async () => {
    space.pickSquare(uuid("Hero"), 10, (place) => picks.push(place));
    await table.settle();
  };
  const press = (key) => {
    tab.document.activeElement.dispatchEvent(new tab.window.KeyboardEvent("keydown", { key, bubbles: true }));
    return tab.document.activeElement.getAttribute("aria-label");
  };
  await open();
  await tab.click("[data-action=close]", ".duel-picker");
  await open();
  await open();
  expect(tab.findAll(".duel-map button")).toHaveLength(23);
  expect(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowDown"].map(press)).toEqual([
    "10 ft north, 10 ft west",
    "10 ft north",
    "5 ft north",
    "5 ft south",
  ]);
  await tab.click(tab.document.activeElement);
  expect(picks).toEqual([{ x: 500, y: 600 }]);
  expect(tab.find(".duel-picker")).toBeNull();
});
