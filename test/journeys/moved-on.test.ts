import { describe, expect, test } from "vitest";
import { control, endDuel, offers, playedTable, post, sheetsOf } from "../support/control.ts";
import { endForm, transformLinked, transformUnlinked } from "../support/forms.ts";
import { CARD, choose, DUEL, duelOf, hpOf, warningsOf } from "../support/mage.ts";
import { actorOf, attack, buttonsOf, effectsOf, press, rowEffects, rowsTable, withRows } from "../support/rows.ts";

const PLATFORM = "14-5.3";
const HP = "system.attributes.hp.value";
const UNDO = ".dramatic-duels.undo";
/** The Sorcerer wins the check, so the Archmage takes 12 and the Sorcerer 6. */
const WINS = { check: 20 };

const clickUndo = (gm) => gm.click('[data-action="undo"]', DUEL);

async function hurt(gm, name, damage) {
  await actorOf(gm, name).applyDamage(damage);
  await gm.table.settle();
}

describe("undo", () => {
  test("tells of a spent row and a lock, and can be left", async () => {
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

  test.each(["mage", "lite", "clash"])("of a %s result asks nothing while the table has stood still", async (kind) => {
    const { table, gm, untouched } = await playedTable(kind);
    await clickUndo(gm);
    expect(sheetsOf(table)).toEqual(untouched);
  });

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
