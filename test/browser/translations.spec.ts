import {
  archmage,
  bossFight,
  feat,
  fighter,
  minion,
  sorcerer,
  token,
  wizard,
  world,
} from "../../sandbox/cast/index.ts";
import { flatten, languages, readLanguage } from "../../tools/languages.ts";
import { castFromSheet } from "./support/clash.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { duelWindow, useTracker } from "./support/mage.ts";
import { cutOff } from "./support/overflow.ts";

const OURS = ".dramatic-duels";
const SMALL = { viewport: { width: 1024, height: 700 }, reducedMotion: "reduce" } as const;

const api = (seat: Seat, method: string, options: object) =>
  seat.page.evaluate(
    ([name, given]) => globalThis.game.modules.get("dramatic-duels").api[name](given),
    [method, options],
  );
const turnOn = (gm: Seat, key: string) =>
  gm.page.evaluate((name) => globalThis.game.settings.set("dramatic-duels", name, true), key);
const click = (within, action: string) => within.locator(`[data-action=${action}]`).first().click();
const unfold = (seat: Seat) =>
  seat.page.locator(`${OURS} details`).evaluateAll((all) => all.forEach((fold) => fold.setAttribute("open", "")));

async function lock(seat: Seat, side: string, ...values: string[]): Promise<void> {
  const panel = duelWindow(seat).locator(`.choice.${side}`);
  for (const value of values) await panel.locator(`[value=${value}]`).check();
  await click(panel, "lock");
}

/** Measures, and leaves a picture among the test's results. */
async function look(seat: Seat, name: string): Promise<void> {
  await seat.page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  expect.soft(await cutOff(seat.page), name).toEqual([]);
}

