import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Tests, hidden files and the sandbox's own output are no part of a build. */
const IGNORED = /^\.|^build$|\.test\.ts$/;

function describe(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.ctimeMs}`];
  return readdirSync(path).flatMap((name) => (IGNORED.test(name) ? [] : describe(join(path, name))));
}

/** Changes whenever a file at or under one of the paths is written, added or removed. */
export const fingerprint = (paths: readonly string[]): string =>
  createHash("sha256").update(paths.flatMap(describe).join("\n")).digest("hex");
