/** Reads the SRD's spells from a folder beside the checkout. Suites that need it skip when it is absent. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "vitest";

const FOLDER = join(import.meta.dirname, "../../../shared/srd");

export function describeSrd(name: string, suite: () => void): void {
  if (existsSync(FOLDER)) describe(name, suite);
  else it.skip(`${name}: skipped because ../shared/srd is absent`, () => {});
}

export const srdSpells = (edition: string): any[] =>
  readFileSync(join(FOLDER, `spells-${edition}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A prepared SRD spell, for a sandbox actor's `items`. */
export function srdSpell(edition: string, identifier: string): any {
  const spell = srdSpells(edition).find(({ system }) => system.identifier === identifier);
  return { ...spell, system: { ...spell.system, prepared: 1 } };
}
