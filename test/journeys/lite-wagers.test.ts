import { expect, test } from "vitest";
import { fighter, monk, world } from "../../sandbox/cast/index.ts";
import { transformLinked } from "../support/forms.ts";
import {
  CARD,
  DUEL,
  openLiteTable,
  pickStance,
  playBout,
  purseOf,
  SETUP,
  setUpLite,
  startLite,
  startLiteFromSetup,
  submitSetup,
  TAKEOVER_MS,
} from "../support/lite-table.ts";
import { PLATFORMS } from "../support/table.ts";

const AT_FIRST = [{ gp: 60 }, { pp: 2, gp: 1 }];
const FIGHTER_WON = [{ gp: 65 }, { pp: 1, gp: 6 }];
const purses = (tab) => [purseOf(tab, "Fighter"), purseOf(tab, "Monk")];
const pair = () => world({ actors: [fighter(), monk({ system: { currency: AT_FIRST[1] } })], inCombat: false });

/** The fighter has staked 10 gp against the monk's 5 gp on one point, with the GM in both seats. */
async function wagered(platform, { unlinked = "" } = {}) {
  const { table, gm } = await openLiteTable({ platform, data: pair() });
  if (unlinked) await gm.token(unlinked).update({ actorLink: false });
  await startLite(gm, "Fighter", "Monk", { controller: { a: "gm", b: "gm" }, points: 1, stake: { a: 10, b: 5 } });
  return { table, gm, win: () => playBout([gm, "attack"], [gm, "attack"], [15, 2]) };
}

test.each(PLATFORMS)("two players settle a wager with no click from the GM on %s", async (platform) => {
  const { table, gm } = await openLiteTable({ platform, data: pair(), settings: ["playerChallenges"] });
  const [challenger, rival] = [await table.join("Player 3"), await table.join("Player 4")];
  await setUpLite(challenger, "Fighter", "Monk", { score: " 2", "stake.a": "10", "stake.b": "5 GP" });
  expect(challenger.text(SETUP)).not.toMatch(/2 pp|Bonus/);
  await submitSetup(challenger);
  expect(rival.text(DUEL)).toContain("Fighter stakes 10 gp. Monk stakes 5 gp.");
  expect(gm.find(DUEL) === null).toBe(true);
  await rival.click("Accept");

  await pickStance(challenger, "a", "feint");
  expect(challenger.sent.join()).not.toContain("feint");
  table.dice.script({ d20: [3, 18, 4] });
  await pickStance(rival, "b", "defend");
  expect(rival.text(`${CARD} .lite-score`)).toBe("Fighter 1 – 0 Monk");
  await playBout([challenger, "attack"], [rival, "attack"], [15, 2]);

  expect(purses(rival)).toEqual(FIGHTER_WON);
  expect(rival.text(CARD)).toMatch(/Fighter collects 5 gp.*Fighter wins/);
  expect(gm.game.messages.size).toBe(1);
  expect(gm.text(DUEL)).toContain("Fighter wins.");
});

test("a player has no duel button until the GM allows challenges", async () => {
  const { table } = await openLiteTable({ data: pair() });
  const player = await table.join("Player 3");
  await player.window.canvas.tokens.hud.bind(player.token("Fighter").object);
  expect(player.find("#token-hud .col")).not.toBeNull();
  expect(player.find(".dramatic-duels-hud")).toBeNull();
});

test.each(PLATFORMS)("undo and overrule reverse the score, the coins and the card on %s", async (platform) => {
  const { gm, win } = await wagered(platform);
  await win();
  await gm.click("[data-action=undo]");
  expect(purses(gm)).toEqual(AT_FIRST);
  expect(gm.text(CARD)).toContain("Fighter 0 – 0 Monk");
  expect(gm.text(CARD)).not.toMatch(/collects|wins/);

  await win();
  await gm.click("Overrule");
  await gm.fill("[name=point1]", "30");
  await gm.click("button[type=submit]", ".overrule");
  expect(purses(gm)).toEqual([{ gp: 50 }, { pp: 2, gp: 11 }]);
  expect(gm.text(CARD)).toMatch(/Fighter 0 – 1 Monk.*Monk collects 10 gp.*Monk wins/);
  expect(gm.game.messages.size).toBe(1);
});

test.each(["crash-before", "crash-after"].flatMap((fate) => [0, 1, 2, 3].map((skip) => [fate, skip])))(
  "a %s purse write %i, of paying and of undoing it, makes and loses no coin",
  async (fate, skip) => {
    const { table, gm, win } = await wagered();
    const crash = table.intercept(fate, ({ type }) => type === "Actor", { skip });
    const recover = () => gm.isOpen || gm.reload().then(() => table.advance(TAKEOVER_MS));
    await win();
    await recover();
    expect(purses(gm)).toEqual(FIGHTER_WON);
    if (!gm.find(DUEL)) await gm.click(".dramatic-duels-open");
    await gm.click("[data-action=undo]");
    await recover();
    expect(crash.caught).toHaveLength(1);
    expect(purses(gm)).toEqual(AT_FIRST);
  },
);

