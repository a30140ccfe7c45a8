import { expect, test } from "vitest";
import { archmage, fighter, minion, slotlessMage, sorcerer, spell, wizard } from "../../sandbox/cast/index.ts";
import { clashTable, spells, WINDOW } from "../support/clash.ts";
import { answersOf, INSPIRED } from "../support/features.ts";
import { hpOf } from "../support/mage.ts";
import { activityOf, withRows } from "../support/rows.ts";
import { describeSrd, srdSpell } from "../support/srd.ts";

const heard = (tab) => tab.notifications.map(({ message }) => message).join("\n");
const targetsOf = (card) => (card.flags.dnd5e.targets ?? card.system.targets).map(({ name }) => name);

/** Casts as a macro that makes one use for each target, and pays for the first. */
async function castInParts({ table, player }, name, targets) {
  const [activity] = player.token("Wizard").actor.items.getName(name).system.activities.contents;
  for (const [index, target] of targets.entries()) {
    player.token(target).object.setTarget();
    void activity.use({ ...(index && { consume: false }), subsequentActions: false }, { configure: false });
    await table.settle();
  }
  await table.advance(2500);
}

test.each([true, false])("damage that a player takes from the GM's card ends its clash (open: %s)", async (isOpen) => {
  const { gm, player, cast, wait, spellCards } = await clashTable({ switched: false, actors: [archmage(), wizard()] });
  await cast(gm, "Archmage", "Hold Person", ["Wizard"]);
  if (isOpen) await gm.click("Start a spell clash");
  await wait();
  const originatingMessage = player.game.messages.get(spellCards()[0].id);
  await player.token("Wizard").actor.applyDamage([{ value: 9, type: "force" }], { originatingMessage });
  await wait();
  if (!isOpen) await gm.click("Start a spell clash");
  await wait();
  expect([player.find(".clash-picker"), heard(gm).includes("already been applied")]).toEqual([null, !isOpen]);
});

test.each(["the GM's review", "a decision"])(
  "damage from the spell's card calls off a rolled clash that waits on %s",
  async (waitsOn) => {
    const isReview = waitsOn === "the GM's review";
    const actors = [archmage(), wizard(isReview ? {} : INSPIRED)];
    const { table, gm, player, cast, wait, hp, slots, statuses, spellCards } = await clashTable({
      switched: false,
      actors,
    });
    await gm.game.settings.set("dramatic-duels", "reviewResults", isReview);
    await cast(gm, "Archmage", "Hold Person", ["Wizard"]);
    await gm.click("Start a spell clash");
    await wait();
    table.dice.always({ d20: 2 });
    await player.click("Answer with Magic Missile");
    expect(isReview ? gm.text(WINDOW) : answersOf(player)[0]).toMatch(isReview ? "Apply the result" : "a new d20");
    const before = [hp("Wizard") - 9, hp("Archmage"), slots("Wizard", 1), statuses("Wizard")];
    const originatingMessage = player.game.messages.get(spellCards()[0].id);
    await player.token("Wizard").actor.applyDamage([{ value: 9, type: "force" }], { originatingMessage });
    await table.settle();
    expect(gm.text(WINDOW)).toContain("already been applied");
    expect(gm.text(WINDOW)).not.toContain("Apply the result");
    await wait();
    expect([hp("Wizard"), hp("Archmage"), slots("Wizard", 1), statuses("Wizard")]).toEqual(before);
    expect(spellCards()).toHaveLength(1);
  },
);

