import { expect, test } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { openBareTable } from "./bare-table.ts";
import { openTable, PLATFORMS } from "./table.ts";

const note = (tab, value) => tab.game.user.setFlag("world", "note", value);
const stored = (table) => table.snapshot().users[0].flags.world?.note;

test.each(PLATFORMS)("the built module starts with the cast, on plain HTTP (%s)", async (platform) => {
  const table = await openTable({ platform, data: bossFight(platform) });
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  await gm.token("Minion 1").actor.applyDamage([{ value: 5, type: "fire" }]);
  await table.settle();
  expect(["Minion 1", "Minion 2"].map((name) => player.token(name).actor.system.attributes.hp.value)).toEqual([17, 22]);
  expect(player.game.data).toEqual(table.snapshot());
  expect([player.window.crypto.subtle, player.window.crypto.randomUUID]).toEqual([undefined, undefined]);
});

test("writes can be held, failed and dropped", async () => {
  const { table, gm } = await openBareTable("14-6");
  const hold = table.intercept("hold");
  void note(gm, "held");
  await table.settle();
  expect(stored(table)).toBeUndefined();
  await hold.release();
  table.intercept("fail");
  await expect(note(gm, "failed")).rejects.toThrow("refused");
  table.intercept("drop");
  expect(await Promise.race([note(gm, "dropped"), table.advance(60_000).then(() => "unanswered")])).toBe("unanswered");
  expect(stored(table)).toBe("held");
});

test.each([
  ["crash-before", 1],
  ["crash-after", 2],
])("%s closes the tab at the chosen write", async (fate, last) => {
  const { table, gm } = await openBareTable("14-6");
  table.intercept(fate, ({ type }) => type === "User", { skip: 1 });
  void note(gm, 1)
    .then(() => note(gm, 2))
    .then(() => note(gm, 3));
  await table.settle();
  expect(gm.isOpen).toBe(false);
  await gm.reload();
  expect(gm.game.user.getFlag("world", "note")).toBe(last);
});

test("writes that do not wait for each other share a round trip", async () => {
  const { table, gm } = await openBareTable("14-6");
  await Promise.all([note(gm, 1), note(gm, 2), note(gm, 3)]);
  await note(gm, 4);
  expect([table.writes.length, table.roundTrips]).toEqual([4, 2]);
});

test("long timers wait for the clock, and die with their tab", async () => {
  const { table, gm, player } = await openBareTable("14-6");
  const fired = [];
  for (const tab of [gm, player]) tab.window.setTimeout(() => fired.push(tab.userName), 30_000);
  await player.close();
  await table.advance(29_000);
  expect(fired).toEqual([]);
  await table.advance(1000);
  expect(fired).toEqual(["Gamemaster"]);
});

test("errors in hooks, listeners, timers and promises are all caught", async () => {
  const { table, gm } = await openBareTable("14-6");
  gm.window.eval(`
    Hooks.once("probe", () => { throw new Error("hook"); });
    Hooks.callAll("probe");
    document.body.addEventListener("probe", () => { throw new Error("listener"); });
    document.body.dispatchEvent(new Event("probe"));
    setTimeout(() => { throw new Error("timer"); });
    Promise.reject(new Error("promise"));
  `);
  await table.settle();
  expect(
    table.errors
      .splice(0)
      .map((error) => /Error: (\w+)/.exec(error)[1])
      .sort(),
  ).toEqual(["hook", "listener", "promise", "timer"]);
});
