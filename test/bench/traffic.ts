import { sum } from "../../src/engine/numbers.ts";
import { battle } from "../support/battle.ts";
import { playBout, startLite } from "../support/lite-table.ts";
import { duelOf } from "../support/mage.ts";
import { Table } from "../support/table/table.ts";
import { closeTable, openArena } from "./arena.ts";

/** The bytes that every tab sends for the first bout of a Dueling Lite match, from the first click on. */
async function boutBytes(table: Table): Promise<number> {
  const [gm, player] = table.tabs;
  const sentSoFar = () => sum(table.tabs.flatMap(({ sent }) => sent.map((text) => Buffer.byteLength(text))));
  await startLite(gm, "Sorcerer", "Archmage");
  const before = sentSoFar();
  await playBout([player, "attack"], [gm, "attack"], [20, 1]);
  if (duelOf(gm).history.length !== 1) throw new Error("The bout was not played.");
  const bytes = sentSoFar() - before;
  await closeTable(table);
  return bytes;
}

/** A bout after a Mage Duel with these sides has ended, against one in a world that has had no duel. */
export async function measureTraffic(friends = 40, foes = 120) {
  const empty = new Table({ data: battle(0, 0) });
  for (const name of ["Gamemaster", "Player 1"]) await empty.join(name);
  const fresh = await boutBytes(empty);

  const { table, gm, prepare } = await openArena(friends, foes);
  const lock = await prepare();
  await lock();
  await gm.click("[data-action=end]");
  await gm.click("Yes");
  await gm.click("Close Window", ".dramatic-duels.duel");
  const afterDuel = await boutBytes(table);
  return { fresh, afterDuel, boutTrafficRatio: afterDuel / fresh };
}
