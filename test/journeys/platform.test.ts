// Where Foundry and dnd5e are stricter than they look.
import { describe, expect, test } from "vitest";
import { archmage, bossFight, monk, slotlessMage, spell, wizard, world } from "../../sandbox/cast/index.ts";
import { clashTable } from "../support/clash.ts";
import { openLiteTable, startLite } from "../support/lite-table.ts";
import { DUEL, duelOf, startMageDuel, warningsOf } from "../support/mage.ts";
import { openTable, PLATFORMS } from "../support/table.ts";

test("only the main mouse button presses a window's buttons", async () => {
  const table = await openTable({ data: bossFight() });
  const gm = await table.join("Gamemaster");
  await startMageDuel(gm);
  const nudge = gm.find(`${DUEL} [data-action=nudge]`);
  nudge.dispatchEvent(new gm.window.MouseEvent("contextmenu", { bubbles: true, button: 2 }));
  nudge.dispatchEvent(new gm.window.MouseEvent("auxclick", { bubbles: true, button: 1 }));
  await table.settle();
  expect(duelOf(gm).nudges).toBe(0);
  await gm.click(nudge);
  expect(duelOf(gm).nudges).toBe(1);
});

test("a duel whose id begins with a digit keeps the focus when redrawn", async () => {
  const table = await openTable({ data: bossFight() });
  const gm = await table.join("Gamemaster");
  let count = 0;
  gm.window.foundry.utils.randomID = () => `7${count++}`.padEnd(16, "x");
  await startMageDuel(gm);
  const app = gm.window.foundry.applications.instances.get(gm.find(DUEL).id);
  const field = gm.find(`${DUEL} input[id^="7"]`);
  field.focus();
  await Promise.all([app.render(), table.settle()]);
  expect(gm.document.activeElement.id).toBe(field.id);
});

describe.each(PLATFORMS)("on %s", (platform) => {
  test("undo gives back just the one use that a clash took from an activity", async () => {
    const { table, gm, player, cast, actor } = await clashTable({ platform, actors: [wizard(), slotlessMage()] });
    const fireball = () => actor("Mage").items.getName("Fireball").system.linkedActivity;
    await fireball().item.update({ [`system.activities.${fireball().id}.uses.spent`]: 1 });
    await cast(player, "Wizard", "Hold Person", ["Mage"]);
    table.dice.always({ d20: 10 });
    await gm.click("Answer with Fireball");
    expect(fireball().uses.value).toBe(0);
    await gm.click("Undo");
    expect([fireball().uses.value, warningsOf(gm)]).toEqual([1, []]);
  });

  test("a monk's better ability counts its bonus to checks", async () => {
    const actors = [monk({ owner: undefined, abilities: { str: 10, wis: 12 } }), archmage()];
    const { gm } = await openLiteTable({ platform, data: world({ actors }), settings: ["monasticTraining"] });
    const changes = [{ key: "system.abilities.str.bonuses.check", mode: 2, value: "4" }];
    await gm.token("Monk").actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Belt", changes }]);
    await startLite(gm, "Monk", "Archmage");
    expect(gm.text("[data-seat=a][data-value=attack]")).toContain("Strength");
  });
});

test("on dnd5e 6, a spell attack can be aimed at a caster who has no token", async () => {
  const data = world({ actors: [wizard(), archmage()], tokens: [], inCombat: false });
  const table = await openTable({ platform: "14-6", data });
  const gm = await table.join("Gamemaster");
  const [a, b] = ["Archmage", "Wizard"].map((name) => gm.game.actors.getName(name));
  await gm.api.start({ kind: "clash", a, b, controller: { a: "gm", b: "gm" } });
  await table.advance(6000);
  await gm.click("Declare Fire Bolt");
  table.dice.always({ d20: 19, d10: 1 });
  await gm.click("Answer with Hold Person");
  expect([duelOf(gm).phase, warningsOf(gm)]).toEqual(["ended", []]);
  expect(gm.text(DUEL)).toContain("19");
});

test("on dnd5e 6, a landed effect that asks for its caster's numbers gets them", async () => {
  const hold = spell("Hold Person");
  hold.effects[0].changes = [{ key: "system.attributes.ac.bonus", mode: 2, value: "-@mod", replacement: "origin" }];
  const actors = [wizard({ items: [hold], abilities: { int: 18 } }), archmage({ items: [spell("Fire Bolt")] })];
  const { table, gm, player, cast, actor } = await clashTable({ platform: "14-6", actors });
  const before = actor("Archmage").system.attributes.ac.value;
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  table.dice.always({ d20: 2 });
  await gm.click("Answer with Fire Bolt");
  expect(actor("Archmage").system.attributes.ac.value).toBe(before - 4);
});

test("a held spell goes on when the concentration that it would end has broken meanwhile", async () => {
  const { table, gm, player, cast, actor, slots, statuses } = await clashTable();
  const { activities } = actor("Wizard").items.getName("Hold Person").system;
  const earlier = await actor("Wizard").beginConcentrating(activities.contents[0]);
  await table.settle();
  await cast(player, "Wizard", "Hold Person", ["Archmage"]);
  await earlier.delete();
  await gm.click("Decline");
  expect([slots("Wizard", 2), statuses("Wizard"), warningsOf(player)]).toEqual([2, ["concentrating"], []]);
});
