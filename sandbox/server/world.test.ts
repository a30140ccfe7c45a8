import { describe, expect, test } from "vitest";
import { id, listen, openBareTable } from "../../test/support/bare-table.ts";
import { PLATFORMS } from "../platform.ts";

describe.each(PLATFORMS)("the server on %s", (platform) => {
  test("a player writes only what is theirs", async () => {
    const { table, player } = await openBareTable(platform);
    const { game, window } = player;
    game.settings.register("world", "record", { scope: "world", type: Object });
    const before = table.snapshot();
    for (const write of [
      () => player.token("Left").actor.setFlag("world", "a", 1),
      () => player.token("Left").actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Hex" }]),
      () => player.token("Left").update({ x: 0 }),
      () => game.users.activeGM.setFlag("world", "a", 1),
      () => game.user.update({ role: 4 }),
      () => game.settings.set("world", "record", {}),
      () => game.combat.setFlag("world", "a", 1),
      () => window.ChatMessage.create({ author: id("gm") }),
    ]) {
      await expect(write()).rejects.toThrow("lacks permission");
    }
    expect(table.snapshot()).toEqual(before);
    expect(await player.token("Hero").actor.setFlag("world", "a", 1)).toBeDefined();
    expect(await game.user.setFlag("world", "a", 1)).toBeDefined();
  });

  test("a user is active until their last tab closes, and a full GM outranks an assistant", async () => {
    const { table, gm, player } = await openBareTable(platform);
    await table.join("Assistant");
    const changes = listen(player, "userConnected");
    const second = await table.join("Gamemaster");
    expect([gm.game.user.isActiveGM, second.game.user.isActiveGM]).toEqual([true, true]);
    await gm.close();
    expect(changes).toEqual([]);
    await second.close();
    expect(changes.map(([user, active]) => [user.name, active])).toEqual([["Gamemaster", false]]);
    expect(player.game.users.activeGM.name).toBe("Assistant");
  });

  test("a world setting reaches everyone once, and a client setting stays in its browser", async () => {
    const { table, gm, player } = await openBareTable(platform);
    const seen = [];
    for (const { game } of [gm, player]) {
      game.settings.register("world", "record", {
        scope: "world",
        type: Object,
        onChange: (value) => seen.push(value),
      });
      game.settings.register("world", "secret", { type: String, default: "" });
    }
    for (const value of [{ "a.b": 1 }, { c: 2 }, { c: 2 }]) await gm.game.settings.set("world", "record", value);
    await gm.game.settings.set("world", "secret", "ward");
    await table.settle();
    expect(seen).toEqual([{ "a.b": 1 }, { "a.b": 1 }, { c: 2 }, { c: 2 }]);
    expect([gm, player].map(({ game }) => game.settings.get("world", "secret"))).toEqual(["ward", ""]);
    expect(gm.sent.join()).not.toContain("ward");
  });
});
