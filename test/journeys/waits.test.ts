import { describe, expect, test } from "vitest";
import { control, offers, readyTable, sheetsOf, startedTable, unbrokenWorld, worldOf } from "../support/control.ts";
import { pickStance } from "../support/lite-table.ts";
import { choose, DUEL, duelOf, HANDOVER_MS, hpOf, warningsOf } from "../support/mage.ts";
import type { Tab, Write } from "../support/table.ts";

const A_WEEK = 7 * 24 * 3600 * 1000;
const NUDGED = "The table is waiting for you in a duel.";
const isLetter = ({ type, user }: Write) => type === "User" && user === "Player 1";
const isReveal = ({ entries }: Write) => JSON.stringify(entries).includes("reveal");
const handOver = (gm: Tab, seat: string, to: string) =>
  gm.fill(`select[data-seat="${seat}"]:not([data-grant])`, to, DUEL);

describe.each(["mage", "lite"] as const)("waiting for a choice in %s", (kind) => {
  test("the GM sees who, nudges them and hands the seat over, and no timer chooses", async () => {
    const { table, gm, player, finish } = await readyTable(kind);
    await player.click("Close Window", DUEL);
    await table.advance(A_WEEK);
    expect([gm.text(`${DUEL} .wait`), duelOf(gm).locks.a]).toEqual([expect.stringContaining("Player 1"), null]);
    await control(gm, "nudge");
    expect([warningsOf(player), !!player.find(DUEL)]).toEqual([[NUDGED], true]);

    const heir = await table.join("Player 2");
    await handOver(gm, "a", "Player 2");
    expect(player.find(`${DUEL} .choice`)).toBeNull();
    await finish({ gm, player: heir });
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
  });

  test("situation 7: the GM chooses for a player who dropped, and the late answer changes nothing", async () => {
    const { table, gm, player, finish } = await readyTable(kind);
    const late = table.intercept("hold", isLetter);
    await (kind === "mage" ? choose(player, "spell6", "shield") : pickStance(player, "a", "defend"));
    await player.close();
    expect(gm.text(`${DUEL} .wait`)).toContain("Player 1 (offline)");
    await control(gm, "standIn");
    await (kind === "mage" ? choose(gm, "spell3", "attack", "a") : finish({ gm, player: gm }));
    await late.release();
    await player.reload();
    expect(late.caught).toHaveLength(1);
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
  });

  test("a player who locks and changes device leaves one way on: both choose again", async () => {
    const { table, gm, player, untouched, ready, finish } = await startedTable(kind);
    await finish();
    await player.close();
    const phone = await table.join("Player 1", { browser: "phone" });
    await ready();
    await table.advance(A_WEEK);
    expect(gm.text(`${DUEL} .wait`)).toContain("the browser in which Player 1 locked");
    expect(["chooseAgain", "standIn", "nudge", "unlock"].filter((each) => offers(gm, each))).toEqual(["chooseAgain"]);
    expect([gm.find(`${DUEL} select[data-seat]:not([data-grant])`), sheetsOf(table), table.dice.rolled]).toEqual([
      null,
      untouched,
      [],
    ]);
    expect(JSON.stringify(duelOf(phone).locks)).not.toContain("choice");

    await control(gm, "chooseAgain");
    expect(phone.text(DUEL)).toContain("The GM asks both duelists to choose again.");
    await ready();
    await finish({ gm, player: phone });
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
  });
});

test("the GM sees who owes an answer to a spell, nudges them, and answers for them", async () => {
  const { table, gm, player } = await startedTable("clash");
  expect(offers(gm, "nudge")).toBe(false);
  await gm.token("Archmage").actor.update({ ownership: { [table.userId("Player 2")]: 3 } });
  const owner = await table.join("Player 2");
  expect(gm.text(DUEL)).toContain("Player 2");
  await control(gm, "nudge");
  expect([warningsOf(owner), warningsOf(player)]).toEqual([[NUDGED], []]);
  await owner.close();
  await gm.click("Answer with Fireball");
  expect(sheetsOf(table)).toMatchObject({ actors: (await unbrokenWorld("clash")).actors });
});

test("the GM nudges, and then makes, a player's pick between two rows", async () => {
  const { table, gm, player } = await readyTable("mage");
  table.dice.script({ d20: [10, 10, 10, 1, 2] });
  await choose(player, "spell1", "tricky");
  await control(gm, "nudge");
  expect([gm.text(`${DUEL} .wait`), warningsOf(player)]).toEqual([expect.stringContaining("Player 1"), [NUDGED]]);
  await control(gm, "decide");
  expect([duelOf(gm).phase, offers(player, "decide")]).toEqual(["between", false]);
});

test("a yield confirmed after the duel has moved on is refused", async () => {
  const { gm, player } = await startedTable("mage");
  await control(player, "yield");
  await control(gm, "chooseAgain");
  await player.click("Yes");
  expect([duelOf(gm).result, warningsOf(player)]).toEqual([null, [expect.stringContaining("has moved on")]]);
});

describe("an automatic choice sealed in a browser that has gone", () => {
  test("is made anew while nothing is known", async () => {
    const { table, gm, finish } = await startedTable("lite");
    await handOver(gm, "b", "random");
    await gm.close();
    const laptop = await table.join("Gamemaster", { browser: "laptop" });
    await finish();
    await table.advance(HANDOVER_MS);
    expect([duelOf(laptop).history.length, warningsOf(laptop)]).toEqual([1, []]);
  });

  test("has both choose again, and says why, once the other choice is out", async () => {
    const { table, gm, player, finish } = await startedTable("mage");
    await handOver(gm, "b", "random");
    const reveal = table.intercept("hold", isReveal);
    await finish();
    await gm.close();
    await reveal.release();
    await table.join("Assistant");
    await table.advance(HANDOVER_MS);
    expect(player.text(DUEL)).toContain("sealed in a browser that has gone");
    expect([hpOf(player, "Sorcerer"), duelOf(player).locks]).toEqual([79, { a: null, b: expect.anything() }]);
  });
});
