import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readyTable } from "../support/control.ts";

const textIn = (folder, named) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => named.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"))
    .join("\n");

test("every window keeps the class name that its hooks are called by", () => {
  const windows = textIn("src", /(?<!\.test)\.ts$/).match(/(?<=class )\w+(?= extends (Handlebars|\w*Window))/g)!;
  expect(windows).toEqual(
    expect.arrayContaining(
      `CorrectionWindow DuelBar DuelWindow DuelsWindow LiveWindow OverruleWindow RulingsWindow SetupWindow SquarePicker
      TablesWindow`.split(/\s+/),
    ),
  );
  const built = textIn("dist", /\.js$/);
  expect(windows.filter((name) => !new RegExp(`\\b${name} = class\\b|class ${name}\\b`).test(built))).toEqual([]);
});

test("a stack trace names the module's functions", () => {
  expect(textIn("dist", /\.js$/)).toMatch(/function receive\(/);
});

test("another module hears a duel's window being drawn", async () => {
  const { gm, finish } = await readyTable("mage");
  const heard = new Set();
  for (const hook of ["renderDuelWindow", "renderDuelsWindow"]) gm.window.Hooks.on(hook, () => heard.add(hook));
  await finish();
  expect([...heard]).toEqual(["renderDuelWindow", "renderDuelsWindow"]);
});
