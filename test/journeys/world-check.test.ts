import { describe, expect, test } from "vitest";
import { bossFight, npc, world } from "../../sandbox/cast/index.ts";
import { LIMITS } from "../../src/engine/limits.ts";
import { TRIAL_SCENE } from "../../src/engine/trial.ts";
import { openTable, PLATFORMS, type Tab, type Table } from "../support/table.ts";

const MODULE = "dramatic-duels";

const plainWorld = () => world({ actors: [npc("Ada", { hp: 50 }), npc("Bram", { hp: 50 })], inCombat: false });

async function ask(gm: Tab) {
  void new (gm.game.settings.menus.get(`${MODULE}.checkWorld`).type)().render({ force: true });
  await gm.table.settle();
}

async function check(gm: Tab): Promise<string> {
  await ask(gm);
  await gm.click("Run the check");
  return reportIn(gm);
}

async function reportIn(gm: Tab): Promise<string> {
  for (let second = 0; second < 300 && gm.isOpen && !gm.find(".world-check textarea"); second++)
    await gm.table.advance(1000);
  return gm.isOpen ? gm.find(".world-check textarea")!.textContent! : "";
}

const failuresIn = (gm: Tab) => gm.findAll(".world-check .broken li").map((item) => item.textContent);

/** All but the driver's bookkeeping: the lease, the record's counters and the GM's last letter. */
function belongings(table: Table) {
  const { settings, users, ...documents } = table.snapshot();
  const isRecord = ({ key }) => /^dramatic-duels\.(record|ended)/.test(key);
  const parts = settings.filter(isRecord).map(({ value }) => JSON.parse(value));
  return {
    ...documents,
    users: users.map(({ flags: _flags, ...user }) => user),
    settings: settings.filter((setting) => !isRecord(setting) && setting.key !== `${MODULE}.driver`),
    duels: parts.flatMap(({ duels }) => duels).sort((one, another) => one.id.localeCompare(another.id)),
    addOns: parts.flatMap(({ addOns = {} }) => Object.entries(addOns)),
  };
}

/** A compendium of effects, as dnd5e 6 has. */
function addEffectsPack({ game }: Tab) {
  const Pack = game.packs.get(`${MODULE}.tables`).constructor;
  const effects = [{ _id: "PackedEffect0000", name: "Warded" }];
  game.packs.set("world.effects", new Pack("world", { name: "effects", type: "ActiveEffect" }, effects));
}

const SETUPS = PLATFORMS.flatMap((platform) => [false, true].map((midi) => ({ platform, midi })));

