import { expect, test } from "vitest";
import { openTable, PLATFORMS } from "./table.ts";

const data = { users: [{ name: "Gamemaster", role: 4 }, { name: "Player 1" }] };

test.each(PLATFORMS)("the built module starts for a GM and a player, who see the same world (%s)", async (platform) => {
  const table = await openTable({ platform, data });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  await player.game.user.setFlag("dramatic-duels", "note", [1, 2]);
  await table.settle();
  expect(gm.game.users.getName("Player 1").getFlag("dramatic-duels", "note")).toEqual([1, 2]);
  expect(player.game.users.activeGM.name).toBe("Gamemaster");
});
