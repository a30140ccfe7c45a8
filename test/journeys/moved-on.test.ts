import { describe, expect, test } from "vitest";
import { control, endDuel, offers, overrule, playedTable, post, sheetsOf } from "../support/control.ts";
import { endForm, transformLinked, transformUnlinked } from "../support/forms.ts";
import { CARD, choose, DUEL, duelOf, hpOf, sheetOf, warningsOf } from "../support/mage.ts";
import {
  actorOf,
  attack,
  buttonsOf,
  effectsOf,
  placeOf,
  press,
  rowEffects,
  rowsTable,
  strike,
  withRows,
} from "../support/rows.ts";

const PLATFORM = "14-5.3";
const HP = "system.attributes.hp.value";
const [FORM, UNDO] = [".dramatic-duels.overrule", ".dramatic-duels.undo"];
/** The Sorcerer wins the check, so the Archmage takes 12 and the Sorcerer 6. */
const WINS = { check: 20 };

const clickUndo = (gm) => gm.click('[data-action="undo"]', DUEL);
const halve = (gm) => overrule(gm, { "Damage to Archmage": 6 });
const field = (gm, label) =>
  gm
    .findAll(`${FORM} label`)
    .find((each) => each.querySelector("span").textContent === label)
    .querySelector("input, select");
const winner = (gm) => field(gm, "Winner").selectedOptions[0].textContent;

async function hurt(gm, name, damage) {
  await actorOf(gm, name).applyDamage(damage);
  await gm.table.settle();
}

async function expectOnlyHalved(table, gm) {
  const expected = sheetsOf(table);
  const before = hpOf(gm, "Archmage");
  await halve(gm);
  const sheets = sheetsOf(table);
  expect(hpOf(gm, "Archmage")).toBe(before + 6);
  for (const each of [expected, sheets]) [each.actors.Archmage.hp, each.tokens.Archmage.hp] = [0, 0];
  expect(sheets).toEqual(expected);
}

describe("halving one duelist's damage", () => {
  test("leaves an arc's victim dead, and its neighbour unhurt", async () => {
    const { table, gm, player } = await withRows(PLATFORM, { ...WINS, buff: 10 });
    await hurt(gm, "Minion 1", 99);
    await gm.token("Fighter").update({ x: gm.token("Minion 2").x - 100 });
    await expectOnlyHalved(table, gm);
    expect(player.text(CARD)).toContain("Minion 1 takes");
    expect(player.text(CARD)).not.toContain("Minion 2 takes");
  });

  test("moves no token that was teleported and has walked on", async () => {
    const { table, gm, exchange } = await rowsTable(PLATFORM);
    const start = placeOf(gm, "Wizard");
    await exchange({ ...WINS, debuff: 12 });
    expect(placeOf(gm, "Wizard")).not.toEqual(start);
    await gm.token("Fighter").update({ x: 0, y: 0 });
    await expectOnlyHalved(table, gm);
  });

  test("refills no temporary hit points", async () => {
    const { table, gm } = await withRows(PLATFORM, { ...WINS, buff: 5 });
    await hurt(gm, "Fighter", 10);
    expect(sheetOf(gm, "Fighter").attributes.hp.temp).toBe(0);
    await expectOnlyHalved(table, gm);
  });

  test.each([7, 11, 12])("leaves buff %i spent, and what it did", async (buff) => {
    const { table, gm, player, turnOf } = await withRows(PLATFORM, { ...WINS, buff });
    await turnOf(buff === 7 ? "Fighter" : "Minion 1");
    table.dice.script({ d20: buff === 7 ? [1] : [19, 19] });
    if (buff !== 7) await attack(gm, "Minion 1", "Fighter");
    if (buff !== 11) await press(buttonsOf(player).length > 0 ? player : gm, "Minion 1");
    const isUsed = () =>
      buff === 12
        ? ![...buttonsOf(gm), ...buttonsOf(player)].join().includes("Minion 1")
        : effectsOf(gm, "Fighter").length === 0;
    expect(isUsed()).toBe(true);
    await expectOnlyHalved(table, gm);
    expect(isUsed()).toBe(true);
  });

  test.each([9, 15])("hands back no buff %i that its owner has used", async (buff) => {
    const { table, gm, turnOf } = await withRows(PLATFORM, { ...WINS, buff });
    const by = await table.join("Player 3");
    await turnOf("Fighter");
    await press(by, buff === 9 ? "teleport" : "add 3d6");
    if (buff === 9) await by.click('[data-x="800"][data-y="400"]');
    else await strike(gm, "Fighter", "Minion 1", "Longsword", { by });
    await expectOnlyHalved(table, gm);
    expect([buttonsOf(by), effectsOf(gm, "Fighter")]).toEqual([[], []]);
  });

  test("tests no concentration a second time", async () => {
    const { table, gm } = await withRows(PLATFORM, WINS);
    const changes = [];
    gm.window.Hooks.on("updateActor", (actor) => void changes.push(actor.system.attributes.hp.value));
    const before = hpOf(gm, "Archmage");
    await expectOnlyHalved(table, gm);
    expect(changes).toEqual([before + 6]);
  });

  test("keeps a lock in the next exchange", async () => {
    const { gm, player, nextRound } = await withRows(PLATFORM, { ...WINS, buff: 6 });
    await nextRound();
    await choose(player, "spell1", "shield");
    await halve(gm);
    expect([player.text(DUEL), rowEffects(gm)]).toEqual([expect.stringContaining("Locked."), []]);
    await choose(gm, "spell1", "attack");
    expect(duelOf(gm).latest.play).toMatchObject({
      number: 2,
      input: { exchange: { duelists: { a: { stance: "shield" } } } },
    });
  });

  test("goes with that damage when the other duelist comes to win", async () => {
    const { gm } = await withRows(PLATFORM, WINS);
    await overrule(gm, { "Damage to Archmage": 3 });
    await overrule(gm, { "Total of Sorcerer": 0 });
    expect([hpOf(gm, "Sorcerer"), hpOf(gm, "Archmage")]).toEqual([79 - 12, 99 - 6]);
  });
});

