import { readdirSync, readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { archmage, bossFight, sorcerer, wizard, world } from "../../sandbox/cast/index.ts";
import { castFromSheet, press, sitDown } from "./support/clash.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { choose, duelWindow, openSetup, startMageDuel, useTracker } from "./support/mage.ts";

const OURS = ".dramatic-duels";
const SMALL = { viewport: { width: 1024, height: 700 }, reducedMotion: "reduce" } as const;
const pair = () => world({ actors: [sorcerer(), archmage()], inCombat: false });

/** Passes axe in both themes, stays on the screen, and has nothing that pokes out sideways. */
async function expectTidy(seat: Seat): Promise<void> {
  // The frame around a window is Foundry's own.
  await seat.expectAccessible(`${OURS} .window-content, ${OURS}:not(.application), [data-action=handbook]`);
  const faults = await seat.page.locator(OURS).evaluateAll((roots) =>
    roots.flatMap((root) => {
      const { left, right, bottom } = root.getBoundingClientRect();
      const poking = [...root.querySelectorAll("*")].filter((part) => {
        const box = part.getBoundingClientRect();
        const shows = box.width > 1 && part.checkVisibility() && !part.closest(".trail, .window-header");
        return shows && (box.left < left - 1 || box.right > right + 1);
      });
      const offScreen = root.matches(".application") && bottom > innerHeight ? [root] : [];
      return [...poking, ...offScreen].map((part) => part.outerHTML.slice(0, 120));
    }),
  );
  expect.soft(faults).toEqual([]);
}

async function lengthenStrings({ page }: Seat): Promise<void> {
  await page.evaluate(() => {
    const lengthen = (node) => {
      for (const [key, value] of Object.entries<any>(node)) {
        if (typeof value === "object") lengthen(value);
        else node[key] += " lang wort".repeat(40).slice(0, Math.ceil(value.length * 0.4));
      }
    };
    lengthen(globalThis.game.i18n.translations.DUELS);
  });
}

const click = (within: Locator, action: string) => within.locator(`[data-action=${action}]`).first().click();
const unfold = (seat: Seat) =>
  seat.page.locator(`${OURS} details`).evaluateAll((all) => all.forEach((fold) => fold.setAttribute("open", "")));

test("a boss fight with long names and longer strings is tidy on a small screen", async ({ openTable }) => {
  test.slow();
  const data = bossFight();
  const table = await openTable({ data });
  const [gm, watcher] = [await table.join("Gamemaster", SMALL), await table.join("Player 3", SMALL)];
  await useTracker(gm, "Begin Combat");
  const setup = await openSetup(gm);
  for (const seat of [gm, watcher]) await lengthenStrings(seat);
  await gm.page.evaluate(async () => {
    const { tokens } = globalThis.game.scenes.active;
    await tokens.getName("Sorcerer").update({ name: "Seraphina Valdrakensdottir of the Seventh Flame" });
    await tokens.getName("Archmage").update({ name: "Xarthuulmagandrothepheliandrus" });
  });
  for (const kind of ["lite", "clash", "mage"]) {
    await setup.locator(`[value=${kind}]`).check();
    await expect(setup.locator(`[id$=${kind}][checked]`)).toBeAttached();
    if (kind !== "clash") await expect(setup.locator(".verdict")).toBeVisible();
    await unfold(gm);
    await expect(setup.locator("[type=submit]")).toBeInViewport({ ratio: 1 });
    await expectTidy(gm);
  }
  await setup.locator('[name="controller.a"]').selectOption("gm");
  await setup.locator("[type=submit]").click();

  // Both sides roll the rows that give two more, so each has four.
  table.dice.script({ d20: [15, 9, 20, 9, 13, 1, 15, 17, 20, 4, 5, 1, 12, 17] });
  for (const seat of ["a", "b"]) {
    const panel = duelWindow(gm).locator(`.choice.${seat}`);
    for (const value of ["spell1", "attack"]) await panel.locator(`[value=${value}]`).check();
    if (seat === "b") await expectTidy(gm);
    await click(panel, "lock");
  }
  const card = watcher.cards.last();
  await expect(card.locator(".side.b .draw-rows strong")).toHaveCount(4);
  expect((await card.boundingBox())!.height).toBeLessThan(660);
  await expectTidy(watcher);
  await unfold(gm);
  await expectTidy(gm);
  await click(duelWindow(gm), "overrule");
  await expect(gm.page.locator(`${OURS}.overrule [type=submit]`)).toBeInViewport();
  await expectTidy(gm);
  await gm.page.locator(`${OURS}.overrule [data-action=close]`).click();
  await click(duelWindow(gm), "undo");
  await expect(card.locator(".undone")).toBeVisible();
  await click(duelWindow(gm), "yield");
  await gm.page.getByRole("button", { name: "Yes" }).click();
  await expect(duelWindow(gm).locator(".outcome")).toBeVisible();
  await expectTidy(gm);
});

test("a clash and the GM's books are tidy on a small screen", async ({ openTable }) => {
  test.slow();
  const { table, gm, player } = await sitDown(openTable, [archmage(), wizard()]);
  for (const { page } of [gm, player]) await page.setViewportSize(SMALL.viewport);
  await gm.openTab("Chat");
  await castFromSheet(gm, "Archmage", "Fireball", "Wizard");
  await expect(duelWindow(player).locator(".clash-picker")).toBeVisible();
  await expectTidy(player);
  await press(gm, "Wait for me to roll");
  await press(player, "Answer with Hold Person");
  await duelWindow(gm).locator(".clash-verdicts summary").click();
  await expectTidy(gm);
  table.dice.script({ d20: [2, 19] });
  await press(gm, "Roll the clash");
  await expect(duelWindow(player).locator(".outcome")).toBeVisible();
  await expectTidy(player);

  // A finished clash's window closes by itself.
  await expect(duelWindow(gm)).toHaveCount(0, { timeout: 20_000 });
  const settings = await gm.openTab("Settings");
  for (const name of [/Tables/, /book/i]) {
    await settings.getByRole("button", { name }).click();
    const opened = gm.page.locator(`${OURS}.application`);
    await expect(opened).toBeVisible();
    await expectTidy(gm);
    await click(opened, "close");
  }
});

test("both cards flip at one instant, once, even in a detached window, and not with reduced motion", async ({
  openTable,
}) => {
  const table = await openTable({ data: pair() });
  const [gm, player] = [await table.join("Gamemaster", SMALL), await table.join("Player 1")];
  await startMageDuel(gm);
  const detached = await player.detach(duelWindow(player));
  const flipsIn = (page) =>
    page.evaluateHandle(() => {
      const instants: unknown[] = [];
      addEventListener("animationstart", ({ animationName, target }: any) => {
        if (animationName === "duels-flip") instants.push(target.getAnimations()[0]?.startTime);
      });
      return instants;
    });
  const [moving, still] = [await flipsIn(detached), await flipsIn(gm.page)];
  table.dice.script({ d20: [20, 1, 1, 20, 1, 20] });
  for (const name of [/^1st/, /^Attack/]) await detached.getByRole("radio", { name }).check();
  await detached.getByRole("button", { name: "Lock", exact: true }).click();
  await choose(gm, "1st", "Attack");
  await duelWindow(gm).getByRole("button", { name: "Next exchange" }).click();
  await choose(gm, "1st", "Attack");
  await expect(detached.locator(".duelist.b .status")).toHaveText("Ready");

  const instants = await moving.jsonValue();
  expect(instants).toEqual([instants[0], instants[0]]);
  expect(await still.jsonValue()).toEqual([]);
  await expect(duelWindow(gm).locator(".lock-in, .sealed")).toBeInViewport({ ratio: 1 });
});

test("a mask hides the pick, and other packages' rules for our class names change nothing", async ({ openTable }) => {
  const table = await openTable({ data: pair() });
  const [gm, player] = [await table.join("Gamemaster", SMALL), await table.join("Player 1", SMALL)];
  await startMageDuel(gm);
  table.dice.script({ d20: [20, 1, 1, 20, 1, 20] });
  for (const seat of [gm, player]) await choose(seat, "1st", "Attack");
  await duelWindow(gm).getByRole("button", { name: "Next exchange" }).click();
  await duelWindow(gm).getByRole("button", { name: "Mask my choices" }).click();
  const panel = duelWindow(gm).locator(".choice.masked");
  const stylesOf = (parts: Locator) =>
    parts.evaluateAll((all) =>
      all.map((part) => {
        const { background, border, boxShadow, color, margin, outline, padding, scale, textDecoration } =
          getComputedStyle(part);
        return [background, border, boxShadow, color, margin, outline, padding, scale, textDecoration].join();
      }),
    );
  const looks: string[][] = [];
  for (const picks of ["spell2 tricky", "spell9 shield"]) {
    for (const value of picks.split(" ")) await panel.locator(`[value=${value}]`).check();
    looks.push(await stylesOf(panel.locator(":not(input)")));
  }
  expect(looks[1]).toEqual(looks[0]);

  const everything = player.page.locator(
    `${OURS} .window-content :not(i, button), ${OURS}.card, ${OURS}.card :not(i, button)`,
  );
  const before = await stylesOf(everything);
  const css = readdirSync("styles", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".css"))
    .map((file) => readFileSync(`styles/${file}`, "utf8"));
  const names = new Set(css.join().match(/(?<=[\s&(])\.(?!dramatic|window|header)[a-z][\w-]*/g));
  await player.page.addStyleTag({
    content: `@layer system { :is(${[...names].join()}, .card) { margin: 9px; padding: 9px; color: red; background: red } }`,
  });
  expect(await stylesOf(everything)).toEqual(before);
});
