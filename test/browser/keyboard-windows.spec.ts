import { archmage, feat, sorcerer, world } from "../../sandbox/cast/index.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { pressIn, tabTo, type } from "./support/keyboard.ts";
import { choose, duelWindow } from "./support/mage.ts";

const BACK = "Shift+Tab";
const HP = "system.attributes.hp.value";
const API = 'game.modules.get("dramatic-duels").api';

const windowOf = (seat: Seat, name: string) => seat.page.locator(`.dramatic-duels.${name}`);
const setting = (gm: Seat, key: string) => gm.page.evaluate(`game.settings.get("dramatic-duels", "${key}")`);
const spell = (name: string) => ({ identifier: name.toLowerCase(), name });
const reading = { edition: "2024", kind: "damage", defence: "none", ability: "", half: false, type: "cold" };
const BOOK = {
  version: 1,
  rulings: ["Blast", "Chill"].map((name) => ({ spells: { a: spell(name), b: spell("Zap") }, verdict: "a" })),
  corrections: [{ ...spell("Zap"), ...reading, formula: "2d6" }],
};

// Nothing here is in a combat or a clash, so no window folds or closes by itself.

test("the GM's books, a stand-in and the corrections work with the keyboard alone", async ({ openTable }) => {
  test.slow();
  const actors = [sorcerer({ items: [feat("Portent")] }), archmage()];
  const table = await openTable({ data: world({ actors, inCombat: false }) });
  const gm = await table.join("Gamemaster", { reducedMotion: "reduce" });
  await gm.page.evaluate((book) => globalThis.game.settings.set("dramatic-duels", "rulings", book), BOOK);
  const settings = await gm.openTab("Settings");
  async function open(menu: string, name: string) {
    await settings.getByRole("button", { name: menu }).press("Enter");
    await expect(windowOf(gm, name).locator(":focus")).toHaveCount(1);
    return windowOf(gm, name);
  }
  async function close(window) {
    await pressIn(gm, window, "Close Window", BACK);
    await expect(window).toBeHidden();
  }

  await test.step("tables", async () => {
    const tables = await open("Choose Tables", "duel-tables");
    await pressIn(gm, tables, "Make an editable copy");
    const row = tables.getByLabel("What the duel does for Stillness");
    await expect(row).toBeVisible();
    await tabTo(gm, row);
    await type(gm, "End");
    const flags = () => gm.page.evaluate("game.tables.contents[0].results.contents[0].flags['dramatic-duels']");
    await expect.poll(flags).toMatchObject({ mechanic: expect.stringMatching(/^debuff/) });
    await close(tables);
  });

  await test.step("teaching", async () => {
    const teach = await open("Teach a feature", "teach");
    await gm.page.keyboard.type("Portent");
    await pressIn(gm, teach, /^Teach$/);
    await pressIn(gm, teach, "Forget Portent");
    await expect(teach.locator(".lesson")).toHaveCount(0);
    await close(teach);
  });

  await test.step("rulings", async () => {
    const book = await open("Open the book", "rulings");
    await type(gm, "Tab", "ArrowDown");
    await expect.poll(() => setting(gm, "rulings")).not.toEqual(BOOK);
    await expect(book.getByLabel("Blast against Zap")).toBeFocused();
    await pressIn(gm, book, "Delete");
    await expect(book.getByRole("button", { name: "Put it back" })).toBeFocused();
    await gm.expectAccessible(".rulings .window-content");
    await type(gm, "Enter");
    await expect(book.locator("select")).toHaveCount(2);
    await pressIn(gm, book, "Edit");
    const correction = windowOf(gm, "correction");
    await expect(correction.locator(":focus")).toHaveCount(1);
    await tabTo(gm, correction.getByLabel("Formula"));
    await type(gm, "3", "d", "6", "Enter");
    await expect(book).toContainText("3d6");
    await expect(book.getByRole("button", { name: "Edit" })).toBeFocused();
    await close(book);
  });

  const duel = duelWindow(gm);
  await test.step("a missing token", async () => {
    await gm.page.evaluate(`${API}.prepare({ title: "Mother", a: "Sorcerer", b: "Archmage", splash: false })`);
    await gm.page.evaluate(async () => {
      const { scene } = globalThis.canvas;
      const boss = scene.tokens.getName("Archmage");
      await scene.createEmbeddedDocuments("Token", [{ ...boss.toObject(), _id: undefined }]);
      await boss.delete();
    });
    await type(gm, "Shift+J");
    const setup = windowOf(gm, "setup");
    await expect(setup.locator(":focus")).toHaveCount(1);
    await setup.getByRole("button", { name: "Edit “Mother”" }).press("Enter");
    await expect(setup.locator(".prepared .warning")).toContainText("The token of Archmage is gone.");
    await gm.expectAccessible(".setup .prepared");
    await gm.page.screenshot({ path: test.info().outputPath("left-out.png") });
    await pressIn(gm, setup, "Start “Mother”", BACK);
    const missing = windowOf(gm, "missing");
    await expect(missing.locator(":focus")).toHaveCount(1);
    await tabTo(gm, missing.locator("select"), BACK);
    await pressIn(gm, missing, /^\W*Start$/);
    await expect(duel.locator(".prompts")).toBeFocused();
  });

  await test.step("overruling, undoing and ending", async () => {
    const player = await table.join("Player 1");
    table.dice.always({ d6: 6 });
    table.dice.script({ d20: [20, 1, 1, 20, 1, 20] });
    for (const seat of [player, gm]) await choose(seat, "1st", "Attack");
    const hp = () => expect.poll(() => gm.read("Archmage", HP), { timeout: 20_000 });
    await hp().toBe(99 - 24);
    await pressIn(gm, duel, /^\W*Overrule$/);
    const form = windowOf(gm, "overrule");
    await expect(form.locator(":focus")).toHaveCount(1);
    await tabTo(gm, form.getByLabel("Damage to Archmage"));
    await type(gm, "Tab", "Enter");
    await pressIn(gm, form, /^Overrule$/);
    await hp().toBe(99 - 12);
    await gm.page.evaluate(`canvas.scene.tokens.getName("Archmage").actor.applyDamage(10).then(() => null)`);
    await pressIn(gm, duel, /^\W*Undo$/);
    await pressIn(gm, windowOf(gm, "undo"), "Undo anyway", BACK);
    await hp().toBe(99 - 10);
    await pressIn(gm, duel, /^\W*End/);
    const question = gm.page.locator(".dialog");
    await expect(question).toBeVisible();
    await gm.expectAccessible(".dialog .window-content");
    await pressIn(gm, question, "Yes", BACK);
    await expect(duel.locator(".outcome")).toBeVisible();
    await expect(duel.locator(":focus")).toHaveCount(1);
  });
});

