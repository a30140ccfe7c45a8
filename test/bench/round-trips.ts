import { setImmediate as nextTask } from "node:timers/promises";
import { DUEL } from "../support/mage.ts";
import { rowEffects } from "../support/rows.ts";
import { closeTable, openArena } from "./arena.ts";

async function countAgainst(opponent: string) {
  const { table, gm, prepare } = await openArena(4, 12, opponent);
  const lock = await prepare();
  const start = table.roundTrips;
  const isShown = () => table.tabs.every((tab) => tab.findAll(`${DUEL} .exchange .total`).length >= 2);
  const exchange = { settled: false };
  const settling = lock().finally(() => (exchange.settled = true));
  while (!exchange.settled && !isShown()) await nextTask();
  const toResult = table.roundTrips - start;
  await settling;
  const toSettled = table.roundTrips - start;

  const members = gm.game.scenes.active.tokens.contents.slice(2).map(({ actor }) => actor.system.attributes.hp);
  const isHurt = ({ value, max }) => value < max;
  const arcsLanded = members.slice(0, 4).some(isHurt) && members.slice(4).some(isHurt);
  if (!isShown() || !arcsLanded || rowEffects(gm).length < 16)
    throw new Error("The exchange is not the one described.");
  await closeTable(table);
  return { toResult, toSettled };
}

/** The worse of a player against the GM, and two players. */
export async function countRoundTrips() {
  const counts = [await countAgainst("Gamemaster"), await countAgainst("Player 2")];
  return {
    roundTripsToResult: Math.max(...counts.map(({ toResult }) => toResult)),
    roundTripsToSettled: Math.max(...counts.map(({ toSettled }) => toSettled)),
  };
}
