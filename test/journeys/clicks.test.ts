import { describe, expect, test } from "vitest";
import { bossFight } from "../../sandbox/cast/index.ts";
import { VERDICTS } from "../../src/rulesets/clash/rules/spell.ts";
import { control, readyTable, startedTable, unbrokenWorld, worldOf } from "../support/control.ts";
import { openLiteTable, pickStance, playBout, setUpLite, startLite } from "../support/lite-table.ts";
import { DUEL, duelOf, HANDOVER_MS, recordOf, warningsOf } from "../support/mage.ts";
import { openTable, type Tab } from "../support/table.ts";

/** With a `gap`, the table answers the first click before the second comes, as on a quick server. */
async function doubleClick(tab: Tab, selector: string, gap: boolean): Promise<void> {
  for (const detail of [1, 2]) {
    const click = new tab.window.MouseEvent("click", {
      bubbles: true,
      cancelable: true,
      composed: true,
      detail: gap ? detail : 0,
    });
    tab.find(selector)?.dispatchEvent(click);
    if (gap) await tab.table.settle();
  }
  await tab.table.advance(HANDOVER_MS);
}

describe.each([true, false])("situation 37: a double click (answered in between: %s)", (gap) => {
  test("on Start makes one duel, and on a stance against an automatic seat plays one bout", async () => {
    const { gm } = await openLiteTable();
    await setUpLite(gm, "Fighter", "Monk", { "controller.a": "gm", "controller.b": "random" });
    await doubleClick(gm, ".setup button[type=submit]", gap);
    await doubleClick(gm, "[data-seat=a][data-value=attack]", gap);
    expect([recordOf(gm).duels.length, duelOf(gm).history.length, warningsOf(gm)]).toEqual([1, 1, []]);
  });

  test("on Undo takes back the End, and not the bout before it", async () => {
    const { gm } = await openLiteTable();
    await startLite(gm, "Fighter", "Monk", { controller: { a: "gm", b: "gm" } });
    await playBout([gm, "attack"], [gm, "attack"], [20, 1]);
    await control(gm, "end");
    await gm.click("Yes");
    await doubleClick(gm, "[data-action=undo]", gap);
    expect([duelOf(gm).phase, duelOf(gm).history.length, warningsOf(gm)]).toEqual(["choosing", 1, []]);
  });

  test("on a ruling's Delete removes one ruling", async () => {
    const { table, gm } = await openLiteTable();
    const spell = (name) => ({ identifier: name, name });
    const rulings = ["zap", "zip"].map((name) => ({
      spells: { a: spell(name), b: spell("ward") },
      verdict: VERDICTS[0],
    }));
    await gm.game.settings.set("dramatic-duels", "rulings", { version: 1, rulings, corrections: [] });
    await new (gm.game.settings.menus.get("dramatic-duels.rulingsBook").type)().render();
    await table.settle();
    await doubleClick(gm, "[data-action=deleteRuling]", gap);
    expect([gm.findAll("[data-action=deleteRuling]").length, warningsOf(gm)]).toEqual([1, []]);
  });
});

async function startPractice(player: Tab): Promise<void> {
  await player.click(".dramatic-duels-start");
  await player.click("[name=kind][value=lite]");
  await player.click("button[type=submit]");
  await player.table.advance(HANDOVER_MS);
}

