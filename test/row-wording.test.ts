import { expect, test } from "vitest";
import { MECHANICS } from "../src/rulesets/mage/rules/rows.ts";
import { readLanguage } from "../tools/languages.ts";

test("every row that leaves an effect has its wording", () => {
  const { effect } = readLanguage("lang/en");
  const withEffects = [...MECHANICS].filter(([, row]) => "icon" in row).map(([flag]) => flag);
  expect(withEffects).toContain("buff-14");
  expect(withEffects.filter((flag) => typeof effect[flag] !== "string")).toEqual([]);
});