test("a victory leaves its card while an overruling waits for a player", async () => {
  const { gm, player } = await playedTable("mage", { boss: { hp: 9 } });
  expect(player.findAll(`${CARD} .outcome`)).toHaveLength(1);
  await control(gm, "overrule");
  const label = "Debuff for the allies of Sorcerer";
  await gm.fill(label, [...field(gm, label).options].find(({ text }) => text.startsWith("2.")).value, FORM);
  await gm.click("button[type=submit]", FORM);
  expect([player.findAll(`${CARD} .outcome`).length, player.findAll(`${CARD}.undone`).length]).toEqual([0, 1]);
  await player.click("Pay 3 sorcery points");
  expect([player.findAll(`${CARD} .outcome`).length, player.findAll(`${CARD}.undone`).length]).toEqual([1, 0]);
});

describe("before the GM confirms", () => {
  test("the Winner follows the totals as they are typed, and is the one who is paid", async () => {
    const { table, gm, untouched } = await playedTable("lite");
    await control(gm, "overrule");
    expect(winner(gm)).toBe("Fighter");
    await gm.fill("Total of Archmage", 99, FORM);
    expect(winner(gm)).toBe("Archmage");
    await gm.fill("Winner", "Fighter", FORM);
    await gm.fill("Total of Archmage", 98, FORM);
    expect(winner(gm)).toBe("Fighter");
    await gm.click("button[type=submit]", FORM);
    expect(duelOf(gm).result.winner).toBe("a");
    expect(sheetsOf(table).actors.Fighter.coins.gp).toBe(untouched.actors.Fighter.coins.gp + 5);
  });

  test("an overruling tells of what it touches, and of nothing else", async () => {
    const { gm } = await withRows(PLATFORM, { ...WINS, debuff: 12 });
    await gm.token("Fighter").update({ x: 0, y: 0 });
    await hurt(gm, "Archmage", 20);
    await control(gm, "overrule");
    await gm.click(gm.findAll(`${FORM} [data-action="halve"]`)[1]);
    expect(gm.text(`${FORM} .since ul`)).toBe("Archmage has been hurt or healed since, and will go from 67 to 73 HP.");

    await hurt(gm, "Archmage", 7);
    await gm.click("button[type=submit]", FORM);
    expect([hpOf(gm, "Archmage"), gm.text(FORM)]).toEqual([60, expect.stringContaining("from 60 to 66 HP")]);
    await gm.click("button[type=submit]", FORM);
    expect(hpOf(gm, "Archmage")).toBe(66);
  });

  test("an overruling tells of new damage and a new row for a creature that has been hurt since", async () => {
    const { gm } = await withRows(PLATFORM, WINS);
    await hurt(gm, "Fighter", 5);
    const hp = hpOf(gm, "Fighter");
    await control(gm, "overrule");
    const label = "Debuff for the allies of Sorcerer";
    const pick = (row) =>
      gm.fill(label, [...field(gm, label).options].find(({ text }) => text.startsWith(row)).value, FORM);
    await pick("15.");
    expect(gm.text(`${FORM} .since ul`)).toMatch(/^Fighter has been hurt or healed since\. The new result[^.]+\.$/);
    await pick("16.");
    const warning = gm.text(`${FORM} .since ul`);
    await gm.click("button[type=submit]", FORM);
    expect(warning).toBe(`Fighter has been hurt or healed since, and will go from ${hp} to ${hpOf(gm, "Fighter")} HP.`);
  });

  test("an undo tells of a spent row and a lock, and can be left", async () => {
    const { table, gm, player, nextRound } = await withRows(PLATFORM, { ...WINS, buff: 11 });
    await attack(gm, "Minion 1", "Fighter");
    const before = sheetsOf(table);
    await clickUndo(gm);
    expect(gm.text(`${UNDO} ul`)).toMatch(/^Fighter no longer has [^.]+\. Whatever was done with it will stand\.$/);
    await gm.click("Leave it");
    expect(sheetsOf(table)).toEqual(before);
    await nextRound();
    await choose(player, "spell1", "shield");
    await clickUndo(gm);
    expect(gm.text(`${UNDO} ul`)).toBe("A choice is already locked for Sorcerer, and will be dropped.");
  });

  test.each(["mage", "lite", "clash"])("a %s undo asks nothing while the table has stood still", async (kind) => {
    const { table, gm, untouched } = await playedTable(kind);
    await clickUndo(gm);
    expect(sheetsOf(table)).toEqual(untouched);
  });
});