describe("situation 38: with no GM online", () => {
  test.each(["mage", "lite"] as const)("a lock in %s shows, waits, and can be taken back", async (kind) => {
    const { table, gm, player, finish } = await readyTable(kind);
    await gm.close();
    await finish();
    await player.reload();
    expect(player.text(`${DUEL} .prompts`)).toMatch(/waits for one.*Locked/);
    expect(player.find(`${DUEL} .wait`)).toBeNull();
    await player.click("Take it back");
    await gm.reload();
    await table.advance(HANDOVER_MS);
    expect(duelOf(gm).locks.a).toBeNull();
    await finish();
    await table.advance(HANDOVER_MS);
    expect(worldOf(table)).toEqual(await unbrokenWorld(kind));
  });

  test("a practice shows, can be taken back, and starts when a GM comes", async () => {
    const table = await openTable({ data: bossFight() });
    const player = await table.join("Player 1");
    await startPractice(player);
    await player.reload();
    await player.click("Take it back");
    expect(player.find(DUEL)).toBeNull();
    await startPractice(player);
    const gm = await table.join("Gamemaster");
    await table.advance(HANDOVER_MS);
    expect([recordOf(gm).duels.length, player.find(`${DUEL} .contact`), !!player.find(".choice")]).toEqual([
      1,
      null,
      true,
    ]);
  });

  test("a challenge shows, and can be taken back", async () => {
    const { table, gm } = await openLiteTable({ settings: ["playerChallenges"] });
    const player = await table.join("Player 1");
    await gm.close();
    await setUpLite(player, "Sorcerer", "Archmage");
    await player.click("button[type=submit]");
    expect(player.text(DUEL)).toMatch(/Archmage.*waits for one/);
    await player.click("Take it back");
    await gm.reload();
    await table.advance(HANDOVER_MS);
    expect([duelOf(gm), player.find(DUEL)]).toEqual([undefined, null]);
  });
});

describe("situation 39", () => {
  test("a closed practice has a way back for its player, and for the GM, who can end it", async () => {
    const { table, gm } = await openLiteTable();
    const [player, other] = [await table.join("Player 1"), await table.join("Player 2")];
    await startPractice(player);
    await player.click("Close Window", DUEL);
    await player.click("Open the practice: Sorcerer");
    expect([!!player.find(DUEL), other.find(".dramatic-duels-way-back")]).toEqual([true, null]);
    await player.close();
    await gm.click("Open the practice: Sorcerer");
    await control(gm, "end");
    await gm.click("Yes");
    expect([duelOf(gm).phase, gm.find(".dramatic-duels-way-back")]).toEqual(["ended", null]);
  });

  test("with local storage full the duel goes on, and the player is told once", async () => {
    const { table, player, finish } = await readyTable("mage");
    player.storage.setItem = () => {
      throw new Error("The quota has been exceeded.");
    };
    await finish();
    expect(warningsOf(player)).toEqual([expect.stringContaining("local storage is full")]);
    expect(worldOf(table)).toEqual(await unbrokenWorld("mage"));
  });

  test("files that fail to load are named as the cause, and the next try fetches them", async () => {
    const { gm } = await openLiteTable();
    const { applications } = gm.window.foundry;
    const { handlebars } = applications;
    applications.handlebars = { ...handlebars, loadTemplates: () => Promise.reject(new Error("Failed to fetch")) };
    await expect(gm.api.duels()).rejects.toThrow("Failed to fetch");
    expect(warningsOf(gm)).toEqual([expect.stringContaining("could not fetch its files")]);
    applications.handlebars = handlebars;
    await startLite(gm, "Fighter", "Monk");
    expect(duelOf(gm).phase).toBe("choosing");
  });
});

describe("situation 40: a player who no longer owns the duelist", () => {
  const disown = (gm: Tab, name: string) =>
    gm.token(name).actor.update({ ownership: { [gm.table.userId("Player 1")]: 0 } });

  test.each(["mage", "lite"] as const)("loses the seat in %s, and the lock with it", async (kind) => {
    const { table, gm, player, hero, finish } = await startedTable(kind);
    await finish();
    await disown(gm, hero);
    await table.advance(100);
    expect([duelOf(gm).seats.a.controller, duelOf(gm).locks.a]).toEqual([{ kind: "gm" }, null]);
    expect(player.find(`${DUEL} .choice`)).toBeNull();
  });

  test("is refused while the driver has yet to notice", async () => {
    const { table, gm, player, hero } = await startedTable("lite");
    table.intercept("hold", ({ type }) => type === "Setting");
    await disown(gm, hero);
    await table.settle();
    await pickStance(player, "a", "attack");
    expect([warningsOf(player).length, player.sent.join()]).toEqual([1, expect.not.stringContaining("hash")]);
  });
});
