import { describe, expect, test } from "vitest";
import {
  archmage,
  effect,
  feat,
  fighter,
  minion,
  monk,
  sorcerer,
  token,
  wizard,
  world,
} from "../../sandbox/cast/index.ts";
import { clashTable, spells } from "../support/clash.ts";
import {
  answer,
  answersOf,
  bard,
  darkLuck,
  featureTable,
  inspired,
  INSPIRED,
  lastCard,
  limited,
  usesOf,
  winnersOf,
} from "../support/features.ts";
import { openLiteTable, pickStance, playBout, startLite } from "../support/lite-table.ts";
import { choose, DUEL, duelOf } from "../support/mage.ts";
import { describeRecorded, recordedActor, rulesOf } from "../support/recordings.ts";
import { actorOf, press, withRows } from "../support/rows.ts";
import { wall } from "../support/space.ts";
import { srdFeatures } from "../support/srd-files.ts";
import { describeSrd, srdSpell } from "../support/srd.ts";
import { PLATFORMS } from "../support/table.ts";

/** The Sorcerer wins the check, and the allies get debuff 14's blinding save. */
const BLINDING = [1, 15, 1, 20];
const ADVANTAGE_ON_SAVES = 16;

const having = (status) => ({ effects: [effect(status, [], { statuses: [status] })] });
const isBlinded = (gm, name) => gm.token(name).actor.statuses.has("blinded");
const srdFeature = (edition, id) => srdFeatures(edition).find(({ system }) => system.identifier === id);

describe("Cutting Words", () => {
  const truesight = { system: { attributes: { senses: { ranges: { truesight: 60 } } } } };
  const between = (rest = {}) => [{ _id: "wall000000000000", ...wall([3, 0, 3, 20], rest) }];

  test.each([
    ["in the open", "2014", {}, true],
    ["from a blinded bard", "2024", { own: having("blinded") }, false],
    ["at an invisible duelist", "2024", { foe: having("invisible") }, false],
    ["at one whom truesight shows", "2024", { own: truesight, foe: having("invisible") }, true],
    ["at a deafened duelist", "2014", { foe: having("deafened") }, false],
    ["at a deafened duelist", "2024", { foe: having("deafened") }, true],
    ["through a wall", "2024", { walls: between() }, false],
    ["through a window", "2024", { walls: between({ sight: 0 }) }, true],
  ])("%s (%s)", async (_, rules, { own = {}, foe = {}, walls = [] }: any, isOffered) => {
    const actors = [fighter(), archmage(foe), bard([feat("Cutting Words", { source: { rules } })], rules, own)];
    const data = world({ actors, tokens: actors.map((actor, index) => token(actor, [4, 5, 1][index], 4)) });
    data.scenes[0].walls = walls;
    const { gm } = await openLiteTable({ data });
    await startLite(gm, "Fighter", "Archmage");
    await gm.fill(`${DUEL} .seating [data-seat=a]`, "gm");
    await playBout([gm, "attack"], [gm, "attack"], [5, 15]);
    expect(answersOf(gm).some((label) => label.includes("Cutting Words"))).toBe(isOffered);
  });
});

test("a use leaves the sheet as it is spent, while the other side is still thinking", async () => {
  const { gm, player, exchange } = await featureTable({ hero: INSPIRED, boss: { items: [darkLuck()] } });
  await exchange([13, 10, 18]);
  await answer(player, "Heroic Inspiration");
  expect([winnersOf(gm), inspired(gm)]).toEqual([[], false]);
  await gm.click("Undo");
  expect([duelOf(gm).phase, inspired(gm)]).toEqual(["choosing", true]);
});

test("what was spent on a save that the next round overtakes comes back", async () => {
  const foe = { items: [limited("Tides of Chaos")] };
  const { gm, turnOf, nextRound } = await withRows("14-5.3", { buff: 7 }, {}, { cast: { minion: foe } });
  const left = () => actorOf(gm, "Minion 1").items.getName("Tides of Chaos").system.uses.value;
  await gm.game.user.setFlag("dramatic-duels", "dice", { version: 1, own: true });
  await turnOf("Fighter");
  await press(gm, "blind Minion 1");
  await answer(gm, "Tides of Chaos");
  expect(left()).toBe(0);
  await nextRound();
  expect([duelOf(gm).asides, left()]).toEqual([[], 1]);
});

test.each([false, true])("a player's Boon of Fate reaches an enemy's save unless it is hidden (%s)", async (hidden) => {
  const allies = [minion()];
  const { table, gm, player, exchange } = await featureTable({ hero: { items: [limited("Boon of Fate")] }, allies });
  await gm.token("Minion").update({ hidden });
  await table.settle();
  await exchange([20, 1], { rows: [1, 20, 1, 15, 17] });
  expect(answersOf(player).some((label) => label.includes("Boon of Fate"))).toBe(!hidden);
});

