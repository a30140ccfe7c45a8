import { expect, it } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { choose, DUEL, duelOf, fillSetup, HANDOVER_MS, openSetup, rig, SETUP, startByApi } from "../support/mage.ts";
import { openTable } from "../support/table.ts";

const SPLASH = ".dramatic-duels-splash";
const MARKS = ".combatant:has(.dramatic-duels-duelist)";
const isMusic = ({ type }) => type === "Playlist";

async function theatre() {
  const table = await openTable({ data: { ...bossFight(), playlists: [{ name: "Drums" }] } });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  table.dice.always({ d6: 2 });
  const done = async (call) => {
    const [value] = await Promise.all([call, table.advance(HANDOVER_MS)]);
    await table.settle();
    return value;
  };
  const start = (options) => gm.api.start({ a: "Sorcerer", b: "Archmage", ...options });
  const music = () => [table.writes.filter(isMusic).length, player.game.playlists.getName("Drums").playing];
  return { table, gm, player, done, start, music };
}

async function end(gm) {
  await gm.click('[data-action="end"]', DUEL);
  await gm.click('[data-action="yes"]');
}

it("opens a prepared set piece on its splash and its music, and lets the player choose meanwhile", async () => {
  const { table, gm, player, music } = await theatre();
  const watcher = await table.join("Player 2");
  const title = "<b>The tower</b>";
  await openSetup(gm);
  await fillSetup(gm, { title, playlist: gm.game.playlists.getName("Drums").id });
  await gm.click("Save for later");
  expect(music()).toEqual([0, false]);
  await gm.click('[data-action="playPrepared"]', SETUP);
  for (const tab of [gm, player, watcher]) expect(tab.text(`${SPLASH} .title`)).toBe(title);
  expect(music()).toEqual([1, true]);

  await choose(player, "spell2", "attack");
  expect(duelOf(gm).locks.a).not.toBeNull();
  await player.click("Skip (Esc)");
  await watcher.reload();
  expect([player, watcher, gm].map((tab) => !!tab.find(SPLASH))).toEqual([false, false, true]);
  await table.advance(5000);
  expect(gm.find(SPLASH)).toBeNull();

  await end(gm);
  expect(music()).toEqual([2, false]);
  await gm.click("Undo", DUEL);
  expect([music(), gm.find(SPLASH)]).toEqual([[3, true], null]);
});

it("shows players no title that is secret or that the GM never gave, and names a playlist that it cannot find", async () => {
  const { table, gm, player, done, start } = await theatre();
  await expect(start({ playlist: "Harps" })).rejects.toThrow("No playlist is called “Harps”");
  await done(start({ title: "The lich", splash: false }));
  expect(gm.text(DUEL)).toContain("The lich");
  expect(player.text()).not.toContain("The lich");
  await end(gm);
  const { title } = await done(gm.api.prepare({ a: "Sorcerer", b: "Archmage" }));
  await Promise.all([gm.api.start({ prepared: title }), table.advance(100)]);
  await table.settle();
  expect([duelOf(gm).phase, player.find(SPLASH)]).toEqual(["choosing", null]);
});

it.each(["crash-before", "crash-after"] as const)("starts and stops the music once through a %s", async (fate) => {
  const { table, gm, start, music } = await theatre();
  async function recover() {
    await table.advance(HANDOVER_MS);
    expect(gm.isOpen).toBe(false);
    await gm.reload();
    await table.advance(HANDOVER_MS);
  }
  table.intercept(fate, isMusic);
  void start({ playlist: " drums" });
  await recover();
  expect(music()).toEqual([1, true]);
  table.intercept(fate, isMusic);
  await end(gm);
  await recover();
  expect(music()).toEqual([2, false]);
});

it("leaves music that the GM stopped alone, and stops a shared playlist with its last duel", async () => {
  const { table, gm, done, start, music } = await theatre();
  await done(start({ playlist: "Drums" }));
  await done(gm.game.playlists.getName("Drums").stopAll());
  await gm.reload();
  await table.advance(HANDOVER_MS);
  expect(music()).toEqual([2, false]);
  await done(start({ kind: "lite", a: "Fighter", b: "Cleric", playlist: "Drums" }));
  await end(gm);
  expect(music()).toEqual([3, true]);
});

it("folds a Mage Duel's window away between exchanges, and marks the duelists in the tracker", async () => {
  const { table, gm, player, done } = await theatre();
  const folded = () => [gm, player].map((tab) => !!tab.find(`${DUEL}.minimized`));
  await done(gm.game.combat.startCombat());
  await startByApi(gm);
  expect(
    player
      .findAll(`${MARKS} .name`)
      .map(({ textContent }) => textContent)
      .toSorted(),
  ).toEqual(["Archmage", "Sorcerer"]);
  rig(table, {});
  await choose(player, "spell2", "attack");
  player.find(`${DUEL} .window-content button`).focus();
  await table.advance(15_000);
  expect(folded()).toEqual([false, false]);
  player.document.activeElement.blur();
  await table.advance(15_000);
  expect(folded()).toEqual([false, true]);
  await choose(gm, "spell1", "attack");
  expect(folded()).toEqual([false, false]);
  for (const tab of [gm, player]) tab.document.activeElement.blur();
  await table.advance(15_000);
  expect(folded()).toEqual([true, true]);

  await player.click(".dramatic-duels-duelist");
  await table.advance(15_000);
  expect(folded()).toEqual([true, false]);
  await done(gm.game.combat.nextRound());
  expect(folded()).toEqual([false, false]);
  await end(gm);
  expect(player.findAll(MARKS)).toEqual([]);
});
