import { describe, expect, test } from "vitest";
import { endDuel, isProgress, KINDS, readyTable, RECOVERY_MS } from "../support/control.ts";
import { sheetsOf, startedTable, unbrokenWorld, worldOf } from "../support/control.ts";
import { pickStance } from "../support/lite-table.ts";
import { choose, duelOf, HANDOVER_MS, hpOf, warningsOf } from "../support/mage.ts";
import { rowEffects, rowsTable } from "../support/rows.ts";
import type { Tab, Write } from "../support/table.ts";

const RELOAD = expect.stringContaining("Reload the page");
const hush = (tab: Tab) => (tab.window.console.warn = () => {});
const ofType = (wanted: string) => (write: Write) => write.type === wanted;
const holdsDice = (write: Write) => isProgress(write) && String(write.entries[0].value).includes('"answers":{"');

describe("situation 34: a connection that drops for two seconds", () => {
  test.each(KINDS)("a GM who missed what a player did in %s is told at once, and a reload goes on", async (kind) => {
    const { table, gm, player, untouched, finish } = await readyTable(kind);
    // In a clash the last move is the GM's own.
    const editSheet = () => player.token("Wizard").actor.update({ "system.abilities.str.value": 9 });
    await gm.dropWhile(async () => (await (kind === "clash" ? editSheet() : finish()), table.advance(2000)));
    expect([warningsOf(gm), sheetsOf(table)]).toEqual([[RELOAD], untouched]);
    await gm.reload();
    if (kind === "clash") await finish();
    await table.advance(HANDOVER_MS);
    expect([worldOf(table), warningsOf(player)]).toEqual([await unbrokenWorld(kind), []]);
  });

  test("a player who missed the other's lock is told at once", async () => {
    const { table, player, ready, finish } = await startedTable("lite");
    await finish();
    await player.dropWhile(ready);
    expect(warningsOf(player)).toEqual([RELOAD]);
    await player.reload();
    expect(worldOf(table)).toEqual(await unbrokenWorld("lite"));
  });

  test("a player who missed nothing plays on, and a click meanwhile says why it did nothing", async () => {
    const { table, player, finish } = await readyTable("lite");
    await player.dropWhile(() => pickStance(player, "a", "defend"));
    await finish();
    expect(warningsOf(player)).toEqual([expect.stringContaining("connection to the server is down")]);
    expect(worldOf(table)).toEqual(await unbrokenWorld("lite"));
  });

  test("a GM who missed nothing plays on, and one who missed a wound is told", async () => {
    const { table, gm, player, finish } = await readyTable("mage");
    await gm.dropWhile(() => table.advance(2000));
    await finish();
    expect([warningsOf(gm), worldOf(table)]).toEqual([[], await unbrokenWorld("mage")]);
    await gm.dropWhile(() => player.token("Sorcerer").actor.update({ "system.attributes.hp.value": 9 }));
    expect(warningsOf(gm)).toEqual([RELOAD]);
  });

  test("a GM is left in peace while no duel is under way", async () => {
    const { table, gm, finish } = await readyTable("lite");
    await finish();
    await gm.dropWhile(() => table.advance(2000));
    await gm.click("Undo");
    expect([warningsOf(gm), duelOf(gm).phase]).toEqual([[], "choosing"]);
  });
});

describe("situation 35: a write lands, and its answer is lost", () => {
  test.each(KINDS)("the dice of %s stay as they were shown", async (kind) => {
    const { table, gm, player, finish } = await readyTable(kind);
    hush(gm);
    const lost = table.intercept("unanswered", holdsDice);
    await finish();
    const shown = duelOf(player).latest.play.answers;
    table.dice.always({ d20: 1 });
    await table.advance(RECOVERY_MS);
    expect([lost.caught.length, duelOf(player).latest.play.answers]).toMatchObject([1, shown]);
    expect(duelOf(player).phase).not.toBe("playing");
  });

  test("a change to a sheet is made once", async () => {
    const { table, gm, finish } = await readyTable("mage");
    hush(gm);
    table.intercept("unanswered", ofType("Actor"));
    await finish();
    await table.advance(RECOVERY_MS);
    expect(worldOf(table)).toEqual(await unbrokenWorld("mage"));
  });

  test.each(["ActiveEffect", "ChatMessage"])("a GM who never heard of a new %s is told to reload", async (type) => {
    const { table, gm, finish } = await readyTable("mage");
    hush(gm);
    table.intercept("unanswered", ofType(type));
    await finish();
    await table.advance(RECOVERY_MS);
    expect(warningsOf(gm)).toContainEqual(RELOAD);
    await gm.reload();
    await table.advance(HANDOVER_MS);
    expect(worldOf(table)).toEqual(await unbrokenWorld("mage"));
  });
});

