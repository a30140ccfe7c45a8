import { expect, test } from "vitest";
import { createGrid } from "./grids.ts";

const grid = (type, diagonals = 0) => createGrid({ type, diagonals, size: 100, distance: 5 });

test.each([20, 26.21, 27.5, 35, 25, 30, 35].map((feet, rule) => [rule, feet]))(
  "diagonal rule %i makes 4 by 3 squares %d feet",
  (rule, feet) => {
    expect(
      grid(1, rule).measurePath([
        { x: 50, y: 50 },
        { x: 450, y: 350 },
      ]).distance,
    ).toBeCloseTo(feet);
  },
);

test("height counts only when both points have one", () => {
  const high = { x: 150, y: 50, elevation: 30 };
  expect(grid(1).measurePath([{ x: 50, y: 50, elevation: 0 }, high]).distance).toBe(30);
  expect(grid(1).measurePath([{ x: 50, y: 50 }, high]).distance).toBe(5);
});

test.each([2, 3, 4, 5])("on hex grid %i each hex has six neighbours, one space away", (type) => {
  const hexes = grid(type);
  for (const offset of [
    { i: 4, j: 4 },
    { i: 5, j: 7 },
  ]) {
    expect(hexes.getOffset(hexes.getCenterPoint(offset))).toEqual(offset);
    const paths = hexes.getAdjacentOffsets(offset).map((other) => hexes.measurePath([offset, other]));
    expect(paths.map(({ distance, euclidean }) => [distance, +euclidean.toFixed(6)])).toEqual(
      Array.from({ length: 6 }, () => [5, 5]),
    );
  }
});

test("without a grid, distance is a straight line and nothing is adjacent", () => {
  expect(
    grid(0).measurePath([
      { x: 0, y: 0 },
      { x: 300, y: 400 },
    ]),
  ).toMatchObject({ distance: 25, spaces: 0 });
  expect(grid(0).getAdjacentOffsets({ x: 0, y: 0 })).toEqual([]);
});
