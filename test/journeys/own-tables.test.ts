import { expect, test } from "vitest";
import { archmage, fighter, minion, sorcerer, world } from "../../sandbox/cast/index.ts";
import { overrule } from "../support/control.ts";
import {
  CARD,
  choose,
  duelOf,
  DUEL,
  hpOf,
  mageTable,
  openSetup,
  rig,
  SETUP,
  sheetOf,
  startMageDuel,
  warningsOf,
} from "../support/mage.ts";
import { effectsOf } from "../support/rows.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

const TABLES = ".duel-tables";
const COPY = "Mage Duel: Buffs (house rules)";

const row = (name, range, mechanic = "", rest = {}) => ({
  name,
  range,
  flags: { "dramatic-duels": { mechanic } },
  ...rest,
});

async function openTablesWindow({ platform, tables = [] } = {}) {
  const data = { ...world({ actors: [sorcerer(), archmage(), fighter(), minion()], inCombat: false }), tables };
  const table = await openTable({ platform, data });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  await new (gm.game.settings.menus.get("dramatic-duels.chooseTables").type)().render({ force: true });
  await table.settle();
  table.dice.always({ d6: 1 });
  return { table, gm, player };
}

async function withBuffs(formula, results, name = "Storms") {
  const seats = await openTablesWindow({ tables: [{ name, formula, results }] });
  await seats.gm.fill("[name=buff]", name, TABLES);
  return seats;
}

const mechanicFor = (gm, name) => gm.find(`${TABLES} [aria-label="What the duel does for ${name}"]`);
const tempHpOf = (gm, name) => sheetOf(gm, name).attributes.hp.temp ?? 0;

/** Both spend a 1st level slot in Attack, so each side has one buff and one debuff. */
async function exchange({ gm, player }) {
  if (!duelOf(gm)) await startMageDuel(gm);
  await choose(player, "spell1", "attack");
  await choose(gm, "spell1", "attack");
}

test.each(PLATFORMS)(
  "a copied row keeps its mechanic when renamed and moved, and loses it as plain text (%s)",
  async (platform) => {
    const seats = await openTablesWindow({ platform });
    const { table, gm, player } = seats;
    await gm.click("Make an editable copy", TABLES);
    const { results } = gm.game.tables.getName(COPY);
    await results.getName("Arcane Vigor").update({ name: "Second Wind", range: [2, 2] });
    await results.getName("Sweet Air").update({ name: "Arcane Vigor", range: [5, 5] });
    await table.settle();
    await gm.fill(mechanicFor(gm, "Tailwind"), "Nothing: plain text");
    await gm.fill(mechanicFor(gm, "Stillness"), "Backlash (16)");
    expect(mechanicFor(gm, "Second Wind").selectedOptions[0].textContent).toBe("Arcane Vigor (5)");

    rig(table, { buff: 1 }, { buff: 4 });
    await exchange(seats);
    expect([tempHpOf(gm, "Fighter"), tempHpOf(gm, "Minion")]).toEqual([6, 0]);
    expect(player.text(CARD)).toContain("Second Wind");

    await gm.click("Next exchange", DUEL);
    rig(table, { buff: 5 });
    await exchange(seats);
    expect(player.text(CARD)).toContain("Tailwind");
    expect(gm.token("Fighter").actor.effects.size).toBe(0);
  },
);

test("an added row can take any mechanic, and the table's own formula and range decide the row", async () => {
  const seats = await withBuffs("2d4", [row("Calm", [2, 5]), row("Squall", [6, 7])]);
  await seats.gm.fill(mechanicFor(seats.gm, "Squall"), "Backlash (16)");
  seats.table.dice.script({ d20: [10, 10, 20, 20], d4: [4, 4, 1, 1] });
  await exchange(seats);
  expect(seats.player.text(CARD)).toContain(
    "Rolled 7: Squall 8 on the die and +1 for the slot make 9, which counts as 7.",
  );
  expect([hpOf(seats.gm, "Fighter"), hpOf(seats.gm, "Minion")]).toEqual([103 - 6, 22]);
});

