import { expect, test } from "vitest";
import { archmage, character, item, minion, spell, token, wizard } from "../../sandbox/cast/index.ts";
import { clashTable, spells, WINDOW } from "../support/clash.ts";
import { textOf } from "../support/table/controls.ts";
import { describeRecorded, recordedActor, recordedActorNames, rulesOf } from "../support/recordings.ts";

const rows = (tab) => tab.findAll(".clash-picker li").map(textOf);
const rowOf = (tab, name) => rows(tab).find((row) => row.startsWith(name));

async function answering(answerer, setting = {}) {
  const clash = await clashTable({ actors: [archmage(), answerer], ...setting });
  await clash.cast(clash.gm, "Archmage", "Fire Bolt", [answerer.prototypeToken.name ?? answerer.name]);
  return clash;
}

test("pact slots are offered beside the others, and the one that is picked pays", async () => {
  const items = [spell("Magic Missile", { method: "pact" })];
  const ada = character("Ada", { classes: { warlock: 3, sorcerer: 3 }, owner: "Player 2", items });
  const { gm, player, actor, slots } = await answering(ada);
  await player.fill("Level for Magic Missile", "Level 2 · pact · 2 left · 4 × (1d4 + 1 Force)");
  await player.click("Answer with Magic Missile");
  await gm.click("Roll the clash");
  expect([actor("Ada").system.spells.pact.value, slots("Ada", 2)]).toEqual([1, 2]);
});

test("a spell with no activities, or with a broken formula, goes to the GM with the reason", async () => {
  const broken = spell("Fireball");
  Object.values(broken.system.activities)[0].damage.parts[0].custom = { enabled: true, formula: "8d6 +* fire(" };
  const homebrew = item("spell", "<b>Zap</b>", { level: 1, prepared: 1 });
  const { gm, player, slots } = await answering(wizard({ items: [broken, homebrew] }));
  expect(rowOf(player, "Fireball")).toMatch(/The GM decides The sheet's formula .* cannot be rolled/);
  expect(rowOf(player, "<b>Zap</b>")).toContain("The GM decides This spell has no activities");
  await player.click("Answer with <b>Zap</b>");
  await gm.click("Both cancel");
  expect(slots("Wizard", 1)).toBe(3);
});

test("the GM's correction decides this clash, and is kept for the next", async () => {
  const homebrew = item("spell", "Zap", { level: 1, prepared: 1 });
  const { gm, player, cast, hp } = await answering(wizard({ items: [homebrew] }));
  await player.click("Answer with Zap");
  await gm.click("Correct Zap");
  await gm.fill("[name=kind]", "Damage");
  await gm.fill("[name=formula]", "lots");
  await gm.click("Keep the correction");
  expect(gm.notifications.at(-1).message).toContain("“lots” cannot be rolled");
  await gm.fill("[name=formula]", " (@Level + 9) D6 ");
  await gm.fill("[name=type]", "Cold");
  await gm.click("Keep the correction");
  await gm.click("Roll the clash");
  expect(hp("Archmage")).toBe(99 - (30 - 20));

  await gm.click("Next Round");
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  expect(rowOf(player, "Zap")).toContain("Damage against damage Damage · (1 + 9)d6 Cold");
});

test.each([
  [{ version: 2, shelves: [] }, "newer version"],
  [{ version: 1, rulings: "torn" }, "damaged"],
])("the book %j is reported and left as it is", async (stored, report) => {
  const { table, gm, player } = await answering(wizard({ items: spells("Haste") }));
  await gm.game.settings.set("dramatic-duels", "rulings", stored);
  await table.settle();
  await player.click("Answer with Haste");
  expect(gm.text(WINDOW)).toContain(report);
  await gm.fill("Keep this as a ruling for the pair", true);
  await gm.click("Both cancel");
  expect(gm.notifications.at(-1).message).toContain(report);
  expect(gm.game.settings.get("dramatic-duels", "rulings")).toEqual(stored);
});

test("players see nothing of a hidden bystander, or of the answerer's spells and slots", async () => {
  const actors = [wizard(), archmage(), minion()];
  const tokens = actors.map((actor, index) => token(actor, index, 1, { hidden: index === 2 }));
  const { gm, player, cast, hp, card } = await clashTable({ actors, tokens });
  await cast(player, "Wizard", "Fire Bolt", ["Archmage"]);
  expect(player.text(WINDOW)).not.toMatch(/Fireball|left/);
  gm.token("Minion").object.setTarget();
  await gm.click("Answer with Fireball");
  const before = player.text(WINDOW);
  await gm.click("Roll the clash");
  expect(hp("Minion")).toBeLessThan(22);
  expect(before + player.text(WINDOW) + card()).not.toMatch(/Minion|Someone/);
});

describeRecorded("the recorded actors", () => {
  const READINGS = {
    "2014-mage": [/^Magic Missile .* 3 × \(1d4 \+ 1 Force\) · no save/, /^Counterspell The GM decides/],
    "2024-mage": [/^Fireball .* 9d6 Fire · Dexterity save .* Level 4 · uses left: 2/, /^Shield .* uses left: 3/],
    "2024-lich": [/^Fireball .* 10d6 Fire .* Level 5 Answer/],
    "2014-morthos": [/^Burning Hands Damage against damage/],
    "2014-sefris": [/^Burning Hands .* pact/],
    "2014-drow": [/^Faerie Fire Saves against each other .* uses left: 1/],
    "2024-sefris": [/^Eldritch Blast .* 3 × \(1d10 \+ \d Force\)/, /^Wall of Fire The GM decides/],
    "2024-zanna": [/^Web Saves against/, /^Sleep .* Wisdom save/, /^Shield .* uses left: 1/],
    "2024-akra": [/^Revivify The GM decides/, /^Cure Wounds The GM decides/],
  };

  test.each(recordedActorNames())("every spell of %s is classified or handed to the GM", async (name) => {
    const recorded = recordedActor(name, { owner: "Player 2" });
    recorded.name = recorded.prototypeToken.name = "Recorded";
    recorded.prototypeToken.disposition = 1;
    const { table, gm, player, actor, wait } = await answering(recorded, { rules: rulesOf(name) });
    const offered = rows(player);
    for (const row of offered) expect(row).toMatch(/Damage against damage|Saves against each other|The GM decides/);
    expect(offered.join()).not.toMatch(/cannot be rolled|NaN|undefined|@/);
    for (const reading of READINGS[name] ?? []) expect(offered).toContainEqual(expect.stringMatching(reading));
    if (name === "2024-zanna") expect(rowOf(player, "Magic Missile"), "it is not prepared").toBeUndefined();
    if (offered.length > 0) await player.click("Decline");

    // What cannot answer, such as an unprepared spell or a ritual, can still open a clash from its card.
    const opens = actor("Recorded").items.filter(({ type }) => type === "spell");
    for (const each of opens.filter((known) => !offered.some((row) => row.startsWith(known.name)))) {
      gm.token("Archmage").object.setTarget();
      const usage = { consume: false, create: false, concentration: { begin: false }, subsequentActions: false };
      await gm.game.combat.setFlag("dramatic-duels", "clashes", false);
      await each.system.activities.find(({ type }) => type !== "forward").use(usage, { configure: false });
      await table.settle();
      await gm.click(gm.findAll(".dramatic-duels-clash").at(-1));
      await wait();
      expect(gm.text(`${WINDOW} .side`)).toMatch(/Damage ·|Harm without damage|Neither damage nor harm/);
      await gm.click("Decline");
    }
  });
});
