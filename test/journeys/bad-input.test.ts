import { describe, expect, onTestFinished, test } from "vitest";
import { archmage, minion, sorcerer, token, world } from "../../sandbox/cast/index.ts";
import { control, KINDS, playedTable, post, readyTable, startedTable } from "../support/control.ts";
import { unbrokenWorld, worldOf } from "../support/control.ts";
import { CARD, DUEL, duelOf, HANDOVER_MS, openSetup, recordOf, SETUP, warningsOf } from "../support/mage.ts";
import { actorOf, strike } from "../support/rows.ts";
import { openTable, type Tab } from "../support/table.ts";

const ID = "dramatic-duels";
const refusalOf = (tab: Tab) => JSON.parse(tab.game.user.getFlag(ID, "refused").reason).key;

describe.each(KINDS)("in %s", (kind) => {
  test("forged, malformed and oversized letters change nothing, and the duel goes on", async () => {
    const { table, gm, player, finish } = await readyTable(kind);
    const { id, attempt, seats, setup } = duelOf(gm);
    const move = (given, more = {}) => ({ type: "move", duel: id, attempt, move: given, ...more });
    const start = (creature) => {
      const both = { a: { creature }, b: { creature: seats.b.creature } };
      return { type: "start", duel: "f".repeat(16), kind, practice: false, seats: both, setup };
    };
    const hash = "0".repeat(64);
    const before = [JSON.stringify(recordOf(gm)), worldOf(table)];
    await post(
      player,
      ...["end", "undo", "chooseAgain", "approve"].map((type) => move({ type }, { from: gm.game.user.id })),
      ...["yield", "unlock", "decline"].map((type) => move({ type, seat: "b" })),
      move({ type: "overrule", values: { winner: "a" } }),
      move({ type: "handOver", seat: "b", controller: { kind: "user", user: player.game.user.id } }),
      move({ type: "reveal", seat: "b", secret: { choice: "{}", salt: "0".repeat(32) } }),
      move({ type: "lock", seat: "a", hash }, { attempt: attempt + 1 }),
      move({ type: "lock", seat: "__proto__", hash }),
      move({ type: "decide", play: "x", key: "__proto__", value: "1" }),
      move({ type: "act", action: { type: "roll", verdict: null } }),
      move({ type: "act", action: { type: "decline", who: seats.b.creature } }),
      move({ type: "lock", seat: "a", hash }, { padding: "x".repeat(64_000) }),
      ...[seats.b.creature, "Scene.x.Foo.y", `${seats.a.creature}.Foo.y`, "Compendium.a.b.Actor.c", ""].map(start),
      "{",
      "null",
      "[".repeat(30_000) + "]".repeat(30_000),
    );
    expect(refusalOf(player)).toMatch(/^refusal\./);
    const unreadable = { toString: 1, valueOf: 1 };
    const flood = Array.from({ length: 41 }, (_, index) => ({ number: 100 + index, intent: "null" }));
    for (const letters of ["text", [null], flood, [{ number: unreadable, intent: 7 }]]) {
      await player.game.user.setFlag(ID, "letters", letters);
      await table.settle();
    }
    expect([JSON.stringify(recordOf(gm)), worldOf(table)]).toEqual(before);
    await finish();
    expect([worldOf(table), warningsOf(gm)]).toEqual([await unbrokenWorld(kind), []]);
  });
});

test("replayed letters change nothing, and nobody can write another's mailbox or the record", async () => {
  const { table, gm, player } = await playedTable("mage");
  const letters = table.writes
    .filter(({ type, user }) => type === "User" && user === "Player 1")
    .flatMap(({ entries }) => entries[0].flags[ID].letters);
  expect(letters).toHaveLength(2);
  await control(gm, "undo");
  const before = JSON.stringify(recordOf(gm));
  await player.game.user.setFlag(ID, "letters", letters);
  await post(player, ...letters.map(({ intent }) => intent));
  await expect(player.game.users.activeGM.setFlag(ID, "letters", letters)).rejects.toThrow("lacks permission");
  await expect(player.game.settings.set(ID, "record", {})).rejects.toThrow("lacks permission");
  expect(JSON.stringify(recordOf(gm))).toBe(before);
});

test("a garbled mailbox does not trip a GM's start-up", async () => {
  const data: any = world({ actors: [sorcerer()] });
  data.users.at(-1).flags = { [ID]: { letters: [{ number: { toString: 1, valueOf: 1 } }] } };
  const table = await openTable({ data });
  await table.join("Gamemaster");
  expect([table.errors, table.writes]).toEqual([[], []]);
});

test("a player's copy of a card gets no button, and cannot take the real card's place", async () => {
  const { table, gm, player, finish } = await readyTable("lite");
  const card = gm.game.messages.contents[0];
  const copy = { ...card.toObject(), author: player.game.user.id };
  await card.delete();
  await table.settle();
  const before = JSON.stringify(recordOf(gm));
  await player.window.ChatMessage.implementation.create(copy, { keepId: true });
  await table.settle();
  expect([gm.findAll(CARD).length, gm.find(`${CARD} button`), JSON.stringify(recordOf(gm))]).toEqual([1, null, before]);
  await finish();
  expect(gm.game.messages.map(({ author }) => author.name)).toEqual(["Gamemaster"]);
  expect(worldOf(table)).toEqual(await unbrokenWorld("lite"));
});

