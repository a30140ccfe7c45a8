import { cpSync, lstatSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { filesIn, homeWith, MODULE, OTHERS } from "./home.ts";

const LINK = resolve("tools/link.mjs");
const isLinked = (home: string): boolean => realpathSync(join(home, MODULE)) === realpathSync("dist");

test.each([[["Foundry VTT"]], [["Foundry", "VTT/Data/"]], [[" ~/Foundry VTT/Data/modules "]], [['"Foundry VTT"']]])(
  "link %j points Foundry at the build, and can be repeated",
  (words) => {
    const { home, run } = homeWith({ "Foundry VTT/Data/modules/README.txt": "" }, LINK);
    for (const result of [run(words), run(words)]) expect(result.stdout).toMatch(/^Linked /);
    expect(isLinked(home)).toBe(true);
  },
);

test("an installed copy is kept, and the message says where", () => {
  const { home, run } = homeWith({ [`${MODULE}/edited.css`]: "mine" }, LINK);
  const [, kept = ""] = /Moved the installed copy to (.+)/.exec(run(["Foundry VTT"]).stdout) ?? [];
  expect(filesIn(kept)).toEqual({ "edited.css": "mine" });
  expect(readdirSync(join(home, "Foundry VTT/Data/modules"))).toEqual(["dramatic-duels"]);
  expect(isLinked(home)).toBe(true);
});

test.each(["elsewhere", "gone"])("a link to a checkout that is %s is replaced, and its files stay", (folder) => {
  const { home, run } = homeWith({ ...OTHERS, "elsewhere/module.json": "{}" }, LINK);
  symlinkSync(join(home, folder), join(home, MODULE), "junction");
  expect(run(["Foundry VTT"]).stdout).toContain(`Replaced the link to ${join(home, folder)}`);
  expect([isLinked(home), filesIn(join(home, "elsewhere"))]).toEqual([true, { "module.json": "{}" }]);
});

test.each(["elsewhere", "gone"])("installing replaces a link to a checkout that is %s", (folder) => {
  const { home, run } = homeWith({ ...OTHERS, "elsewhere/module.json": "{}" }, resolve("tools/install.mjs"));
  symlinkSync(join(home, folder), join(home, MODULE), "junction");
  expect(run(["install", "Foundry VTT"]).status).toBe(0);
  expect(lstatSync(join(home, MODULE)).isDirectory()).toBe(true);
  expect(filesIn(join(home, "elsewhere"))).toEqual({ "module.json": "{}" });
});

test.each([
  ["Usage:", [], {}],
  ["does not exist", ["nowhere"], {}],
  ["has no Data folder", ["."], {}],
  ["holds another module", ["Foundry VTT"], { [`${MODULE}/module.json`]: '{"id":"rival"}' }],
  ["is a git checkout", ["Foundry VTT"], { [`${MODULE}/.git/HEAD`]: "" }],
  ["Could not write", ["Broken"], { "Broken/Data/modules": "" }],
])("it says “%s”, and changes nothing", (cause, words, files) => {
  const { home, run } = homeWith({ ...OTHERS, ...files }, LINK);
  expect(run(words)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(filesIn(home)).toEqual({ ...OTHERS, ...files });
});

test("with no build, it says how to make one", () => {
  const { home, run } = homeWith(OTHERS, LINK);
  cpSync("tools", join(home, "tools"), { recursive: true });
  expect(run(["Foundry VTT"], "tools/link.mjs").stderr).toContain("npm run build");
});

test("Foundry is asked to hot-reload every style, template and language file", () => {
  const { extensions, paths } = JSON.parse(readFileSync("dist/module.json", "utf8")).flags.hotReload;
  expect(paths).toEqual(["styles", "templates", "lang"]);
  const files = paths.flatMap((path: string) => Object.keys(filesIn(join("dist", path))));
  expect(new Set(files.map((file: string) => file.split(".").at(-1)))).toEqual(new Set(extensions));
});
