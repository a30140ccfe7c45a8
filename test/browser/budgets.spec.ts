import { archmage, fighter, monk, sorcerer, wizard, world } from "../../sandbox/cast/index.ts";
import { castFromSheet, press, sitDown } from "./support/clash.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { choose, duelWindow, openSetup, startMageDuel } from "./support/mage.ts";

/** Counts the presses of the mouse and the keyboard that reach a page. */
async function pressesDuring(seat: Seat, deed: () => Promise<unknown>): Promise<number> {
  const presses = await seat.page.evaluateHandle(() => {
    const heard: string[] = [];
    for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => heard.push(type), true);
    return heard;
  });
  await deed();
  return presses.evaluate((heard) => heard.length);
}

const windowsOf = (seat: Seat) => seat.page.locator(".application:has(> .window-header)");

test("a Mage Duel starts in four presses, an exchange takes three, and a bystander none", async ({ openTable }) => {
  const table = await openTable({ data: world({ actors: [sorcerer(), archmage(), fighter()], inCombat: false }) });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const bystander = await table.join("Player 3");
  await bystander.token("Fighter").focus();
  expect(await pressesDuring(gm, () => startMageDuel(gm))).toBe(4);

  table.dice.script({ d20: [20, 1, 1, 1, 20, 1, 2, 20] });
  expect(await pressesDuring(player, () => choose(player, "1st", "Attack"))).toBe(3);
  await choose(gm, "1st", "Tricky");
  expect(await pressesDuring(gm, () => duelWindow(gm).locator("[data-action=decide]").first().click())).toBe(1);
  await expect.poll(() => gm.read("Archmage", "system.attributes.hp.value")).toBeLessThan(99);

  await expect(bystander.cards).toHaveCount(2);
  await expect(windowsOf(bystander)).toHaveCount(1);
  expect((await duelWindow(bystander).boundingBox())!.width).toBeLessThan(400);
  await expect(duelWindow(bystander).locator(".window-content button")).toHaveCount(0);
  await expect(bystander.token("Fighter")).toBeFocused();
});

test("a bout of Dueling Lite takes one click", async ({ openTable }) => {
  const table = await openTable({ data: world({ actors: [monk(), archmage()] }) });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 4")];
  const setup = await openSetup(gm, "Monk", "Archmage");
  await setup.getByRole("radio", { name: "Dueling Lite" }).check();
  await setup.getByRole("button", { name: "Start", exact: true }).click();
  table.dice.script({ d20: [20, 1] });
  for (const seat of [gm, player]) {
    expect(await pressesDuring(seat, () => duelWindow(seat).locator("[data-value=feint]").click())).toBe(1);
  }
  await expect(player.cards).toContainText("Monk 1 – 0 Archmage");
});

test("answering a spell takes one click at its own level", async ({ openTable }) => {
  const { gm, player } = await sitDown(openTable, [archmage(), wizard()]);
  await castFromSheet(gm, "Archmage", "Fireball", "Wizard");
  expect(await pressesDuring(player, () => press(player, "Answer with Lightning Bolt"))).toBe(1);
  await expect(player.cards.last()).toContainText("Fireball meets Lightning Bolt");
  await expect(windowsOf(player)).toHaveCount(1);
});