describe("situation 36: a write from a tab that was overtaken", () => {
  async function overtaken(kind, matches) {
    const at = await readyTable(kind);
    const second = await at.table.join("Gamemaster");
    hush(at.gm);
    const late = at.table.intercept("hold", matches);
    await at.finish();
    await at.table.advance(8000);
    expect(late.caught).toHaveLength(1);
    async function land() {
      await late.release();
      await at.table.advance(RECOVERY_MS);
    }
    return { ...at, second, land };
  }

  test.each(KINDS)("lands no play of %s twice, and reopens nothing", async (kind) => {
    const { table, second, land } = await overtaken(kind, holdsDice);
    const newest = duelOf(second);
    await land();
    expect([worldOf(table), duelOf(second)]).toEqual([await unbrokenWorld(kind), newest]);
  });

  test("pays no wager again after the coins have moved on", async () => {
    const { table, second, land } = await overtaken("lite", ofType("Actor"));
    for (const name of ["Fighter", "Archmage"]) await second.token(name).actor.update({ "system.currency.gp": 3 });
    const newest = worldOf(table);
    await land();
    expect(worldOf(table)).toEqual(newest);
  });

  test("takes back no healing that came later", async () => {
    const hurts = ({ entries }: Write) => entries[0].system?.attributes?.hp?.value === 87;
    const { second, land } = await overtaken("mage", hurts);
    await second.token("Archmage").actor.update({ "system.attributes.hp.value": 95 });
    await land();
    expect(hpOf(second, "Archmage")).toBe(95);
  });

  test("leaves no effect behind once the duel has ended", async () => {
    const { second, land } = await overtaken("mage", ofType("ActiveEffect"));
    await endDuel(second);
    await land();
    expect(rowEffects(second)).toEqual([]);
  });

  test("is put right by a page that was loaded after the duel's end", async () => {
    const hurts = ({ entries }: Write) => entries[0].system?.attributes?.hp?.value === 87;
    const { table, second, land } = await overtaken("mage", hurts);
    await endDuel(second);
    await second.token("Archmage").actor.update({ "system.attributes.hp.value": 95 });
    await second.reload();
    await table.settle();
    await land();
    expect(hpOf(second, "Archmage")).toBe(95);
  });

  test("teleports nobody who has walked on", async () => {
    const { table, gm, exchange } = await rowsTable("14-5.3");
    const second = await table.join("Gamemaster");
    hush(gm);
    const late = table.intercept("hold", ofType("Token"));
    await exchange({ debuff: 12 });
    await table.advance(8000);
    const token = second.game.scenes.contents[0].tokens.get(late.caught[0].entries[0]._id);
    await token.move({ x: 0, y: 0, action: "displace" });
    await late.release();
    await table.advance(RECOVERY_MS);
    expect([token.x, token.y]).toEqual([0, 0]);
  });

  test("sweeps away no row of a later exchange", async () => {
    const { table, gm, player, exchange, nextRound } = await rowsTable("14-5.3");
    await exchange({ buff: 6 });
    const second = await table.join("Gamemaster");
    hush(gm);
    const late = table.intercept("hold", ofType("ActiveEffect"));
    await nextRound();
    await table.advance(8000);
    table.dice.always({ d20: 5 });
    for (const tab of [player, second]) await choose(tab, "spell1", "attack");
    const rows = rowEffects(second).toSorted();
    expect([late.caught.length, rows.join()]).toEqual([1, expect.stringContaining("Fighter")]);
    await late.release();
    await table.advance(RECOVERY_MS);
    expect(rowEffects(second).toSorted()).toEqual(rows);
  });

  test("brings back no old card", async () => {
    const { table, second, land } = await overtaken("lite", ofType("ChatMessage"));
    await second.click("Undo");
    const newest = worldOf(table);
    await land();
    expect(worldOf(table)).toEqual(newest);
  });
});