test("the loser gets the stake back when another module blocks the winner's purse", async () => {
  const { gm, win } = await wagered();
  gm.window.Hooks.on("preUpdateActor", ({ name }) => name !== "Fighter");
  await win();
  expect(purses(gm)).toEqual([{ gp: 60 }, { pp: 1, gp: 11 }]);
  expect(gm.text(CARD)).toContain("The wager is unpaid.");
});

test("a purse that is short at the end is named, and Pay now settles it", async () => {
  const { gm, win } = await wagered();
  await gm.token("Monk").actor.update({ "system.currency.pp": 0 });
  await win();
  expect(gm.text(CARD)).toContain("Monk's purse is too short to pay 5 gp. The wager is unpaid.");
  expect(purses(gm)).toEqual([{ gp: 60 }, { gp: 1 }]);
  await gm.token("Monk").actor.update({ "system.currency.sp": 45 });
  await gm.click("Pay now");
  expect(purses(gm)).toEqual([{ gp: 65 }, { sp: 5 }]);
  expect(gm.text(CARD)).toContain("Fighter collects 5 gp.");
});

test("a coin goes by its translated name, when typed, refused and left unpaid", async () => {
  const { gm } = await openLiteTable({ data: pair() });
  gm.window.CONFIG.DND5E.currencies.gp.abbreviation = "GM";
  gm.window.CONFIG.DND5E.currencies.sp.abbreviation = "SM";
  const fields = { "controller.a": "gm", "controller.b": "gm", score: 1, "stake.a": "3 sm", "stake.b": 500 };
  await setUpLite(gm, "Fighter", "Monk", fields);
  expect(gm.text(SETUP)).toContain("Monk's purse is too short for a stake of 500 GM.");
  await gm.fill('[name="stake.b"]', "5 gp", SETUP);
  await submitSetup(gm);
  expect(gm.text(CARD)).toContain("Fighter stakes 3 SM. Monk stakes 5 GM.");
  await gm.token("Monk").actor.update({ "system.currency.pp": 0 });
  await playBout([gm, "attack"], [gm, "attack"], [15, 2]);
  expect(gm.text(CARD)).toContain("Monk's purse is too short to pay 5 GM.");
});

test("coins cannot be wagered with a duelist whose form, and so its purse, will be dropped", async () => {
  const { gm } = await openLiteTable({ data: pair() });
  // As dnd5e's Actor5e#transformInto marks the copy that it makes.
  await gm.token("Monk").actor.update({ "flags.dnd5e.isPolymorphed": true });
  await setUpLite(gm, "Fighter", "Monk", { "stake.a": 10 });
  expect(gm.text(SETUP)).toContain("Monk is in another form");
  await gm.fill('[name="stake.a"]', "", SETUP);
  await submitSetup(gm);
  expect(gm.text(CARD)).toContain("First to 3");
});

// dnd5e's Actor5e#transformInto changes an unlinked token's own sheet, but points a linked token at a copy.
test.each(["Fighter", "Monk"])("a wager waits for an unlinked %s to leave another form", async (name) => {
  const { gm, win } = await wagered(undefined, { unlinked: name });
  await gm.token("Monk").actor.update({ "system.currency.gp": 5 });
  await gm.token(name).actor.update({ "flags.dnd5e.isPolymorphed": true });
  await win();
  expect(purses(gm)).toEqual([{ gp: 60 }, { pp: 2, gp: 5 }]);
  expect(gm.text(CARD)).toMatch(new RegExp(`${name} is in another form.*The wager is unpaid.`));
  await gm.token(name).actor.update({ "flags.dnd5e.isPolymorphed": false });
  await gm.click("Pay now");
  expect(purses(gm)).toEqual([{ gp: 65 }, { pp: 2 }]);
});

test.each(["Fighter", "Monk"])("a paid wager is not undone once an unlinked %s has changed form", async (name) => {
  const { gm, win } = await wagered(undefined, { unlinked: name });
  await win();
  await gm.token(name).actor.update({ "flags.dnd5e.isPolymorphed": true });
  await gm.click("[data-action=undo]");
  expect(purses(gm)).toEqual(FIGHTER_WON);
  expect(gm.notifications.at(-1).message).toContain(`${name} is in another form`);
});

test("a linked duelist who takes another form mid-duel pays from the true sheet", async () => {
  const { gm, win } = await wagered();
  const { actor } = gm.token("Monk");
  await transformLinked(gm, "Monk");
  await win();
  expect(purses(gm)).toEqual([FIGHTER_WON[0], AT_FIRST[1]]);
  await gm.token("Monk").update({ actorId: actor.id });
  expect(purses(gm)).toEqual(FIGHTER_WON);
});

