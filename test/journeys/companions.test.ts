import { describe, expect, it, vi } from "vitest";
import { archmage, sorcerer, world } from "../../sandbox/cast/index.ts";
import { CARD, choose, DUEL, hpOf, mageTable, rig } from "../support/mage.ts";

const sitDown = (fields?: object) => mageTable({ data: world({ actors: [sorcerer(), archmage()] }), fields });

/** The sorcerer wins with 19, and the archmage takes 3d6 from the slot and 3d6 from Attack. */
async function exchange({ table, gm, player }) {
  rig(table, { check: 19 }, { check: 2 });
  await choose(player, "spell3", "attack");
  await choose(gm, "spell1", "attack");
}

const hasLanded = ({ gm, player }) => [
  player.findAll(`${DUEL} .die`).length > 0,
  /Wins the check/.test(player.text(DUEL)),
  /Wins the check/.test(player.text(CARD)),
  hpOf(gm, "Archmage") < 99,
];
const [NOTHING, EVERYTHING] = [false, true].map((shown) => Array(4).fill(shown));

describe("Dice So Nice", () => {
  async function throwing(showForRoll) {
    const seats = await sitDown();
    for (const tab of [seats.gm, seats.player]) tab.game.dice3d = { showForRoll };
    await exchange(seats);
    return seats;
  }

  it("throws each die once in its player's colours, and the result waits until all lie still", async () => {
    const settles: ((seen: boolean) => void)[] = [];
    const show = vi.fn((..._given) => new Promise((resolve) => settles.push(resolve)));
    const seats = await throwing(show);
    expect(seats.player.text(`${DUEL} .stance-card`)).toBe("Attack 3rd Attack 1st");
    settles[0]!(true);
    await seats.table.advance(3000);
    expect(hasLanded(seats)).toEqual(NOTHING);

    settles[1]!(true);
    await seats.table.advance(100);
    expect(hasLanded(seats)).toEqual(EVERYTHING);
    expect(show.mock.calls.map(([roll, user, toAll]) => [roll.dice[0].results[0].result, user.name, toAll])).toEqual([
      [19, "Player 1", true],
      [2, "Gamemaster", true],
    ]);
    // It would throw a message's rolls by itself.
    expect(seats.gm.game.messages.contents.flatMap(({ rolls }) => rolls)).toHaveLength(0);
    expect(seats.player.window.foundry.audio.AudioHelper.played).toHaveLength(0);
  });

  it.each([
    ["is off for the GM", async () => false, 2500],
    ["never answers", () => new Promise(() => {}), 8000],
  ])("holds the result for a while and no longer when it %s", async (_case, show, delay) => {
    const seats = await throwing(show);
    await seats.table.advance(delay - 1000);
    expect(hasLanded(seats)).toEqual(NOTHING);
    await seats.table.advance(1000);
    expect(hasLanded(seats)).toEqual(EVERYTHING);
  });

  it("does not stop the exchange by failing", async () => {
    expect(hasLanded(await throwing(() => Promise.reject(new Error("No WebGL"))))).toEqual(EVERYTHING);
  });

  it("throws no practice dice across everyone's screen", async () => {
    const { table, gm } = await sitDown({ practice: true, "controller.a": "gm" });
    gm.game.dice3d = { showForRoll: vi.fn(async () => true) };
    await choose(gm, "spell1", "attack");
    await table.advance(1000);
    expect(gm.findAll(`${DUEL} .die`)).not.toHaveLength(0);
    expect(gm.game.dice3d.showForRoll).not.toHaveBeenCalled();
  });
});

describe("Sequencer", () => {
  async function withSequencer({ hasAssets = true, hidden = false, fails = false }) {
    const seats = await sitDown();
    const beams: string[][] = [];
    class Sequence {
      ends: string[] = [];
      effect = () => this;
      file = () => this;
      atLocation = ({ document }) => (this.ends.push(document.name), this);
      stretchTo = this.atLocation;
      play = async () => (fails ? Promise.reject(new Error("No canvas")) : beams.push(this.ends));
    }
    const Sequencer = { Database: { entryExists: () => hasAssets } };
    for (const tab of [seats.gm, seats.player]) Object.assign(tab.window, { Sequence, Sequencer });
    if (hidden) await seats.gm.token("Archmage").update({ hidden });
    await exchange(seats);
    expect(hasLanded(seats)).toEqual(EVERYTHING);
    return { ...seats, beams };
  }

  it("casts one beam from the winner, and none for an undoing", async () => {
    const { gm, beams } = await withSequencer({});
    await gm.click("[data-action=undo]");
    expect(beams).toEqual([["Sorcerer", "Archmage"]]);
  });

  it.each([{ hasAssets: false }, { hidden: true }, { fails: true }])("is harmless with %o", async (situation) => {
    expect((await withSequencer(situation)).beams).toEqual([]);
  });
});
