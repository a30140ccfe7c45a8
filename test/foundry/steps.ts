// The steps that run both in a real Foundry and in the sandbox. They hold whatever the dice show.
import { randomUUID } from "node:crypto";
import { expect, type Page, test } from "@playwright/test";
import { TRIAL_SCENE } from "../../src/engine/trial.ts";
import { ACTIVITY, castData, ITEMS, SLOTS } from "../../src/features/check/dnd5e/cast.ts";
import { MARK } from "../../src/features/check/steps/mark.ts";
import { joinWorld } from "./join.ts";

const PLAYER = "World check: player";
const SLOW = { timeout: 300_000 };

/** Presses "Check this world", as the settings window does, and returns the report. */
export async function checkWorld(gm: Page): Promise<string> {
  await gm.evaluate(() => {
    const Menu = globalThis.game.settings.menus.get("dramatic-duels.checkWorld").type;
    void new Menu().render({ force: true });
  });
  await gm.locator(".dialog [data-action=yes]").click();
  const window = gm.locator(".dramatic-duels.world-check");
  const report = await window.locator("textarea").inputValue(SLOW);
  expect.soft(await window.locator(".broken li").allInnerTexts(), "The steps that failed").toEqual([]);
  await window.locator("[data-action=close]").click();
  return report;
}

/** The check's own scene and actors, with a player who owns the hero, in a combat that the rival begins. */
async function setStage({ _id, cast, flags, player }) {
  const { Actor, Combat, Scene, User } = globalThis as any;
  const map = { name: "World check", width: 2000, height: 1000, padding: 0, active: false, navigation: false };
  const scene = await Scene.implementation.create({ _id, ...map, flags }, { keepId: true });
  const user = await User.implementation.create({ ...player, role: 1, flags });
  const tokens: any[] = [];
  for (const [index, data] of [cast.rival, cast.hero].entries()) {
    const ownership = { default: 0, ...(index && { [user.id]: 3 }) };
    const { id: actorId, name } = await Actor.implementation.create({ ...data, flags, ownership });
    const token = { name, actorId, actorLink: !!index, disposition: index ? 1 : -1, x: 400 + 300 * index, y: 400 };
    tokens.push(...(await scene.createEmbeddedDocuments("Token", [token])));
  }
  const combatants = tokens.map(({ id, actorId }, index) => ({
    tokenId: id,
    actorId,
    sceneId: _id,
    initiative: 20 - index,
  }));
  const combat = await Combat.implementation.create({ scene: _id, combatants });
  await combat.update({ round: 1, turn: 0, "flags.dramatic-duels.clashes": true });
  await scene.view();
  return { rival: tokens[0].uuid, hero: tokens[1].uuid, combat: combat.id };
}

type Stage = Awaited<ReturnType<typeof setStage>>;

/** The module removes what an interrupted check has left, so a reload clears this stage too. */
async function clearStage(gm: Page) {
  await gm.reload();
  await gm.waitForFunction((id) => globalThis.game?.ready && !globalThis.game.scenes.has(id), TRIAL_SCENE, SLOW);
}

const slotsOf = (page: Page, uuid: string) =>
  page.evaluate((uuid) => globalThis.foundry.utils.fromUuidSync(uuid).actor.system.spells.spell1.value, uuid);

const duelOf = (page: Page, kind: string, { hero }: Stage) =>
  page.evaluate(
    async ([kind, hero]) => {
      const duels = await globalThis.game.modules.get("dramatic-duels").api.duels();
      return duels.findLast((duel) => duel.kind === kind && [duel.a, duel.b].includes(hero));
    },
    [kind, hero],
  );

/** Lets results through if the world has the GM review them. */
const reaches = (gm: Page, kind: string, stage: Stage, wanted: object) =>
  expect(async () => {
    const approve = gm.locator(".dramatic-duels.duel [data-action=approve]");
    if (await approve.count()) await approve.click();
    expect(await duelOf(gm, kind, stage)).toMatchObject(wanted);
  }).toPass({ timeout: 60_000 });