describe("undo", () => {
  test("leaves a member at 0 who has fallen since, and says so before and after", async () => {
    const { gm } = await withRows(PLATFORM, { ...WINS, debuff: 16 });
    await hurt(gm, "Wizard", 400);
    await clickUndo(gm);
    expect(gm.text(`${UNDO} ul`)).toBe("Wizard has dropped to 0 HP since, and will stay there.");
    await gm.click("Undo anyway");
    expect([hpOf(gm, "Wizard"), gm.text(DUEL)]).toEqual([0, expect.stringContaining("Wizard has dropped to 0 HP")]);
  });

  test.each(["yield", "end"])("of %s strikes out its card, and no notice outlives the next ending", async (how) => {
    const { gm, player } = await rowsTable(PLATFORM);
    async function end() {
      if (how === "end") return endDuel(gm);
      await control(player, "yield");
      await player.click("Yes");
    }
    await end();
    await control(gm, "undo");
    expect([player.findAll(`${CARD}.undone .outcome`).length, player.findAll(`${CARD} .outcome`).length]).toEqual([
      1, 1,
    ]);
    await end();
    expect(player.text(DUEL)).not.toContain("undid");
  });

  test.each(["mage", "lite", "clash"])("of a %s result under review never publishes it", async (kind) => {
    const { gm, player } = await playedTable(kind, { review: true });
    await control(gm, "undo");
    expect(player.text(`${DUEL} .stage, ${CARD}`)).not.toMatch(/\b15\b|wins|\btakes \d/i);
  });

  test.each(["mage", "lite", "clash"])("of a %s victory leaves none on a card", async (kind) => {
    const { gm, player } = await playedTable(kind, { boss: kind === "mage" ? { hp: 9 } : {} });
    expect(player.findAll(`${CARD} .outcome`)).toHaveLength(1);
    await control(gm, "undo");
    expect(player.findAll(`${CARD} .outcome`)).toHaveLength(0);
  });

  test("is refused while a duelist is down from an ordinary attack", async () => {
    const { gm, player } = await withRows(PLATFORM, WINS);
    await hurt(gm, "Archmage", 400);
    await control(gm, "undo");
    await gm.table.advance(2000);
    await control(gm, "undo");
    expect(new Set(warningsOf(gm))).toEqual(new Set([expect.stringContaining("Archmage is still down")]));
    expect(player.findAll(`${CARD} .outcome`)).toHaveLength(1);
  });

  test("of a clash keeps both spells entered after the answerer's turn has passed", async () => {
    const { table, gm, untouched, finish } = await playedTable("clash");
    const played = sheetsOf(table);
    const combat = gm.game.combats.contents[0];
    await combat.update({ turn: combat.turns.length - 1 });
    await actorOf(gm, "Archmage").items.getName("Dagger").system.activities.contents[0].use({}, { configure: false });
    await table.settle();
    await control(gm, "undo");
    await combat.update({ turn: 0 });
    await table.advance(6000);
    expect(duelOf(gm).state).toMatchObject({ stage: "asking", sides: { a: [{}], b: [{}] } });
    expect(sheetsOf(table)).toEqual(untouched);
    await finish();
    expect(sheetsOf(table)).toEqual(played);
  });

  test.each(["Wizard", "Minion 1"])("restores the damage that the form of %s carried back", async (name) => {
    const { gm, exchange } = await rowsTable(PLATFORM);
    const before = hpOf(gm, name);
    if (name === "Wizard") await transformLinked(gm, name);
    else await transformUnlinked(gm, name);
    await actorOf(gm, name).update({ "flags.dnd5e.transformOptions.keep": ["hp", "tempHP"] });
    await exchange({ ...WINS, debuff: 16 }, { debuff: 16 });
    await endForm(gm, name);
    expect(hpOf(gm, name)).toBeLessThan(before);
    await clickUndo(gm);
    expect(hpOf(gm, name)).toBe(before);
  });

  test("names the damage of a form whose end it did not see", async () => {
    const { gm, exchange } = await rowsTable(PLATFORM);
    const original = actorOf(gm, "Wizard");
    await transformLinked(gm, "Wizard");
    await exchange({ ...WINS, debuff: 16 });
    const form = actorOf(gm, "Wizard");
    await original.update({ [HP]: hpOf(gm, "Wizard") });
    await gm.token("Wizard").update({ actorId: original.id });
    await form.delete();
    await clickUndo(gm);
    expect(gm.text(UNDO)).toContain("Wizard was in a form that has ended");
    await gm.click("Undo anyway");
    expect(gm.text(DUEL)).toMatch(/Wizard took \d+ damage in a form that has ended/);
  });

  test("never heals a duplicate in place of the original", async () => {
    const { gm } = await withRows(PLATFORM, { ...WINS, debuff: 16 });
    const original = actorOf(gm, "Fighter");
    const wounded = hpOf(gm, "Fighter");
    const copy = await gm.window.Actor.create({ ...original.toObject(), _id: undefined });
    await gm.token("Fighter").delete();
    await original.delete();
    await control(gm, "undo");
    expect(copy.system.attributes.hp.value).toBe(wounded);
  });
});

