import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { homeWith } from "../test/shipping/home.ts";
import { fingerprint } from "./fingerprint.ts";

test("an edit, a new file and a removal each change the fingerprint, and a test does not", () => {
  const { home } = homeWith({ "deep/a.ts": "1" }, "");
  const prints = [fingerprint([home])];
  writeFileSync(join(home, "deep/a.test.ts"), "");
  expect(fingerprint([home])).toBe(prints[0]);
  const steps = [
    () => writeFileSync(join(home, "deep/a.ts"), "22"),
    () => writeFileSync(join(home, "b.ts"), ""),
    () => rmSync(join(home, "deep/a.ts")),
  ];
  for (const step of steps) {
    step();
    prints.push(fingerprint([home]));
  }
  expect(new Set(prints).size).toBe(4);
});
