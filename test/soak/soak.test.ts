import { expect, test, vi } from "vitest";
import { BAD_KINDS } from "./bad-intents.ts";
import { soak } from "./soak.ts";

test("a slice of the soak ends as its unbroken runs do", async () => {
  const tally = await soak([1, 2, 3, 4], vi.stubGlobal);
  expect([...tally.stuck, ...tally.divergences]).toEqual([]);
  expect(Object.keys(tally.duels).toSorted()).toEqual(["clash", "lite", "mage"]);
  expect(Object.keys(tally.badIntents).toSorted()).toEqual(BAD_KINDS.toSorted());
  expect(Object.keys(tally.crashes)).toEqual(expect.arrayContaining(["before record", "after apply damage"]));
});
