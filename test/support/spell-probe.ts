// Bundled into a tab, so that tests can read a sheet's spells without a clash.
export { readSheetSpell } from "../../src/rulesets/clash/dnd5e/reading.ts";
export { castsOf, costsOf, repertoireOf } from "../../src/rulesets/clash/dnd5e/repertoire.ts";
