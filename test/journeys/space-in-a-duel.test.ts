import { expect, test } from "vitest";
import { archmage, fighter, minion, scene, sorcerer, token, world } from "../../sandbox/cast/index.ts";
import { CARD, choose, DUEL, hpOf, mageTable, rig, warningsOf } from "../support/mage.ts";
import { wall } from "../support/space.ts";
import { PLATFORMS } from "../support/table.ts";

function arena(foes: [column: number, row: number, extra?: object][], walls: object[] = []) {
  const [champion, boss, ally, rabble] = [sorcerer(), archmage(), fighter(), minion()];
  const tokens = [
    token(champion, 0, 0),
    token(boss, 15, 0),
    token(ally, 3, 5),
    ...foes.map(([column, row, extra], index) => token(rabble, column, row, { name: `Minion ${index + 1}`, ...extra })),
  ];
  const data = world({ actors: [champion, boss, ally, rabble], tokens, inCombat: false });
  data.scenes[0].walls = walls;
  data.scenes.push(scene("Tavern", [token(ally, 3, 5, { name: "Drinker" })], { active: false }));
  return data;
}

const squareOf = (tab, name) => `${tab.token(name).x / 100},${tab.token(name).y / 100}`;

/** The GM looks at another scene before both have locked. Both spend a 1st level slot. */
async function exchangeUnseen({ table, gm, player }, a, b = {}) {
  await gm.game.scenes.getName("Tavern").view();
  rig(table, a, b);
  await choose(player, "spell1", "attack");
  await choose(gm, "spell1", "attack");
}

test.each(PLATFORMS)(
  "an arc finds a large foe by its edge and misses a high flier, with the GM elsewhere (%s)",
  async (platform) => {
    const data = arena([
      [4, 5, { elevation: 20 }],
      [7, 5],
      [2, 0, { width: 3, height: 3 }],
    ]);
    const seats = await mageTable({ platform, data });
    seats.table.dice.always({ d8: 7 });
    await exchangeUnseen(seats, { buff: 9 });
    expect([1, 2, 3].map((number) => hpOf(seats.gm, `Minion ${number}`))).toEqual([22, 22, 15]);
  },
);

test.each(PLATFORMS)(
  "a crowd scatters onto squares of its own, and undo names who has moved on (%s)",
  async (platform) => {
    const crowd = [8, 9, 10].flatMap((column) => [4, 5, 6].map((row) => [column, row]));
    const seats = await mageTable({ platform, data: arena(crowd, [wall([11, 0, 11, 12])]) });
    const { table, gm } = seats;
    const squares = () => crowd.map((_, index) => squareOf(gm, `Minion ${index + 1}`));
    await exchangeUnseen(seats, {}, { debuff: 13 });
    const landed = squares().map((square) => square.split(",").map(Number));
    expect(
      landed.map(([x, y], index) => Math.max(Math.abs(x - crowd[index][0]), Math.abs(y - crowd[index][1]))),
    ).toEqual(Array(9).fill(2));
    expect(new Set([...squares(), ...crowd.map(String)]).size).toBe(18);
    expect(Math.max(...landed.map(([x]) => x))).toBeLessThan(11);

    await gm.token("Minion 1").update({ x: 100, y: 1100 });
    await table.settle();
    await gm.click("Undo", DUEL);
    await gm.click("Undo anyway");
    expect(squares()).toEqual(["1,11", ...crowd.slice(1).map(String)]);
    expect(gm.text(DUEL)).toContain("Minion 1 has moved since teleporting, and was left there.");
  },
);

test("a member who is walled in stays, and the card says so", async () => {
  const cell = [
    [8, 4, 9, 4],
    [9, 4, 9, 5],
    [9, 5, 8, 5],
    [8, 5, 8, 4],
  ].map((c) => wall(c));
  const seats = await mageTable({ data: arena([[8, 4]]) });
  await seats.gm.game.scenes.active.createEmbeddedDocuments("Wall", cell);
  await exchangeUnseen(seats, {}, { debuff: 13 });
  expect(squareOf(seats.gm, "Minion 1")).toBe("8,4");
  expect(seats.player.text(CARD)).toContain("Minion 1 has nowhere to go.");
});

test("a player who picks a hidden token's square is refused without its name, and keeps the teleport", async () => {
  const seats = await mageTable({ data: arena([[5, 5, { hidden: true }]]) });
  const owner = await seats.table.join("Player 3");
  await exchangeUnseen(seats, { buff: 8 });
  await owner.click("Blink Step");
  await owner.click("10 ft east", ".duel-picker");
  expect(warningsOf(owner)).toEqual(["That space is taken, behind a wall or too far away."]);
  await owner.click("Blink Step");
  await owner.click("5 ft south, 10 ft east", ".duel-picker");
  expect([squareOf(seats.gm, "Fighter"), squareOf(seats.gm, "Drinker")]).toEqual(["5,6", "3,5"]);
  expect(owner.text()).not.toContain("Blink Step: teleport");
});