describe("a timed row", () => {
  test("leaves copies on other scenes with the originals, and those that arrive later at once", async () => {
    const { table, gm, nextRound } = await withRows(PLATFORM, { buff: 6 }, { buff: 6 });
    const [scene, minion, fighter] = [gm.game.scenes.contents[0], gm.token("Minion 1"), actorOf(gm, "Fighter")].map(
      (each) => ({ ...each.toObject(), _id: undefined, active: false }),
    );
    const copy = await gm.window.Scene.create(scene);
    await table.settle();
    expect(rowEffects(gm).filter((row) => row.startsWith("Minion 1"))).toHaveLength(2);
    await nextRound();
    expect(rowEffects(gm)).toEqual([]);

    await endDuel(gm);
    await gm.reload();
    await gm.game.scenes.get(copy.id).createEmbeddedDocuments("Token", [minion]);
    await gm.window.Scene.create(scene);
    const imported = await gm.window.Actor.create(fighter);
    await table.advance(1000);
    expect([rowEffects(gm), imported.effects.size]).toEqual([[], 0]);
  });

  test("goes with a member who is taken off its side", async () => {
    const { gm } = await withRows(PLATFORM, { buff: 6 });
    const { id, attempt, setup } = duelOf(gm);
    const members = { ...setup.members, a: setup.members.a.filter((who) => who !== gm.token("Fighter").uuid) };
    await post(gm, {
      type: "move",
      duel: id,
      attempt,
      move: { type: "act", action: { type: "edit", setup: { ...setup, members } } },
    });
    expect([effectsOf(gm, "Fighter").length, effectsOf(gm, "Wizard").length]).toEqual([0, 1]);
  });

  test("can answer the round's last hit after the round has turned, once", async () => {
    const { table, gm, player, turnOf, combat } = await withRows(
      PLATFORM,
      { buff: 12 },
      {},
      { order: ["Sorcerer", "Archmage", "Fighter", "Minion 1"] },
    );
    await turnOf("Minion 1");
    table.dice.script({ d20: [19] });
    await attack(gm, "Minion 1", "Fighter");
    await combat().nextTurn();
    await table.advance(500);
    expect([duelOf(gm).number, rowEffects(gm)]).toEqual([2, []]);
    const before = hpOf(gm, "Minion 1");
    await press(buttonsOf(player).length > 0 ? player : gm, "Minion 1");
    expect([hpOf(gm, "Minion 1"), buttonsOf(gm), buttonsOf(player)]).toEqual([before - 6, [], []]);
  });
});

