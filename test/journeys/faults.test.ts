import { describe, expect, test } from "vitest";
import {
  control,
  endDuel,
  fixDice,
  isProgress,
  KINDS,
  playedTable,
  post,
  readyTable,
  RECOVERY_MS,
} from "../support/control.ts";
import { sheetsOf, startedTable, unbrokenWorld, worldOf } from "../support/control.ts";
import { CARD, DUEL, duelOf, HANDOVER_MS, hpOf, recordOf, warningsOf } from "../support/mage.ts";
import { rowEffects } from "../support/rows.ts";
import { openTable, type Tab, type Write } from "../support/table.ts";

const isSheet = ({ type }: Write) => type === "Actor";
const isClaim = ({ type, entries }: Write) =>
  type === "Setting" && String(entries[0].value).includes('"tab"') && !isProgress({ type, entries } as Write);
const hush = (tab: Tab) => (tab.window.console.warn = () => {});

/** Runs `step`, and reloads the GM at every write from then on: just after it, or just before each but the first. */
async function reloadAtEveryWrite(gm: Tab, fate: "crash-before" | "crash-after", step: () => Promise<unknown>) {
  const { table } = gm;
  let crashes = 0;
  for (; crashes < 60; crashes++) {
    const trap = table.intercept(fate, isProgress, { skip: Number(fate === "crash-before" && crashes > 0) });
    await (crashes === 0 ? step() : gm.reload());
    await table.advance(HANDOVER_MS);
    await trap.release();
    if (gm.isOpen) break;
  }
  return crashes;
}

describe.each(KINDS)("%s ends as an unbroken run does", (kind) => {
  test.each(["crash-before", "crash-after"] as const)(
    "with a %s at every write",
    { timeout: 180_000 },
    async (fate) => {
      const { table, gm, finish } = await readyTable(kind);
      expect(await reloadAtEveryWrite(gm, fate, finish)).toBeGreaterThan(4);
      expect(worldOf(table)).toEqual(await unbrokenWorld(kind));

      const writes = table.writes.length;
      await gm.reload();
      await table.advance(RECOVERY_MS);
      expect(table.writes.slice(writes)).toEqual([]);
    },
  );

  test("when every write is lost once on the way", async () => {
    const { table, gm, finish } = await readyTable(kind);
    hush(gm);
    const tried = new Set<string>();
    const isNew = ({ type, action, parentUuid, entries }: Write) => {
      const key = JSON.stringify([type, action, parentUuid, entries[0]._id, entries[0].value ?? entries[0].system]);
      return !tried.has(key) && tried.add(key);
    };
    const lost = table.intercept("drop", (write) => isProgress(write) && isNew(write), { times: 40 });
    await finish();
    await table.advance(60 * RECOVERY_MS);
    expect(lost.caught.length).toBeGreaterThan(4);
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
    expect(warningsOf(gm)[0]).toContain("The server did not answer.");
  });

  test("situation 1: with an assistant online and the GM in two tabs", async () => {
    const { table, gm, ready, finish } = await startedTable(kind);
    const others = [await table.join("Assistant"), await table.join("Gamemaster")];
    await table.advance(HANDOVER_MS);
    await ready();
    await finish();
    await table.advance(RECOVERY_MS);
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
    expect([gm, ...others].flatMap(warningsOf)).toEqual([]);
  });

  test("when the GM leaves in mid play, the assistant takes over, and the GM comes back", async () => {
    const { table, gm, finish } = await readyTable(kind);
    const assistant = await table.join("Assistant");
    table.intercept("crash-after", isSheet);
    const slow = table.intercept("hold", (write) => write.user === "Assistant" && isProgress(write));
    await finish();
    await table.advance(1000);
    await gm.reload();
    await slow.release();
    await table.advance(RECOVERY_MS);
    expect(slow.caught).toHaveLength(1);
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
    expect([gm, assistant].flatMap(warningsOf)).toEqual([]);
  });

  test("in a world that was closed in mid play and opened on other devices", async () => {
    const { table, finish } = await readyTable(kind);
    table.intercept("crash-after", isSheet);
    await finish();
    const nextWeek = await openTable({ data: table.snapshot() });
    fixDice(nextWeek);
    await nextWeek.join("Gamemaster");
    await nextWeek.advance(HANDOVER_MS);
    expect(worldOf(nextWeek)).toEqual(await unbrokenWorld(kind));
  });
});

test("an undo survives a reload after each of its writes", { timeout: 180_000 }, async () => {
  const { table, gm, untouched } = await playedTable("mage");
  expect(await reloadAtEveryWrite(gm, "crash-after", () => control(gm, "undo"))).toBeGreaterThan(4);
  expect([sheetsOf(table), duelOf(gm).notices.length]).toEqual([untouched, 1]);
});

test("a write that answers only after it was tried again lands once, also with a second tab taking over", async () => {
  const { table, gm, finish } = await readyTable("mage");
  const second = await table.join("Gamemaster");
  hush(gm);
  const late = table.intercept("hold", isSheet);
  await finish();
  await table.advance(4000);
  await late.release();
  await table.advance(RECOVERY_MS);
  expect(worldOf(table)).toEqual(await unbrokenWorld("mage"));
  expect([gm, second].flatMap(warningsOf)).toEqual([]);
});

