import { expect, test } from "vitest";
import { migrate } from "./migrations.ts";
import { FORMAT_VERSION } from "./version.ts";

const ended = {
  id: "duel",
  notices: [{ key: "notice.undone" }, { key: "effect.stuck", who: "Actor.a" }, { key: "notice.skipped" }],
  result: { winner: null, during: "between", reason: { key: "result.endedByGm" } },
};

test("format 1 gains the codes that stand in for its language keys", () => {
  const { notices, result } = migrate(ended, 1);
  expect(notices.map(({ code }) => code)).toEqual(["undone", "leftBehind", undefined]);
  expect(result).toEqual({ ...ended.result, reason: { key: "result.endedByGm", code: "endedByGm" } });
});

test("today's format is left as it is", () => {
  expect(migrate(ended, FORMAT_VERSION)).toBe(ended);
});