test.each([false, true])("a feature to spend gives an NPC's DC away only with the odds shown: %s", async (shown) => {
  const { table, gm, player, cast } = await clashTable({ actors: [archmage(), wizard(INSPIRED)] });
  await gm.game.settings.set("dramatic-duels", "showOdds", shown);
  await cast(gm, "Archmage", "Hold Person", ["Wizard"]);
  table.dice.always({ d20: 2 });
  await player.click("Answer with Fire Bolt");
  expect(answersOf(player)[0]).toMatch(shown ? /a new d20 \(\d+%/ : /a new d20$/);
  expect(player.text(WINDOW).includes("DC")).toBe(shown);
});

test("a split cast reaches the targets of its later uses", async () => {
  const seats = await clashTable({ actors: [wizard(), archmage(), slotlessMage(), minion()] });
  const { table, gm, statuses } = seats;
  await castInParts(seats, "Hold Person", ["Archmage", "Mage", "Minion"]);
  table.dice.always({ d20: 1 });
  await gm.click("Answer with Fire Bolt");
  expect(gm.text(WINDOW)).toContain("Does Mage answer?");
  await gm.click("Decline");
  expect(["Archmage", "Mage", "Minion"].map((name) => statuses(name).includes("paralyzed"))).toEqual([
    true,
    true,
    true,
  ]);
});

test.each([
  [false, [["Archmage"], ["Minion"]]],
  [true, [["Archmage", "Minion"]]],
])("a declined split cast meets each target once (after a reload: %s)", async (reloads, cards) => {
  const seats = await clashTable({ actors: [wizard(), archmage(), minion()] });
  const { gm, player, spellCards, slots, wait } = seats;
  await castInParts(seats, "Hold Person", ["Archmage", "Minion"]);
  if (reloads) await player.reload();
  await wait();
  await gm.click("Decline");
  expect([spellCards().map(targetsOf), slots("Wizard", 2)]).toEqual([cards, 2]);
});

test.each([
  ["Decline", [["Minion"], ["Fighter"], ["Archmage"]]],
  ["Answer with Shield", []],
])("a split cast is offered to a later target when the first cannot answer: %s", async (label, cards) => {
  const seats = await clashTable({ actors: [wizard(), archmage(), minion(), fighter()] });
  const { table, gm, spellCards, slots } = seats;
  await castInParts(seats, "Magic Missile", ["Minion", "Fighter", "Archmage"]);
  // Midi-QOL plays each use out at once.
  if (table.midi) return expect([gm.find(WINDOW), spellCards().length]).toEqual([null, 3]);
  await gm.click(label);
  expect([spellCards().map(targetsOf), slots("Wizard", 1)]).toEqual([cards, 3]);
});

test("a split cast that goes on after a later target's Shield still reaches that target", async () => {
  const seats = await clashTable({ actors: [wizard(), archmage(), minion()] });
  await castInParts(seats, "Fire Bolt", ["Minion", "Archmage"]);
  if (!seats.table.midi) await seats.gm.click("Answer with Shield");
  const bolts = seats.spellCards().filter((card) => card.getAssociatedItem().name === "Fire Bolt");
  expect(bolts.map(targetsOf)).toEqual([["Minion"], ["Archmage"]]);
});

test("an ally joins by casting from the sheet at the opposing caster", async () => {
  const ally = sorcerer({ owner: "Player 2", items: spells("Fire Bolt") });
  const { gm, player, cast, card } = await clashTable({ actors: [archmage(), wizard(), ally] });
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  await player.click("Answer with Fire Bolt");
  await cast(player, "Sorcerer", "Fire Bolt", ["Archmage"]);
  expect(card()).toMatch(/^Fire Bolt meets Fire Bolt and Fire Bolt.*Archmage takes/);
});

test("a clash that is rolled after its round leaves the next round's marks alone", async () => {
  const { gm, player, cast } = await clashTable({ actors: [wizard(), archmage()] });
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await gm.click("Next Round");
  await gm.click(".dramatic-duels-badge.ready");
  await gm.click("Answer with Fire Bolt");
  expect(gm.findAll(".dramatic-duels-badge.acted")).toHaveLength(1);
});

test("Shield against an attack is not called a draw", async () => {
  const { gm, player, cast, card } = await clashTable({ actors: [wizard(), archmage()] });
  await cast(player, "Wizard", "Fire Bolt", ["Archmage"]);
  await gm.click("Answer with Shield");
  expect(card()).toContain("Both sides cast. Fire Bolt goes on as usual");
});

test("a clash's damage meets a Mage Duel's rows", async () => {
  const { table, gm, combat } = await withRows("13-5.3", { debuff: 5 });
  await combat().setFlag("dramatic-duels", "clashes", true);
  await table.advance(6000);
  const before = hpOf(gm, "Wizard");
  gm.token("Wizard").object.setTarget(true);
  void activityOf(gm, "Archmage", "Fire Bolt").use({}, { configure: false });
  await table.advance(2500);
  await gm.click("Wait for me to roll");
  await gm.click("Answer with Fire Bolt");
  await gm.click("Roll the clash");
  expect(before - hpOf(gm, "Wizard")).toBe(20 - 15 + 3);
});

describeSrd("with SRD spells", () => {
  const duo = (own, boss = {}) => ({ actors: [wizard({ items: [own] }), archmage(boss)] });

  test("a second Eldritch Blast in one turn is cast once the beams of the first are used up", async () => {
    const { gm, player, cast, spellCards } = await clashTable(duo(srdSpell("2024", "eldritch-blast")));
    const blast = () => cast(player, "Wizard", "Eldritch Blast", ["Archmage"]);
    await blast();
    await player.click("Withdraw the spell");
    await blast();
    await gm.click("Answer with Fire Bolt");
    for (let beam = 2; beam <= 3; beam++) {
      await blast();
      await player.click("No");
    }
    expect([spellCards(), gm.find(".clash-picker")]).toEqual([[], null]);
    await blast();
    await gm.click("Decline");
    expect(spellCards()).toHaveLength(1);
  });

  test("a second Eldritch Blast straight after a clash is cast if its caster says that it is one", async () => {
    const { gm, player, cast, spellCards } = await clashTable(duo(srdSpell("2024", "eldritch-blast")));
    await cast(player, "Wizard", "Eldritch Blast", ["Archmage"]);
    await gm.click("Answer with Fire Bolt");
    await cast(player, "Wizard", "Eldritch Blast", ["Archmage"]);
    await player.click("Yes");
    await gm.click("Decline");
    expect(spellCards().map(targetsOf)).toEqual([["Archmage"]]);
  });

  test.each([
    ["Decline", false],
    ["Decline", true],
    ["Take back", false],
  ])("a bystander's Counterspell from the sheet meets the held spell (%s, has acted: %s)", async (label, hasActed) => {
    const ally = sorcerer({ owner: "Player 2", items: [srdSpell("2014", "counterspell")] });
    const { table, gm, player, cast, card, slots, statuses, spellCards } = await clashTable({
      actors: hasActed ? [ally, archmage(), wizard()] : [archmage(), wizard(), ally],
    });
    if (hasActed) await gm.click("Next Turn");
    const before = slots("Sorcerer", 3);
    await cast(gm, "Archmage", "Hold Person", ["Wizard"]);
    await cast(player, "Sorcerer", "Counterspell", hasActed ? [] : ["Archmage"]);
    expect([spellCards(), slots("Sorcerer", 3)]).toEqual([[], before]);
    if (label === "Take back") {
      await gm.click("Wait for me to roll");
      await player.click("Answer with Fire Bolt");
      player
        .findAll("button")
        .findLast((button) => button.textContent.includes("Take back"))
        .click();
      await table.settle();
    }
    await player.click("Decline");
    if (label === "Take back") await gm.click("Roll the clash");
    expect(card()).toContain("Hold Person is countered");
    expect([spellCards(), slots("Sorcerer", 3), statuses("Wizard")]).toEqual([[], before - 1, []]);
  });

  test("a Counterspell from the sheet is offered to nobody who could not stop it", async () => {
    const boss = { items: spells("Fireball", "Shield") };
    const { gm, player, cast, spellCards } = await clashTable(duo(srdSpell("2024", "counterspell"), boss));
    await cast(player, "Wizard", "Counterspell", ["Archmage"]);
    expect([gm.find(WINDOW), spellCards().length]).toEqual([null, 1]);
  });

  test("the 2024 Counterspell gives back the slot of a spell that is taken up from its card", async () => {
    const { table, gm, player, cast, slots, wait } = await clashTable({
      switched: false,
      ...duo(spell("Hold Person"), { items: [srdSpell("2024", "counterspell")] }),
    });
    await cast(player, "Wizard", "Hold Person", ["Archmage"], 4);
    await gm.click("Start a spell clash");
    await wait();
    table.dice.always({ d20: 1 });
    await gm.click("Answer with Counterspell");
    expect(slots("Wizard", 4)).toBe(3);
  });

  test.each([true, false])(
    "Acid Arrow leaves a card for its later damage, which opens no second clash (held: %s)",
    async (switched) => {
      const own = srdSpell("2014", "acid-arrow");
      const { table, gm, player, cast, hp, spellCards, wait } = await clashTable({ switched, ...duo(own) });
      await cast(player, "Wizard", own.name, ["Archmage"], 0, "Attack");
      if (!switched) await gm.click("Start a spell clash");
      await wait();
      // Midi-QOL has by now applied the damage of a spell that was not held.
      if (table.midi && !switched) return expect(heard(gm)).toContain("already been applied");
      table.dice.always({ d4: 4, d10: 1 });
      await gm.click("Answer with Fire Bolt");
      expect([hp("Archmage"), spellCards().length]).toEqual([99 - (16 - 4), 1]);
      await gm.click("Start a spell clash");
      await wait();
      expect([gm.find(".clash-picker"), heard(gm)]).toEqual([null, expect.stringContaining("already been applied")]);
    },
  );
});
