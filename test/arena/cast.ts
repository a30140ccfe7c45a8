import { damaging, spell } from "../support/clash-spells.ts";
import { ActiveEffect, Actor, collect, Document, TokenDocument } from "./documents.ts";

export const SQUARE = 100;

export const tokenUuid = (name) => `Scene.arena.Token.${name}`;

const dice = (formula, type) => ({ parts: [{ formula, type }] });
const effect = (id, ...statuses) => ({ id, name: id, statuses });

/** Between them they meet every line of the clash rules. */
const SPELLS = [
  damaging("fireball", 0, "", { ...dice("8d6", "fire"), level: 3, half: true, area: true }),
  damaging("missile", 0, "", { ...dice("1d4+1", "force"), identifier: "magic-missile", defence: "none", repeats: 3 }),
  damaging("ray", 0, "", { ...dice("2d8", "cold"), level: 0, defence: "attack", effects: [effect("chilled")] }),
  spell("hold", { level: 2, concentration: true, effects: [effect("held", "restrained")] }),
  spell("curse", { level: 3, concentration: true, effects: [effect("blind", "blinded"), effect("deaf", "deafened")] }),
  spell("shield", { kind: "other", reaction: true, self: true, aimed: false, effects: [effect("shielded")] }),
  spell("wall", { kind: "other", level: 2, concentration: true }),
];

const SLOTS = { spell1: 4, spell2: 3, spell3: 3, spell6: 1, spell9: 1 };

export const CAST = {
  sorcerer: { owner: "p1", hp: 70, slots: SLOTS, points: 9, coins: { gp: 30 } },
  wizard: { owner: "p2", hp: 55, slots: SLOTS, points: 20, coins: { pp: 2, sp: 15 } },
  warlock: { owner: "p3", hp: 60, slots: { spell2: 2, pact: 3 }, points: 4, coins: { gp: 8, cp: 250 } },
  archmage: { hp: 99, slots: SLOTS, points: 20, legendary: 3, resists: "force", coins: { gp: 50 } },
  lich: { hp: 80, slots: SLOTS, points: 20, legendary: 2 },
  hag: { hp: 45, legendary: 3, coins: { ep: 9 } },
  fighter: { owner: "p3", hp: 40, coins: { gp: 12 } },
  scout: { hp: 22, immune: ["blinded"] },
  imp: { hp: 6, resists: "lightning" },
  // A second token of one actor.
  echo: { actor: "fighter" },
};
export const CASTERS = ["sorcerer", "wizard", "warlock", "archmage", "lich", "hag"];

export const limited = (max) => ({
  max,
  spent: 0,
  get value() {
    return this.max - this.spent;
  },
});

/** Without `mods` the abilities vary with the hit points. With it, those that it leaves out are +0. */
function systemOf({ hp, mods, slots = {}, coins, legendary = 0, immune = [] }) {
  const scores = ["str", "dex", "con", "int", "wis", "cha"].map((key, index) => [
    key,
    mods ? (mods[key] ?? 0) : (hp + index) % 5,
  ]);
  const pools = Object.entries(slots).map(([key, max]) => [key, { value: max, max, level: Number(key.at(-1)) || 2 }]);
  return {
    isCreature: true,
    abilities: Object.fromEntries(scores.map(([key, mod]) => [key, { mod, dc: 11 + mod }])),
    attributes: { hp: { value: hp, max: hp, temp: 0 }, ac: { value: 14 }, movement: {}, prof: 3, spellcasting: "int" },
    currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0, ...coins },
    details: {},
    resources: { legres: limited(legendary) },
    skills: {},
    spells: Object.fromEntries(pools),
    traits: { ci: { value: new Set(immune) }, di: { value: new Set() }, dr: { value: new Set() } },
  };
}

export function addItem(actor, id, data) {
  const item = new Document(actor.home, `${actor.uuid}.Item.${id}`, { ...data, actor, effects: collect([]) }, actor);
  actor.items.set(id, item);
  return item;
}

function addSpell(actor, { item: id, level, effects }) {
  const { home } = actor;
  const item = addItem(actor, id, { type: "spell" });
  const use = (_usage, _dialog, { data }) =>
    actor.write(() => {
      const message = new Document(home, `ChatMessage.${data.flags["dramatic-duels"].cast}`, { ...data, rolls: [] });
      home.game.messages.set(message.id, message);
    });
  item.system = { level, source: {}, properties: new Set(), activities: collect([{ id: "cast", item, use }]) };
  for (const { id: _id, name, statuses } of effects) new ActiveEffect(item, { _id, name, statuses });
}

function addActor(home, name, given) {
  const { owner, resists, points, monk, disposition = owner ? 1 : -1 } = given;
  const spells = given.spells ?? (CASTERS.includes(name) ? SPELLS : []);
  const prototypeToken = { name, texture: {}, disposition };
  const data = { type: owner ? "character" : "npc", owner, resists, spells, prototypeToken, system: systemOf(given) };
  const actor = new Actor(home, `Actor.${name}`, data);
  if (points)
    addItem(actor, "font", {
      name: "Font of Magic",
      type: "feat",
      identifier: "font-of-magic",
      system: { uses: limited(points) },
    });
  if (monk) addItem(actor, "arts", { type: "feat", identifier: "martial-arts", system: {} });
  for (const each of spells) addSpell(actor, each);
  home.game.actors.set(name, actor);
  return actor;
}

/** The tokens stand side by side in rows of four, so that short ranges find someone. */
export function addCast(home, cast) {
  const scene = home.game.scenes.get("arena");
  for (const [index, [name, given]] of Object.entries(cast).entries()) {
    const actor = home.game.actors.get(given.actor) ?? addActor(home, name, given);
    const _source = { x: (index % 4) * SQUARE, y: Math.floor(index / 4) * SQUARE };
    const data = { ...actor.prototypeToken, name, actor, hidden: false, _source };
    scene.tokens.set(name, new TokenDocument(home, tokenUuid(name), data, scene));
  }
}
