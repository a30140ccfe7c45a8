import { Hooks } from "../../sandbox/core/hooks.ts";
import * as utils from "../../sandbox/core/utils.ts";
import { addCast } from "./cast.ts";
import { ActiveEffect, Actor, collect, Document, TokenDocument } from "./documents.ts";

/** `host` is a GM who never drives. The stranger owns nothing and is given no seat. */
export const USERS = { gm: true, assistant: true, host: true, p1: false, p2: false, p3: false, stranger: false };

const RATES = { pp: 0.1, gp: 1, ep: 2, sp: 10, cp: 100 };
const currencies = Object.fromEntries(Object.entries(RATES).map(([coin, conversion]) => [coin, { conversion }]));

function newUser(home, id, isGM) {
  const user = new Document(home, `User.${id}`, { isGM, active: true, flags: { "dramatic-duels": {} } });
  user.setFlag = async (scope, key, value) => {
    const change = () => ((user.flags[scope][key] = value), user);
    // A letter is its sender's write, and a refusal the driver's.
    return key === "letters" ? change() : home.write("refusal", change);
  };
  return user;
}

const settingDocument = (settings, key) => ({
  key: `dramatic-duels.${key}`,
  value: settings[key],
  delete: async () => delete settings[key],
});

/**
 * One world in memory, behind the globals that the module's adapters read. `define` sets a global, and `write` is
 * given each of the driver's writes.
 */
export function openHome({ cast, write, guard, define }) {
  const settings = {
    record: {},
    rulings: {},
    reviewResults: false,
    playerChallenges: true,
    halfOnSave: true,
    lockOut: "declined",
  };
  const game = {
    actors: collect([]),
    modules: new Map(),
    combats: collect([]),
    messages: collect([]),
    scenes: collect([{ id: "arena", tokens: collect([]) }]),
    i18n: { format: (key) => key, has: () => false },
    release: { generation: 13 },
    system: { version: "5.3.3" },
    settings: {
      get: (_scope, key) => settings[key] ?? false,
      set: (_scope, key, value) => write(key.replace(/-.*/, ""), () => (settings[key] = value), true),
      settings: { has: () => true },
      storage: { get: () => ({ contents: Object.keys(settings).map((key) => settingDocument(settings, key)) }) },
    },
  };
  const home = { game, settings, write, guard, documents: new Map() };
  game.users = collect(Object.entries(USERS).map(([id, isGM]) => newUser(home, id, isGM)));
  addCast(home, cast);

  const fromUuidSync = (uuid) => home.documents.get(uuid) ?? null;
  const globals = {
    game,
    Hooks,
    Actor,
    ActiveEffect,
    TokenDocument,
    CONFIG: { DND5E: { currencies, damageTypes: { force: {}, fire: {} } } },
    dnd5e: { utils: { convertLength: (feet) => feet }, documents: { ActiveEffect5e: {} } },
    foundry: { abstract: { Document }, utils: { ...utils, fromUuidSync, fromUuid: fromUuidSync } },
  };
  for (const [name, value] of Object.entries(globals)) define(name, value);
  return home;
}

export function startCombat({ game }) {
  const turns = game.scenes.get("arena").tokens.map((token) => ({ token, actor: token.actor }));
  const combat = { id: "combat", started: true, round: 1, turn: 0, turns, combatants: turns };
  game.combats.set(combat.id, combat);
  return combat;
}

const byId = (one, another) => one.id.localeCompare(another.id);

/** Everything that the module can have written outside its record. */
export function sheetsOf({ game }) {
  const sheets = game.actors.map(({ id, system, flags, items, effects }) => [
    id,
    {
      hp: system.attributes.hp,
      slots: Object.fromEntries(Object.entries(system.spells).map(([key, { value }]) => [key, value])),
      coins: system.currency,
      legendary: system.resources.legres.value,
      points: items.get("font")?.system.uses.value,
      spent: items.filter(({ type }) => type === "feat").map((item) => item.system.uses?.spent),
      inspired: system.attributes.inspiration,
      effects: effects.contents.toSorted(byId).map(({ source }) => source),
      marks: flags["dramatic-duels"]?.round ?? [],
    },
  ]);
  return {
    sheets: Object.fromEntries(sheets),
    places: Object.fromEntries(game.scenes.get("arena").tokens.map(({ id, _source }) => [id, _source])),
    spellCards: game.messages.map(({ id }) => id).toSorted(),
  };
}