test("the card shows the bonus, the stance that won, each sum and who scores", async () => {
  const { gm } = await openLiteTable({ data: pair() });
  await startLite(gm, "Fighter", "Monk", { controller: { a: "gm", b: "gm" }, handicap: { b: 2 } });
  await playBout([gm, "attack"], [gm, "feint"], [4, 19, 1]);
  expect(gm.text(CARD)).toContain("Martial duel · First to 3 Monk adds +2 to each check. Bout 1");
  expect(gm.text(`${CARD} .side.a.won`)).toBe(
    "Attack Fighter Scores 4 19 +5 Strength +4 proficiency = 28 Rolls with advantage Beats Feint",
  );
  expect(gm.text(`${CARD} .side.b:not(.won)`)).toBe("Feint Monk 1 +5 Dexterity +4 proficiency +2 GM's bonus = 12");
});

test("the GM's calls, and a yield, reach the one card", async () => {
  const { gm } = await wagered();
  await gm.click("Next point wins");
  expect(gm.text(CARD)).toContain("The next point wins.");
  await gm.click("Call a draw");
  expect(gm.text(CARD)).toContain("No coins change hands.");
  expect(purses(gm)).toEqual(AT_FIRST);
  await gm.click("[data-action=undo]");
  await gm.click("[data-action=yield][data-seat=b]");
  await gm.click("Yes");
  expect(gm.text(CARD)).toMatch(/Fighter collects 5 gp.*Fighter wins/);
  expect(gm.game.messages.size).toBe(1);
});

test("bad numbers each get their cause, and the form keeps what was typed", async () => {
  const { gm, table } = await openLiteTable({ data: pair() });
  await setUpLite(gm, "Fighter", "Monk", { wagerText: "A pie" });
  for (const [name, typed, message, clean] of [
    ["score", "0", "Points must be from 1 to 20, not 0.", "3"],
    ["score", "2.5", "Points must be a whole number, not “2.5”.", "3"],
    ["stake.a", "-4", "Stake must be from 1 to 1000000, not -4.", ""],
    ["stake.a", "9".repeat(30), "Stake must be from 1 to 1000000", ""],
    ["stake.b", "22", "Monk's purse is too short for a stake of 22 gp.", ""],
  ]) {
    await gm.fill(`[name="${name}"]`, typed);
    await gm.click("button[type=submit]", SETUP);
    await table.advance(200);
    expect(gm.text(`${SETUP} [role=alert]`)).toContain(message);
    await gm.fill(`[name="${name}"]`, clean);
  }
  expect(gm.find("[name=wagerText]").value).toBe("A pie");
  expect(gm.game.messages.size).toBe(0);
});

test("wager text stays text in the window and on the card", async () => {
  const wagerText = `<img src=x onerror=alert(1)> {name} [[/r 1d20]] @UUID[Actor.x]{pie} & "ale"`;
  const { table, gm } = await openLiteTable({ data: pair() });
  const player = await table.join("Player 3");
  await startLiteFromSetup(gm, "Fighter", "Monk", { wagerText });
  for (const place of [DUEL, CARD]) {
    const quote = player.find(`${place} q`);
    expect(quote.textContent.replaceAll("\u2060", "")).toBe(wagerText);
    expect(quote.querySelector("*")).toBeNull();
  }
  // Foundry enriches a message's text as it shows it, so no link or inline roll may be left whole.
  expect(player.game.messages.contents[0].content).not.toMatch(/\[\[|@UUID\[/);
});

test("unlinked copies keep their own purses in duels that run side by side, and the GM backs an NPC", async () => {
  const { table, gm } = await openLiteTable({ settings: ["playerChallenges"] });
  const player = await table.join("Player 3");
  await startLiteFromSetup(gm, "Minion 1", "Minion 2", { terms: "firstBlood", "stake.b": 30, "coin.b": "sp" });
  const first = gm.find(DUEL);
  await startLite(player, "Fighter", "Minion 3", { points: 1, stake: { b: 40 } });
  await gm.click("Accept and back Minion 3");

  table.dice.script({ d20: [12, 2, 15, 2] });
  for (const seat of ["a", "b"]) await gm.click(`[data-seat=${seat}][data-value=attack]`, first);
  await playBout([player, "attack"], [gm, "attack"], []);
  expect(["Minion 1", "Minion 2", "Minion 3", "Fighter"].map((name) => purseOf(gm, name))).toEqual([
    { gp: 5, sp: 30 },
    { gp: 2 },
    { gp: 5 },
    { gp: 100 },
  ]);
  expect(gm.game.actors.getName("Minion").system.currency.gp).toBe(5);
  expect(gm.game.messages.size).toBe(2);
});

test("players see a disguised winner's token name only", async () => {
  const { table, gm, win } = await wagered();
  const player = await table.join("Player 4");
  await gm.token("Monk").update({ name: "Stranger" });
  await gm.token("Stranger").actor.update({ "system.currency.pp": 0 });
  await win();
  expect(player.text(CARD)).toContain("Stranger's purse is too short");
  expect(player.text(CARD)).not.toContain("Monk");
});
