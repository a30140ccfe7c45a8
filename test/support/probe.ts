import { readFileSync, rmSync } from "node:fs";
import { BUILD_FOLDER } from "../../sandbox/build-folder.ts";
import { buildSandbox } from "../../sandbox/build.ts";

const scripts = new Map();

async function build(name) {
  const file = `${name}-probe-${process.pid}.js`;
  await buildSandbox(`test/support/${name}-probe.ts`, file, "Probe");
  const script = readFileSync(`${BUILD_FOLDER}/${file}`, "utf8");
  rmSync(`${BUILD_FOLDER}/${file}`);
  return script;
}

/** The exports of `<name>-probe.ts`, running in a tab. */
export async function probeIn(tab, name) {
  if (!scripts.has(name)) scripts.set(name, build(name));
  return tab.window.eval(`${await scripts.get(name)};Probe`);
}
