import { expect, test, type Seat } from "./support/index.ts";
import { choose, duelWindow, startMageDuel, useTracker } from "./support/mage.ts";

const HP = "system.attributes.hp.value";
const SPEED = "system.attributes.movement.speed";
const BAR = "#dramatic-duels-bar";

const rowEffects = (seat: Seat): Promise<string[]> =>
  seat.page.evaluate(() =>
    (globalThis as any).game.scenes.active.tokens.contents.flatMap(({ actor }) =>
      actor.effects.filter(({ flags }) => flags["dramatic-duels"]).map(({ name }) => name),
    ),
  );

/** Uses a weapon as its sheet would, then clicks through dnd5e's dialogs and cards. Returns the mode that was offered. */
async function attack(seat: Seat, gm: Seat, name: string, weapon: string, target: string): Promise<string> {
  await seat.page.evaluate(
    ([name, weapon, target]) => {
      const { tokens } = (globalThis as any).game.scenes.active;
      tokens.getName(target).object.setTarget(true);
      void tokens.getName(name).actor.items.getName(weapon).use();
    },
    [name, weapon, target],
  );
  const offered = seat.page.locator(".roll-configuration button[autofocus]");
  const mode = await offered.innerText();
  await offered.click();
  await expect(offered).toHaveCount(0);
  const trays = gm.page.locator(".apply-damage");
  const count = await trays.count();
  await seat.page.getByRole("button", { name: "Damage", exact: true }).last().click();
  await offered.click();
  await trays.nth(count).click();
  return mode.trim();
}

test("a four-round boss fight, with ordinary attacks between the exchanges, leaves no timed effect", async ({
  openTable,
}) => {
  test.slow();
  const table = await openTable({ platform: "14-6" });
  const [gm, duelist, fighter] = [
    await table.join("Gamemaster"),
    await table.join("Player 1"),
    await table.join("Player 3"),
  ];
  const read = (name: string, path: string) => expect.poll(() => fighter.read(name, path));
  const bar = fighter.page.locator(BAR);
  table.dice.always({ d4: 2, d6: 1, d8: 3, d20: 18 });
  await gm.page.evaluate(() =>
    (globalThis as any).game.scenes.active.tokens.getName("Minion 1").update({ x: 600, y: 300 }),
  );
  await useTracker(gm, "Begin Combat");
  await startMageDuel(gm);

  /** Each side's buff and debuff rows. Two Attacks cost each duelist a few hit points. */
  async function exchange(level: 1 | 2, ours: [number, number], theirs: [number, number]): Promise<void> {
    table.dice.script({ d20: [10, 10, ...[ours, theirs].flatMap(([buff, debuff]) => [buff - level, debuff + level])] });
    for (const seat of [duelist, gm]) await choose(seat, ["1st", "2nd"][level - 1]!, "Attack");
    await expect(duelWindow(gm)).toContainText("next round");
  }
  async function toFighter(): Promise<void> {
    for (const _ of ["Archmage", "Wizard", "Fighter"]) await useTracker(gm, "Next Turn");
  }

  // Upper Hand and Lightning Rod, against Tailwind and Sapped Strength.
  await exchange(2, [18, 9], [6, 6]);
  await expect(bar).toContainText("Takes 2d4 more lightning");
  await read("Minion 7", SPEED).toBe(45);
  expect(await attack(fighter, gm, "Fighter", "Longsword", "Minion 1")).toBe("Advantage");
  await read("Minion 1", HP).toBe(22 - 8);
  expect(await attack(gm, gm, "Minion 1", "Scimitar", "Fighter")).toBe("Normal");
  await read("Fighter", HP).toBe(103 - (3 - 2) - 4);
  await expect(fighter.cards.last()).toContainText("Lightning Rod: Fighter takes 4 more damage (2d4)");

  // Storm's Rebuke, against Lucky Glimmer and Stray Sparks.
  await useTracker(gm, "Next Round");
  await exchange(2, [12, 17], [11, 11]);
  await read("Minion 7", SPEED).toBe(30);
  expect(await attack(fighter, gm, "Fighter", "Longsword", "Minion 1")).toBe("Disadvantage");
  await read("Minion 1", HP).toBe(22 - 8 - 8);
  expect(await attack(gm, gm, "Minion 1", "Scimitar", "Fighter")).toBe("Normal");
  await expect(bar.getByRole("button")).toHaveCount(1);
  await fighter.expectAccessible(BAR);
  await bar.getByRole("button", { name: "react with 2d4 lightning at Minion 1" }).click();
  await read("Minion 1", HP).toBe(2);

  // Wild Gift, which gives the Fighter Blink Step, against Laid Bare.
  await useTracker(gm, "Next Round");
  await exchange(1, [13, 17], [2, 4]);
  table.dice.script({ d20: [6, 9] });
  await toFighter();
  await read("Wizard", SPEED).toBe(45);
  expect(await attack(fighter, gm, "Fighter", "Longsword", "Minion 1")).toBe("Advantage");
  await read("Minion 1", HP).toBe(0);
  await bar.getByRole("button", { name: "teleport" }).click();
  await fighter.page.getByRole("button", { name: "10 ft east", exact: true }).click();
  await expect(gm.token("Fighter")).toHaveCSS("left", "700px");

  // Quickening and Leaden Feet, against Thickened Time.
  await useTracker(gm, "Next Round");
  await exchange(1, [14, 15], [2, 7]);
  await read("Fighter", SPEED).toBe(30);
  await read("Minion 7", SPEED).toBe(15);
  expect(await rowEffects(gm)).toHaveLength(4 * 2 + 11);

  await gm.page.evaluate(() => (globalThis as any).game.combat.delete());
  await expect.poll(() => rowEffects(fighter)).toEqual([]);
  await read("Minion 7", SPEED).toBe(30);
  await expect(bar).toHaveCount(0);
});