describe.each(SETUPS)("on $platform, with Midi-QOL $midi", ({ platform, midi }) => {
  test("the check passes beside a combat and a duel, and the table notices nothing", async () => {
    const table = await openTable({ platform, midi, data: bossFight(platform) });
    const [gm, assistant, player] = [
      await table.join("Gamemaster"),
      await table.join("Assistant"),
      await table.join("Player 1"),
    ];
    const [a, b] = gm.game.combat.turns.map(({ token }) => token);
    await gm.game.combat.startCombat();
    await gm.game.combat.setFlag(MODULE, "clashes", true);
    await gm.api.start({ kind: "lite", a, b, controller: { a: "Player 1", b: "gm" } });
    await table.advance(2000);
    await player.click("[data-seat=a][data-value=attack]");
    b.object.setTarget(true);
    if (platform === "14-6") addEffectsPack(gm);
    const before = belongings(table);
    const noticed: string[] = [];
    for (const tab of [player, assistant]) {
      for (const event of ["start", "reveal", "result", "end"])
        tab.window.Hooks.on(`${MODULE}.${event}`, () => noticed.push(event));
      tab.window.Hooks.on("createChatMessage", (card) => card.visible && noticed.push(card.content));
      const open = new Set(tab.window.foundry.applications.instances.keys());
      tab.window.Hooks.on("renderDuelWindow", ({ id }) => open.has(id) || noticed.push(id));
    }
    for (const type of ["Actor", "Scene", "Macro"])
      player.window.Hooks.on(`create${type}`, (made) => made.visible && noticed.push(made.name));
    gm.game.dice3d = {
      showForRoll: async ({ dice }) =>
        dice.some(({ results }) => results.some(({ hidden }) => !hidden)) && noticed.push("dice"),
    };

    const report = await check(gm);

    expect(failuresIn(gm)).toEqual([]);
    expect(report).toContain(`Foundry ${gm.game.version}, dnd5e ${gm.game.system.version}`);
    expect(report).toMatch(/Passed \([4-6]\d\):[^]*Dueling Lite[^]*Spell Clash[^]*Mage Duel/);
    const passed = report.slice(report.indexOf("Passed ("));
    for (const step of [
      "right-click",
      "damage tray",
      "Bardic",
      platform === "14-6" ? "in a compendium" : "its spell\n",
    ])
      expect(passed).toContain(step);
    expect(passed.includes("Midi-QOL waits")).toBe(midi);
    expect(belongings(table)).toEqual(before);
    expect([...noticed, ...player.notifications, ...assistant.notifications, ...gm.notifications]).toEqual([]);
    expect([...gm.game.user.targets]).toEqual([b.object]);
    await gm.click("[data-seat=b][data-value=attack]");
    await table.advance(10_000);
    expect((await gm.api.duels())[0].history).toHaveLength(1);
  });
});

test("it asks first, and only the GM who runs the duels can run it", async () => {
  const table = await openTable({ data: plainWorld() });
  const [gm, assistant] = [await table.join("Gamemaster"), await table.join("Assistant")];
  await ask(gm);
  await gm.click("Not now");
  await ask(assistant);
  expect(assistant.notifications.at(-1)?.message).toContain("Gamemaster has to run the check");
  expect(table.writes).toEqual([]);
});

test("it holds under the table's settings, and pushes no ended duel or rivalry out", async () => {
  const table = await openTable({ data: plainWorld(), seed: 7 });
  const gm = await table.join("Gamemaster");
  const duel = { kind: "lite", a: "Ada", b: "Bram", terms: "firstBlood", handicap: { a: 30 } };
  for (let count = 0; count < LIMITS.endedDuels; count++) {
    await gm.api.start({ ...duel, controller: { a: "random", b: "random" } });
    await table.advance(3000);
  }
  for (const key of ["reviewResults", "allowBets", "maskChoices"]) await gm.game.settings.set(MODULE, key, true);
  await gm.game.settings.set("core", "diceConfiguration", { d20: "manual" });
  gm.game.modules.set("other", { id: "other", version: "1.2", active: true });
  gm.game.modules.set("idle", { id: "idle", version: "3", active: false });
  await table.settle();
  const before = belongings(table);
  expect(before.duels.filter(({ phase }) => phase === "ended")).toHaveLength(LIMITS.endedDuels);

  const report = await check(gm);

  expect(failuresIn(gm)).toEqual([]);
  expect(report).toContain("- other 1.2\n");
  expect(report).not.toContain("idle");
  expect(belongings(table)).toEqual(before);
});

