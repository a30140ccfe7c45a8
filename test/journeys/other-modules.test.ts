import { describe, expect, test } from "vitest";
import { clashTable } from "../support/clash.ts";
import { control, endDuel, playedTable, readyTable, RECOVERY_MS } from "../support/control.ts";
import { sheetsOf, unbrokenWorld, worldOf } from "../support/control.ts";
import { DUEL, duelOf, hpOf, warningsOf } from "../support/mage.ts";
import { activityOf, actorOf, rowEffects } from "../support/rows.ts";
import type { Tab } from "../support/table.ts";

const HP = "system.attributes.hp.value";

/** Stands in for Dice So Nice. Returns the faces of each throw. */
function throwDice(tab: Tab, land: () => Promise<boolean>): number[][] {
  const thrown: number[][] = [];
  tab.game.dice3d = { showForRoll: ({ dice }) => (thrown.push([...dice[0].values]), land()) };
  return thrown;
}

describe("situation 17: with Dice So Nice", () => {
  test("each die is thrown once, even with a second GM tab, and the result waits for it", async () => {
    const { table, gm, player, untouched, finish } = await readyTable("mage");
    const second = await table.join("Gamemaster");
    const inSecond = throwDice(second, async () => true);
    const thrown = throwDice(gm, () => new Promise((resolve) => gm.window.setTimeout(resolve, 7900, true)));
    await finish();
    await table.advance(7700);
    expect([sheetsOf(table), player.find(`${DUEL} .check`)]).toEqual([untouched, null]);
    await table.advance(RECOVERY_MS);
    // Only the two checks are thrown, and no card carries rolls to animate again.
    expect([thrown.flat().length, inSecond, gm.game.messages.some(({ rolls }) => rolls.length)]).toEqual([
      2,
      [],
      false,
    ]);
    expect(worldOf(table)).toEqual(await unbrokenWorld("mage"));
  });

  test("a GM who shows only their own dice throws the players' as their own", async () => {
    const { gm, finish } = await readyTable("lite");
    await gm.game.user.update({ "flags.dice-so-nice.settings.visibility": "mine" });
    const throwers = [];
    gm.game.dice3d = { showForRoll: async (_, user) => throwers.push(user.name) };
    await finish();
    expect(throwers).toEqual(["Gamemaster", "Gamemaster"]);
  });

  test.each([
    ["switched off", async () => false],
    ["never done", () => new Promise<boolean>(() => {})],
  ])("%s, a bout never hangs", async (_, land) => {
    const { table, gm, finish } = await readyTable("lite");
    throwDice(gm, land);
    await finish();
    await table.advance(9000);
    expect([worldOf(table), warningsOf(gm)]).toEqual([await unbrokenWorld("lite"), []]);
  });
});

test("a module that applies damage its own way is called once, with typed damage, and undo follows it", async () => {
  const { table, gm, untouched, finish } = await readyTable("clash");
  const calls: unknown[] = [];
  const wizard = actorOf(gm, "Wizard");
  wizard.applyDamage = async (damages) => {
    calls.push(damages.map(({ value, type }) => [value, type]));
    await wizard.update({ "system.attributes.hp.value": hpOf(gm, "Wizard") - 3 });
  };
  await finish();
  expect([calls, hpOf(gm, "Wizard")]).toEqual([[[[8, "fire"]]], 65]);
  // A spell's card would let such a module apply the damage a second time.
  expect(gm.game.messages.some(({ type }) => type === "usage")).toBe(false);
  expect(gm.text(".chat-log")).not.toContain("blocked");
  await control(gm, "undo");
  expect(sheetsOf(table)).toEqual(untouched);
});

test("a pass through the damage hooks that Midi-QOL marks as no application rolls no row's dice", async () => {
  const { table, gm, finish } = await readyTable("mage");
  table.dice.script({ d20: [15, 15, 15, 15, 15, 10] });
  await finish();
  await activityOf(gm, "Fighter", "Longsword").rollDamage({}, { configure: false });
  const originatingMessage = gm.game.messages.contents.at(-1);
  const hpAfterPass = (midi: object): number => {
    const [minion, options, updates] = [actorOf(gm, "Minion"), { originatingMessage, midi }, { [HP]: 17 }];
    minion.calculateDamage([{ value: 5, type: "slashing" }], options);
    gm.window.Hooks.call("dnd5e.preApplyDamage", minion, 5, updates, options);
    return updates[HP];
  };
  // The Minion holds debuff 9, which adds 1d4.
  expect([hpAfterPass({ noCalc: true }), hpAfterPass({})]).toEqual([17, 15]);
});

test("Carousel Combat Tracker gets the clash switch too", async () => {
  const { gm } = await clashTable({ switched: false });
  const element = gm.document.body.appendChild(gm.document.createElement("div"));
  element.innerHTML = `<div class="buttons-container"></div>`;
  gm.window.Hooks.callAll("renderCombatDock", { combat: gm.game.combat, element });
  await gm.click("Spell clashes: off", element);
  expect([element.querySelector("button")!.getAttribute("aria-pressed"), gm.text(".dramatic-duels-clashes")]).toEqual([
    "true",
    expect.stringContaining("Spell clashes: on"),
  ]);
});

test("a row's numbers have one provider, and an effect that is deleted meanwhile is not missed", async () => {
  const { table, gm } = await playedTable("mage");
  const other = await table.join("Assistant");
  const effects = ["Fighter", "Minion"].flatMap((name) => actorOf(other, name).effects.contents);
  const own = effects.filter(({ flags }) => flags["dramatic-duels"]);
  expect(JSON.stringify(own)).not.toMatch(/midi|automated-conditions|ac5e/i);
  await own[0].delete();
  const sweep = table.intercept("hold", ({ action, user }) => action === "delete" && user === "Gamemaster");
  await endDuel(gm);
  await own[1].delete();
  await sweep.release();
  expect([sweep.caught.length, rowEffects(gm), duelOf(gm).notices]).toEqual([1, [], []]);
  expect(warningsOf(gm).join()).not.toContain("could not");
});
