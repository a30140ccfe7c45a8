import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const COMMAND = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin["dramatic-duels"]);
const MODULE = "Foundry VTT/Data/modules/dramatic-duels";
const OTHERS = { "Foundry VTT/Data/modules/other/module.json": "{}", "Foundry VTT/Data/worlds/w/world.json": "{}" };

const filesIn = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path), "latin1")]),
  );

function homeWith(files) {
  const home = mkdtempSync(join(tmpdir(), "duel-install-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  for (const [path, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  const env = { ...process.env, HOME: home, USERPROFILE: home };
  const run = (words, command = COMMAND) =>
    spawnSync(process.execPath, [command, ...words], { cwd: home, env, encoding: "utf8" });
  return { home, run };
}

test.each([[["Foundry VTT"]], [["Foundry", "VTT/Data/"]], [[" ~/Foundry VTT/Data/modules "]]])(
  "install %j replaces the old version, and touches nothing else",
  (words) => {
    const old = { [`${MODULE}/module.json`]: '{"id":"dramatic-duels","version":"0.0.1"}', [`${MODULE}/old.js`]: "" };
    const { home, run } = homeWith({ ...OTHERS, ...old });
    expect(run(["install", ...words])).toMatchObject({ status: 0, stdout: expect.stringContaining("over 0.0.1") });
    const built = Object.entries(filesIn("dist")).map(([path, text]) => [`${MODULE}/${path}`, text]);
    expect(filesIn(home)).toEqual({ ...OTHERS, ...Object.fromEntries(built) });
    expect(readdirSync(join(home, dirname(MODULE)))).toEqual(["dramatic-duels", "other"]);
  },
);

test("a first install makes the modules folder", () => {
  const { home, run } = homeWith({ "Foundry VTT/Data/worlds/README.txt": "" });
  expect(run(["install", "Foundry VTT"]).status).toBe(0);
  expect(JSON.parse(filesIn(join(home, MODULE))["module.json"]).id).toBe("dramatic-duels");
});

test.each([
  ["Usage:", [], {}],
  ["Usage:", ["install", " "], {}],
  ["does not exist", ["install", "nowhere"], {}],
  ["is not a folder", ["install", "notes.txt"], { "notes.txt": "" }],
  ["has no Data folder", ["install", "."], {}],
  ["holds another module", ["install", "Foundry VTT"], { [`${MODULE}/module.json`]: '{"id":"rival"}' }],
  ["is a git checkout", ["install", "Foundry VTT"], { [`${MODULE}/.git/HEAD`]: "" }],
  ["Could not write", ["install", "Broken"], { "Broken/Data/modules": "" }],
])("it says “%s”, and changes nothing", (cause, words, files) => {
  const { home, run } = homeWith({ ...OTHERS, ...files });
  expect(run(words)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(filesIn(home)).toEqual({ ...OTHERS, ...files });
});

test("a copy that was installed without its build says so", () => {
  const { home, run } = homeWith(OTHERS);
  cpSync(COMMAND, join(home, "tools/install.mjs"));
  expect(run(["install", "Foundry VTT"], "tools/install.mjs").stderr).toContain("--ignore-scripts");
});
