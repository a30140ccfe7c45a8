import * as v from "valibot";
import { expect, test } from "vitest";
import { probeIn } from "../../../../test/support/probe.ts";
import { recordedTable } from "../../../../test/support/recorded-table.ts";
import { describeRecorded, recordedActorNames } from "../../../../test/support/recordings.ts";
import { SpellSchema } from "../rules/spell.ts";

/** By recorded actor: every activity of every spell as it is read, and what the actor can answer with. */
async function readAll(edition) {
  const names = recordedActorNames().filter((name) => name.startsWith(edition));
  const { gm, actor } = await recordedTable("13-5.3", names);
  const { readSheetSpell, repertoireOf, costsOf } = await probeIn(gm, "spell");
  const read = (name) => {
    const { uuid, items } = actor(name);
    const all = items
      .filter(({ type }) => type === "spell")
      .flatMap(({ id: item, system }) =>
        system.activities.map(({ id }) => readSheetSpell(uuid, { item, activity: id, level: system.level })),
      );
    const offered = repertoireOf(uuid).flatMap(({ methods }) =>
      methods.map(({ method, left }) => ({
        ...readSheetSpell(uuid, method),
        slot: method.slot,
        left,
        costs: costsOf(uuid, method),
      })),
    );
    return JSON.parse(JSON.stringify({ all, offered }));
  };
  const sheets = Object.fromEntries(names.map((name) => [name.slice(5), read(name)]));
  const all = Object.values(sheets).flatMap((sheet) => sheet.all);
  expect(all.length).toBeGreaterThan(90);
  for (const spell of all) expect(v.parse(SpellSchema, spell).problem, spell.name).toBeNull();
  for (const { costs, name } of Object.values(sheets).flatMap(({ offered }) => offered))
    expect(costs, name).not.toBeNull();
  return {
    kindsOf: (...identifiers) => identifiers.map((wanted) => all.find(({ identifier }) => identifier === wanted).kind),
    methods: (name, wanted) => sheets[name].offered.filter(({ identifier }) => identifier === wanted),
  };
}

describeRecorded("every spell of every recorded actor is classified or handed to the GM", () => {
  test("under the 2014 rules", async () => {
    const { kindsOf, methods } = await readAll("2014");
    expect(kindsOf("fireball", "fire-bolt", "banishment")).toEqual(["damage", "damage", "hostile"]);
    expect(kindsOf("counterspell", "light", "fire-shield", "dimension-door")).toEqual(Array(4).fill("other"));
    expect(methods("mage", "magic-missile").map(({ repeats }) => repeats)).toEqual([3, 4, 5, 6, 7]);
    expect(methods("mage", "fireball").map(({ parts }) => parts[0].formula)).toEqual(["8d6", "9d6", "10d6"]);
    expect(methods("morthos", "burning-hands"), "known, though not ticked").toMatchObject([{ slot: "spell1" }]);
    expect(methods("sefris", "burning-hands")).toMatchObject([{ slot: "pact" }]);
    expect(methods("drow", "faerie-fire")).toMatchObject([{ slot: null, left: 1, costs: [{ kind: "uses", by: -1 }] }]);
    expect(methods("archmage", "scrying"), "it takes minutes").toEqual([]);
  });

  test("under the 2024 rules", async () => {
    const { kindsOf, methods } = await readAll("2024");
    expect(kindsOf("sleep", "web", "hold-person", "counterspell")).toEqual(Array(4).fill("hostile"));
    expect(kindsOf("cure-wounds", "revivify", "wall-of-fire", "haste")).toEqual(Array(4).fill("other"));
    expect(methods("mage", "fireball")).toMatchObject([{ level: 4, left: 2, slot: null, parts: [{ formula: "9d6" }] }]);
    expect(methods("mage", "shield")).toMatchObject([{ left: 3, reaction: true }]);
    expect(methods("lich", "fireball")).toMatchObject([{ level: 5, left: null, costs: [] }]);
    expect(methods("sefris", "eldritch-blast")).toMatchObject([{ level: 0, repeats: 3 }]);
    expect(methods("sefris", "scorching-ray")).toMatchObject([{ slot: "pact", level: 5, repeats: 6 }]);
    expect(methods("zanna", "shield")[0], "a free cast").toMatchObject({ slot: null, left: 1 });
    expect(methods("zanna", "magic-missile"), "not prepared").toEqual([]);
  });
});
