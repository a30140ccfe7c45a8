import { execFileSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import { BAD_KINDS } from "./bad-intents.ts";
import { soak } from "./soak.ts";

test("a slice of the soak ends as its unbroken runs do", async () => {
  const tally = await soak([1, 2, 3, 4], vi.stubGlobal);
  expect([...tally.stuck, ...tally.divergences]).toEqual([]);
  expect(Object.keys(tally.duels).toSorted()).toEqual(["clash", "lite", "mage"]);
  expect(Object.keys(tally.badIntents).toSorted()).toEqual(BAD_KINDS.toSorted());
  expect(Object.keys(tally.crashes)).toEqual(
    expect.arrayContaining(["before record", "after apply damage", "late record", "unanswered record"]),
  );
});

test("brackets with bets end as their unbroken runs do", async () => {
  const tally = await soak([7, 14], vi.stubGlobal);
  expect([...tally.stuck, ...tally.divergences]).toEqual([]);
  expect(Object.keys(tally.moves)).toEqual(expect.arrayContaining(["open", "play", "bet", "undo"]));
  expect(Object.keys(tally.crashes)).toEqual(expect.arrayContaining(["after apply coins"]));
});

// Vitest lets an import of a missing name pass, where Node refuses to start.
test("the soak command runs, and ends on its totals", () => {
  const printed = execFileSync("npm", ["run", "-s", "soak", "--", "1"], { encoding: "utf8" });
  const totals = JSON.parse(printed.trim().split("\n").at(-1));
  expect(totals).toMatchObject({ divergences: 0, stuck: 0 });
  for (const key of ["duels", "crashes", "badIntents"]) expect(totals[key], key).toBeGreaterThan(0);
});
