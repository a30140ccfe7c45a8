import { expect, test } from "vitest";
import { playCase } from "./play.ts";
import { readCases } from "./read.ts";

test.each(readCases("clash"))("$id agrees with its worked outcome", (given) => {
  expect(playCase(given)).toEqual(given.expect);
});