test("a removed row's gap is named before the duel starts, and renumbering closes it by weight and in order", async () => {
  const rows = [row("Hail", [4, 4]), row("Calm", [1, 1], "", { weight: 3 }), row("Fog", [2, 2])];
  const { table, gm } = await withBuffs("1d4", rows);
  expect(gm.text(`${TABLES} [role=alert]`)).toContain("“Storms” has no row for a total of 3");
  await openSetup(gm);
  expect(gm.text(SETUP)).toContain("“Storms” has no row for a total of 3");

  await gm.click("Renumber by weight", TABLES);
  const { formula, results } = table.snapshot().tables[0];
  expect([formula, ...results.map(({ name, range }) => `${name} ${range.join("-")}`)]).toEqual([
    "1d5",
    "Hail 5-5",
    "Calm 1-3",
    "Fog 4-4",
  ]);
  expect(gm.find(`${TABLES} [role=alert]`)).toBeNull();
  await gm.click("Start", SETUP);
  expect(duelOf(gm).phase).toBe("choosing");
});

test("a table deleted in mid duel is named and costs nothing, and the duel goes on with the module's own", async () => {
  const seats = await withBuffs("1d2", [row("Calm", [1, 2])]);
  const { table, gm, player } = seats;
  await startMageDuel(gm);
  await gm.game.tables.getName("Storms").delete();
  await table.settle();
  await exchange(seats);
  expect([gm.text(DUEL), ...warningsOf(gm)].join()).toContain("“Storms” no longer exists");
  expect(sheetOf(gm, "Sorcerer").spells.spell1.value).toBe(4);
  expect(gm.find(`${TABLES} [name=buff]`).selectedOptions[0].textContent).toBe("Storms (deleted)");

  await gm.fill("[name=buff]", "The module's own", TABLES);
  rig(table, { buff: 4 });
  await exchange(seats);
  expect(player.text(CARD)).toContain("Arcane Vigor");
  expect(tempHpOf(gm, "Fighter")).toBe(6);
});

test.each(["buff-20", "buff-13"])("rolling ends on a table whose only row is %s", async (mechanic) => {
  const seats = await withBuffs("1d2", [row("Again", [1, 2], mechanic)]);
  await exchange(seats);
  expect(duelOf(seats.gm)).toMatchObject({ phase: "between", history: [{ number: 1 }] });
  expect(sheetOf(seats.gm, "Sorcerer").spells.spell1.value).toBe(3);
});

test("a row's name stays text, and its description loses scripts and the GM's secrets", async () => {
  const description = `<p>Rain <b>falls</b>. [[/r 1d4]]<img src="x" onerror="alert(1)"></p><section class="secret">A mimic.</section>`;
  const seats = await withBuffs("1d2", [row("<i>Wet</i> [[1d6]]", [1, 2], "buff-6", { description })], "<u>Storms</u>");
  await exchange(seats);
  const { content } = seats.player.game.messages.contents.at(-1);
  expect(content).toContain("Rain <b>falls</b>. [[/r 1d4]]");
  expect(content).not.toMatch(/onerror|mimic|<i>Wet|\[\[1d6/);
  expect(seats.player.text(CARD)).toContain("<i>Wet</i>");
  expect(seats.gm.findAll(`${TABLES} u, ${TABLES} td i`)).toEqual([]);
});

test("a table of 200 rows plays its last row, and can be overruled to its first", async () => {
  const mechanics = { 1: "buff-5", 200: "buff-6" };
  const rows = Array.from({ length: 200 }, (_, at) => row(`Row ${at + 1}`, [at + 1, at + 1], mechanics[at + 1]));
  const data = world({ actors: [sorcerer(), archmage(), fighter()], inCombat: false });
  const own = { id: "longTable0000000", name: "Long" };
  data.tables = [{ _id: own.id, name: own.name, formula: "1d200", results: rows }];
  data.settings.push({ key: "dramatic-duels.tables", value: JSON.stringify({ buff: own }) });
  const seats = await mageTable({ data });
  const { table, gm } = seats;
  table.dice.always({ d200: 200, d20: 20 });
  await exchange(seats);
  expect([gm.text(CARD), effectsOf(gm, "Fighter")]).toEqual([
    expect.stringContaining("201, which counts as 200"),
    ["Row 200"],
  ]);
  await overrule(gm, { "Buff for the allies of Sorcerer": "1. Row 1" });
  expect([tempHpOf(gm, "Fighter"), effectsOf(gm, "Fighter")]).toEqual([6, []]);
});

test("a row with no name goes by its description, and a double click makes one copy", async () => {
  const { table, gm } = await withBuffs("1d2", [row("", [1, 2], "", { description: "<p>Frogs &amp; newts</p>" })]);
  expect(mechanicFor(gm, "Frogs & newts")).not.toBeNull();
  const copy = gm.find(`${TABLES} [data-action=copy]`);
  copy.click();
  copy.click();
  await table.settle();
  expect(gm.game.tables.map(({ name }) => name)).toEqual(["Storms", "Mage Duel: Debuffs (house rules)"]);
});
