import { readdirSync, readFileSync } from "node:fs";
import { parseSync, Visitor } from "vite";
import { expect, test } from "vitest";
import { INNER_NAMES } from "../../tools/shrink/inner-names.ts";
import { readyTable } from "../support/control.ts";

const textsIn = (folder: string, named = /\.\w+$/): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => named.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"));

const SOURCE = textsIn("src", /(?<!\.test|\.d)\.ts$/);
const innerNamesIn = (texts: string[]): string[] => {
  const words = new Set(texts.join("\n").match(/\w+/g));
  return INNER_NAMES.filter((name) => words.has(name));
};

test("every window keeps the class name that its hooks are called by", () => {
  const windows = SOURCE.join().match(/(?<=class )\w+(?= extends (Handlebars|\w*Window))/g)!;
  expect(windows).toEqual(
    expect.arrayContaining(
      `CorrectionWindow DuelBar DuelWindow DuelsWindow LiveWindow OverruleWindow RulingsWindow SetupWindow SquarePicker
      TablesWindow`.split(/\s+/),
    ),
  );
  const built = textsIn("dist", /\.js$/).join();
  expect(windows.filter((name) => !built.includes(`${name}=class`))).toEqual([]);
});

test("another module hears a duel's window being drawn", async () => {
  const { gm, finish } = await readyTable("mage");
  const heard = new Set();
  for (const hook of ["renderDuelWindow", "renderDuelsWindow"]) gm.window.Hooks.on(hook, () => heard.add(hook));
  await finish();
  expect([...heard]).toEqual(["renderDuelWindow", "renderDuelsWindow"]);
});

test("no template or message reads a name that the build shortens", () => {
  const tags = textsIn("templates").flatMap((text) => text.match(/\{\{(?!!)[^]*?\}\}/g) ?? []);
  const placeholders = textsIn("lang").flatMap((text) => text.match(/\{\w+\}/g) ?? []);
  expect(innerNamesIn([...tags.map((tag) => tag.replaceAll(/"[^"]*"|'[^']*'/g, "")), ...placeholders])).toEqual([]);
});

test("no such name is in the API, the start-up script or a stored world", () => {
  const api = readFileSync("src/api/types.ts", "utf8").match(/\w+\??[:(]/g)!;
  const atStart = textsIn("dist/chunks", /^start.*\.js$/)
    .join()
    .match(/\.\w+|\w+:/g)!;
  const stored = textsIn("test/fixtures", /\.json$/).flatMap((text) => text.match(/\w+\\*":/g) ?? []);
  expect(innerNamesIn([...api, ...atStart, ...stored])).toEqual([]);
});

test("no such name is a schema's key, or is spelled as a string", () => {
  const spelled: string[] = [];
  const types = new Set();
  const visitor = new Visitor({
    TSLiteralType: ({ literal }) => void types.add(literal),
    Literal(node) {
      if (!types.has(node) && /^["']\w+["']$/.test(node.raw)) spelled.push(node.value);
    },
    CallExpression({ callee, arguments: [entries] }) {
      if (callee.object?.name !== "v" || callee.property.name !== "object") return;
      spelled.push(...(entries.properties ?? []).map((entry) => entry.key?.name));
    },
  });
  for (const code of SOURCE) visitor.visit(parseSync("source.ts", code).program);
  expect(spelled).toContain("salt");
  expect(innerNamesIn(spelled)).toEqual([]);
});
