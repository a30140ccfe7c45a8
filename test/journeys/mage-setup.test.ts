import { describe, expect, it } from "vitest";
import { archmage, bossFight, minion, nonCreature, sorcerer, token, wizard, world } from "../../sandbox/cast/index.ts";
import {
  DUEL,
  duelOf,
  fillSetup,
  mageTable,
  openSetup,
  recordOf,
  SETUP,
  startMageDuel,
  warningsOf,
} from "../support/mage.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

async function gmAt(data, platform?) {
  const table = await openTable({ data, platform });
  return { table, gm: await table.join("Gamemaster") };
}

const membersOf = (gm, seat) =>
  duelOf(gm).setup.members[seat].map((uuid) => gm.window.foundry.utils.fromUuidSync(uuid).name);

describe("the way in", () => {
  it.each(PLATFORMS)("situation 20: is one button on a HUD opened twice, on %s", async (platform) => {
    const { gm } = await gmAt(bossFight(), platform);
    const { hud } = gm.window.canvas.tokens;
    await hud.bind(gm.token("Sorcerer").object);
    await hud.bind(gm.token("Archmage").object);
    await hud.render();
    expect(gm.findAll(".dramatic-duels-hud")).toHaveLength(1);
  });

  it("is not on a player's HUD", async () => {
    const { table } = await gmAt(bossFight());
    const player = await table.join("Player 1");
    await player.window.canvas.tokens.hud.bind(player.token("Sorcerer").object);
    expect([!!player.find("#token-hud"), player.find(".dramatic-duels-hud")]).toEqual([true, null]);
  });

  it("works without a canvas, and with actors that have no token", async () => {
    const { gm } = await gmAt(world({ actors: [sorcerer(), archmage()], tokens: [] }));
    await gm.game.settings.set("core", "noCanvas", true);
    await gm.reload();
    await gm.click(".dramatic-duels-start");
    await gm.table.advance(6000);
    expect(gm.text(`${SETUP} .insight`)).toContain("Pick both duelists");
    await fillSetup(gm, { "creature.a": "Sorcerer", "creature.b": "Archmage" });
    await gm.click("Start", SETUP);
    expect(gm.text(`${DUEL} .duelist .name`)).toBe("Sorcerer Archmage");
  });
});

describe("setup", () => {
  it("breaks both checks down, lists the slots and warns of an absent player", async () => {
    const { gm } = await gmAt(bossFight());
    await openSetup(gm);
    await fillSetup(gm, { "handicap.a": " + 2 " });
    const insight = gm.text(`${SETUP} .insight`);
    expect(insight).toContain("Sorcerer: check +11 Charisma +5, Arcana +4, Bonus +2");
    expect(insight).toContain("Archmage: check +13 Intelligence +5, Arcana +8");
    expect(insight).toContain("5th × 2");
    expect(insight).toContain("The player of Sorcerer is offline");
  });

  it("warns of a duelist with no Arcana and no slots", async () => {
    const { gm } = await gmAt(bossFight());
    await openSetup(gm, "Fighter");
    await gm.click("[name=kind][value=mage]");
    expect(gm.text(`${SETUP} .insight`)).toMatch(/Fighter is not proficient in Arcana.*Fighter has no slots left/);
  });

  it("fills the sides by disposition, without neutral and secret tokens, and lets the GM edit them mid-duel", async () => {
    const [hero, boss, ally, rabble] = [sorcerer(), archmage(), wizard(), minion()];
    const extras = [-1, 0, -2].map((disposition, at) => token(rabble, at, 1, { name: `M${disposition}`, disposition }));
    const tokens = [token(hero, 0, 0), token(boss, 1, 0), token(ally, 2, 0), ...extras];
    const { gm } = await mageTable({ data: world({ actors: [hero, boss, ally, rabble], tokens }) });
    expect([membersOf(gm, "a"), membersOf(gm, "b")]).toEqual([["Wizard"], ["M-1"]]);
    await gm.click("Edit", DUEL);
    await gm.click("Put M0 on the side of Sorcerer");
    await gm.click("Save", SETUP);
    expect(membersOf(gm, "a")).toEqual(["M0", "Wizard"]);
  });

  it("situation 19: lets two friendly characters duel, with nobody on both sides", async () => {
    const { gm, player } = await mageTable({ b: "Wizard" });
    expect([membersOf(gm, "a"), membersOf(gm, "b")]).toEqual([[], []]);
    expect(player.text(`${DUEL} .wait`)).toContain("Waiting for Player 2 (offline) to choose for Wizard");
  });

  it.each([
    [{ "handicap.a": "two" }, "Bonus must be a whole number, not “two”."],
    [{ "handicap.b": "1000" }, "Bonus must be from -30 to 30, not 1000."],
    [{ attackDice: "1.5" }, "dice must be a number of d6 or a sum of dice, such as 4 or 2d8 + 3, not “1.5”."],
    [{ "pooled.b": true, "pool.b.3": "-1" }, "Slots in the pool must be from 0 to 99, not -1."],
    [{ "creature.b": "Sorcerer" }, "Sorcerer is in both seats."],
    [{ "creature.b": "Ghost" }, "The token Ghost has no actor."],
    [{ "creature.b": "Cart" }, "Cart is a vehicle or a group, not a creature."],
    [{ "creature.b": "Party" }, "Party is a vehicle or a group, not a creature."],
  ])("refuses %j with the cause, keeps what was typed and changes nothing", async (fields, cause) => {
    const actors = [sorcerer(), archmage(), nonCreature("vehicle", "Cart"), nonCreature("group", "Party")];
    const tokens = [
      ...actors.map((actor, at) => token(actor, at, 0)),
      token(actors[1], 9, 0, { name: "Ghost", actorId: null }),
    ];
    const { gm } = await gmAt(world({ actors, tokens }));
    await startMageDuel(gm, "Sorcerer", "Archmage", fields);
    expect(gm.text(`${SETUP} [role=alert]`)).toContain(cause);
    expect(warningsOf(gm).join()).toContain(cause);
    expect([recordOf(gm), gm.game.messages.size]).toEqual([{}, 0]);
  });

  it("refuses a duelist who is already in a duel", async () => {
    const { gm } = await mageTable();
    await startMageDuel(gm, "Wizard", "Archmage");
    expect([warningsOf(gm), recordOf(gm).duels.length]).toEqual([["Archmage is already in a duel."], 1]);
  });
});
