/** Reads the SRD's spells from a folder beside the checkout. Suites that need it skip when it is absent. */
import { describe, it } from "vitest";
import { HAS_SRD, srdSpells } from "./srd-files.ts";

export { srdSpells };

export function describeSrd(name: string, suite: () => void): void {
  if (HAS_SRD) describe(name, suite);
  else it.skip(`${name}: skipped because ../shared/srd is absent`, () => {});
}

/** A prepared SRD spell, for a sandbox actor's `items`. */
export function srdSpell(edition: string, identifier: string): any {
  const spell = srdSpells(edition).find(({ system }) => system.identifier === identifier);
  return { ...spell, system: { ...spell.system, prepared: 1 } };
}
