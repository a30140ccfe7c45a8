import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flatten, languages, readLanguage } from "../tools/languages.ts";

const FORM = /\.(zero|one|two|few|many|other)$/;

/** Each key with its strings: one, or one for each plural form. */
function entriesOf(language: string): Map<string, Record<string, string>> {
  const strings = flatten(readLanguage(`lang/${language}`));
  const entries = new Map<string, Record<string, string>>();
  for (const [path, text] of Object.entries(strings)) {
    const stem = path.replace(FORM, "");
    const isPlural = stem !== path && `${stem}.one` in strings && `${stem}.other` in strings;
    const key = isPlural ? stem : path;
    entries.set(key, { ...entries.get(key), [isPlural ? path.slice(stem.length + 1) : ""]: text });
  }
  return entries;
}

const placeholders = (text = ""): string[] => [...new Set(text.match(/\{\w+\}/g))].toSorted();
const withoutCount = (text = ""): string[] => placeholders(text).filter((name) => name !== "{count}");
const english = entriesOf("en");

test("the manifest lists every language", () => {
  const listed = JSON.parse(readFileSync("module.json", "utf8")).languages.map(({ lang, path }) => [lang, path]);
  expect(listed).toEqual(languages().map((language) => [language, `lang/${language}.json`]));
});

describe.each(languages())("%s", (language) => {
  const own = entriesOf(language);
  const rules = new Intl.PluralRules(language);
  const counts = Array.from({ length: 200 }, (_, count) => count);

  test("has the keys that English has, and no others", () => {
    expect([...english.keys()].filter((key) => !own.has(key))).toEqual([]);
    expect([...own.keys()].filter((key) => !english.has(key))).toEqual([]);
  });

  test("has the plural forms that it needs", () => {
    const needed = new Set(["other", ...counts.map((count) => rules.select(count))]);
    const lacking = [...own].filter(
      ([key, forms]) => english.get(key)?.other && [...needed].some((form) => !(form in forms)),
    );
    expect(lacking.map(([key]) => key)).toEqual([]);
  });

  test("has the placeholders that English has", () => {
    // A form that stands for a single number may spell it out.
    const maySpell = (form) => form && counts.filter((count) => rules.select(count) === form).length === 1;
    const wrong = [...own].flatMap(([key, forms]) =>
      Object.entries(forms).flatMap(([form, text]) => {
        const model = english.get(key);
        const found = maySpell(form) ? withoutCount : placeholders;
        const fits = [model?.[form], model?.other].some((each) => each && found(each).join() === found(text).join());
        return fits || !model ? [] : `${key} ${form}: ${text}`;
      }),
    );
    expect(wrong).toEqual([]);
  });
});
