import * as v from "valibot";

const HUMANOIDS_ONLY = ["hold-person", "charm-person", "dominate-person"];

/** A clash of format 1 stored its spells without their limits. It must still play out as it did. */
export const FormerSpellSchema = v.pipe(
  v.looseObject({ identifier: v.string(), defence: v.string() }),
  v.transform((spell): object => ({
    only: HUMANOIDS_ONLY.includes(spell.identifier) ? ["humanoid"] : [],
    spares: spell.defence === "pool" ? ["undead", "charmed"] : [],
    ...spell,
  })),
);
