import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, expect, test } from "vitest";
import { translatedId } from "../src/engine/translated-id.ts";
import { buildPacks } from "./build-packs.ts";
import { flatten, languages, readLanguage } from "./languages.ts";

const folder = mkdtempSync(join(tmpdir(), "duel-packs-"));
const manifest = JSON.parse(readFileSync("module.json", "utf8"));
const packs = {};

beforeAll(async () => {
  await buildPacks("packs", join(folder, "packs"));
  for (const { name, path } of manifest.packs) {
    const out = join(folder, name);
    await extractPack(join(folder, path), out);
    packs[name] = readdirSync(out).map((file) => JSON.parse(readFileSync(join(out, file), "utf8")));
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

const TABLES = { buff: "duelBuffTable000", debuff: "duelDebuffTable0" };
const inLanguage = (pack, id, language) => packs[pack].find(({ _id }) => _id === translatedId(id, language));
const handbookIn = (language) => inLanguage("handbook", "duelHandbook0000", language);

test.each(languages().flatMap((language) => Object.entries(TABLES).map((table) => [language, ...table])))(
  "in %s, the built %s table has a named, described and flagged row for each face of a d20",
  (language, kind, id) => {
    const table = inLanguage("tables", id, language);
    expect(table).toMatchObject({ formula: "1d20", replacement: true });
    expect(table.results).toMatchObject(
      Array.from({ length: 20 }, (_, index) => ({
        type: "text",
        weight: 1,
        range: [index + 1, index + 1],
        description: expect.stringMatching(/^<p>[^<&]{20,}<\/p>$/),
        flags: { "dramatic-duels": { mechanic: `${kind}-${index + 1}` } },
      })),
    );
    expect(new Set(table.results.map(({ name }) => name)).size).toBe(20);
  },
);

test("every source is in its pack, with ids that Foundry accepts and a stamp that its oldest supported build reads", () => {
  for (const name of readdirSync("packs")) {
    expect(packs[name]).toHaveLength(
      readdirSync(join("packs", name)).length * (name === "tables" ? languages().length : 1),
    );
    for (const document of packs[name].flatMap((entry) => [entry, ...(entry.results ?? entry.pages ?? [])])) {
      expect(document._id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(Number(document._stats.coreVersion)).toBeLessThanOrEqual(Number(manifest.compatibility.minimum));
    }
  }
});

test.each(languages())("in %s, the handbook has the same pages, with their designers' credit", (language) => {
  const page = (_id, credit) => ({ _id, type: "text", text: { format: 1, content: expect.stringMatching(credit) } });
  expect(handbookIn(language).pages).toMatchObject([
    page("duelPageMage0000", /Mage Hand Press.*SwordMeow/),
    page("duelPageLite0000", /Eric J\. Earley/),
    page("duelPageBracket0", /./),
    page("duelPageClash000", /Halberds and Helmets/),
    page("duelPageGM000000", /SwordMeow.*Earley.*Halberds/),
  ]);
  const outline = ({ pages }) => pages.map(({ text }) => text.content.match(/<(h2|li|tr)>/g));
  expect(outline(handbookIn(language))).toEqual(outline(handbookIn("en")));
});

test.each(languages())("in %s, the handbook names only controls that exist, and links to its tables", (language) => {
  const wording = Object.values(flatten(readLanguage(`lang/${language}`)));
  const text = handbookIn(language)
    .pages.map((page) => page.text.content)
    .join();
  const controls = [...text.matchAll(/<strong>(.*?)<\/strong>/g)].map(([, words]) => words);
  expect(controls.length).toBeGreaterThan(20);
  expect(controls.filter((words) => !wording.includes(words))).toEqual([]);
  const shipped = Object.values(TABLES).map(
    (id) => `Compendium.dramatic-duels.tables.RollTable.${translatedId(id, language)}`,
  );
  expect([...text.matchAll(/@UUID\[(.*?)\]/g)].map(([, uuid]) => String(uuid)).sort()).toEqual(shipped.sort());
});
