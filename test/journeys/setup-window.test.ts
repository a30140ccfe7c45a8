import { expect, it } from "vitest";
import { archmage, bossFight, minion, sorcerer, token, world } from "../../sandbox/cast/index.ts";
import {
  choose,
  DUEL,
  duelOf,
  fillSetup,
  hpOf,
  mageTable,
  openSetup,
  recordOf,
  rig,
  SETUP,
  sheetOf,
  startByApi,
} from "../support/mage.ts";
import { openTable } from "../support/table.ts";

async function gmAt(data = bossFight()) {
  const table = await openTable({ data });
  const gm = await table.join("Gamemaster");
  const field = (name) => gm.find(`${SETUP} [name="${name}"]`);
  return { table, gm, field, chance: () => parseInt(gm.text(".verdict .a strong")) };
}

const kindOf = (gm) => gm.find("[name=kind]:checked").value;
const pickKind = (gm, kind) => gm.click(`[name=kind][value=${kind}]`);
const namesOf = (gm, uuids) => uuids.map((uuid) => gm.window.foundry.utils.fromUuidSync(uuid).name);

function pressEnter(gm, field) {
  field.focus();
  return field.dispatchEvent(new gm.window.KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
}

function horde(count, changes = () => ({})) {
  const [hero, boss, rabble] = [sorcerer(), archmage(), minion()];
  const minions = Array.from({ length: count }, (_, at) =>
    token(rabble, at, 2, { name: `Goblin ${at + 1}`, disposition: -1, ...changes(at) }),
  );
  return world({ actors: [hero, boss, rabble], tokens: [token(hero, 0, 0), token(boss, 1, 0), ...minions] });
}

it("loses nothing typed when a duelist, the ruleset or practice changes", async () => {
  const { gm, field } = await gmAt();
  await openSetup(gm);
  const typed = { title: "Mother", "handicap.a": "+3", "controller.b": "random", target: "70", attackDice: "2d8" };
  await fillSetup(gm, { ...typed, ward: true });
  await pickKind(gm, "lite");
  await fillSetup(gm, { "stake.a": "10 gold", "creature.a": gm.token("Wizard").uuid, practice: true });
  expect([field("handicap.a").value, gm.find(`${SETUP} [role=alert]`)]).toEqual(["+3", null]);
  await fillSetup(gm, { practice: false });
  expect(field("stake.a").value).toBe("10 gold");
  await pickKind(gm, "mage");
  expect(Object.keys(typed).map((name) => field(name).value)).toEqual(Object.values(typed));
  await gm.click("Start", SETUP);
  const { setup, seats } = duelOf(gm);
  expect([setup.ward, seats.a.controller.user]).toEqual([true, gm.table.userId("Player 2")]);
});

it("opens on the ruleset that fits the pair, or else on the last one used", async () => {
  const { gm } = await gmAt();
  await openSetup(gm);
  expect(kindOf(gm)).toBe("mage");
  await gm.click("Close Window", SETUP);
  await openSetup(gm, "Fighter", "Monk");
  expect(kindOf(gm)).toBe("lite");
  await gm.click("Start", SETUP);
  await openSetup(gm);
  expect(kindOf(gm)).toBe("lite");
});

it("groups like minions, and moves them together or one by one", async () => {
  const { gm } = await gmAt(horde(12));
  await openSetup(gm);
  const column = (seat) => gm.findAll(`.allies.${seat} > .ally > span, .allies.${seat} summary`);
  const shown = () => ["a", "b"].map((seat) => column(seat).map(({ textContent }) => textContent));
  expect(shown()).toEqual([[], ["Goblin × 12"]]);
  await gm.click("Edit the allies");
  await gm.click("Put Goblin 3 on the side of Sorcerer");
  expect([...shown(), gm.find("details.sides").open]).toEqual([["Goblin 3"], ["Goblin × 11"], true]);
  await gm.click("Put Goblin × 11 on no side");
  await gm.click("Start", SETUP);
  const { members } = duelOf(gm).setup;
  expect([members.a.length, members.b.length]).toEqual([1, 0]);
});

it("situation 42: with no combat, leaves out whoever is hidden, far away or behind a wall", async () => {
  const changes = [{ name: "Near" }, { name: "Hidden", hidden: true }, { name: "Far" }, { name: "Walled" }];
  const { gm } = await gmAt(horde(4, (at) => changes[at]));
  await gm.game.combat.delete();
  const scene = gm.game.scenes.active;
  const { size } = scene.grid;
  const { x, y } = gm.token("Archmage");
  await gm.token("Far").update({ x: x + 26 * size, y });
  await gm.token("Walled").update({ x, y: y + 6 * size });
  await scene.createEmbeddedDocuments("Wall", [{ c: [x - 5 * size, y + 5 * size, x + 5 * size, y + 5 * size] }]);
  await startByApi(gm);
  expect(namesOf(gm, duelOf(gm).setup.members.b)).toEqual(["Near"]);
});

it("lists few of a large world's actors, and finds the rest by name", async () => {
  const data = horde(0);
  for (let at = 0; at < 120; at++) {
    const name = `Élan ${at}`;
    const actor = minion();
    data.actors.push({
      ...actor,
      _id: `many${at}x`.padEnd(16, "0"),
      name,
      prototypeToken: { ...actor.prototypeToken, name },
    });
  }
  const { gm, field, table } = await gmAt(data);
  await openSetup(gm);
  expect(field("creature.b").options.length).toBeLessThan(6);
  const search = gm.find(".seat.b [data-search]");
  search.focus();
  await gm.fill(search, " elan 11");
  pressEnter(gm, search);
  await table.advance(200);
  expect([field("creature.b").selectedOptions[0].text, recordOf(gm).duels ?? []]).toEqual(["Élan 11", []]);
});

it("balances on Enter, says that it is working, and can trim hit points or slots without touching the sheet", async () => {
  const { gm, field, chance, table } = await gmAt();
  await openSetup(gm);
  const before = gm.token("Archmage").actor.toObject();
  await fillSetup(gm, { lever: "hitPoints", target: 40 });
  const said = new Set();
  gm.window.Hooks.on("renderSetupWindow", () => void said.add(gm.text(".proposal")));
  expect(pressEnter(gm, field("target"))).toBe(false);
  await table.advance(200);
  expect(said).toContain("Balancing…");
  expect(Math.abs(chance() - 40)).toBeLessThanOrEqual(2);
  expect(gm.text(".proposal")).toContain(`Archmage as beaten at ${field("beatenAt.b").value} HP`);

  await fillSetup(gm, { lever: "slots", target: 55 });
  await gm.click("Balance this duel");
  expect(Math.abs(chance() - 55)).toBeLessThanOrEqual(5);
  expect([field("pooled.b").checked, field("pool.b.9").value, field("handicap.a").value]).toEqual([true, "0", "0"]);
  expect([gm.token("Archmage").actor.toObject(), recordOf(gm).duels ?? []]).toEqual([before, []]);
});

it("assumes good play when told to, as the API does", async () => {
  const { gm, chance } = await gmAt();
  await openSetup(gm);
  await fillSetup(gm, { "handicap.a": 9 });
  const casual = chance();
  await fillSetup(gm, { skilled: "a" });
  expect(chance()).toBeGreaterThan(casual + 3);
  const { a } = await gm.api.odds({ a: "Sorcerer", b: "Archmage", handicap: { a: 9 } }, { playsWell: { a: true } });
  expect(Math.round(a * 100)).toBe(chance());
});

it("ends the duel when a duelist is down to the hit points at which it is beaten", async () => {
  const { gm, table } = await gmAt(horde(0));
  const hp = hpOf(gm, "Archmage");
  const own = { beatenAt: { b: hp - 1 }, pool: { b: [0, 1] }, ability: { a: "Strength" }, controller: { a: "gm" } };
  await startByApi(gm, "Sorcerer", "Archmage", { ...own, tables: "none", handicap: { a: 30 } });
  rig(table, { check: 15 }, { check: 2 });
  await choose(gm, "spell1", "attack", "a");
  await choose(gm, "pool2", "attack", "b");
  expect([duelOf(gm).result.winner, hpOf(gm, "Archmage") > 0]).toEqual(["a", true]);
  expect(gm.text(DUEL)).toContain("Archmage can take no more.");
  expect([duelOf(gm).setup.duelists.a.ability, sheetOf(gm, "Archmage").spells.spell2.value]).toEqual(["str", 3]);
});

it("opens a duel for whoever starts it, beside the others and in place of those that are over", async () => {
  const { gm, table } = await mageTable();
  const first = duelOf(gm).id;
  const controller = { a: "Player 2", b: "random" };
  await startByApi(gm, "Fighter", "Monk", { kind: "lite", practice: true, controller });
  const places = () => gm.findAll(DUEL).map(({ style }) => `${style.left} ${style.top}`);
  expect(new Set(places()).size).toBe(2);
  await gm.api.end(first);
  await table.settle();
  await startByApi(gm, "Wizard", "Archmage");
  expect([new Set(places()).size, gm.find(`#dramatic-duels-${first}`)]).toEqual([2, null]);
});
