// The steps that run both in a real Foundry and in the sandbox. They use only the API and the module's own windows,
// and hold whatever the dice show.
import { expect, type Page, test } from "@playwright/test";
import { npc, spell } from "../../sandbox/cast/index.ts";

const MARK = "Duel test";

const caster = (name: string, hp: number) => {
  const options = { hp, gp: 10, casterLevel: 3, abilities: { int: 16 }, items: [spell("Magic Missile")] };
  const { _id, ...actor } = npc(`${MARK} ${name}`, options);
  return actor;
};

/** Fills `made` as it goes, so that a failure half way is cleared up too. */
async function setStage({ name, cast }) {
  const { Actor, Scene } = globalThis as any;
  const made: any = ((globalThis as any).madeForDuels = { actors: [], duels: [] });
  for (const data of cast) made.actors.push(await Actor.implementation.create(data));
  made.scene = await Scene.implementation.create({ name, width: 2000, height: 1000, padding: 0 });
  const tokens = made.actors.map(({ id, name }, index) => ({ name, actorId: id, x: 200 * index, y: 200 }));
  await made.scene.createEmbeddedDocuments("Token", tokens);
  return made.actors.map(({ name }) => made.scene.tokens.getName(name).uuid);
}

async function clearStage() {
  const { game, madeForDuels: made } = globalThis as any;
  const isOurs = ({ speaker, flags }) =>
    made.duels.includes(flags["dramatic-duels"]?.duel) || made.actors.some(({ id }) => id === speaker?.actor);
  for (const document of [...game.messages.filter(isOurs), made.scene, ...made.actors]) await document?.delete();
}

const sheetOf = (page: Page, uuid: string) =>
  page.evaluate((uuid) => {
    const { attributes, currency, spells } = globalThis.foundry.utils.fromUuidSync(uuid).actor.system;
    return { hp: attributes.hp.value, gp: currency.gp, slots: spells.spell1.value };
  }, uuid);

const ownDuels = (page: Page) =>
  page.evaluate(async () => {
    const duels = await globalThis.game.modules.get("dramatic-duels").api.duels();
    return duels.filter(({ id }) => globalThis.madeForDuels.duels.includes(id));
  });

/** Starts a duel, makes its `moves`, and answers whatever the dice then ask until it has ended with a card. */
async function play(page: Page, options: object, moves: string[]) {
  const id = await page.evaluate(async (options) => {
    const { id } = await globalThis.game.modules.get("dramatic-duels").api.start(options);
    globalThis.madeForDuels.duels.push(id);
    return id;
  }, options);
  const window = page.locator(`.dramatic-duels.duel[id*="${id}"]`);
  for (const move of moves) await window.locator(move).first().click();
  await expect(async () => {
    const question = window.locator("[data-action=decide], [data-action=approve]").first();
    if (await question.count()) await question.click();
    expect((await ownDuels(page)).at(-1).phase).toBe("ended");
  }).toPass({ timeout: 60_000 });
  await page.waitForFunction(
    (id) => globalThis.game.messages.some(({ flags }) => flags["dramatic-duels"]?.duel === id),
    id,
  );
  await window.locator("[data-action=close]").click();
  return (await ownDuels(page)).at(-1);
}

async function endLiveDuels(page: Page) {
  for (const { id, phase } of await ownDuels(page)) {
    if (phase !== "ended") await page.evaluate((id) => globalThis.game.modules.get("dramatic-duels").api.end(id), id);
  }
  // A duel leaves the page for a shelf once its last cards are posted.
  await page.waitForFunction(() => {
    const { contents } = globalThis.game.settings.storage.get("world");
    const pages = contents.filter(({ key }) => key.startsWith("dramatic-duels.record"));
    const [newest] = pages.toSorted((one, another) => another.key.localeCompare(one.key, "en", { numeric: true }));
    return !newest?.value.duels.some(({ id }) => globalThis.madeForDuels.duels.includes(id));
  });
}

export async function playEachKind(page: Page): Promise<void> {
  const expectSheet = (uuid: string, values: object) => expect.poll(() => sheetOf(page, uuid)).toMatchObject(values);
  const cast = [caster("Ada", 200), caster("Bram", 200), caster("Cora", 1)];
  try {
    const [ada, bram, cora] = await page.evaluate(setStage, { name: MARK, cast });
    const sure = { a: ada, controller: { a: "gm", b: "gm" }, handicap: { a: 30 } };

    await test.step("Dueling Lite", async () => {
      const moves = ["a", "b"].map((seat) => `[data-seat=${seat}][data-value=attack]`);
      const duel = await play(
        page,
        { ...sure, kind: "lite", b: bram, terms: "firstBlood", stake: { a: 1, b: 4 } },
        moves,
      );
      expect(duel.winner).toBe("a");
      await expectSheet(ada, { gp: 14 });
      await expectSheet(bram, { gp: 6 });
    });

    await test.step("Spell Clash", async () => {
      const moves = ["[data-action=cast][data-side=a]", "[data-action=cast][data-side=b]"];
      const duel = await play(page, { kind: "clash", a: ada, b: bram }, moves);
      expect(duel.choices).toEqual({ a: { spells: ["Magic Missile"] }, b: { spells: ["Magic Missile"] } });
      await expectSheet(ada, { slots: 3 });
      await expectSheet(bram, { slots: 3 });
    });

    await test.step("Mage Duel", async () => {
      const picks = ["input[value=spell1]", "input[value=attack]", "[data-action=lock]"];
      const moves = ["a", "b"].flatMap((seat) => picks.map((pick) => `.choice.${seat} ${pick}`));
      const duel = await play(page, { ...sure, kind: "mage", b: cora, members: { a: [], b: [] } }, moves);
      expect(duel).toMatchObject({ winner: "a", choices: { a: { stance: "attack", level: 1 } } });
      await expectSheet(cora, { hp: 0 });
    });
  } finally {
    await endLiveDuels(page).finally(() => page.evaluate(clearStage));
  }
}
