import { expect, test } from "vitest";
import { character, monk, npc, world } from "../../sandbox/cast/index.ts";
import {
  CARD,
  DUEL,
  openLiteTable,
  playBout,
  SETUP,
  setUpLite,
  startLite,
  startLiteFromSetup,
  submitSetup,
} from "../support/lite-table.ts";
import { describeRecorded, recordedActor, rulesOf } from "../support/recordings.ts";
import { PLATFORMS } from "../support/table.ts";

const abilities = { str: 10, dex: 12, con: 14, int: 16, wis: 18, cha: 20 };
const dummy = () => npc("Dummy", { casterLevel: 1 });
const sentences = (tab, selector) => tab.findAll(selector).map((each) => each.textContent.replace(/\s+/g, " ").trim());

const STANCES = {
  martial: [
    ["attack", "Attack +2 Strength Beats Feint", "10 +0 Strength +2 proficiency = 12"],
    ["feint", "Feint +3 Dexterity Beats Defend", "10 +1 Dexterity +2 proficiency = 13"],
    ["defend", "Defend +4 Constitution Beats Attack", "10 +2 Constitution +2 proficiency = 14"],
  ],
  magic: [
    ["reflect", "Reflect +5 Intelligence Beats Instinct", "10 +3 Intelligence +2 proficiency = 15"],
    ["instinct", "Instinct +6 Wisdom Beats Misdirect", "10 +4 Wisdom +2 proficiency = 16"],
    ["misdirect", "Misdirect +7 Charisma Beats Reflect", "10 +5 Charisma +2 proficiency = 17"],
  ],
};

test.each(PLATFORMS.flatMap((platform) => Object.keys(STANCES).map((mode) => [mode, platform])))(
  "each %s stance, picked in turn in the window, rolls its own ability on %s",
  async (mode, platform) => {
    const actors = [character("Ada", { classes: { bard: 1 }, abilities, owner: "Player 1" }), dummy()];
    const { table, gm } = await openLiteTable({ platform, data: world({ actors }) });
    const player = await table.join("Player 1");
    await startLite(gm, "Ada", "Dummy", { mode });
    expect(sentences(player, ".triangle button")).toEqual(STANCES[mode].map(([, button]) => button));
    for (const [stance, , check] of STANCES[mode]) {
      await playBout([player, stance], [gm, stance], [10, 1]);
      expect(player.text(`${CARD} .side.a .check`)).toBe(check);
    }
    expect(player.text(`${CARD} .outcome`)).toContain("Ada wins");
    expect(player.game.messages.size).toBe(1);
  },
);

async function firstMagicCheck(bard, platform) {
  const { gm } = await openLiteTable({ platform, data: world({ actors: [bard, dummy()], rules: "legacy" }) });
  await gm.token(bard.name).actor.update({ "flags.dnd5e.jackOfAllTrades": true });
  await startLite(gm, bard.name, "Dummy", { mode: "magic" });
  const [plain] = await gm
    .token(bard.name)
    .actor.rollAbilityCheck({ ability: "cha", evaluate: false }, { configure: false }, { create: false });
  await playBout([gm, "misdirect"], [gm, "misdirect"], [7, 1]);
  return [plain.formula, gm.text(`${CARD} .side.a .check`)];
}

test.each(PLATFORMS)("a 2014 bard with Jack of All Trades adds proficiency exactly once on %s", async (platform) => {
  const bard = character("Ada", { classes: { bard: 9 }, abilities });
  expect(await firstMagicCheck(bard, platform)).toEqual(["1d20 + 5 + 2", "7 +5 Charisma +4 proficiency = 16"]);
});

test("a poisoned duelist is told so, and rolls one d20 on winning the stance", async () => {
  const { gm } = await openLiteTable();
  await gm.token("Minion 1").actor.toggleStatusEffect("poisoned");
  await startLite(gm, "Minion 1", "Minion 2");
  expect(gm.text(`${DUEL} [data-seat=a][data-value=attack]`)).toContain("Strength, disadvantage");
  await playBout([gm, "attack"], [gm, "feint"], [4, 19]);
  expect(gm.text(`${CARD} .side.a .check`)).toBe("4 +1 Strength +2 proficiency = 7");
});

