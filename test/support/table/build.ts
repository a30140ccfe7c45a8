import { existsSync, readFileSync, writeFileSync } from "node:fs";
import type { TestProject } from "vitest/node";
import { BUILD_FOLDER } from "../../../sandbox/build-folder.ts";
import { buildModule, MODULE_STEPS } from "../../../tools/build-module.ts";
import { fingerprint } from "../../../tools/fingerprint.ts";

const SOURCES = [...MODULE_STEPS.flatMap(({ sources }) => sources), "sandbox", "tools"];
const OUTPUTS = ["dist", ...["client.js", "module.js", "module.json"].map((file) => `${BUILD_FOLDER}/${file}`)];
const STAMP = `${BUILD_FOLDER}/stamp`;

/**
 * Builds the module and the sandbox, unless nothing has changed since the last time.
 * jsdom runs no ES modules, so `dist/` is also wrapped as one classic script.
 */
export async function buildForTables(): Promise<void> {
  const inputs = fingerprint(SOURCES);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === inputs + fingerprint(OUTPUTS)) return;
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
