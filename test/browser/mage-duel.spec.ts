import { expect, test } from "./support/index.ts";
import { choose, duelWindow, startMageDuel, useTracker } from "./support/mage.ts";

const HP = "system.attributes.hp.value";
const SPEED = "system.attributes.movement.speed";

test("a GM and a player fight a Mage Duel to the end", async ({ openTable }) => {
  const table = await openTable();
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const read = (name: string, path: string) => expect.poll(() => player.read(name, path));
  table.dice.always({ d6: 6 });
  await useTracker(gm, "Begin Combat");
  await startMageDuel(gm);

  // The checks, then each side's buff and debuff: the sorcerer's side speeds up, and the archmage's slows down.
  table.dice.script({ d20: [20, 1, 1, 14, 1, 16] });
  await choose(player, "5th", "Attack");
  await expect(duelWindow(gm).locator(".duelist.a .status")).toHaveText("Ready");
  expect(player.sent.join()).not.toMatch(/attack|spell5|salt/i);
  await choose(gm, "1st", "Attack");
  await read("Archmage", HP).toBe(99 - 30 - 18);
  await read("Sorcerer", HP).toBe(79 - 18);
  await read("Sorcerer", "system.spells.spell5.value").toBe(1);
  await read("Archmage", "system.spells.spell1.value").toBe(3);
  await read("Fighter", SPEED).toBe(45);
  await read("Minion 7", SPEED).toBe(15);

  await useTracker(gm, "Next Round");
  await read("Fighter", SPEED).toBe(30);
  await read("Minion 7", SPEED).toBe(30);
  table.dice.script({ d20: [20, 1, 8, 15, 1, 20] });
  await choose(gm, "1st", "Attack");
  await choose(player, "6th", "Attack");
  await expect(duelWindow(player).locator(".outcome")).toContainText("Sorcerer wins.");
  await read("Archmage", HP).toBe(0);
  await read("Fighter", SPEED).toBe(60);

  await useTracker(gm, "Next Round");
  await read("Fighter", SPEED).toBe(30);
  await expect(player.cards.last()).toContainText("Sorcerer wins.");
});
