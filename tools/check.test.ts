import { createRequire } from "node:module";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { homeWith } from "../test/shipping/home.ts";

const scripts = { good: "echo quiet", bad: "echo the reason && exit 3", "test:live": "echo progress" };

test("one failing check fails the run, shows its output and stops no other", () => {
  const { run } = homeWith(
    { "package.json": JSON.stringify({ scripts }) },
    createRequire(import.meta.url).resolve("tsx/cli"),
  );
  const { status, stdout } = run([resolve("tools/check.ts"), "bad", "good", "test:live"]);
  expect(status).toBe(1);
  for (const line of [/FAILED {2}bad.*\nthe reason/, /passed {2}good/, /progress/]) expect(stdout).toMatch(line);
  expect(stdout).not.toContain("quiet");
  expect(run([resolve("tools/check.ts"), "good"]).status).toBe(0);
});
