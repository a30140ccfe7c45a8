import { expect, test } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { setUpLite } from "../support/lite-table.ts";
import { duelOf, fillSetup, openSetup, SETUP, warningsOf } from "../support/mage.ts";
import { openTable } from "../support/table.ts";

const NAME = "<i>Mother's</i> rules";
const FILE = { type: "dramatic-duels-house-rules", version: 1, kind: "mage", name: "Short", rules: { ending: "half" } };

async function atSetup() {
  const table = await openTable({ data: bossFight() });
  const gm = await table.join("Gamemaster");
  await openSetup(gm);
  return { table, gm };
}

const stored = (tab) => JSON.parse(JSON.stringify(tab.game.settings.get("dramatic-duels", "houseRules").sets ?? []));
const offered = (tab) => tab.findAll("[data-action=useHouseSet]").map(({ textContent }) => textContent);
const valueOf = (tab, name) => tab.find(`${SETUP} [name="${name}"]`).value;

async function importFile(tab, content, encoding = "utf8") {
  await tab.click("Import", SETUP);
  const input = tab.find(`${SETUP} input[type=file]`);
  const file = new File([Buffer.from(content, encoding)], "rules.json");
  const text = await file.text();
  Object.defineProperty(input, "files", { value: [{ size: file.size, text: async () => text }], configurable: true });
  input.dispatchEvent(new tab.window.Event("change", { bubbles: true }));
  await tab.table.advance(200);
}

test("a set is saved, kept from players, used after a reload, replaced on request and deleted", async () => {
  const { table, gm } = await atSetup();
  expect(gm.find(`${SETUP} details.house`).open).toBe(false);
  await fillSetup(gm, { ending: "half", ward: true, attackDice: "2 D8 + 3", houseName: NAME });
  const rightClick = new gm.window.MouseEvent("contextmenu", { button: 2, bubbles: true });
  gm.find(`${SETUP} [data-action=saveHouseSet]`).dispatchEvent(rightClick);
  await table.advance(200);
  expect(stored(gm)).toEqual([]);
  await gm.click("Save set", SETUP);
  expect(offered(gm)).toEqual(["No house rules", NAME, "Tourney"]);

  const player = await table.join("Player 1");
  await player.click("Practice a duel");
  expect(player.text(SETUP)).toContain("House rules");
  expect(player.text(SETUP)).not.toMatch(/Mother|Save set/);

  await gm.reload();
  await openSetup(gm);
  await gm.click("Tourney", SETUP);
  await fillSetup(gm, { houseName: NAME.toUpperCase() });
  await gm.click("Save set", SETUP);
  await gm.click("[data-action=no]");
  await gm.click("[data-action=useHouseSet][data-name*=Mother]", SETUP);
  await gm.click("[data-action=deleteHouseSet]", SETUP);
  await gm.click("[data-action=yes]");
  expect([stored(gm), offered(gm)]).toEqual([[], ["No house rules", "Tourney"]]);

  await gm.click("button[type=submit]", SETUP);
  await table.advance(6000);
  const { duelists: _, members: __, ...rules } = duelOf(gm).setup;
  expect(rules).toEqual({ ending: "half", ward: true, attackDice: "2d8+3" });
});

test("an exported set opens in another world, as Windows saves it too", async () => {
  const { gm } = await atSetup();
  const files = [];
  gm.window.foundry.utils.saveDataToFile = (text, _type, name) => files.push({ text, name });
  await setUpLite(gm, "Sorcerer", "Archmage");
  await gm.click("Debate", SETUP);
  await fillSetup(gm, { "stanceName.first": "Épigramme", houseName: "Salon: wit" });
  await gm.click("Export", SETUP);
  expect(files.map(({ name }) => name)).toEqual(["house-rules-Salon-wit.json"]);

  const { gm: other } = await atSetup();
  await setUpLite(other, "Sorcerer", "Archmage");
  await importFile(other, `\uFEFF${files[0].text.replaceAll("\n", "\r\n")}`);
  expect(offered(other)).toContain("Salon: wit");
  expect([valueOf(other, "stanceName.first"), valueOf(other, "stanceCheck.second")]).toEqual([
    "Épigramme",
    "skill:dec",
  ]);

  await importFile(other, JSON.stringify(FILE));
  expect(warningsOf(other).at(-1)).toBe("“Short” is saved among the house rules for Mage Duel.");
  expect(valueOf(other, "stanceName.first")).toBe("Épigramme");
});

test("a file that cannot be used gets its cause, and changes nothing", async () => {
  const { gm } = await atSetup();
  await fillSetup(gm, { attackDice: "5" });
  const file = (changes) => JSON.stringify({ ...FILE, ...changes });
  for (const [content, cause, encoding] of [
    [file({}).slice(0, -9), "damaged"],
    ["", "damaged"],
    [`\uFEFF${file({})}`, "UTF-8", "utf16le"],
    ['{"refused": 1}', "not a file of house rules"],
    [file({ padding: "x".repeat(20_000) }), "at most 20 kB"],
    [file({ version: 2, rules: { curse: true } }), "newer version"],
    [file({ rules: undefined }), "lacks"],
    [file({ kind: "clash" }), "no ruleset with house rules"],
    [file({ name: "n".repeat(61) }), "1 to 60 characters"],
    [file({ rules: { attackDice: "1000d1000" } }), "at most 20 dice"],
    [file({ rules: { wards: true } }), "cannot have “wards”"],
  ]) {
    await importFile(gm, content, encoding);
    expect(warningsOf(gm).at(-1)).toContain(cause);
  }
  expect([stored(gm), valueOf(gm, "attackDice"), valueOf(gm, "ending")]).toEqual([[], "5", "zero"]);
});

test("sets that a newer version stored are not written over", async () => {
  const { gm } = await atSetup();
  await gm.game.settings.set("dramatic-duels", "houseRules", { version: 2, sets: ["later"] });
  await importFile(gm, JSON.stringify(FILE));
  expect(warningsOf(gm).at(-1)).toContain("left as they are");
  expect(stored(gm)).toEqual(["later"]);
});

test("a name from a file is kept on one line, without unseen characters", async () => {
  const { gm } = await atSetup();
  await importFile(gm, JSON.stringify({ ...FILE, name: "\u202eShort\u0000\n and\tsharp\u200b" }));
  await importFile(gm, JSON.stringify({ ...FILE, name: "\u0007\u200b" }));
  expect(stored(gm).map(({ name }) => name)).toEqual(["Short and sharp"]);
  expect(warningsOf(gm).at(-1)).toContain("60");
});
