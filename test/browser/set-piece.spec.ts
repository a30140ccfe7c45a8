import { bossFight, fighter, monk, world } from "../../sandbox/cast/index.ts";
import { expect, test } from "./support/index.ts";
import { choose, duelWindow, openSetup, useTracker } from "./support/mage.ts";

const SMALL = { viewport: { width: 1024, height: 700 } };

test("the splash covers no choice and goes with Escape, and a pick is two cards", async ({ openTable }) => {
  const table = await openTable({ data: { ...bossFight(), playlists: [{ name: "Drums" }] } });
  const gm = await table.join("Gamemaster", SMALL);
  const player = await table.join("Player 1", { ...SMALL, reducedMotion: "reduce" });
  await useTracker(gm, "Begin Combat");
  const setup = await openSetup(gm);
  await expect(setup.getByLabel("Music")).toBeHidden();
  await setup.locator("[name=title]").fill("The Reckoning at the Glass Tower");
  await setup.getByLabel("Music").selectOption("Drums");
  await gm.expectAccessible(".setup .footer");

  // The splash would go by itself before axe had read it.
  await player.page.evaluate(() => {
    const usual = setTimeout;
    globalThis.setTimeout = (run, ms) => usual(run, ms === 4500 ? 60_000 : ms);
  });
  await setup.getByRole("button", { name: "Start", exact: true }).click();
  const splash = player.page.locator(".dramatic-duels-splash");
  await expect(splash).toContainText("The Reckoning at the Glass Tower");
  expect(await splash.evaluate((band) => band.getAnimations({ subtree: true }).length)).toBe(0);
  await player.expectAccessible(".dramatic-duels-splash, .duel .window-content");
  table.dice.script({ d20: [18, 3, 11, 12, 16, 7, 9, 19] });
  await choose(player, "3rd", "Shield");
  await expect(splash).toBeVisible();
  await player.page.keyboard.press("Escape");
  await expect(splash).toBeHidden();
  await expect(duelWindow(player)).toBeVisible();

  await choose(gm, "4th", "Shield");
  await expect(duelWindow(player).locator(".answer")).toHaveText([
    /^\s*Lightning Rod.*1d4/s,
    /^\s*Blunted Blows.*resist/s,
  ]);
  await player.openTab("Combat");
  await player.expectAccessible(".duel .window-content, .dramatic-duels-duelist");
  for (const seat of [player, gm]) await duelWindow(seat).locator(".answer button").first().press("Enter");
  await expect(gm.cards).toHaveCount(2);
});

test("the score and the crown wait for the cards to turn", async ({ openTable }) => {
  const table = await openTable({ data: world({ actors: [fighter(), monk()] }) });
  const gm = await table.join("Gamemaster", SMALL);
  table.dice.script({ d20: [19, 2] });
  await gm.page.evaluate(() =>
    globalThis.game.modules.get("dramatic-duels").api.start({
      kind: "lite",
      a: "Fighter",
      b: "Monk",
      points: 1,
      controller: { a: "gm", b: "gm" },
    }),
  );
  await gm.page.addStyleTag({
    content: ".dramatic-duels *, .tally::after { animation-play-state: paused !important }",
  });
  for (const seat of ["a", "b"]) await duelWindow(gm).locator(`.choice.${seat} [data-value=attack]`).click();
  const crown = duelWindow(gm).locator(".medallion i");
  const cover = () =>
    duelWindow(gm)
      .locator(".tally")
      .evaluate((tally) => {
        const { visibility, content } = getComputedStyle(tally, "::after");
        return visibility === "visible" && content;
      });
  await expect(crown).toHaveCSS("opacity", "0");
  expect(await cover()).toBe('"0 – 0"');
  await gm.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  await expect(crown).toHaveCSS("opacity", "1");
  expect(await cover()).toBe(false);
});
