import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLanguage } from "../tools/languages.ts";

const read = (path: string): string => readFileSync(path, "utf8");

const isPlural = (node: object): boolean =>
  "other" in node && Object.keys(node).every((key) => /^(zero|one|two|few|many|other)$/.test(key));

function keysOf(node: object, above = ""): string[] {
  return Object.entries(node).flatMap(([key, value]) =>
    typeof value === "string" || isPlural(value) ? above + key : keysOf(value, `${above}${key}.`),
  );
}

const keys = keysOf(readLanguage("lang/en"));
const groups = new Set(keys.map((key) => key.split(".")[0]));

const sourceIn = (folder: string, name: RegExp): string =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => name.test(path))
    .map((path) => read(`${folder}/${path}`))
    .join("\n");
const script = (sourceIn("src", /(?<!\.test)\.ts$/) + read("tools/build-tables.ts")).replaceAll(
  /^\s*(\/\/|\/?\*).*$/gm,
  "",
);
const markup = sourceIn("templates", /\.hbs$/);

const found = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]!);

const quoted = found(script + markup, /["']([\w.-]+)(?=["'])/g);
const built = found(script, /`((?:[\w.-]|\$\{[^{}`]*\})+)`/g).map((text) => text.replaceAll(/\$\{.*?\}/g, "*"));
const asked = found(script + markup, /(?:\bt\(|\brefuse\(|localize )["']([\w.-]+)["']/g);
const bare = (name: string): string => name.replace(/^DUELS\./, "");
const names = [...new Set([...quoted, ...built].map(bare))].filter((name) => /[a-z]/.test(name));

/** A star stands for a number, or for words that the source has somewhere. */
const words = new Set(found(script + markup, /(\w+)/g));
const isKnown = (word: string): boolean =>
  words.has(word) || /^\d+$/.test(word) || word.split(/(?=[A-Z])/).every((part) => words.has(part));
function covers(name: string, key: string): boolean {
  const filled = new RegExp(`^${name.replaceAll(".", "\\.").replaceAll("*", "(.+)")}$`).exec(key)?.slice(1);
  return !!filled?.flatMap((part) => part.split(/[.-]/)).every((word) => isKnown(word));
}

test("no key is defined twice", () => {
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test("every key that the source names is defined", () => {
  const wanted = [...asked.map(bare), ...names.filter((name) => name.includes(".") && groups.has(name.split(".")[0]))];
  const isDefined = (name: string) =>
    keys.some((key) => covers(name, key) || key.startsWith(name.replace(/\.?$/, ".")));
  expect(wanted.length).toBeGreaterThan(200);
  expect(wanted.filter((name) => !isDefined(name))).toEqual([]);
});

test("every key is used", () => {
  expect(keys.filter((key) => !names.some((name) => covers(name, key)))).toEqual([]);
});
