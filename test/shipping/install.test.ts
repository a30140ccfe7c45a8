import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { filesIn, homeWith, MODULE, OTHERS } from "./home.ts";

const COMMAND = resolve(JSON.parse(readFileSync("package.json", "utf8")).bin["dramatic-duels"]);

test.each([[["Foundry VTT"]], [["Foundry", "VTT/Data/"]], [[" ~/Foundry VTT/Data/modules "]]])(
  "install %j replaces the old version, and touches nothing else",
  (words) => {
    const old = { [`${MODULE}/module.json`]: '{"id":"dramatic-duels","version":"0.0.1"}', [`${MODULE}/old.js`]: "" };
    const { home, run } = homeWith({ ...OTHERS, ...old }, COMMAND);
    expect(run(["install", ...words])).toMatchObject({ status: 0, stdout: expect.stringContaining("over 0.0.1") });
    const built = Object.entries(filesIn("dist")).map(([path, text]) => [`${MODULE}/${path}`, text]);
    expect(filesIn(home)).toEqual({ ...OTHERS, ...Object.fromEntries(built) });
    expect(readdirSync(join(home, dirname(MODULE)))).toEqual(["dramatic-duels", "other"]);
  },
);

test("a first install makes the modules folder", () => {
  const { home, run } = homeWith({ "Foundry VTT/Data/worlds/README.txt": "" }, COMMAND);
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
  const { home, run } = homeWith({ ...OTHERS, ...files }, COMMAND);
  expect(run(words)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(filesIn(home)).toEqual({ ...OTHERS, ...files });
});

test("a copy that was installed without its build says so", () => {
  const { home, run } = homeWith(OTHERS, COMMAND);
  cpSync("tools", join(home, "tools"), { recursive: true });
  expect(run(["install", "Foundry VTT"], "tools/install.mjs").stderr).toContain("--ignore-scripts");
});

test("the published package holds what its command imports", () => {
  const imported = [...readFileSync(COMMAND, "utf8").matchAll(/from "\.\/(.+)"/g)].map(([, name]) => `tools/${name}`);
  expect(JSON.parse(readFileSync("package.json", "utf8")).files).toEqual(expect.arrayContaining(imported));
});
