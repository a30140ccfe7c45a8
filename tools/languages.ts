import { readdirSync, readFileSync } from "node:fs";

export interface Strings {
  [key: string]: string | Strings;
}

function merge(into: Strings, more: Strings, above = ""): Strings {
  for (const [key, value] of Object.entries(more)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (typeof present === "object" && typeof value === "object") merge(present, value, `${above}${key}.`);
    else throw new Error(`The language key "${above}${key}" is defined twice.`);
  }
  return into;
}

/** A language is a folder with a file for each area, so that a ruleset's strings stay together. */
export const readLanguage = (folder: string): Strings =>
  readdirSync(folder).reduce<Strings>(
    // oxlint-disable-next-line typescript/no-unsafe-argument -- The language test checks the files' shape.
    (all, file) => merge(all, JSON.parse(readFileSync(`${folder}/${file}`, "utf8"))),
    {},
  );

/** English comes first. */
export const languages = (): string[] => [...new Set(["en", ...readdirSync("lang")])];

export const flatten = (strings: Strings, above = ""): Record<string, string> =>
  Object.fromEntries(
    Object.entries(strings).flatMap(([key, value]) =>
      typeof value === "string" ? [[above + key, value]] : Object.entries(flatten(value, `${above}${key}.`)),
    ),
  );
