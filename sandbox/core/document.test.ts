import { describe, expect, test } from "vitest";
import { id, listen, openBareTable } from "../../test/support/bare-table.ts";
import { PLATFORMS } from "../platform.ts";

describe.each(PLATFORMS)("documents on %s", (platform) => {
  const v14 = platform !== "13-5.3";

  test("updates arrive late as JSON, merge objects, replace arrays and expand dotted keys", async () => {
    const { table, gm, player } = await openBareTable(platform);
    const hero = gm.token("Hero").actor;
    const first = hero.setFlag("world", "a", { kept: 1, list: [1, 2], "Actor.x": true, set: new Set([1]) });
    expect(hero.getFlag("world", "a")).toBeUndefined();
    await first;
    await hero.setFlag("world", "a", { list: [3] });
    await table.settle();
    expect(player.token("Hero").actor.flags.world.a).toEqual({ kept: 1, list: [3], Actor: { x: true }, set: {} });
    await hero.unsetFlag("world", "a");
    expect(hero.flags.world).toEqual({});
  });

  test("an update that changes nothing is not sent, and a deletion key warns on 14", async () => {
    const { table, gm } = await openBareTable(platform);
    const hero = gm.token("Hero").actor;
    expect(await hero.update({ name: "Hero" })).toBeUndefined();
    expect(table.writes).toEqual([]);
    await hero.update({ "flags.world.-=a": null });
    expect(table.errors.splice(0)).toHaveLength(v14 ? 1 : 0);
    expect("_del" in gm.window).toBe(v14);
  });

  test("only a synchronous pre-hook in the asking tab cancels", async () => {
    const { gm, player } = await openBareTable(platform);
    const hero = gm.token("Hero").actor;
    player.window.Hooks.on("preUpdateActor", () => false);
    gm.window.Hooks.on("preUpdateActor", async () => false);
    await hero.update({ name: "One" });
    gm.window.Hooks.on("preUpdateActor", () => false);
    await hero.update({ name: "Two" });
    expect(hero.name).toBe("One");
  });

  test("an id is kept only on request, and only once", async () => {
    const { gm } = await openBareTable(platform);
    const create = (options, _id = id("card")) => gm.window.ChatMessage.create({ _id, content: "Hello" }, options);
    expect((await create({})).id).not.toBe(id("card"));
    expect((await create({ keepId: true })).id).toBe(id("card"));
    await expect(create({ keepId: true })).rejects.toThrow("already exists");
    await expect(create({ keepId: true }, "short")).rejects.toThrow("16-character");
  });

  test("an unlinked token's actor keeps its own changes and inherits the rest", async () => {
    const { table, gm, player } = await openBareTable(platform);
    const left = gm.token("Left").actor;
    const updates = listen(player, "updateActor");
    await left.setFlag("world", "hurt", true);
    await left.items.get(id("knife")).update({ name: "Bent knife" });
    const [effect] = await left.createEmbeddedDocuments("ActiveEffect", [{ name: "Dazed" }]);
    await gm.token("Right").actor.items.get(id("knife")).delete();
    await gm.game.actors.getName("Goblin").setFlag("world", "tribe", "red");
    await table.settle();
    expect(left.flags.world).toEqual({ hurt: true, tribe: "red" });
    expect(updates[0][0]).toBe(player.token("Left").actor);
    await player.reload();
    const actors = [player.token("Left").actor, player.token("Right").actor, player.game.actors.getName("Goblin")];
    expect(actors.map((actor) => actor.items.map(({ name }) => name))).toEqual([["Bent knife"], [], ["Knife"]]);
    expect(actors.map((actor) => actor.effects.size)).toEqual([1, 0, 0]);
    expect(effect.uuid).toBe(`Scene.${id("hall")}.Token.${id("Left")}.Actor.${id("Goblin")}.ActiveEffect.${effect.id}`);
    expect(player.window.fromUuidSync(effect.uuid).name).toBe("Dazed");
  });

  test("14 migrates an effect of 13's shape, and 13 cannot read 14's", async () => {
    const { gm } = await openBareTable(platform);
    const hero = gm.token("Hero").actor;
    const [old, recent] = await hero.createEmbeddedDocuments("ActiveEffect", [
      {
        name: "Old",
        img: "icons/svg/up.svg",
        origin: "a duel",
        duration: { rounds: 1 },
        changes: [{ key: "flags.world.old", mode: 5, value: "x" }],
      },
      {
        name: "New",
        img: "icons/svg/up.svg",
        showIcon: 2,
        system: { changes: [{ key: "flags.world.new", type: "override", value: "y" }] },
      },
    ]);
    expect(hero.flags.world).toEqual(v14 ? { old: "x", new: "y" } : { old: "x" });
    expect(old.duration).toMatchObject(v14 ? { value: 1, units: "rounds", expiry: "turnStart" } : { rounds: 1 });
    expect(old.origin).toBe(v14 ? null : "a duel");
    expect([old._showsIcon, recent._showsIcon]).toEqual([true, v14]);
  });

  test("whispers reach every tab, and a roll's message follows the sender's chat mode", async () => {
    const { table, gm, player } = await openBareTable(platform);
    await gm.game.settings.set("core", v14 ? "messageMode" : "rollMode", v14 ? "blind" : "blindroll");
    table.dice.script({ d6: [4] });
    await new gm.window.Roll("1d6 + 1").toMessage();
    await table.settle();
    const [message] = player.game.messages.contents;
    expect([message.rolls[0].total, message.isContentVisible, message.author.name]).toEqual([5, false, "Gamemaster"]);
  });

  test("a pack gives index entries until its documents are loaded", async () => {
    const { gm } = await openBareTable(platform);
    const [{ uuid }] = gm.game.packs.get("dramatic-duels.tables").index;
    expect(gm.window.fromUuidSync(uuid).results).toBeUndefined();
    const rollTable = await gm.window.fromUuid(uuid);
    expect([1, 999].map((total) => rollTable.getResultsForRoll(total).length)).toEqual([1, 0]);
  });
});