test("it names each assumption that is broken, and no other", async () => {
  const table = await openTable({ data: plainWorld() });
  const gm = await table.join("Gamemaster");
  const { CONFIG, Hooks } = gm.window;
  const before = belongings(table);
  CONFIG.Token.documentClass.prototype.move = async () => false;
  CONFIG.ActiveEffect.documentClass.prototype.getDependents = () => [];
  CONFIG.Macro.documentClass.prototype.execute = () => new Promise(() => undefined);
  gm.find(".combat-tracker-header")!.remove();
  Hooks.on("renderCombatTracker", (_app, element) => element.querySelector(".combatant")?.remove());
  Hooks.on("dnd5e.preRollAttack", (_config, _dialog, message) => void (message.data = {}));
  Hooks.on("dnd5e.preCreateUsageMessage", (_activity, { data }) => delete data.system.scaling);
  Hooks.on("renderChatMessageHTML", (_message, element) => {
    element.innerHTML = element.innerHTML.replace(/\[\u2060?\[1d20]]/, '<a class="inline-roll">7</a>');
  });

  Hooks.on("renderSampleWindow", (app, element) =>
    element.addEventListener("contextmenu", (event) => app.options.actions.press.call(app, event)),
  );
  gm.window.customElements.get("damage-application").prototype.getTargetOptions = () => ({ multiplier: 1 });
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (effect.origin?.includes(".Item.DuelsCheckSong")) effect.updateSource({ origin: null });
  });
  Hooks.on("dnd5e.preCreateActivityTemplate", (_activity, { flags }) => delete flags.dnd5e.item);

  const report = await check(gm);

  expect(failuresIn(gm)).toEqual([
    expect.stringContaining("A token can be teleported"),
    expect.stringMatching(/knows itself when it runs.*no answer/),
    expect.stringContaining("Chat turns no name on a card into a roll"),
    expect.stringContaining("A right-click presses no button"),
    expect.stringContaining("A click on a link"),
    expect.stringContaining("The combat tracker has a header"),
    expect.stringContaining("has a row for each"),
    expect.stringMatching(/gives its level.*Expected \["usage",1] .* got \["usage",0]/),
    expect.stringContaining("names its targets"),
    expect.stringContaining("An effect ends with the concentration"),
    expect.stringMatching(/^The damage tray names the card.*originatingMessage/),
    expect.stringMatching(/^Bardic Inspiration.*origin/),
    expect.stringMatching(/^A spell's area names its spell.*flags.dnd5e.item/),
  ]);
  expect(report).toMatch(/FAILED \(13\):\n- A token can be teleported/);
  expect(belongings(table)).toEqual(before);
});

test("it names a Midi-QOL that does not wait for its hooks", async () => {
  const table = await openTable({ data: plainWorld(), midi: true });
  const gm = await table.join("Gamemaster");
  const { Hooks } = gm.window;
  const on = Hooks.on.bind(Hooks);
  Hooks.on = (name, handler) => on(name, name === "midi-qol.preStart" ? (flow) => void handler(flow) : handler);
  await check(gm);
  expect(failuresIn(gm)).toEqual([expect.stringMatching(/^Midi-QOL waits.*postPreambleComplete/)]);
});

