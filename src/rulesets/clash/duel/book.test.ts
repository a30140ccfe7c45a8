import { expect, test } from "vitest";
import { damaging, spell } from "../../../../test/support/clash-spells.ts";
import { corrected, emptyBook, openBook, readFormula, withCorrection, withRuling } from "./book.ts";

test("a newer or damaged book is reported", () => {
  expect(openBook(null)).toEqual(emptyBook());
  expect(openBook({ version: 2 }).refused.key).toBe("clash.book.newer");
  expect(openBook({ ...emptyBook(), rulings: [{}] }).refused.key).toBe("clash.book.damaged");
});

test("a pair has one ruling, whichever spell is named first", () => {
  const [a, b] = [spell("x"), spell("y")];
  const later = { spells: { a: b, b: a }, verdict: "both" };
  expect(withRuling(withRuling(emptyBook(), { spells: { a, b }, verdict: "a" }), later).rulings).toEqual([later]);
});

test.each([
  [" 8 D6 + 2 ", "8d6 + 2"],
  ["+2d4 − 1", "2d4 - 1"],
  ["(@Level + 5)d6", "(@level + 5)d6"],
  ["", ""],
])("the formula %j reads as %j", (typed, formula) => {
  expect(readFormula(typed, () => true)).toBe(formula);
});

test.each(["lots", "8d", "2d0", "99999d6", "@mod", "1+".repeat(60)])("the formula %j is refused", (typed) => {
  expect(readFormula(typed, () => true).refused.key).toMatch(/formula/i);
});

test("a correction holds for its own edition, at every level, and replaces the darts", () => {
  const read = damaging("darts", 3, "force", { repeats: 3, level: 4 });
  const book = withCorrection(emptyBook(), { ...read, formula: "@leveld6", type: "cold" });
  expect(corrected(read, book)).toMatchObject({ parts: [{ formula: "4d6", type: "cold" }], repeats: 1 });
  expect(corrected({ ...read, edition: "2014" }, book).repeats).toBe(3);
});

test("a corrected formula keeps the sheet's damage type, unless another is picked", () => {
  const read = damaging("x", 3, "cold");
  const book = withCorrection(emptyBook(), { ...read, formula: "4d6", type: "" });
  expect(corrected(read, book).parts).toEqual([{ formula: "4d6", type: "cold" }]);
});

test("a damage spell without a formula goes to the GM", () => {
  const read = spell("homebrew");
  const book = withCorrection(emptyBook(), { ...read, kind: "damage", formula: "", type: "" });
  expect(corrected(read, book)).toMatchObject({ kind: "other", problem: { key: "clash.problem.noFormula" } });
});
