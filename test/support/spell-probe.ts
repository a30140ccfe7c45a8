// Bundled into a tab, so that tests can read a sheet's spells without a clash.
export { readSheetSpell } from "../../src/dnd5e/spells/reading.ts";
export { costsOf, repertoireOf } from "../../src/dnd5e/spells/repertoire.ts";
