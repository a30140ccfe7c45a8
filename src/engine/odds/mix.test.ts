import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../numbers.ts";
import { readHabits } from "./habits.ts";
import { dot, minimax } from "./mix.ts";

test("no reply gains against the minimax mix, and the opponent's mix concedes no more", () => {
  const games = fc
    .integer({ min: 1, max: 12 })
    .chain((length) =>
      fc.array(fc.array(fc.integer({ min: -50, max: 50 }), { minLength: length, maxLength: length }), { minLength: 1 }),
    );
  const property = fc.property(games, (game) => {
    const replies = game[0].map((_, reply) => game.map((row) => row[reply]));
    const { mix, value } = minimax(game);
    expect(sum(mix)).toBeCloseTo(1, 6);
    expect(Math.min(...replies.map((gains) => dot(mix, gains)))).toBeCloseTo(value, 6);
    expect(minimax(replies.map((gains) => gains.map((gain) => -gain))).value).toBeCloseTo(-value, 6);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
});

const shown = (opposing, own = "0".repeat(opposing.length)) =>
  opposing.split("").map((stance, round) => ({ own: Number(own[round]), opposing: Number(stance) }));

test("nothing is believed before anything is shown", () => {
  expect(readHabits([])).toEqual([0, 0, 0]);
});

test.each([
  ["the same stance", shown("1111"), 1],
  ["each stance in turn", shown("01201"), 2],
  ["whatever would have beaten our last stance", shown("021102", "022101"), 0],
  ["a new habit after an old one", shown("0002222222"), 2],
])("a habit of %s is noticed", (_, history, next) => {
  expect(readHabits(history)[next]).toBeGreaterThan(0.6);
});
