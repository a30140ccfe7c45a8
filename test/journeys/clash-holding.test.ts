import { describe, expect, test } from "vitest";
import { archmage, castingFeature, character, fighter, slotlessMage, spell, wizard } from "../../sandbox/cast/index.ts";
import { clashTable, WINDOW } from "../support/clash.ts";
import { PLATFORMS } from "../support/table.ts";

const heard = (tab) => tab.notifications.map(({ message }) => message).join("\n");

describe.each(PLATFORMS)("on %s", (platform) => {
  test("a declined spell leaves the same card and sheet as one that was never held", async () => {
    async function run(switched) {
      const { gm, player, cast, actor, spellCards } = await clashTable({ platform, switched });
      await cast(player, "Wizard", "Hold Person", ["Archmage"], 4);
      if (switched) await gm.click("Decline");
      expect([gm.find(WINDOW), player.find(WINDOW), gm.game.messages.filter(({ isRoll }) => !isRoll).length]).toEqual([
        null,
        null,
        1,
      ]);
      const { system, flags, author, content } = spellCards()[0].toObject();
      const concentration = actor("Wizard").effects.get(system.concentration).name;
      const sheet = actor("Wizard").toObject().system;
      return JSON.stringify([{ ...system, concentration }, flags.dnd5e, author, content, sheet]);
    }
    expect(await run(true)).toBe(await run(false));
  });

  test("an area spell counts once it has targets, and a cancelled one leaves no card or template", async () => {
    const { table, gm, player, cast, slots, spellCards, wait, actor } = await clashTable({ platform });
    await cast(player, "Wizard", "Fireball", []);
    // Midi-QOL targets whoever is under the template as it is placed.
    if (table.midi) player.token("Archmage").object.setTarget();
    await player.click("Place");
    const [type, field] = platform === "13-5.3" ? ["MeasuredTemplate", "templates"] : ["Region", "regions"];
    // As in dnd5e's module/canvas/ability-template.mjs, and template-placement.mjs on 6.
    const { uuid: item, system } = actor("Wizard").items.getName("Fireball");
    const origin = (platform === "14-6" ? gm.token("Wizard") : system.activities.contents[0]).uuid;
    const scene = gm.game.scenes.active;
    await scene.createEmbeddedDocuments(type, [{}, { flags: { dnd5e: { item, origin } } }]);
    player.token("Archmage").object.setTarget();
    await wait();
    await gm.click("Answer with Lightning Bolt");
    expect([slots("Wizard", 3), spellCards().length, scene[field].size]).toEqual([2, 0, 1]);
    await gm.click("Undo");
    await table.settle();
    expect([slots("Wizard", 3), spellCards().length, scene[field].size]).toEqual([2, 1, 2]);
  });

  test("the GM starts a clash from a spell's card, which is not paid for again", async () => {
    const { table, gm, player, cast, slots, statuses, spellCards, wait } = await clashTable({
      platform,
      switched: false,
    });
    await cast(player, "Wizard", "Hold Person", ["Archmage"]);
    expect(player.text()).not.toContain("Start a spell clash");
    await gm.click("Start a spell clash");
    await wait();
    table.dice.always({ d20: 2 });
    await gm.click("Answer with Fireball");
    expect([slots("Wizard", 2), statuses("Wizard"), spellCards()]).toEqual([2, [], []]);
  });

  test("a slotless mage's declined spell spends its own use, once", async () => {
    const { gm, player, cast, actor, spellCards } = await clashTable({ platform, actors: [slotlessMage(), wizard()] });
    await cast(gm, "Mage", "Fireball", ["Wizard"]);
    await player.click("Decline");
    await gm.click("Place");
    expect(actor("Mage").items.getName("Fireball").system.linkedActivity.uses.value).toBe(1);
    expect(spellCards().map((card) => card.getAssociatedItem().scalingIncrease)).toEqual([1]);
  });
});

test("a declined spell locks the opponents out for the round, unless the GM allows one", async () => {
  const { gm, player, cast, slots, spellCards } = await clashTable({ actors: [archmage(), wizard(), fighter()] });
  await cast(gm, "Archmage", "Hold Person", ["Wizard"]);
  await player.click("Decline");
  expect(player.find(".dramatic-duels-badge.unanswered")).not.toBeNull();
  await gm.click("Next Turn");

  await cast(player, "Wizard", "Charm Person", ["Archmage"]);
  expect(heard(player)).toContain("you cannot cast at them this round");
  expect([slots("Wizard", 1), spellCards().length]).toEqual([4, 1]);
  await gm.click("Allow the spell");
  await gm.click("Decline");
  expect([slots("Wizard", 1), spellCards().length]).toEqual([3, 2]);

  await gm.click("Next Round");
  expect(player.find(".dramatic-duels-badge.unanswered")).toBeNull();
});

test("a stray key among an actor's marks does not change who may answer", async () => {
  const { gm, player, cast, actor, spellCards } = await clashTable();
  const [combat] = gm.game.combats.contents;
  const entry = { id: "stray", round: `${combat.id}/${combat.round}`, marks: { able: false } };
  await actor("Archmage").update({ "flags.dramatic-duels.round": [entry] });

  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  expect(spellCards()).toHaveLength(0);
  await gm.click("Decline");
  expect(spellCards()).toHaveLength(1);
});

test("nobody is asked who cannot answer, and the GM can give an action back", async () => {
  const actors = [archmage({ items: [spell("Fire Bolt")] }), wizard(), fighter()];
  const { gm, player, cast, spellCards } = await clashTable({ actors });
  await gm.click("Next Turn");
  await cast(player, "Wizard", "Charm Person", ["Archmage"]);
  await cast(player, "Wizard", "Haste", ["Archmage"]);
  expect([spellCards().length, gm.find(WINDOW)]).toEqual([2, null]);
  await gm.click("Has acted this round. Click to give its action back.");
  await cast(player, "Wizard", "Charm Person", ["Archmage"]);
  expect(gm.text(WINDOW)).toContain("Does Archmage answer?");
});

