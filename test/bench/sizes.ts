import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { sum } from "../../src/engine/numbers.ts";

const gzipped = (paths: Iterable<string>): number => sum([...paths].map((path) => gzipSync(readFileSync(path)).length));

/** Each file is gzipped by itself, as a server would. A world's start loads the entry and its static imports. */
export function scriptSizes() {
  const { esmodules } = JSON.parse(readFileSync("dist/module.json", "utf8"));
  const atStart = new Set<string>(esmodules.map((path) => join("dist", path)));
  for (const path of atStart) {
    for (const [, imported] of readFileSync(path, "utf8").matchAll(/\b(?:from|import)\s*["'`](\.[^"'`]+\.js)["'`]/g)) {
      atStart.add(join(dirname(path), imported));
    }
  }
  return { scriptAtStart: gzipped(atStart) };
}
