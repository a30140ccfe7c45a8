import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, test } from "vitest";
import { character, world } from "../../sandbox/cast/index.ts";
import { ERRATA } from "../../src/rulesets/clash/dnd5e/errata.ts";
import { SPELLS_WITH_REMAINDERS } from "../../src/rulesets/clash/dnd5e/remainders.ts";
import SRD_IDS from "../../src/rulesets/clash/dnd5e/srd-ids.json" with { type: "json" };
import { SpellSchema } from "../../src/rulesets/clash/rules/spell.ts";
import { PLATFORMS } from "../support/platforms.ts";
import { probeIn } from "../support/probe.ts";
import { describeSrd, srdSpells } from "../support/srd.ts";
import { openTable } from "../support/table.ts";
import { LINES, listed, LISTED } from "./list.ts";
import { notationOf } from "./notation.ts";

const EDITIONS = ["2014", "2024"];

/** "identifier edition" for each spell of the SRD. */
const PRINTED = Object.entries(SRD_IDS).flatMap(([identifier, ids]) =>
  EDITIONS.filter((_, index) => ids[index]).map((edition) => [identifier, edition] as const),
);

/** The reading of each item, in the notation of the list, by the item's id. */
async function readAll(platform: any, items: any[], write = notationOf): Promise<Map<string, string>> {
  const wizard = (name: string, levels: number, own: any[]) =>
    character(name, { classes: { wizard: levels }, abilities: { int: 16 }, items: own });
  const cantrips = items.filter(({ system }) => system.level === 0);
  const data = world({ actors: [wizard("Low", 1, items), wizard("High", 11, cantrips)], inCombat: false });
  const gm = await (await openTable({ platform, data, module: false })).join("Gamemaster");
  const { readSheetSpell, castsOf } = await probeIn(gm, "spell");
  const read = (name: string, id: string, level: number) => {
    const actor = gm.game.actors.getName(name);
    const activity = castsOf(actor.items.get(id))[0].id;
    return v.parse(SpellSchema, JSON.parse(JSON.stringify(readSheetSpell(actor.uuid, { item: id, activity, level }))));
  };
  return new Map(
    items.map(({ _id, system: { level } }) => {
      const upcast = level ? read("Low", _id, Math.min(9, level + 2)) : read("High", _id, 0);
      return [_id, write(read("Low", _id, level), upcast)];
    }),
  );
}

function differences(spells: any[], edition: string, read: Map<string, string>, wantedOf = listed): string[] {
  return spells.flatMap(({ _id, system: { identifier } }) => {
    const [wanted, got] = [wantedOf(identifier, edition), read.get(_id)];
    return wanted === got ? [] : `${identifier}: listed "${wanted}", read "${got}"`;
  });
}

test("the list has one line for each of the 659 spells, and neither it nor the errata names another", () => {
  const names = new Set(PRINTED.flatMap(([identifier, edition]) => [identifier, `${identifier} ${edition}`]));
  expect(PRINTED.filter(([identifier, edition]) => listed(identifier, edition))).toHaveLength(659);
  expect(LISTED.size).toBe(LINES.length);
  expect(
    [...LISTED.keys(), ...Object.keys(ERRATA), ...SPELLS_WITH_REMAINDERS].filter((key) => !names.has(key)),
  ).toEqual([]);
});

test("the manual gives the share of spells cast at an enemy that need no GM", () => {
  const aimed = PRINTED.map((key) => listed(...key)!).filter((reading) => /^(damage|harm|counter|gm)/.test(reading));
  const decided = aimed.filter((reading) => !reading.startsWith("gm")).length;
  const share = `${decided} of the ${aimed.length} (${Math.floor((100 * decided) / aimed.length)}%)`;
  expect(readFileSync("docs/reading-spells.md", "utf8").replaceAll("\n", " ")).toContain(share);
});

describeSrd("every SRD spell reads as its text says, at its own level and upcast", () => {
  const cases = PLATFORMS.flatMap((platform) => EDITIONS.map((edition) => [edition, platform] as const));

  test.each(cases)("under the %s rules on %s", async (edition, platform) => {
    const spells = srdSpells(edition);
    expect(differences(spells, edition, await readAll(platform, spells))).toEqual([]);
  });

  test.each([
    ["2014", { confusion: "100 > 110", "call-lightning": "125 > 125", "flaming-sphere": "95 > 95" }],
    ["2024", { confusion: "100 > 110", "delayed-blast-fireball": "170 > 170", "phantasmal-force": "60 > 60" }],
  ])("a %s spell reaches as far as its text says, where its sheet's area misleads", async (edition, reaches) => {
    const spells = srdSpells(edition).filter(({ system }) => system.identifier in reaches);
    const read = await readAll(PLATFORMS[0], spells, (base, upcast) => `${base.range} > ${upcast.range}`);
    expect(Object.fromEntries(spells.map(({ _id, system }) => [system.identifier, read.get(_id)]))).toEqual(reaches);
  });

  test.each(cases)("translated, with no identifier, under the %s rules on %s", async (edition, platform) => {
    const spells = srdSpells(edition);
    const translated = spells.map((spell, index) => ({
      ...spell,
      name: `Zauber ${index}`,
      system: { ...spell.system, identifier: "", source: { rules: "" }, description: { value: "Ein Zauber." } },
      _stats: { compendiumSource: `Compendium.dnd5e.${edition === "2014" ? "spells" : "spells24"}.Item.${spell._id}` },
    }));
    expect(differences(spells, edition, await readAll(platform, translated))).toEqual([]);
  });

  test.each(cases)("passed off as homebrew, no %s spell is decided wrongly on %s", async (edition, platform) => {
    const spells = srdSpells(edition);
    const read = await readAll(
      platform,
      spells.map((spell, index) => ({ ...spell, system: { ...spell.system, identifier: `own-${index}` } })),
    );
    const decided = spells.filter(({ _id }) => /^(damage|harm)/.test(read.get(_id)!));
    expect(decided.map(({ name }) => name)).toEqual(expect.arrayContaining(["Cone of Cold", "Lightning Bolt"]));
    // The card leaves the rest of any harm to the table, without naming it.
    const unnamed = (...key: [string, string]) => listed(...key)?.replace(/^(harm .*); leaves .*/, "$1");
    expect(differences(decided, edition, read, unnamed)).toEqual([]);
  });
});
