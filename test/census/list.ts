import { readFileSync } from "node:fs";

const ALL = readFileSync(`${import.meta.dirname}/readings.txt`, "utf8").split("\n");

/** What the notation means. */
export const HEAD = ALL.filter((line) => line.startsWith("#")).join("\n");

export const LINES = ALL.filter((line) => /^\w/.test(line)).map((line) => line.split(": ") as [string, string]);
export const LISTED = new Map(LINES);

export const listed = (identifier: string, edition: string) =>
  LISTED.get(`${identifier} ${edition}`) ?? LISTED.get(identifier);