async function betweenBrowsers(gm: Page, player: Page, { hero }: Stage) {
  await test.step("A player cannot write another user's flags", async () => {
    await player.evaluate(() =>
      globalThis.game.users.activeGM.setFlag("dramatic-duels", "tried", 1).then(
        () => 0,
        () => 0,
      ),
    );
    const tried = await gm.evaluate(() => globalThis.game.user.getFlag("dramatic-duels", "tried"));
    if (tried) await gm.evaluate(() => globalThis.game.user.unsetFlag("dramatic-duels", "tried").then(() => 0));
    expect.soft(tried).toBeUndefined();
  });

  await test.step("Options added before an update reach another browser", async () => {
    await player.evaluate(() => {
      globalThis.Hooks.on("updateActor", (_actor, _changed, options) => (globalThis.heardOption ??= options.tried));
    });
    await gm.evaluate(async (hero) => {
      const hook = globalThis.Hooks.on("preUpdateActor", (_actor, _changed, options) => void (options.tried = true));
      await globalThis.foundry.utils.fromUuidSync(hero).actor.setFlag("dramatic-duels", "tried", 1);
      globalThis.Hooks.off("preUpdateActor", hook);
    }, hero);
    await expect.soft.poll(() => player.evaluate(() => globalThis.heardOption)).toBe(true);
  });

  await test.step("A new macro reaches a player's browser, and is hidden there", async () => {
    const data = { name: "World check", type: "script", flags: MARK };
    const id = await gm.evaluate(async (data) => (await globalThis.Macro.implementation.create(data)).id, data);
    await expect.soft.poll(() => player.evaluate((id) => globalThis.game.macros.get(id)?.visible, id)).toBe(false);
  });
}

async function answerSpell(gm: Page, player: Page, stage: Stage) {
  await gm.evaluate(
    ([{ rival, hero }, item, activity]: any) => {
      const { fromUuidSync } = globalThis.foundry.utils;
      fromUuidSync(hero).object.setTarget(true, { releaseOthers: true });
      void fromUuidSync(rival).actor.items.get(item).system.activities.get(activity).use({}, { configure: false });
    },
    [stage, ITEMS.bolt, ACTIVITY],
  );
  const answer = player.locator(`.dramatic-duels.duel [data-key=${ITEMS.bolt}] [data-action=cast]`);
  await expect(answer).toBeVisible();
  expect(await slotsOf(gm, stage.rival), "A held spell has spent nothing").toBe(SLOTS.spell1);
  await answer.click();
  await reaches(gm, "clash", stage, { phase: "ended" });
  for (const who of [stage.hero, stage.rival]) await expect.poll(() => slotsOf(player, who)).toBe(SLOTS.spell1 - 1);
}

async function duelByRounds(gm: Page, player: Page, stage: Stage) {
  const { hero: a, rival: b, combat } = stage;
  const options = { kind: "mage", a, b, handicap: { a: 30, b: -30 }, tables: "none" };
  await gm.evaluate((options) => globalThis.game.modules.get("dramatic-duels").api.start(options), options);
  for (const [page, seat] of [
    [player, "a"],
    [gm, "b"],
  ] as const) {
    for (const pick of ["input[value=spell1]", "input[value=attack]", "[data-action=lock]"])
      await page.locator(`.dramatic-duels.duel .choice.${seat} ${pick}`).click();
  }
  await reaches(gm, "mage", stage, { phase: "between", history: [{ winner: "a" }] });
  await expect.poll(() => slotsOf(player, a)).toBe(SLOTS.spell1 - 2);
  // Unlike the tracker's button, this leaves the world's clock where it is.
  await gm.evaluate(
    (id) =>
      globalThis.game.combats
        .get(id)
        .update({ round: 2, turn: 0 })
        .then(() => 0),
    combat,
  );
  await reaches(gm, "mage", stage, { phase: "choosing", number: 2 });
  await expect(player.locator(".dramatic-duels.duel .choice.a [data-action=lock]")).toBeVisible();
}

/** `player` is a blank page in a browser context of its own. */
export async function playWithPlayer(gm: Page, player: Page, address: string): Promise<void> {
  const login = { name: PLAYER, password: randomUUID() };
  const cast = castData((key) => `World check: ${key}`);
  try {
    const stage = await gm.evaluate(setStage, { _id: TRIAL_SCENE, cast, flags: MARK, player: login });
    await joinWorld(player, address, login.name, login.password, false);
    await betweenBrowsers(gm, player, stage);
    await test.step("A player answers a spell that is held in a combat", () => answerSpell(gm, player, stage));
    await test.step("A player's Mage Duel follows the combat's rounds", () => duelByRounds(gm, player, stage));
  } finally {
    await player.close();
    await clearStage(gm);
  }
}