test("a player bets, and the GM plays the next matches at once, with the keyboard alone", async ({ openTable }) => {
  test.slow();
  const table = await openTable();
  const [gm, cleric] = [await table.join("Gamemaster"), await table.join("Player 5")];
  await gm.page.evaluate('game.settings.set("dramatic-duels", "allowBets", true)');
  const entrants = JSON.stringify([1, 2, 3, 4].map((number) => `Minion ${number}`));
  await gm.page.evaluate(`${API}.bracket({ entrants: ${entrants}, points: 1 })`);
  const [bracket, duel] = [windowOf(gm, "bracket"), duelWindow(gm)];
  await bracket.getByRole("button", { name: "Take bets on it" }).press("Enter");

  const slip = duelWindow(cleric).getByLabel("Your bet");
  await expect(slip).toBeVisible();
  await type(cleric, "Shift+J");
  await expect(duelWindow(cleric).locator(".prompts")).toBeFocused();
  await tabTo(cleric, slip, BACK);
  await type(cleric, "5");
  await pressIn(cleric, duelWindow(cleric), /^Bet on/);
  await expect(duelWindow(cleric).locator(".bets")).toContainText("Cleric has 5 gp on");
  await expect(duelWindow(cleric).locator(":focus")).toHaveCount(1);

  await pressIn(gm, duel, "Close betting", BACK);
  await pressIn(gm, duel, "Play to the end", BACK);
  await pressIn(gm, duel, "Play it at once", BACK);
  await expect(bracket.locator(".through")).toHaveCount(2);
  await pressIn(gm, bracket, "Play it at once", BACK);
  await expect(bracket).toContainText("is the champion!");
  await expect(bracket.locator(":focus")).toHaveCount(1);
});