test("Monastic Training gives Wisdom to a monk and to an NPC ticked as one, where it is better", async () => {
  const actors = [monk({ owner: undefined }), npc("Abbot", { abilities: { wis: 18 } })];
  const { gm } = await openLiteTable({ data: world({ actors }) });
  await setUpLite(gm, "Monk", "Abbot");
  expect(gm.find("[name^=monk]")).toBeNull();
  expect(gm.text(`${SETUP} .insight`)).toMatch(/Attack \+5\s*Feint \+9\s*Defend \+6/);
  await gm.click("Close Window", SETUP);

  await gm.game.settings.set("dramatic-duels", "monasticTraining", true);
  await startLiteFromSetup(gm, "Monk", "Abbot", { "monk.b": true });
  expect(gm.text(`${DUEL} [data-seat=a][data-value=feint]`)).toContain("+9 Dexterity");
  await playBout([gm, "attack"], [gm, "attack"], [10, 10]);
  expect(sentences(gm, `${CARD} .check`)).toEqual([
    "10 +3 Wisdom +4 proficiency = 17",
    "10 +4 Wisdom +2 proficiency = 16",
  ]);
});

test("a magic duel says why a fighter fails, and the GM may allow it", async () => {
  const { gm } = await openLiteTable();
  await startLiteFromSetup(gm, "Fighter", "Archmage", { mode: "magic" });
  expect(gm.text(`${SETUP} [role=alert]`)).toContain("Fighter has neither Spellcasting nor Pact Magic");
  expect(gm.find(DUEL)).toBeNull();
  await gm.fill("[name=anyCaster]", true);
  await submitSetup(gm);
  expect(gm.text(DUEL)).toContain("Reflect");
});

describeRecorded("Dueling Lite with dnd5e's own actors", () => {
  test("the 2014 bard with Jack of All Trades rolls as the recorded recipe does", async () => {
    expect(await firstMagicCheck(recordedActor("2014-beiro"), "13-5.3")).toEqual([
      "1d20 + 4 + 1",
      "7 +4 Charisma +2 proficiency = 13",
    ]);
  });

  const NEITHER = "has neither Spellcasting nor Pact Magic";
  const INNATE = "spells are innate or granted";
  test.each([
    ["2014", { randal: NEITHER, perrin: NEITHER, goblin: NEITHER, drow: INNATE, sefris: "", archmage: "", mage: "" }],
    ["2024", { randal: NEITHER, perrin: INNATE, "goblin-warrior": NEITHER, sefris: "", archmage: "", zanna: "" }],
  ])("of the %s actors, only true casters may fight a magic duel", async (edition, verdicts) => {
    const actors = Object.keys(verdicts).map((name) => recordedActor(`${edition}-${name}`));
    const { gm } = await openLiteTable({ data: world({ actors: [...actors, dummy()], rules: rulesOf(edition) }) });
    for (const [index, reason] of Object.values(verdicts).entries()) {
      await setUpLite(gm, actors[index].name, "Dummy", { mode: "magic" });
      const alert = gm.text(`${SETUP} [role=alert]`);
      expect(reason ? alert.includes(reason) : alert === "", `${actors[index].name}: ${alert}`).toBe(true);
      await gm.click("Close Window", SETUP);
    }
  });
});

test("a duelist's practice double is named as one", async () => {
  const { gm } = await openLiteTable();
  const controller = { a: "gm", b: "gm" };
  await startLite(gm, "Fighter", "Fighter", { practice: true, controller, handicap: { b: 2 } });
  await playBout([gm, "attack"], [gm, "attack"], [15, 2]);
  expect(sentences(gm, `${DUEL} .side .name`)).toEqual(["Fighter", "Fighter's double"]);
  expect(gm.text(`${DUEL} .lite-agreed`)).toContain("Fighter's double adds +2 to each check.");
});
