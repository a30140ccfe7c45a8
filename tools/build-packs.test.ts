import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, expect, test } from "vitest";
import { buildPacks } from "./build-packs.ts";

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

test.each([
  ["buff", "duelBuffTable000"],
  ["debuff", "duelDebuffTable0"],
])("the built %s table has a named, described and flagged row for each face of a d20", (kind, id) => {
  const table = packs.tables.find(({ _id }) => _id === id);
  expect(table).toMatchObject({ formula: "1d20", replacement: true });
  expect(table.results).toMatchObject(
    Array.from({ length: 20 }, (_, index) => ({
      type: "text",
      weight: 1,
      range: [index + 1, index + 1],
      description: expect.stringMatching(/^<p>.{20,}<\/p>$/),
      flags: { "dramatic-duels": { mechanic: `${kind}-${index + 1}` } },
    })),
  );
  expect(new Set(table.results.map(({ name }) => name)).size).toBe(20);
});

test("every source is in its pack, with ids that Foundry accepts and a stamp that its oldest supported build reads", () => {
  for (const name of readdirSync("packs")) {
    expect(packs[name]).toHaveLength(readdirSync(join("packs", name)).length);
    for (const document of packs[name].flatMap((entry) => [entry, ...(entry.results ?? entry.pages ?? [])])) {
      expect(document._id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(Number(document._stats.coreVersion)).toBeLessThanOrEqual(Number(manifest.compatibility.minimum));
    }
  }
});
