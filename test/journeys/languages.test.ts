import { expect, test } from "vitest";
import { archmage, fighter, minion, monk, sorcerer, world } from "../../sandbox/cast/index.ts";
import { setUpLite, submitSetup } from "../support/lite-table.ts";
import { CARD, DUEL, duelOf, HANDOVER_MS, rig, SETUP, startByApi } from "../support/mage.ts";
import { effectsOf } from "../support/rows.ts";
import { openTable } from "../support/table.ts";

const BOTH = { controller: { a: "gm", b: "gm" } };

async function sitDown(gmLanguage, playerLanguage, actors = [sorcerer(), archmage(), fighter(), minion()]) {
  const table = await openTable({ data: world({ actors, inCombat: false }) });
  const gm = await table.join("Gamemaster", { language: gmLanguage });
  const player = await table.join("Player 3", { language: playerLanguage });
  table.dice.always({ d6: 1 });
  return { table, gm, player };
}

/** The Fighter's side draws Tailwind, and the other side Sweet Air. */
async function exchange({ table, gm }) {
  await startByApi(gm, "Sorcerer", "Archmage", BOTH);
  rig(table, { check: 18, buff: 5 }, { check: 3 });
  for (const panel of [`${DUEL} .choice.a`, `${DUEL} .choice.b`]) {
    for (const control of ["[value=spell1]", "[value=attack]", "[data-action=lock]"]) await gm.click(control, panel);
  }
}

test("each reader gets the card and the effects bar in their own language, also after a reload", async () => {
  const seats = await sitDown("en", "de");
  const { gm, player } = seats;
  await exchange(seats);
  expect(gm.text(CARD)).toMatch(/Tailwind.*15 feet faster/);
  expect(effectsOf(player, "Fighter")).toEqual(["Tailwind"]);
  for (const _ of ["live", "reloaded"]) {
    expect(player.text(CARD)).toMatch(/Rückenwind.*um 15 Fuß.*Duell öffnen/);
    expect(player.text(".dramatic-duels")).not.toMatch(/Tailwind|Exchange/);
    await player.reload();
  }
});

test("a card is left as it was posted when the stored play is not the take that it told of", async () => {
  const seats = await sitDown("en", "de");
  const { gm, player } = seats;
  await exchange(seats);
  const { id } = gm.game.messages.contents.at(-1);
  await gm.game.messages.get(id).setFlag("dramatic-duels", "take", `${duelOf(gm).latest.play.id}/-1`);
  await gm.table.settle();
  expect(player.text(`[data-message-id="${id}"]`)).toContain("Tailwind");
});

test("in a German GM's copy of a table, only the reworded row keeps its words for an English reader", async () => {
  const seats = await sitDown("de", "en");
  const { table, gm, player } = seats;
  await new (gm.game.settings.menus.get("dramatic-duels.chooseTables").type)().render({ force: true });
  await table.settle();
  await gm.click("#duel-tables-buff-edit");
  const { results } = gm.game.tables.getName("Magierduell: Stärkungen (Hausregeln)");
  await results.getName("Rückenwind").update({ description: "<p>Der Föhn schiebt.</p>" });
  await exchange(seats);
  expect(effectsOf(player, "Fighter")).toEqual(["Rückenwind"]);
  expect(player.text(CARD)).toMatch(/Rückenwind.*Der Föhn schiebt\..*Sweet Air.*A sweet scent/);
});

test.each([
  ["de", "Haltungen"],
  ["pt-BR", "Posturas"],
  ["fi", "Stances"],
])("the handbook opens in %s, or else in English", async (language, heading) => {
  const { gm } = await sitDown(language, "en");
  await startByApi(gm);
  await gm.click("[data-action=handbook]", DUEL);
  expect(gm.text(".application:not(.dramatic-duels)")).toContain(heading);
});

test("a string that a language lacks is shown in English", async () => {
  const { gm } = await sitDown("de", "en");
  delete gm.game.i18n.translations.DUELS.duel.lock;
  delete gm.game.i18n.translations.DUELS.mage.choice.left;
  await startByApi(gm, "Sorcerer", "Archmage", BOTH);
  expect(gm.text(`${DUEL} .choice.a`)).toMatch(/1\. Grad 4 left.*Angriff.*Lock/);
});

test("German coins are read as typed, a decimal comma gets a message, and a macro means what it does in English", async () => {
  const { table, gm } = await sitDown("de", "en", [fighter(), monk()]);
  await setUpLite(gm, "Fighter", "Monk", { "controller.a": "gm", "controller.b": "gm", "stake.a": "1,500 GM" });
  await submitSetup(gm);
  expect(gm.text(`${SETUP}, .notification`)).toContain("Hier gehört eine ganze Zahl hin, nicht „1,500 GM“");
  await gm.fill('[name="stake.a"]', "10 GM", SETUP);
  await gm.fill('[name="stake.b"]', "1.000 Kupfermünzen und 2 Silber", SETUP);
  await table.advance(200);
  await submitSetup(gm);
  expect(gm.text(DUEL)).toMatch(/Fighter setzt 10 gp.*Monk setzt 1020 cp/);

  await gm.api.end(duelOf(gm).id);
  const options = { kind: "lite", a: "Fighter", b: "Monk", houseRules: "Joust", stake: { a: "1,000 cp" }, ...BOTH };
  await Promise.all([gm.api.start(options), table.advance(HANDOVER_MS)]);
  expect(gm.text(DUEL)).toMatch(/Fighter setzt 1000 cp.*Ansturm/);
});

test("Portuguese coins are read as typed", async () => {
  const { gm } = await sitDown("pt-BR", "en", [fighter(), monk()]);
  const stakes = { "stake.a": "10 PO", "stake.b": "1.000 peças de cobre e 2 de prata" };
  await setUpLite(gm, "Fighter", "Monk", { "controller.a": "gm", "controller.b": "gm", ...stakes });
  await submitSetup(gm);
  expect(gm.text(DUEL)).toMatch(/Fighter aposta 10 gp.*Monk aposta 1020 cp/);
});