test("an answer spends the action, of which the answerer is reminded", async () => {
  const { table, gm, player, cast } = await clashTable({ actors: [archmage(), wizard()] });
  await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
  await player.click("Answer with Fire Bolt");
  await gm.click("Next Turn");
  void player.token("Wizard").actor.items.getName("Quarterstaff").use();
  await table.settle();
  expect(heard(player)).toContain("already spent this round's action");
});

test("a held spell survives a reload of each browser, and two tabs cast it once", async () => {
  const { table, gm, player, cast, slots, spellCards, wait } = await clashTable();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await player.reload();
  await table.join("Player 2");
  await gm.reload();
  await wait();
  await gm.click("Decline");
  await wait();
  expect([slots("Wizard", 2), spellCards().length]).toEqual([2, 1]);
  expect(spellCards()[0].flags.dnd5e.targets.map(({ name }) => name)).toEqual(["Archmage"]);
});

test.each(["Actor", "ActiveEffect", "ChatMessage"])(
  "a caster who crashes after the write to an %s neither loses the spell nor pays twice",
  async (type) => {
    const { table, gm, player, cast, slots, spellCards, wait, actor } = await clashTable();
    await cast(player, "Wizard", "Hold Person", ["Archmage"]);
    table.intercept("crash-after", (write) => write.type === type);
    await gm.click("Decline");
    await player.reload();
    await wait();
    // Midi-QOL begins concentration only after the card, in a workflow that dies with its tab.
    const effects = table.midi && type === "ChatMessage" ? 0 : 1;
    expect([slots("Wizard", 2), spellCards().length, actor("Wizard").effects.size]).toEqual([2, 1, effects]);
    expect(gm.find(WINDOW)).toBeNull();
  },
);

test("the GM casts a declined spell for a player who has left", async () => {
  const { gm, player, cast, slots, spellCards, wait } = await clashTable();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await player.close();
  await gm.click("Decline");
  await gm.click("Cast it now");
  await player.open();
  await wait();
  expect([slots("Wizard", 2), spellCards().length]).toEqual([2, 1]);
});

test("with no GM online a spell is not held", async () => {
  const { gm, player, cast } = await clashTable();
  await gm.close();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  expect(heard(player)).toContain("No GM is online");
  expect([player.token("Wizard").actor.system.spells.spell2.value, player.game.messages.size]).toEqual([2, 1]);
});

test("a second click waits while the GM is there, and casts the held spell once when the GM has gone", async () => {
  const { gm, player, cast, slots, spellCards, wait } = await clashTable();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  expect([heard(player), gm.findAll(WINDOW).length]).toEqual(["That spell is already waiting in a clash.", 1]);
  await gm.close();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await gm.open();
  await wait();
  expect([slots("Wizard", 2), spellCards().length, gm.find(WINDOW)]).toEqual([2, 1, null]);
});

test("a held spell whose slot has gone says so, and is cast once the slot is back", async () => {
  const { table, gm, player, cast, actor, spellCards } = await clashTable();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await actor("Wizard").update({ "system.spells.spell2.value": 0 });
  await gm.click("Decline");
  expect(player.text(WINDOW)).toContain("Wizard no longer has the slot or use for Hold Person.");
  await actor("Wizard").update({ "system.spells.spell2.value": 1 });
  await table.settle();
  await player.click("Cast it now");
  expect(spellCards().length).toBe(1);
});

test("the GM's crash at any write of a clash repeats nothing", async () => {
  for (const type of ["Actor", "ActiveEffect", "ChatMessage"]) {
    const { table, gm, player, cast, hp, slots, actor, wait } = await clashTable();
    await cast(player, "Wizard", "Hold Person", ["Archmage"]);
    table.dice.script({ d20: [2, 20] });
    table.intercept("crash-after", (write) => write.type === type);
    await gm.click("Answer with Fireball");
    await gm.reload();
    await wait();
    expect([hp("Wizard"), slots("Wizard", 2), slots("Archmage", 3)]).toEqual([56, 2, 2]);
    expect([actor("Wizard").effects.size, actor("Archmage").effects.size]).toEqual([1, 1]);
  }
});

test("a closed clash opens again from the tracker, where the GM can withdraw its spell", async () => {
  const { gm, player, cast, slots, spellCards } = await clashTable({ actors: [wizard(), archmage()] });
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await gm.click("Close Window", WINDOW);
  await gm.click(".dramatic-duels-badge.held");
  await gm.click("Withdraw the spell");
  expect(player.text(WINDOW)).toContain("Nothing was spent.");
  expect([slots("Wizard", 2), spellCards(), gm.find(".dramatic-duels-badge.held")]).toEqual([3, [], null]);
});

test("a caster who crashes as a per-day use is spent has spent it once", async () => {
  const actors = [
    character("Ada", {
      classes: { fighter: 3 },
      owner: "Player 2",
      items: castingFeature("Gift", [{ spell: "Hold Person", uses: 2 }]),
    }),
    archmage(),
  ];
  const { table, gm, player, cast, actor, spellCards, wait } = await clashTable({ actors });
  await cast(player, "Ada", "Hold Person", ["Archmage"]);
  table.intercept("crash-after", (write) => write.type === "Actor" || write.type === "Item");
  await gm.click("Decline");
  await player.reload();
  await wait();
  expect([actor("Ada").items.getName("Hold Person").system.linkedActivity.uses.value, spellCards().length]).toEqual([
    1, 1,
  ]);
});