// The openings of Foundry's inline rolls, content links and web links, and of dnd5e's enrichers (module/enrichers.mjs).
const ENRICHED = /\[\[|@\w+\[|&Reference\[|https?:\/\//i;
const NAME = `<u onclick="x()">[[/r 1d20]] @UUID[Actor.x]{y} &Reference[prone] https://x.test {name} $&`;

test.each(KINDS)("in %s, names with markup, rolls and links stay text in windows and on cards", async (kind) => {
  const { table, gm, player, hero, ready, finish } = await startedTable(kind);
  const ids = Object.fromEntries(gm.game.scenes.contents[0].tokens.map(({ name, id }) => [name, id]));
  for (const id of Object.values<string>(ids)) await gm.token(id).update({ name: NAME });
  await actorOf(gm, ids[hero]).items.getName("Hold Person")?.update({ name: NAME });
  await ready();
  // Debuff 9 has a card of its own each time that it adds damage.
  if (kind === "mage") table.dice.script({ d20: [15, 15, 15, 15, 15, 10] });
  await finish();
  if (kind === "mage") {
    await strike(gm, ids.Fighter, ids.Minion, "Longsword");
    expect(gm.text(`.chat-message:last-child ${CARD}`)).toMatch(/lightning/i);
  }
  await control(gm, "overrule");
  for (const tab of [gm, player]) {
    expect(tab.findAll(`.${ID} u, .${ID} [onclick]`)).toEqual([]);
    expect(tab.text(CARD).replaceAll("\u2060", "")).toContain(NAME);
    expect(tab.text(CARD)).not.toMatch(ENRICHED);
  }
  expect([gm.text(DUEL), gm.text(".overrule")]).toEqual([expect.stringContaining(NAME), expect.stringContaining(NAME)]);
});

test("the 251st member and the 21st live duel are refused with the limit", async () => {
  const [boss, horde] = [archmage(), minion()];
  const mages = Array.from({ length: 42 }, (_, index) => token(horde, 0, 0, { name: `M${index}` }));
  const table = await openTable({ data: world({ actors: [boss, horde], tokens: mages, inCombat: false }) });
  const gm = await table.join("Gamemaster");
  const start = (index: number, kind: string, setup: object) => ({
    type: "start",
    duel: String(index).padStart(16, "0"),
    kind,
    practice: false,
    seats: { a: { creature: gm.token(`M${2 * index}`).uuid }, b: { creature: gm.token(`M${2 * index + 1}`).uuid } },
    setup,
  });
  const duelist = { ability: null, handicap: 0, pool: null };
  const members = { a: Array.from({ length: 251 }, (_, index) => `Actor.a${index}`), b: [] };
  await post(gm, start(0, "mage", { duelists: { a: duelist, b: duelist }, members, attackDice: 3 }));
  await table.advance(HANDOVER_MS);
  expect(warningsOf(gm)).toEqual(["A duelist can have at most 250 allies."]);

  const lite = { mode: "martial", terms: { kind: "score", points: 3 }, duelists: { a: {}, b: {} } };
  await post(gm, ...Array.from({ length: 21 }, (_, index) => start(index, "lite", lite)));
  expect([recordOf(gm).duels.length, warningsOf(gm)[1]]).toEqual([20, expect.stringContaining("At most 20 duels")]);
});

test.each([
  ["newer", (record) => ({ ...record, version: 99 }), "newer Dramatic Duels (format 99)"],
  ["damaged", (record) => ({ ...record, duels: { first: record.duels[0] } }), "cannot be read"],
])("a %s record is reported, and replaced only when the GM asks", async (_, spoil, words) => {
  const { table, gm } = await startedTable("mage");
  const spoiled = spoil(recordOf(gm));
  await gm.game.settings.set(ID, "record", spoiled);
  await gm.reload();
  expect(gm.text("dialog")).toContain(words);
  await gm.click("Leave them as they are");
  await openSetup(gm);
  expect([gm.text(SETUP), recordOf(gm)]).toEqual([expect.stringContaining(words), spoiled]);

  await gm.reload();
  const copies: string[] = [];
  gm.window.foundry.utils.saveDataToFile = (text: string) => copies.push(text);
  await gm.click("Download a copy and start afresh");
  await table.advance(HANDOVER_MS);
  // The letter that started the old duel is still in the GM's mailbox.
  expect([copies.map((text) => JSON.parse(text)), recordOf(gm).duels]).toEqual([[spoiled], []]);
});

test("one damaged duel is set aside with its reason logged, the GM is told, and the other goes on", async () => {
  const { table, gm } = await startedTable("mage");
  const record = recordOf(gm);
  const logged: string[] = [];
  const { warn } = gm.window.console;
  gm.window.console.warn = (line: string) => logged.push(line);
  onTestFinished(() => void (gm.window.console.warn = warn));
  await gm.game.settings.set(ID, "record", { ...record, duels: [{ ...record.duels[0], seats: 7 }, record.duels[0]] });
  await table.settle();
  expect([logged, warningsOf(gm)]).toEqual([
    [expect.stringContaining("seats")],
    [expect.stringContaining("set aside")],
  ]);
  await gm.click("[data-action=chooseAgain]");
  expect(recordOf(gm)).toMatchObject({
    duels: [{ attempt: record.duels[0].attempt + 1 }],
    setAside: [{ duel: { seats: 7 } }],
  });
});
