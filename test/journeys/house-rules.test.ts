import { describe, expect, test } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { playBout, setUpLite, startLite, submitSetup } from "../support/lite-table.ts";
import { CARD, choose, DUEL, duelOf, hpOf, mageTable, rig, SETUP, sheetOf } from "../support/mage.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

const RULES = `${DUEL} .house-in-force`;
const [SORCERER, ARCHMAGE] = [79, 99];

/** Without a combat, so that the GM opens each exchange. Every d6 rolls 2. */
const duelBy = (fields, platform?) => mageTable({ platform, fields });

/** The Sorcerer wins the check, and both take the same stance. */
async function exchange({ table, gm, player }, { slot = "spell1", stance = "attack" } = {}) {
  if (duelOf(gm).phase === "between") await gm.click("Next exchange", DUEL);
  table.dice.script({ d20: [20, 1] });
  await choose(player, slot, stance);
  await choose(gm, "spell1", stance);
}

const hps = (tab) => [hpOf(tab, "Sorcerer"), hpOf(tab, "Archmage")];

describe("a Mage Duel set up with a house rule", () => {
  test("shows no house rules when the fold is left alone", async () => {
    const { gm, player } = await duelBy({});
    expect(Object.keys(duelOf(gm).setup).toSorted()).toEqual(["duelists", "members"]);
    expect(player.find(RULES)).toBeNull();
  });

  test("ends at half HP", async () => {
    const seated = await duelBy({ ending: "half", tables: "none", attackDice: "0d6 + 24" });
    expect(seated.player.text(RULES)).toContain("A duelist loses at half of full HP or less.");
    await seated.gm.token("Archmage").actor.update({ "system.attributes.hp.value": 75 });
    await exchange(seated);
    expect(hps(seated.gm)).toEqual([55, 49]);
    expect(seated.player.text(CARD)).toContain("Archmage is at half HP or less.");
  });

  test.each([
    [{ ending: "wins", wins: " 2 " }, "The first to win 2 checks wins the duel."],
    [{ ending: "exchanges", exchanges: "2" }, "more checks after 2 exchanges wins."],
  ])("ends on checks with %j", async (fields, rule) => {
    const seated = await duelBy({ ...fields, tables: "none" });
    expect(seated.player.text(RULES)).toContain(rule);
    await exchange(seated);
    expect(duelOf(seated.gm).result).toBeNull();
    await exchange(seated);
    expect(seated.player.text(CARD)).toContain("Sorcerer won 2 checks to 0.");
  });

  test("spends slots and no hit points when harmless, and rolls on no table without them", async () => {
    const seated = await duelBy({ harmless: true, tables: "none" });
    await exchange(seated, { stance: "tricky" });
    const { gm, player } = seated;
    expect([hps(gm), sheetOf(gm, "Sorcerer").spells.spell1.value]).toEqual([[SORCERER, ARCHMAGE], 3]);
    expect(gm.text(DUEL)).toContain("97 / 99");
    expect(duelOf(gm).phase).toBe("between");
    expect(gm.game.scenes.current.tokens.contents.flatMap(({ actor }) => actor.effects.contents)).toEqual([]);
    expect(player.text(RULES)).toMatch(/only counted.*no buffs or debuffs/);
  });

  test.each(PLATFORMS)("deals its own dice and type on %s", async (platform) => {
    const seated = await duelBy({ attackDice: "4", slotDie: "D10", damageType: "fire", tables: "none" }, platform);
    await seated.gm.token("Sorcerer").actor.update({ "system.traits.dr.value": ["fire"] });
    seated.table.dice.always({ d6: 2, d10: 9 });
    await exchange(seated);
    expect(hps(seated.gm)).toEqual([SORCERER - 4, ARCHMAGE - 17]);
    expect(seated.player.text(RULES)).toMatch(/one d10.*Attack deals 4d6.*Fire/);
  });

  test("rolls on another table", async () => {
    const seated = await duelBy({ tables: "pair", debuffTable: "Mage Duel: Buffs (the module's)" });
    rig(seated.table, { check: 20, debuff: 4 }, { check: 1, debuff: 4 });
    await choose(seated.player, "spell1", "attack");
    await choose(seated.gm, "spell1", "attack");
    expect(seated.player.text(CARD)).toMatch(/flowers/i);
    expect(seated.player.text(RULES)).toContain("tables picked for this duel");
  });

  test("turns other damage away with a ward", async () => {
    const { table, gm, player } = await duelBy({ ward: true });
    await Promise.all([gm.token("Sorcerer").actor.applyDamage([{ value: 9, type: "fire" }]), table.settle()]);
    expect(hpOf(gm, "Sorcerer")).toBe(SORCERER);
    expect(player.text(RULES)).toContain("A ward turns away");
  });

  test("pauses once for the GM, and does not tell the players for whom", async () => {
    const seated = await duelBy({ pauses: true, pause: "92 %", tables: "none" });
    const { gm, player } = seated;
    await exchange(seated);
    expect(gm.text(DUEL)).toContain("Archmage has fallen below 92% of full HP.");
    expect(player.text(DUEL)).toContain("The duel is paused for the GM.");
    await gm.click("Go on with the duel", DUEL);
    await exchange(seated);
    expect(hps(gm)).toEqual([SORCERER - 12, ARCHMAGE - 16]);
    expect(gm.text(DUEL)).not.toContain("has fallen below");
  });

  test.each(PLATFORMS)("pays spell points from an item on %s", async (platform) => {
    const fields = { "pointItem.a": "Font of Magic", "highest.a": "3", costs: "1 2 4 5 6 7 8 9 10", tables: "none" };
    const seated = await duelBy(fields, platform);
    expect(seated.player.text(RULES)).toContain("a slot costs 1, 2, 4.");
    await exchange(seated, { slot: "points3" });
    const { actor } = seated.gm.token("Sorcerer");
    expect([actor.items.getName("Font of Magic").system.uses.value, actor.system.spells.spell3.value]).toEqual([7, 3]);
  });
});