describe("Portent", () => {
  const diviner = () => wizard({ items: [limited("Portent", 2)] });

  test("sets an ally's save against a row, with one question for the whole side", async () => {
    const { table, gm, exchange } = await featureTable({ allies: [fighter(), monk(), diviner()] });
    const seer = await table.join("Player 2");
    await exchange([20, 1], { rows: [...BLINDING, 1, 1, 1] });
    expect(answersOf(seer)).toHaveLength(4);
    await seer.fill(`${DUEL} input.face`, "19");
    await answer(seer, "Portent: set the d20 of Monk");
    expect(["Fighter", "Monk"].map((name) => isBlinded(gm, name))).toEqual([true, false]);
    expect([usesOf(gm, "Wizard", "Portent"), duelOf(gm).phase]).toEqual([1, "between"]);
    await gm.click("Undo");
    expect(usesOf(gm, "Wizard", "Portent")).toBe(2);
  });

  test("with one use left sets only one of a clash's saves", async () => {
    const hero = wizard({ items: [limited("Portent"), ...spells("Hold Person")] });
    const { table, gm, player, cast, statuses } = await clashTable({ actors: [hero, archmage()] });
    await cast(player, "Wizard", "Hold Person", ["Archmage"]);
    table.dice.always({ d20: 1 });
    await gm.click("Answer with Hold Person");
    await player.fill(`${DUEL} input.face`, "20");
    await answer(player, "Portent: set my d20");
    expect([answersOf(player), statuses("Archmage").includes("paralyzed")]).toEqual([[], true]);
  });

  test("cannot set the check of an opponent who is out of sight", async () => {
    const { table, gm, player } = await featureTable({ hero: { items: [limited("Portent", 2)] } });
    await player.fill("[data-field=set]", "portent/foe");
    await player.fill("[data-field=face]", "2");
    await choose(player, "spell1", "attack");
    await gm.token("Archmage").actor.toggleStatusEffect("invisible");
    await table.settle();
    await choose(gm, "spell1", "attack");
    expect([player.text(DUEL), usesOf(gm, "Sorcerer", "Portent")]).toEqual([expect.stringContaining("cannot see"), 2]);
    expect(player.findAll("[data-field=set] option").map(({ value }) => value)).toEqual(["", "portent"]);
  });
});

describe("nobody is asked before a save", () => {
  test("for advantage that it has anyway", async () => {
    const { gm, exchange } = await featureTable({ rules: "legacy", allies: [fighter(INSPIRED)] });
    await exchange([20, 1], { rows: [ADVANTAGE_ON_SAVES, ...BLINDING.slice(1), 1, 1] });
    expect([duelOf(gm).phase, isBlinded(gm, "Fighter"), inspired(gm, "Fighter")]).toEqual(["between", true, true]);
  });

  test("that cannot be failed", async () => {
    const hardy = { ...INSPIRED, effects: [effect("Hardy", [["system.bonuses.abilities.save", "+20"]])] };
    const { gm, exchange } = await featureTable({ rules: "legacy", allies: [fighter(hardy)] });
    await exchange([20, 1], { rows: [...BLINDING, 1] });
    expect([duelOf(gm).phase, isBlinded(gm, "Fighter")]).toEqual(["between", false]);
  });
});

test("both casters of a clash are asked for their own saves at once", async () => {
  const { table, gm, player, cast } = await clashTable();
  await gm.game.user.setFlag("dramatic-duels", "dice", { version: 1, own: true });
  await gm.game.settings.set("dramatic-duels", "ownDice", true);
  await cast(player, "Wizard", "Charm Person", ["Archmage"]);
  table.dice.always({ d20: 20 });
  await gm.click("Answer with Hold Person");
  expect([player, gm].map((tab) => tab.findAll("[data-action=rollOwn]").length)).toEqual([1, 1]);
  for (const tab of [player, gm]) await tab.click("[data-action=rollOwn]");
  expect(duelOf(gm).phase).toBe("ended");
});

describeSrd("the SRD's own", () => {
  test("2014 Cutting Words spoils a Counterspell's check", async () => {
    const cutting = srdFeature("2014", "cutting-words");
    const actors = [wizard(), archmage({ items: [srdSpell("2014", "counterspell")] }), bard([cutting], "2014")];
    const { table, gm, player, cast, card } = await clashTable({ actors, rules: "legacy" });
    await cast(player, "Wizard", "Fireball", ["Archmage"], 4);
    table.dice.always({ d20: 10 });
    await gm.click("Answer with Counterspell");
    await answer(player, "Cutting Words");
    expect([card(), usesOf(gm, "Bard", "Bardic Inspiration")]).toEqual([
      expect.stringContaining("Counterspell fails"),
      2,
    ]);
  });

  describeRecorded("on a recorded bard", () => {
    test.each(PLATFORMS.flatMap((platform) => ["2014", "2024"].map((edition) => [edition, platform])))(
      "%s Cutting Words costs one Bardic Inspiration on %s, which undo gives back",
      async (edition, platform) => {
        const beiro = recordedActor(`${edition}-beiro`, { owner: "Player 2" });
        beiro.items.push(srdFeature(edition, "cutting-words"));
        const data = world({ actors: [sorcerer(), archmage(), beiro], rules: rulesOf(edition) });
        const { table, gm } = await openLiteTable({ platform, data });
        const [player, ally] = [await table.join("Player 1"), await table.join("Player 2")];
        const left = () => usesOf(gm, beiro.name, "Bardic Inspiration");
        const before = left();
        await startLite(gm, "Sorcerer", "Archmage");
        table.dice.always({ d6: 6, d8: 6, d10: 6, d12: 6, d20: 10 });
        await pickStance(player, "a", "attack");
        await pickStance(gm, "b", "attack");
        await answer(ally, "Cutting Words");
        expect([winnersOf(gm), left(), lastCard(player)]).toEqual([
          ["a"],
          before - 1,
          expect.stringContaining("Cutting"),
        ]);
        await gm.click("Undo");
        expect(left()).toBe(before);
      },
    );
  });
});
