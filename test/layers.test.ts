import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const filesIn = (folder: string, name: RegExp): [path: string, text: string][] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => name.test(path))
    .map((path) => posix.join(folder, path.replaceAll("\\", "/")))
    .map((path) => [path, readFileSync(path, "utf8")]);

const sources = filesIn("src", /(?<!\.test)\.ts$/);
const templates = filesIn("templates", /\.hbs$/);
const kinds = readdirSync("src/rulesets").filter((name) => !name.includes("."));
const matching = (files: [string, string][], pattern: RegExp): string[] =>
  files.flatMap(([path, text]) => pattern.exec(text)?.[0].concat(` in ${path}`) ?? []);

test("no folder imports one that imports it, even for a type", () => {
  const imports = new Map<string, Set<string>>();
  for (const [path, text] of sources) {
    const folder = posix.dirname(path);
    const targets = [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, to]) => posix.join(folder, to!));
    // Each ruleset implements the contract that lies beside the list of rulesets.
    const folders = targets.filter((to) => to !== "src/rulesets/descriptor.ts").map((to) => posix.dirname(to));
    imports.set(folder, new Set([...(imports.get(folder) ?? []), ...folders.filter((to) => to !== folder)]));
  }
  const reaches = (from: string, goal: string, seen = new Set<string>()): boolean =>
    [...(imports.get(from) ?? [])].some((to) => to === goal || (!seen.has(to) && reaches(to, goal, seen.add(to))));
  expect(imports.size).toBeGreaterThan(15);
  expect([...imports.keys()].filter((folder) => reaches(folder, folder))).toEqual([]);
});

test("shared code and templates name no ruleset", () => {
  const shared = [...sources, ...templates].filter(
    ([path]) =>
      /^(src\/(engine|platform|ui|api|app)|templates\/(duel|setup|odds|parts|checks|house|prepared))\//.test(path) &&
      path !== "src/api/types.ts",
  );
  expect(matching(shared, new RegExp(`["'\`](DUELS\\.)?(${kinds.join("|")})["'./]`))).toEqual([]);
});

test("templates only loop and branch over their view models", () => {
  expect(matching(templates, /[({](eq|ne|gt|lt|and|or|not|concat|lookup|ifThen|object) /)).toEqual([]);
  // A bare name would call the helper of that name, which any module may register.
  expect(matching(templates, /\{\{\{?~?(#(if|unless|each|with) )?(?!this\b|else\b)\w[\w.]*~?\}\}/)).toEqual([]);
});

test("nothing steers by a translation key", () => {
  expect(matching(sources, /\.key [!=]== "\w+\.[\w.]+"/)).toEqual([]);
});
