import { ARCS, battle } from "../support/battle.ts";
import { choose, DUEL, duelOf, HANDOVER_MS, rig } from "../support/mage.ts";
import type { TabOptions } from "../support/table/tab.ts";
import { Table } from "../support/table/table.ts";

const ENDLESS_HP = 100_000;

export type Arena = Awaited<ReturnType<typeof openArena>>;

/** A Mage Duel that nobody can lose, in a running combat. `opponent` plays the Archmage. */
export async function openArena(friends: number, foes: number, opponent = "Gamemaster", options?: TabOptions) {
  const table = new Table({ data: battle(friends, foes, ENDLESS_HP) });
  for (const name of new Set(["Gamemaster", "Player 1", opponent])) await table.join(name, options);
  const [gm, player] = table.tabs;
  const rival = table.tabs.find(({ userName }) => userName === opponent)!;
  await gm.game.combat.startCombat();
  await gm.api.start({ a: "Sorcerer", b: "Archmage", controller: { b: opponent } });
  await table.advance(HANDOVER_MS);

  /** Does everything short of the second lock, and returns that. Unless `rigged`, the dice are seeded. */
  async function prepare(rigged = true): Promise<() => Promise<void>> {
    for (const name of ["Sorcerer", "Archmage"]) {
      await gm.token(name).actor.update({ "system.spells.spell3.value": 3 });
    }
    // jsdom slows down with the size of the page, and the cards are Foundry's to draw.
    for (const message of gm.game.messages.contents) await message.delete();
    if (duelOf(gm).phase === "between") await gm.game.combat.nextRound();
    await table.settle();
    if (rigged) rig(table, { ...ARCS, check: 20 }, { ...ARCS, check: 1 });
    await choose(rival, "spell3", "attack");
    for (const value of ["spell3", "attack"]) await player.click(`input[value="${value}"]`, `${DUEL} .choice`);
    return async () => {
      await player.click("[data-action=lock]", DUEL);
      for (let asked; (asked = gm.find(`${DUEL} [data-action=decide]`));) await gm.click(asked);
      if (duelOf(gm).phase !== "between") throw new Error(`The exchange did not finish. ${table.errors.join("\n")}`);
    };
  }

  return { table, gm, prepare };
}

/** A figure from a table that has had an error means nothing. */
export async function closeTable(table: Table): Promise<void> {
  await table.close();
  if (table.errors.length > 0) throw new Error(table.errors[0]);
}