describe("Dueling Lite with stances of its own", () => {
  async function liteTable(platform?) {
    const table = await openTable({ platform, data: bossFight(platform) });
    return { table, gm: await table.join("Gamemaster"), player: await table.join("Player 1") };
  }

  test.each(PLATFORMS)("rolls a skill as on the sheet and an ability with proficiency on %s", async (platform) => {
    const { gm, player } = await liteTable(platform);
    const stances = {
      first: ["<b>Woo</b>", "skill:per"],
      second: ["Lie", "skill:dec"],
      third: ["Loom", "ability:str"],
    };
    const fields = Object.entries(stances).flatMap(([key, [name, check]]) => [
      [`stanceName.${key}`, name],
      [`stanceCheck.${key}`, check],
    ]);
    await setUpLite(gm, "Sorcerer", "Archmage", { ownStances: true, ...Object.fromEntries(fields) });
    await gm.fill('[name="stanceIcon.first"]', "Heart", SETUP);
    await submitSetup(gm);
    expect(player.text(RULES)).toContain("<b>Woo</b> rolls Persuasion, and beats Lie.");
    expect(player.text(`${DUEL} .corner.first:has(.fa-heart)`)).toBe("<b>Woo</b> +9 Persuasion Beats Lie");

    await playBout([player, "first"], [gm, "second"], [3, 10, 1]);
    await playBout([player, "second"], [gm, "second"], [10, 1]);
    await playBout([player, "third"], [gm, "third"], [10, 1]);
    expect(duelOf(gm).history.map(({ seats }) => seats.a.total)).toEqual([10 + 9, 10 + 5, 10 + 3]);
    expect(player.text(CARD)).toContain("Sorcerer wins");
    expect(player.text(`${DUEL} .recap`)).toContain("<b>Woo</b>");
    expect(player.find(`${DUEL} b, ${CARD} b`)).toBeNull();
  });

  test("is forecast by those stances, and an automatic duelist plays them", async () => {
    const { gm } = await liteTable();
    const oddsWith = (options) => gm.api.odds({ kind: "lite", a: "Sorcerer", b: "Fighter", ...options });
    const all = (check) => ["One", "Two", "Three"].map((name) => ({ name, ...check }));
    expect((await oddsWith({ stances: all({ skill: "Persuasion" }) })).a).toBeGreaterThan(0.9);
    expect((await oddsWith({ stances: all({ skill: "ath" }) })).a).toBeLessThan(0.1);

    await startLite(gm, "Sorcerer", "Fighter", { houseRules: "joust", controller: { a: "ruthless", b: "adaptive" } });
    expect(duelOf(gm).result.winner).toMatch(/^[ab]$/);
    expect(gm.text(CARD)).toMatch(/Charge|Aim|Brace/);
  });
});

test("the API takes a set by name under its own options, and names what it cannot read", async () => {
  const table = await openTable({ data: bossFight() });
  const gm = await table.join("Gamemaster");
  const pair = { a: "Sorcerer", b: "Archmage" };
  const stance = (name, more = { ability: "str" }) => ({ name, ...more });
  const lite = (...stances) => ({ kind: "lite", stances });
  for (const [options, message] of [
    [{ houseRules: "Joust" }, "houseRules cannot be “Joust”. Use one of these: Tourney."],
    [{ attackDice: "2d8 fire" }, "not “2d8 fire”"],
    [{ attackDice: "99d6" }, "at most 20 dice"],
    [lite(stance("A"), stance("B")), "must be a list of 3"],
    [lite(stance("A"), stance("B"), stance(" a")), "a name of its own"],
    [lite(stance("A"), stance("B"), stance("C", { skill: "Juggling" })), "cannot be “Juggling”"],
    [lite(stance("A"), stance("B"), stance("C", { ability: "str", icon: '"><img>' })), "Font Awesome"],
  ]) {
    await expect(gm.api.start({ ...pair, ...options })).rejects.toThrow(message);
  }
  expect(await gm.api.duels()).toEqual([]);

  const started = gm.api.start({ ...pair, houseRules: "tourney", ward: false, attackDice: "2d8" });
  await Promise.all([started, table.advance(6000)]);
  const rules = { ending: { wins: 3 }, harmless: true, tables: "none", ward: false, attackDice: "2d8" };
  expect(duelOf(gm).setup).toMatchObject(rules);
});
