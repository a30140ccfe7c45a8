import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { BUILD_FOLDER } from "../../../sandbox/build-folder.ts";

const SOURCES = ["src", "templates", "styles", "lang", "packs", "sandbox", "tools", "module.json", "LICENSE"];
const SETTINGS = ["vite.config.ts", "tsconfig.json", "tsconfig.base.json", "package-lock.json"];
const OUTPUTS = ["dist", ...["client.js", "module.js", "module.json"].map((file) => `${BUILD_FOLDER}/${file}`)];
const STAMP = `${BUILD_FOLDER}/stamp`;

function describeFiles(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || path === join(BUILD_FOLDER) || path.endsWith(".test.ts")) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.ctimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

const fingerprint = (paths: string[]): string =>
  createHash("sha256").update(paths.flatMap(describeFiles).join("\n")).digest("hex");

/**
 * Builds the module and the sandbox, unless nothing has changed since the last time.
 * jsdom runs no ES modules, so `dist/` is also wrapped as one classic script.
 */
export async function buildForTables(): Promise<void> {
  const inputs = fingerprint([...SOURCES, ...SETTINGS]);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === inputs + fingerprint(OUTPUTS)) return;
  const { buildModule } = await import("../../../tools/build-module.ts");
  const { buildSandbox } = await import("../../../sandbox/build.ts");
  const { loadModule } = await import("../../../sandbox/server/module.ts");
  await Promise.all([buildModule(), buildSandbox()]);
  const module = await loadModule("dist");
  await buildSandbox(`dist/${module.manifest.esmodules[0]}`, "module.js", "builtModule");
  writeFileSync(`${BUILD_FOLDER}/module.json`, JSON.stringify(module));
  writeFileSync(STAMP, inputs + fingerprint(OUTPUTS));
}

/** Vitest's global setup. A run of plain unit tests needs no build. */
export async function setup(project: TestProject): Promise<void> {
  const needsBuild = (path: string) =>
    path.startsWith(`${project.config.root}/test/`) || /support\/(?!memory)/.test(readFileSync(path, "utf8"));
  if (project.vitest.state.getPaths().some(needsBuild)) await buildForTables();
}
