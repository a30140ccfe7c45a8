import { describe, expect, test } from "vitest";
import { archmage, fighter, spell, wizard } from "../../sandbox/cast/index.ts";
import { listen } from "../support/bare-table.ts";
import { clashTable, WINDOW } from "../support/clash.ts";
import { PLATFORMS } from "../support/table.ts";

const duo = (changes = {}) => ({ actors: [wizard(changes), archmage()] });
const activityOf = (tab, caster, name) => tab.token(caster).actor.items.getName(name).system.activities.contents[0];

describe.each(PLATFORMS)("on %s", (platform) => {
  test("a declined spell keeps what a macro or another module asked of dnd5e", async () => {
    const { table, gm, player, spellCards, slots } = await clashTable({ platform, ...duo() });
    const [uses, attacks] = [[], listen(player, "dnd5e.preRollAttack")];
    player.window.Hooks.on("dnd5e.postUseActivity", (_, usage) => void uses.push(usage.other));
    player.token("Archmage").object.setTarget();
    const usage = { other: "kept", subsequentActions: false, spell: { slot: "spell3" } };
    const message = { data: { flavor: "Burn!", flags: { other: { mark: 1 } } } };
    void activityOf(player, "Wizard", "Scorching Ray").use(usage, { configure: false }, message);
    await table.advance(2500);
    await gm.click("Decline");
    // Midi-QOL rolls the attack whatever `subsequentActions` says.
    expect([uses, attacks.length, slots("Wizard", 3)]).toEqual([["kept"], table.midi ? 1 : 0, 2]);
    expect(spellCards()).toMatchObject([{ flavor: "Burn!", flags: { other: { mark: 1 } } }]);
  });

  test("a spell that is held after dnd5e has cast it rolls its attack once it is declined", async () => {
    const bolt = spell("Fire Bolt", { activation: { type: "legendary" } });
    const actors = [archmage({ items: [bolt] }), wizard()];
    const { gm, player, cast } = await clashTable({ platform, actors });
    const [uses, attacks] = [listen(gm, "dnd5e.postUseActivity"), listen(gm, "dnd5e.preRollAttack")];
    await cast(gm, "Archmage", "Fire Bolt", ["Wizard"]);
    expect(attacks.length).toBe(0);
    await player.click("Decline");
    expect([uses.length, attacks.length]).toEqual([1, 1]);
  });

  test("a clash from the card of an upcast spell is at the level cast", async () => {
    const { gm, player, cast, wait } = await clashTable({ platform, switched: false, ...duo() });
    await cast(player, "Wizard", "Hold Person", ["Archmage"], 5);
    await gm.click("Start a spell clash");
    await wait();
    expect(gm.text(WINDOW)).toContain("Hold Person Level 5");
  });
});

test("a declined spell does not reuse the Midi-QOL workflow that was stopped with it", async () => {
  const { table, gm, player } = await clashTable({ ...duo(), midi: false });
  const uses = listen(player, "dnd5e.postUseActivity");
  const workflow = { targets: [player.token("Archmage")], workflowOptions: {} };
  void activityOf(player, "Wizard", "Hold Person").use({ workflow }, { configure: false });
  await table.advance(2500);
  await gm.click("Decline");
  expect(uses.map(([, usage]) => usage.workflow)).toEqual([undefined]);
});

test("a declined spell both spends its caster's action and locks the opponents out", async () => {
  const { gm, player, cast } = await clashTable(duo());
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await gm.click("Decline");
  expect(["acted", "unanswered"].map((mark) => player.findAll(`.dramatic-duels-badge.${mark}`).length)).toEqual([1, 1]);
});

test("an area spell is offered to those who are targeted while its template is placed", async () => {
  const { table, gm, player, cast } = await clashTable({ actors: [wizard(), archmage(), fighter()] });
  await cast(player, "Wizard", "Fireball", ["Fighter"]);
  player.token("Archmage").object.setTarget();
  await player.click("Place");
  await table.advance(2500);
  expect(gm.text(WINDOW)).toContain("Does Archmage answer?");
});

test("two held spells that are cast while the GM is away are both over when the GM returns", async () => {
  const { gm, player, cast, slots, spellCards, wait } = await clashTable(duo());
  for (const round of ["held", "cast"]) {
    if (round === "cast") await gm.close();
    for (const name of ["Hold Person", "Charm Person"]) await cast(player, "Wizard", name, ["Archmage"]);
  }
  await gm.open();
  await wait();
  expect([slots("Wizard", 1), slots("Wizard", 2), spellCards().length, gm.find(WINDOW)]).toEqual([3, 2, 2, null]);
});
