import { archmage, minion, sorcerer, wizard } from "../../sandbox/cast/index.ts";
import { castFromSheet, press, sitDown } from "./support/clash.ts";
import { expect, test } from "./support/index.ts";
import { pressIn, type } from "./support/keyboard.ts";

const HP = "system.attributes.hp.value";

test("a player answers Fireball with an upcast Lightning Bolt by keyboard, across a reload", async ({ openTable }) => {
  const { gm, player } = await sitDown(openTable, [archmage(), wizard(), sorcerer(), minion()], "14-5.3");
  await castFromSheet(gm, "Archmage", "Fireball", "Wizard");
  await player.page.getByLabel("Level for Lightning Bolt").selectOption({ index: 2 });
  await player.reload();
  await expect(player.page.getByLabel("Level for Lightning Bolt").locator(":checked")).toContainText("10d6");
  await player.expectAccessible(".dramatic-duels.duel .window-content");
  await type(player, "Shift+J");
  await pressIn(player, player.window("Spell Clash"), "Answer with Lightning Bolt", "Shift+Tab");
  await expect(player.cards.last()).toContainText("Archmage takes 6 Lightning damage.");
  expect(await gm.read("Archmage", HP)).toBe(93);
  expect(await gm.read("Wizard", "system.spells.spell5.value")).toBe(1);
});

test("Hold Person beats Fireball on the saves, and the GM corrects a spell first", async ({ openTable }) => {
  const { table, gm, player } = await sitDown(openTable, [wizard(), archmage()], "14-6");
  await castFromSheet(player, "Wizard", "Hold Person", "Archmage");
  await press(gm, "Wait for me to roll");
  await gm.expectAccessible(".dramatic-duels.duel .window-content");
  await press(gm, "Answer with Fireball");
  await press(gm, "Correct Fireball");
  await gm.page.getByLabel("Formula").fill("10d6");
  await gm.expectAccessible(".dramatic-duels.correction .window-content");
  await gm.page.getByLabel("Formula").press("Enter");
  await expect(gm.window("Spell Clash")).toContainText("10d6 Fire");
  table.dice.script({ d20: [2, 19] });
  await press(gm, "Roll the clash");
  await expect(player.cards.last()).toContainText("Archmage: Paralyzed");
  expect(await player.read("Wizard", HP)).toBe(68 - 15);
  await player.expectAccessible(".dramatic-duels.card");
});
