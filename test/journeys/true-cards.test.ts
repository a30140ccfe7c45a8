import { describe, expect, test } from "vitest";
import { control, overrule, playedTable } from "../support/control.ts";
import { CARD, DUEL, duelOf, hpOf, sheetOf } from "../support/mage.ts";
import { actorOf, rowsTable, withRows } from "../support/rows.ts";

const PLATFORM = "14-5.3";
const trait = (kind, ...types) => ({ system: { traits: { [kind]: { value: types } } } });

describe("a card gives what was really lost", () => {
  test.each([
    ["dr", 6, "Archmage resists 6 of the 12 damage, and takes 6."],
    ["di", 0, "Archmage resists all 12 damage."],
    ["dv", 24, "Archmage takes 24 damage in place of 12."],
  ])("by a duelist with %s, and the tally counts that", async (kind, lost, note) => {
    const { gm, player } = await playedTable("mage", { boss: trait(kind, "force") });
    expect([99 - hpOf(gm, "Archmage"), duelOf(gm).state.harmTaken.b]).toEqual([lost, lost]);
    for (const words of [`Takes ${lost} Force damage`, note]) expect(player.text(CARD)).toContain(words);
    expect(player.text(DUEL)).toContain(`${lost} duel damage taken`);

    await overrule(gm, { "Damage to Archmage": 6 });
    expect([99 - hpOf(gm, "Archmage"), duelOf(gm).state.harmTaken.b]).toEqual([lost / 2, lost / 2]);
    expect(player.text(`${CARD} .side.b`)).toContain(`Takes ${lost / 2} Force damage`);
  });

  test("by a clash's loser", async () => {
    const { gm, player } = await playedTable("clash", { hero: trait("dr", "fire") });
    expect(sheetOf(gm, "Wizard").attributes.hp.max - hpOf(gm, "Wizard")).toBe(4);
    for (const place of [CARD, DUEL])
      expect(player.text(place)).toContain("Wizard resists 4 of the 8 damage, and takes 4.");
  });

  test("by a member", async () => {
    const { player } = await withRows(PLATFORM, { buff: 10 }, {}, { cast: { minion: trait("di", "lightning") } });
    expect(player.text(CARD)).toMatch(/Minion 1 resists all \d+ damage/);
  });
});

test("players read nothing of an invisible member, in a card or a notice, and the GM does", async () => {
  const { table, gm, player, exchange } = await rowsTable(PLATFORM);
  await actorOf(gm, "Minion 1").toggleStatusEffect("invisible");
  await actorOf(gm, "Archmage").toggleStatusEffect("invisible");
  await exchange({ buff: 10 }, { debuff: 12 });
  expect(player.text(CARD)).toMatch(/Archmage.*Minion 2/);
  await gm.token("Minion 1").update({ x: 0, y: 0 });
  await control(gm, "undo");
  await table.advance(500);
  expect(gm.text(DUEL)).toContain("Minion 1");
  expect(player.text(`${CARD}, ${DUEL}`)).not.toMatch(/Minion 1|Someone/);
});

test.each(["13-5.3", "14-6"])("Haste and Slow change a flat AC by 2 on %s", async (platform) => {
  const flat = { system: { attributes: { ac: { calc: "flat", flat: 15 } } } };
  const { gm } = await withRows(platform, { buff: 14 }, { debuff: 7 }, { cast: { fighter: flat, minion: flat } });
  expect(["Fighter", "Minion 1"].map((name) => sheetOf(gm, name).attributes.ac.value)).toEqual([17, 13]);
});

test("a duelist whose token is a video has it for a face, unless it is hidden", async () => {
  const tokens = { Archmage: { texture: { src: "tokens/mask.webm" } } };
  const { table, gm, player } = await rowsTable(PLATFORM, { tokens });
  const face = () => player.find(`${DUEL} .duelist.b .portrait`);
  expect([face().tagName, face().getAttribute("src")]).toEqual(["VIDEO", "tokens/mask.webm"]);
  await gm.token("Archmage").update({ hidden: true });
  await table.advance(500);
  expect(face().getAttribute("src")).toContain("mystery-man");
});
