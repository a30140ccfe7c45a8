import { archmage, fighter, minion, sorcerer, world } from "../../sandbox/cast/index.ts";
import { HANDOVER_MS } from "../support/mage.ts";
import { activityOf } from "../support/rows.ts";
import { Table } from "../support/table/table.ts";
import { closeTable, openArena } from "./arena.ts";
import { cpuTime, interleaved, median, medianRatio } from "./timing.ts";

const DUELISTS = { a: "Sorcerer", b: "Archmage" };

export async function timeExchanges() {
  const arenas = [await openArena(4, 12), await openArena(40, 120)];
  const samplers = arenas.map((arena) => async () => cpuTime(await arena.prepare()));
  const [small, large] = await interleaved(samplers, 5, 1);
  for (const { table } of arenas) await closeTable(table);
  return { smallMs: median(small), largeMs: median(large), tenfoldTimeRatio: medianRatio(large, small) };
}

async function skirmish(module: boolean) {
  const table = new Table({
    module,
    data: world({ actors: [sorcerer(), archmage(), fighter(), minion({ hp: 1e5 })] }),
  });
  return { table, gm: await table.join("Gamemaster") };
}

/** The module off; on; and on after a duel, when the rest of its code has been fetched and its hooks are set. */
export async function timeIdleRolls() {
  const worlds = [await skirmish(false), await skirmish(true), await skirmish(true)];
  const [, , used] = worlds;
  const duel = await used.gm.api.start(DUELISTS);
  await used.table.advance(HANDOVER_MS);
  await used.gm.api.end(duel);
  await used.table.advance(HANDOVER_MS);
  await used.gm.click(".dramatic-duels.duel [data-action=close]");

  const samplers = worlds.map(({ table, gm }) => {
    const target = gm.token("Minion");
    target.object.setTarget(true);
    table.dice.always({ d20: 15, d8: 4 });
    return async () => {
      for (const message of gm.game.messages.contents) await message.delete();
      await table.settle();
      return cpuTime(async () => {
        const sword = activityOf(gm, "Fighter", "Longsword");
        await sword.rollAttack({}, { configure: false });
        const [{ total }] = await sword.rollDamage({}, { configure: false });
        await target.actor.applyDamage([{ value: total, type: "slashing" }]);
        await table.settle();
      });
    };
  });
  const [off, on, afterDuel] = await interleaved(samplers, 400, 100);
  for (const { table } of worlds) await closeTable(table);
  return { offMs: median(off), fresh: medianRatio(on, off), afterDuel: medianRatio(afterDuel, off) };
}

/** Through the API, so that reading the sheets and the tables counts. */
export async function timeForecast() {
  const { table, gm } = await skirmish(true);
  await gm.api.duels();
  const [times] = await interleaved([() => cpuTime(() => gm.api.odds(DUELISTS))], 11, 0);
  await closeTable(table);
  return { firstMs: times[0], forecastMs: median(times) };
}
