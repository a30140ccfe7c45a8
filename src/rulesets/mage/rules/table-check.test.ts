import { expect, test } from "vitest";
import { checkTable } from "./table-check.ts";
import { plainTable } from "../../../../test/support/plain-table.ts";

const stock = plainTable("buff");
const check = (edit, parses = () => true) => checkTable("Storms", { ...stock, ...edit }, parses)?.refused;
const ranges = (...list) =>
  list.map(([low, high]) => ({ id: `r${low}`, name: `From ${low}`, low, high, mechanic: null }));

test.each([
  "1d20",
  "d20",
  "1D100",
  "2d10 + 1",
  "1d12+1d8",
  "2d20kh",
  "4d6dl1",
  "(1d6 - 1) * 6 + 1d6",
  "20d6",
  "7",
  "1d100 / 5",
])("the formula %s is accepted", (formula) => expect(check({ formula })).toBeUndefined());

test.each(["", "twenty", "1d1x", "1d20rr<21", "21d6", "11d6+10d6", "(999)d6", "1d20 + @mod", "1+".repeat(5000) + "1"])(
  "the formula %.20s is refused by the table's name",
  (formula) => expect(check({ formula })).toMatchObject({ key: "tables.formula", data: { table: "Storms" } }),
);

test.each(["1d20/0", "1d20 / (1d2 - 1)", "1d99999999999999999"])(
  "%s, which may give no number, is refused",
  (formula) => expect(check({ formula })?.key).toBe("tables.formula"),
);

test("a formula that Foundry cannot parse is refused", () => {
  expect(check({ formula: "1d20 +" }, () => false)?.key).toBe("tables.formula");
});

test("rows of any width that start anywhere are accepted", () => {
  expect(check({ rows: ranges([-3, 0], [1, 1], [2, 90]) })).toBeUndefined();
});

test("a gap and an overlap name the first total that is wrong", () => {
  expect(check({ rows: ranges([1, 4], [7, 9]) })).toEqual({ key: "tables.gap", data: { table: "Storms", total: 5 } });
  expect(check({ rows: ranges([1, 4], [4, 9]) })).toEqual({
    key: "tables.overlap",
    data: { table: "Storms", total: 4, first: "From 1", second: "From 4" },
  });
});

test("a table holds from 1 to 200 rows", () => {
  const rows = (length) => ranges(...Array.from({ length }, (_, index) => [index, index]));
  expect([0, 1, 200, 201].map((length) => check({ rows: rows(length) })?.key)).toEqual([
    "tables.empty",
    undefined,
    undefined,
    "tables.tooLong",
  ]);
});