test("a reloaded GM whose claim to drive is lost, and then vetoed, is told and claims again", async () => {
  const { table, gm, finish } = await readyTable("lite");
  await gm.reload();
  hush(gm);
  const lost = table.intercept("drop", isClaim);
  await finish();
  await table.advance(4000);
  const veto = gm.window.Hooks.on("preUpdateSetting", () => false);
  await table.advance(10 * RECOVERY_MS);
  expect([lost.caught.length, warningsOf(gm)]).toEqual([1, [expect.stringContaining("could not go on")]]);
  gm.window.Hooks.off("preUpdateSetting", veto);
  await table.advance(2 * RECOVERY_MS);
  expect(worldOf(table)).toEqual(await unbrokenWorld("lite"));
});

test("while another module vetoes the record nothing is spent, and the duel goes on once it stops", async () => {
  const { table, gm, finish, untouched } = await readyTable("mage");
  hush(gm);
  const veto = gm.window.Hooks.on("preUpdateSetting", () => false);
  await finish();
  await table.advance(10 * RECOVERY_MS);
  expect([sheetsOf(table), warningsOf(gm)]).toEqual([untouched, [expect.stringContaining("refused to save")]]);
  gm.window.Hooks.off("preUpdateSetting", veto);
  await table.advance(RECOVERY_MS);
  expect(worldOf(table)).toEqual(await unbrokenWorld("mage"));
});

test("a card that the server refuses holds nothing up", async () => {
  const { table, gm, finish } = await readyTable("mage");
  hush(gm);
  table.intercept("fail", ({ type }) => type === "ChatMessage", { times: Infinity });
  await finish();
  await control(gm, "undo");
  expect([hpOf(gm, "Archmage"), duelOf(gm).chores]).toEqual([99, []]);
});

test("a player's reveal is sent again when it is lost, and after a reload", async () => {
  const { table, player, finish } = await readyTable("lite");
  const isReveal = ({ entries }: Write) => JSON.stringify(entries).includes("reveal");
  const lost = table.intercept("drop", isReveal);
  table.intercept("crash-before", isReveal);
  await finish();
  await table.advance(RECOVERY_MS);
  expect([lost.caught.length, player.isOpen]).toEqual([1, false]);
  await player.reload();
  expect(worldOf(table)).toEqual(await unbrokenWorld("lite"));
});

test("a lock made with no GM online waits for one", async () => {
  const { table, gm, player, finish } = await readyTable("mage");
  await gm.close();
  await finish();
  expect(player.text(DUEL)).toContain("No GM is online.");
  await gm.reload();
  await table.advance(HANDOVER_MS);
  expect(worldOf(table)).toEqual(await unbrokenWorld("mage"));
});

test("tokens deleted between the roll and the damage are left out, and End still clears the sheets", async () => {
  const { table, gm, finish } = await readyTable("mage");
  table.intercept("crash-before", isSheet);
  await finish();
  await gm.reload();
  for (const name of ["Archmage", "Minion"]) await gm.token(name).delete();
  await table.advance(HANDOVER_MS);
  expect([hpOf(gm, "Sorcerer"), gm.text(CARD)]).toEqual([73, expect.stringContaining("deleted creature was left out")]);
  expect(sheetsOf(table).actors.Fighter.effects).toHaveLength(1);

  await gm.game.scenes.contents[0].delete();
  await table.settle();
  await endDuel(gm);
  expect([sheetsOf(table).actors.Fighter.effects, duelOf(gm).phase]).toEqual([[], "ended"]);
});

test("automatic duelists wait, without a write, once one's token is deleted", async () => {
  const { table, gm } = await startedTable("lite");
  await gm.fill('select[data-seat="a"]:not([data-grant])', "random", DUEL);
  await gm.token("Archmage").delete();
  await gm.fill('select[data-seat="b"]:not([data-grant])', "random", DUEL);
  const writes = table.writes.length;
  await table.advance(RECOVERY_MS);
  expect(table.writes).toHaveLength(writes);
  await endDuel(gm);
  expect(duelOf(gm).phase).toBe("ended");
});

test("two duels that share members each keep, and remove, their own effects", async () => {
  const { table, gm, finish } = await readyTable("mage");
  const [first] = recordOf(gm).duels;
  const scene = gm.game.scenes.contents[0];
  const copies = ["Rival", "Warlock"].map((name) => ({ ...gm.token("Archmage").toObject(), name, actorLink: false }));
  const [a, b] = (await scene.createEmbeddedDocuments("Token", copies)).map(({ uuid }) => ({ creature: uuid }));
  await post(gm, {
    type: "start",
    duel: "s".repeat(16),
    kind: "mage",
    practice: false,
    seats: { a, b },
    setup: first.setup,
  });
  await finish();
  const alone = rowEffects(gm);

  const second = gm.find(`#dramatic-duels-${"s".repeat(16)}`)!;
  for (const [seat, slot] of [
    ["a", "spell3"],
    ["b", "spell1"],
  ]) {
    for (const target of [`input[value="${slot}"]`, 'input[value="attack"]', "Lock"]) {
      await gm.click(target, second.querySelector(`.choice.${seat}`)!);
    }
  }
  expect(rowEffects(gm).length).toBeGreaterThan(alone.length);
  await gm.click('[data-action="end"]', second);
  await gm.click("Yes");
  expect([rowEffects(gm), table.errors]).toEqual([alone, []]);
});
