import { describe, expect, it } from "vitest";
import { choose, DUEL, duelOf, hpOf, mageTable, rig, sheetOf, warningsOf } from "../support/mage.ts";

const CHOICE_WORDS = /attack|tricky|shield|spell\d|salt/i;

const saltsIn = (tab) => tab.game.settings.get("dramatic-duels", "remembered").secrets.map(([, { salt }]) => salt);
const picked = (tab) => tab.findAll(`${DUEL} .choice input:checked`).map(({ value }) => value);

describe("secret choices", () => {
  it.each(["player", "gm"])(
    "let nothing of the %s's choice leave their browser before both have locked",
    async (who) => {
      const seats = await mageTable();
      const tab = seats[who];
      tab.sent.length = 0;
      await choose(tab, "spell5", "tricky");
      await tab.click("Unlock");
      await choose(tab, "spell4", "shield");
      await tab.reload();
      await seats.table.advance(10_000);
      expect(Object.values(duelOf(seats.gm).locks).filter(Boolean)).toHaveLength(1);

      // The record names Attack's dice whatever is chosen.
      const sent = tab.sent.join().replaceAll("attackDice", "");
      expect(sent).toContain("hash");
      expect(sent).not.toMatch(CHOICE_WORDS);
      expect(saltsIn(tab).map((salt) => sent.includes(salt))).toEqual([false, false]);
      expect(seats.table.dice.rolled).toEqual([]);
    },
  );

  it("send messages of one length whatever is chosen", async () => {
    const { player } = await mageTable();
    const lengthOf = async (slot, stance) => {
      await choose(player, slot, stance);
      const { length } = JSON.stringify(JSON.parse(player.sent.at(-1)).operation);
      await player.click("Unlock");
      return length;
    };
    expect(await lengthOf("spell1", "attack")).toBe(await lengthOf("spell6", "shield"));
  });

  it("situation 10: show only that the other is ready, and keep a half-made choice", async () => {
    const { gm, player } = await mageTable();
    await player.click('input[value="spell4"]');
    await choose(gm, "spell9", "shield");
    expect(player.text(`${DUEL} .duelist.b .status`)).toBe("Ready");
    expect(picked(player)).toEqual(["spell4"]);
    expect(player.text(DUEL)).not.toContain("9th");
  });

  it("situation 9: return as they were after a reload, while a spectator's closed window stays shut", async () => {
    const { table, gm, player } = await mageTable();
    const spectator = await table.join("Player 2");
    await spectator.click("Close Window", DUEL);
    await player.click('input[value="spell3"]');
    await player.reload();
    await spectator.reload();
    expect(picked(player)).toEqual(["spell3"]);

    await choose(player, "spell3", "attack");
    await player.reload();
    expect(player.text(`${DUEL} .chosen`)).toBe("Attack, 3rd");
    rig(table, { check: 20 }, { check: 1 });
    await choose(gm, "spell1", "attack");
    expect([hpOf(gm, "Archmage"), spectator.find(DUEL)]).toEqual([99 - 12, null]);
    await spectator.click("Open the duel");
    expect(spectator.text(DUEL)).toContain("Wins the check");
  });

  it("ask for what is missing, and lock nothing", async () => {
    const { gm, player } = await mageTable();
    await player.click("Lock");
    await player.click('input[value="spell3"]');
    await player.click("Lock");
    expect(warningsOf(player)).toEqual(["Pick a slot first.", "Pick a stance first."]);
    expect([duelOf(gm).locks.a, sheetOf(gm, "Sorcerer").spells.spell3.value]).toEqual([null, 3]);
  });
});