for (const language of languages().slice(1)) {
  const words = flatten(readLanguage(`lang/${language}`));
  const button = (within, key: string) => within.getByRole("button", { name: words[key] }).first();

  async function join(table, name: string): Promise<Seat> {
    const seat = await table.join(name, SMALL);
    await seat.speak(language);
    return seat;
  }

  test.describe(`nothing is cut off at 1024 × 700 in ${language}`, () => {
    test.slow();

    test("setup and a Mage Duel", async ({ openTable }) => {
      const table = await openTable({ data: { ...bossFight(), playlists: [{ name: "Drums" }] } });
      const [gm, player] = [await join(table, "Gamemaster"), await join(table, "Player 1")];
      await useTracker(gm, "Begin Combat");
      await gm.target("Archmage");
      await (await gm.openHud("Sorcerer")).locator(".dramatic-duels-hud").click();
      const setup = gm.page.locator(`${OURS}.setup`);
      await setup.locator("[name=title]").fill("Glass Tower");
      for (const kind of ["lite", "clash", "mage"]) {
        await setup.locator(`[value=${kind}]`).check();
        await expect(setup.locator(`[id$=${kind}][checked]`)).toBeAttached();
        if (kind !== "clash") await expect(setup.locator(".verdict")).toBeVisible();
        await look(gm, `setup-${kind}`);
        if (kind === "clash") continue;
        await unfold(gm);
        await button(setup, kind === "lite" ? "lite.house.examples.joust" : "mage.house.tourney").click();
        await button(setup, "house.set.export").scrollIntoViewIfNeeded();
        await look(gm, `house-${kind}`);
        await button(setup, "house.set.none").click();
      }
      await setup.locator("[type=submit]").click();
      await expect(duelWindow(player).locator(".choice")).toBeVisible();
      await look(player, "choice");

      table.dice.script({ d20: [18, 3, 11, 12, 16, 6, 20, 9, 13, 5] });
      await lock(player, "a", "spell3", "shield");
      await unfold(gm);
      await look(gm, "choice-gm");
      await lock(gm, "b", "spell1", "attack");
      await expect(duelWindow(player).locator(".answer")).toHaveCount(2);
      await look(player, "pick");
      await duelWindow(player).locator(".answer button").first().click();
      await expect(player.cards).toHaveCount(2);
      await look(player, "exchange");
      await click(duelWindow(gm), "overrule");
      await expect(gm.page.locator(`${OURS}.overrule [type=submit]`)).toBeInViewport();
      await look(gm, "overrule");
      await click(gm.page.locator(`${OURS}.overrule`), "close");
      await click(duelWindow(gm), "yield");
      await gm.page.getByRole("button", { name: "Yes" }).click();
      await expect(duelWindow(gm).locator(".outcome")).toBeVisible();
      await look(gm, "ended");
    });

    test("the GM's tools, own dice and a teleport", async ({ openTable }) => {
      const hero = sorcerer({ system: { attributes: { inspiration: true } }, items: [feat("Portent")] });
      const actors = [hero, archmage(), fighter(), minion()];
      const tokens = actors.map((actor, at) => token(actor, 1 + 2 * at, 7));
      const table = await openTable({ data: world({ actors, tokens, inCombat: false }) });
      const gm = await join(table, "Gamemaster");
      const settings = await gm.openTab("Settings");
      for (const menu of ["tables", "teach"]) {
        await button(settings, `${menu}.menu`).click();
        const opened = gm.page.locator(`${OURS}.application`);
        if (menu === "tables") await click(opened, "copy");
        await expect(opened.locator(menu === "tables" ? "tbody select" : "select").first()).toBeVisible();
        await look(gm, menu);
        await click(opened, "close");
      }
      await gm.openTab("Chat");
      await api(gm, "prepare", { title: "Mother", a: "Sorcerer", b: "Minion" });
      await gm.page.evaluate(`canvas.scene.tokens.getName("Minion").delete().then(() => null)`);
      await (await gm.openHud("Sorcerer")).getByRole("button", { name: "Mother" }).click();
      await expect(gm.page.locator(`${OURS}.missing`)).toBeVisible();
      await look(gm, "missing");
      await click(gm.page.locator(`${OURS}.missing`), "close");

      await turnOn(gm, "ownDice");
      const player = await join(table, "Player 1");
      await api(gm, "start", { kind: "mage", a: "Sorcerer", b: "Archmage" });
      table.dice.script({ d20: [13, 10, 8, 20, 1, 20] });
      await expect(duelWindow(player).locator(".choice")).toBeVisible();
      await unfold(player);
      await look(player, "features");
      await lock(player, "a", "spell1", "attack");
      await lock(gm, "b", "spell1", "attack");
      await duelWindow(player).getByRole("button", { name: words["dice.roll"], exact: true }).click();
      await expect(button(duelWindow(player), "features.accept")).toBeVisible();
      await look(player, "offer");
      await button(duelWindow(player), "features.accept").click();
      const ally = await join(table, "Player 3");
      await ally.page.getByRole("button", { name: words["effect.name.buff-9"] }).press("Enter");
      await expect(ally.page.locator(".duel-map")).toBeVisible();
      await look(ally, "teleport");
    });

    test("a Spell Clash", async ({ openTable }) => {
      const table = await openTable({ data: world({ actors: [archmage(), wizard()] }) });
      const [gm, player] = [await join(table, "Gamemaster"), await join(table, "Player 2")];
      const tracker = await gm.openTab("Combat");
      await tracker.getByRole("button", { name: "Begin Combat" }).click();
      await button(tracker, "clash.switch.off").click();
      await expect(button(tracker, "clash.switch.on")).toBeVisible();
      await castFromSheet(gm, "Archmage", "Fireball", "Wizard");
      await expect(duelWindow(player).locator(".clash-picker")).toBeVisible();
      await look(player, "answer");
      await expect.soft(duelWindow(player).locator(".clash-declining button")).toBeInViewport({ ratio: 0.9 });
      await button(duelWindow(gm), "clash.button.pause").click();
      await unfold(player);
      await look(player, "answer-unfolded");
      const answer = words["clash.with.answer"].replace("{spell}", "Hold Person");
      await duelWindow(player).getByRole("button", { name: answer }).click();
      await duelWindow(gm).locator(".clash-verdicts summary").click();
      await look(gm, "verdicts");
      await click(duelWindow(gm), "correct");
      const correction = gm.window(words["clash.correct.title"].replace("{spell}", "Fireball"));
      await expect(correction).toBeVisible();
      await look(gm, "correction");
      await button(correction, "clash.correct.save").click();
      table.dice.script({ d20: [2, 19] });
      await button(duelWindow(gm), "clash.button.roll").click();
      await expect(duelWindow(player).locator(".outcome")).toBeVisible();
      await look(player, "clash");
      await button(await gm.openTab("Settings"), "clash.book.menu").click();
      await expect(gm.window(words["clash.book.title"])).toBeVisible();
      await look(gm, "book");
    });

    test("the world check, which passes", async ({ openTable }) => {
      const gm = await join(await openTable({ data: world({ actors: [fighter()], inCombat: false }) }), "Gamemaster");
      await button(await gm.openTab("Settings"), "worldCheck.menu").click();
      await gm.page.getByRole("button", { name: words["worldCheck.ask.yes"], exact: true }).click();
      await expect(gm.page.locator(".world-check textarea")).toBeAttached({ timeout: 120_000 });
      await look(gm, "check");
      await expect(gm.page.locator(".world-check .broken li")).toHaveText([]);
    });

    test("a tournament with bets", async ({ openTable }) => {
      const table = await openTable();
      const [gm, player] = [await join(table, "Gamemaster"), await join(table, "Player 5")];
      await turnOn(gm, "allowBets");
      for (const name of ["Fighter", "Monk", "Minion 1", "Minion 2"])
        await gm.token(name).click({ modifiers: ["Shift"] });
      await button(await gm.openTab("Actors"), "tournament.title").click();
      const setup = gm.window(words["tournament.setup.title"]);
      await setup.getByRole("radio", { name: words["tournament.seeding.hand"] }).check();
      await setup.locator("[name=fee]").fill("5");
      await look(gm, "tournament");
      await button(setup, "tournament.setup.start").click();
      const bracket = gm.page.locator(`${OURS}.bracket`);
      await expect(button(bracket, "tournament.button.betting")).toBeVisible();
      await look(gm, "bracket");
      await button(bracket, "tournament.button.betting").click();
      await player.page.locator(".bets [name=stake]").fill("10");
      await look(player, "bets");
      await click(player.page, "bet");
      await button(duelWindow(gm), "bets.close").click();
      const fencer = await join(table, "Player 3");
      await expect(duelWindow(fencer).locator(".choice")).toBeVisible();
      await look(fencer, "stances");
      table.dice.script({ d20: [20, 1] });
      for (const seat of [fencer, gm]) await duelWindow(seat).locator(".choice [data-value=attack]").click();
      await expect(duelWindow(fencer).locator(".tally")).toContainText("1");
      await gm.openTab("Chat");
      await look(gm, "bout");
    });
  });
}
