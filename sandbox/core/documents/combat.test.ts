import { describe, expect, test } from "vitest";
import { id, listen, openBareTable } from "../../../test/support/bare-table.ts";
import { PLATFORMS } from "../../platform.ts";

describe.each(PLATFORMS)("combat on %s", (platform) => {
  test("a player who ends the last turn starts the round, and only their tab hears combatRound", async () => {
    const { table, gm, player } = await openBareTable(platform);
    const rounds = [gm, player].map((tab) => listen(tab, "combatRound"));
    await gm.game.combat.startCombat();
    await gm.game.combat.previousTurn();
    expect(gm.game.combat.started).toBe(false);
    await gm.game.combat.update({ round: 1, turn: 1 });
    await table.settle();
    const [updates, turns] = [listen(gm, "updateCombat"), listen(gm, "combatTurnChange")];
    rounds[0].length = 0;
    await player.game.combat.nextTurn();
    await table.settle();
    expect(rounds.map((calls) => calls.length)).toEqual([0, 1]);
    expect(updates[0].slice(1)).toMatchObject([{ round: 2, turn: 0 }, { direction: 1 }, id("player")]);
    expect(turns[0].slice(1)).toMatchObject([
      { round: 1, tokenId: id("Left") },
      { round: 2, tokenId: id("Hero") },
    ]);
  });

  test("the turn stays with its combatant when the order changes", async () => {
    const { table, gm } = await openBareTable(platform);
    await gm.game.combat.startCombat();
    await gm.game.combat.setInitiative(id("Left"), 20);
    await table.settle();
    expect([gm.game.combat.turn, gm.game.combat.combatant.name]).toEqual([1, "Hero"]);
  });

  test("13 never expires an effect; 14 suppresses it on the turn of whoever was acting, and keeps it", async () => {
    const { table, gm } = await openBareTable(platform);
    await gm.game.combat.startCombat();
    const [effect] = await gm
      .token("Left")
      .actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Ward", duration: { rounds: 1 } }]);
    await gm.game.combat.nextTurn();
    await table.settle();
    expect(effect.active).toBe(true);
    await gm.game.combat.nextTurn();
    await table.settle();
    expect([effect.active, effect.parent.effects.size]).toEqual([platform === "13-5.3", 1]);
  });
});