test("on dnd5e 6 it names an endless effect that gets an expiry in combat, and a spell that loses its effect", async () => {
  const table = await openTable({ platform: "14-6", data: bossFight("14-6") });
  const gm = await table.join("Gamemaster");
  await gm.game.combat.startCombat();
  gm.window.Hooks.on("preCreateActiveEffect", (effect) => void effect.updateSource({ "duration.expiry": "turnStart" }));
  addEffectsPack(gm);
  gm.window.Hooks.on("preCreateItem", (item) => {
    if (item.type === "spell") item.updateSource({ "system.activities.DuelsCheckUse000.effects": [] });
  });
  const report = await check(gm);
  expect(failuresIn(gm)).toEqual([
    expect.stringMatching(/^An endless effect.*turnStart/),
    expect.stringMatching(/^A spell can name an effect in a compendium.*effects.uuid/),
  ]);
  expect(report).toMatch(/Passed[^]*names its targets[^]*spell's length/);
  expect([...gm.game.user.targets]).toEqual([]);
});

test("the GM's second tab leaves a running check alone, and what the GM makes meanwhile stays", async () => {
  const table = await openTable({ data: plainWorld() });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const seen: string[] = [];
  player.window.Hooks.on("createChatMessage", (card) => card.visible && seen.push(card.content));
  // Holds the check at one step while the second tab comes and goes.
  let goOn: (() => void) | undefined;
  const { prototype } = gm.window.CONFIG.Token.documentClass;
  const { move } = prototype;
  prototype.move = function (...given) {
    return new Promise<void>((resolve) => (goOn = resolve)).then(() => move.apply(this, given));
  };
  await ask(gm);
  await gm.click("Run the check");
  for (let waited = 0; waited < 60; waited++) if (!goOn) await table.advance(1000);
  const hero = gm.game.actors.getName("World check: hero");
  const copy = { ...hero.toObject(), name: "My copy", _stats: { duplicateSource: hero.uuid } };
  await gm.window.CONFIG.Actor.documentClass.create(copy);
  await gm.window.ChatMessage.create({ content: "One moment", speaker: { scene: TRIAL_SCENE } });
  const second = await table.join("Gamemaster");
  await table.advance(6000);
  expect(second.notifications).toEqual([]);
  await second.close();
  goOn!();
  const report = await reportIn(gm);

  expect(failuresIn(gm)).toEqual([]);
  expect(report).not.toContain("are not there");
  expect(gm.game.actors.map(({ name }) => name).sort()).toEqual(["Ada", "Bram", "My copy"]);
  expect([seen, gm.game.messages.map(({ content }) => content)]).toEqual([["One moment"], ["One moment"]]);
});

test("a duel that gets stuck is named and removed", async () => {
  const table = await openTable({ data: plainWorld() });
  const gm = await table.join("Gamemaster");
  const before = belongings(table);
  gm.window.Hooks.on("renderDuelWindow", (_app, element) => element.querySelector(".choice.b .lock-in")?.remove());
  await check(gm);
  expect(failuresIn(gm)).toEqual([expect.stringMatching(/^Mage Duel.*data-action=lock/)]);
  expect(belongings(table)).toEqual(before);
});

test("a stage that is only half made is removed", async () => {
  const table = await openTable({ data: plainWorld() });
  const gm = await table.join("Gamemaster");
  const before = belongings(table);
  table.intercept("fail", ({ type }) => type === "Token", { skip: 1 });
  await check(gm);
  expect(failuresIn(gm)).toEqual([expect.stringMatching(/can be made.*refused/)]);
  expect(belongings(table)).toEqual(before);
});

test("what cannot be removed is named, and goes at the next reload", async () => {
  const table = await openTable({ data: plainWorld() });
  const gm = await table.join("Gamemaster");
  const before = belongings(table);
  gm.window.Hooks.on("preDeleteActor", ({ name }) => !name.endsWith("rival"));
  await check(gm);
  expect(failuresIn(gm)).toEqual([expect.stringMatching(/could not remove.*World check: rival/)]);
  await gm.reload();
  await table.advance(15_000);
  expect(belongings(table)).toEqual(before);
});

test.each([
  ["the scene is made", ({ type }) => type === "Scene"],
  ["a wager is half paid", ({ entries }) => entries[0].system?.currency && !entries[0].name],
  ["a spell is cast", ({ entries }) => entries[0].type === "usage"],
  ["the actors are half removed", ({ type, action }) => type === "Actor" && action === "delete"],
])("a reload when %s leaves nothing behind", async (_moment, matches) => {
  const table = await openTable({ data: plainWorld() });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const before = belongings(table);
  const seen: string[] = [];
  player.window.Hooks.on("createChatMessage", (card) => card.visible && seen.push(card.content));
  table.intercept("crash-after", matches);
  await check(gm);
  expect(gm.isOpen).toBe(false);
  expect(belongings(table)).not.toEqual(before);
  await gm.reload();
  await table.advance(25_000);
  // A new page load writes in a new term, and the last term's page stays for a while.
  expect({ ...belongings(table), duels: await gm.api.duels() }).toEqual(before);
  expect(gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("cut short")]);
  expect(seen).toEqual([]);
});