describe("the duel", () => {
  test.each(["changes back", "is counted out"])("waits for a form at 0 HP, which then %s", async (how) => {
    const { table, gm, player, exchange, nextRound } = await rowsTable(PLATFORM);
    const original = actorOf(gm, "Sorcerer");
    await transformLinked(gm, "Sorcerer");
    await actorOf(gm, "Sorcerer").update({ [HP]: 2 });
    await exchange(WINS);
    await nextRound();
    expect(duelOf(gm)).toMatchObject({ result: null, number: 1 });
    expect(player.text(DUEL)).toContain("The duel waits until they change back");
    if (how === "is counted out") await gm.click("Count it as a defeat");
    else await gm.token("Sorcerer").update({ actorId: original.id });
    await table.settle();
    expect(duelOf(gm)).toMatchObject(
      how === "changes back" ? { result: null, number: 2 } : { result: { winner: "b" } },
    );
  });

  test("goes on when the form of an unlinked duelist ends, and its token is made anew", async () => {
    const { gm, exchange, nextRound } = await rowsTable(PLATFORM, { tokens: { Archmage: { actorLink: false } } });
    await transformUnlinked(gm, "Archmage");
    await actorOf(gm, "Archmage").update({ [HP]: 2 });
    await exchange(WINS);
    await endForm(gm, "Archmage");
    await nextRound();
    await exchange(WINS);
    const { uuid, actor } = gm.token("Archmage");
    expect(duelOf(gm)).toMatchObject({ result: null, number: 2, seats: { b: { creature: uuid, actor: actor.uuid } } });
    expect(hpOf(gm, "Archmage")).toBe(99 - 12);
  });

  test("drops an exchange that has not been applied when its combat ends", async () => {
    const { table, gm, untouched } = await playedTable("mage", { review: true });
    await gm.game.combats.contents[0].delete();
    await table.settle();
    expect([duelOf(gm).result.reason.key, offers(gm, "approve"), sheetsOf(table)]).toEqual([
      "result.combatEnded",
      false,
      untouched,
    ]);
  });
});
