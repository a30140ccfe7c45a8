import { actorOf, tokenOf } from "../../../platform/foundry/creatures.ts";
import { MODULE_ID, t } from "../../../platform/foundry/module.ts";
import { applyMove } from "../../../platform/foundry/moves.ts";
import { worldSettings } from "../../../platform/foundry/pending.ts";
import { storage } from "../../../platform/foundry/settings.ts";
import { MARK, SETTING } from "../steps/mark.ts";
import { at, expectSame, present, Skipped, type Step } from "../steps/step.ts";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "dramatic-duels.throwawayHere": { text?: string };
  }
}

/** Foundry's types know neither dotted keys nor the check's flags. */
interface Writable {
  uuid: string | null;
  update(changes: object, options?: object): Promise<unknown>;
  toObject(): object;
  importFromJSON(json: string): Promise<unknown>;
}

const COUNT = `flags.${MODULE_ID}.count`;
/** Twice what browsers commonly allow. A write that does not fit stores nothing. */
const TOO_MANY_CHARACTERS = 11_000_000;

const actorAt = (who: string): Writable => present("token.actor", actorOf(who));

async function withClientSetting(work: (set: (text: string) => Promise<unknown>) => Promise<void>): Promise<void> {
  game.settings.register(MODULE_ID, "throwawayHere", storage("client"));
  try {
    await work(async (text) => game.settings.set(MODULE_ID, "throwawayHere", { text }));
  } finally {
    await game.settings.set(MODULE_ID, "throwawayHere", {});
    localStorage.removeItem(`${MODULE_ID}.throwawayHere`);
  }
}

export async function newMacro(command = "return this.id;"): Promise<Macro.Implementation> {
  const macros: { create(data: object): Promise<Macro.Implementation | undefined> } = CONFIG.Macro.documentClass;
  const data = { name: t("worldCheck.name.macro"), type: "script", command, flags: MARK };
  return present("Macro.create", await macros.create(data));
}

export const DATA_STEPS: Record<string, Step> = {
  async writeOrder({ hero }, listen) {
    const actor = actorAt(hero);
    const [sent, landed]: [number[], unknown[]] = [[1, 2, 3, 4, 5], []];
    listen("updateActor", ({ uuid }, changed) => {
      if (uuid === actor.uuid) landed.push(at(changed, COUNT));
    });
    await Promise.all(sent.map((count) => actor.update({ [COUNT]: count })));
    expectSame("updateActor", landed.filter(Boolean), sent);
  },

  async serverCopies() {
    const [settings, users] = [CONFIG.Setting.documentClass, CONFIG.User.documentClass];
    const idsOf = (all: { id: string | null }[]): string[] => all.map(({ id }) => id ?? "").toSorted();
    const ours = (all: Setting.Implementation[]): string[] => idsOf(all.filter(({ key }) => key.startsWith(MODULE_ID)));
    // The types put the list outside the promise.
    const onServer = async <T>(asking: Promise<T>[]): Promise<T[]> => Promise.all(await Promise.resolve(asking));
    expectSame("Setting", ours(await onServer(settings.database.get(settings, { query: {} }))), ours(worldSettings()));
    expectSame("User", idsOf(await onServer(users.database.get(users, { query: {} }))), idsOf(game.users.contents));
  },

  async settingsListed() {
    const settings: { create(data: object): Promise<unknown> } = CONFIG.Setting.documentClass;
    const key = `${MODULE_ID}.${SETTING}`;
    await settings.create({ key, value: JSON.stringify({ count: 1 }) });
    expectSame("game.settings.storage", worldSettings().find((setting) => setting.key === key)?.value, { count: 1 });
  },

  async hookOptions({ hero }, listen) {
    const actor = actorAt(hero);
    let heard: unknown;
    listen("preUpdateActor", ({ uuid }, _changed, options) => {
      if (uuid === actor.uuid) Object.assign(options, { dramaticDuelsCheck: true });
    });
    listen("updateActor", (_actor, _changed, options) => void (heard ??= at(options, "dramaticDuelsCheck")));
    await actor.update({ [COUNT]: 0 });
    expectSame("options", heard, true);
  },

  async unlinkedUpdate({ rival }, listen) {
    const actor = actorAt(rival);
    let isHeard = false;
    listen("preUpdateActor", ({ uuid }) => void (isHeard ||= uuid === actor.uuid));
    await actor.update({ [COUNT]: 1 });
    expectSame("preUpdateActor", isHeard, true);
  },

  async importing({ hero }, listen) {
    const actor = actorAt(hero);
    let hasEffects = false;
    listen("updateActor", ({ uuid }, changed) => void (hasEffects ||= uuid === actor.uuid && "effects" in changed));
    const data = { _id: foundry.utils.randomID(), name: t("worldCheck.name.effect") };
    const effects = [new CONFIG.ActiveEffect.documentClass(data).toObject()];
    await actor.importFromJSON(JSON.stringify({ ...actor.toObject(), effects }));
    expectSame("updateActor", hasEffects, true);
  },

  async teleport({ scene, rival }) {
    if (scene.isView) throw new Skipped(t("worldCheck.skip.inView"));
    const { x, y } = present("token", tokenOf(rival))._source;
    const failures = await applyMove({ kind: "move", target: rival, from: { x, y }, x, y: y + 2 * scene.grid.size });
    expectSame(
      "move",
      failures.map(({ key }) => key),
      [],
    );
  },

  async lots() {
    const { dice } = await new Roll("250d720720").evaluate({ allowInteractive: false });
    expectSame(
      "dice",
      dice.map(({ faces, values }) => [values.length, faces]),
      [[250, 720_720]],
    );
  },

  storageFull: () =>
    withClientSetting(async (set) => {
      const text = "x".repeat(TOO_MANY_CHARACTERS);
      if (
        await set(text).then(
          () => false,
          () => true,
        )
      )
        return;
      expectSame("length", game.settings.get(MODULE_ID, "throwawayHere").text?.length, text.length);
      throw new Skipped(t("worldCheck.skip.roomy"));
    }),

  settingHook: (_stage, listen) =>
    withClientSetting(async (set) => {
      const heard: string[] = [];
      listen("clientSettingChanged", (key) => void heard.push(key));
      await set("changed");
      expectSame("clientSettingChanged", heard.includes(`${MODULE_ID}.throwawayHere`), true);
    }),

  async macroRuns() {
    const macro = await newMacro();
    const dragged = { type: "Macro", uuid: present("uuid", macro.uuid) };
    const dropped = await CONFIG.Macro.documentClass.fromDropData(dragged);
    expectSame("fromDropData", dropped?.id, macro.id);
    expectSame("this.id", await macro.execute(), macro.id);
  },

  async macroHidden() {
    const macro = await newMacro();
    expectSame("ownership.default", macro.ownership.default, CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE);
    expectSame(
      "LIMITED",
      game.users.some((user) => !user.isGM && macro.testUserPermission(user, "LIMITED")),
      false,
    );
  },

  async packs() {
    for (const name of ["handbook", "macros", "tables"]) {
      const pack = present(name, game.packs.get(`${MODULE_ID}.${name}`));
      const documents: object[] = await pack.getDocuments();
      expectSame(name, documents.length, Math.max(pack.index.size, 1));
      const isEmpty = (document: object): boolean =>
        ["pages", "results"].some((field) => at(document, `${field}.size`) === 0);
      expectSame(name, documents.filter(isEmpty).length, 0);
    }
  },
};
