import { spell } from "../support/clash-spells.ts";
import { openHall } from "./hall.ts";

export const stake = (amount, coin = "gp", backed = false) => ({ stake: { amount, coin, backed } });

const PATRONS = {
  knight: { owner: "p1", hp: 50, mods: {}, coins: { pp: 2, gp: 3 } },
  bard: { owner: "p2", hp: 50, mods: {}, slots: { spell1: 2 }, coins: { gp: 8, sp: 40 } },
  thug: { hp: 50, mods: {} },
  drow: { hp: 50, mods: {}, spells: [spell("darkness")], coins: { gp: 6 } },
};

/** A hall for Dueling Lite, with two players' characters and two NPCs. `changes` alters them by name. */
export function openTavern(settings = {}, changes = {}) {
  const cast = Object.fromEntries(Object.entries(PATRONS).map(([name, each]) => [name, { ...each, ...changes[name] }]));
  const hall = openHall({ cast, settings, wholeRefusals: true });
  return Object.assign(hall, {
    propose(from, { a = {}, b = {}, pair = ["knight", "bard"], practice = false, ...more } = {}) {
      const setup = { mode: "martial", terms: { kind: "score", points: 1 }, duelists: { a, b }, ...more };
      return hall.startAs(from, "lite", ...pair, setup, { practice });
    },
    async agree(setup) {
      await hall.propose("gm", setup);
      for (const seat of hall.duel().invited) {
        await hall.move(hall.duel().seats[seat].controller.user, { type: "accept", seat });
      }
    },
    /** Both attack, and roll these d20s. */
    async bout(a, b, id) {
      const { seats } = hall.duel(id);
      hall.dice.rig(seats.a.creature, a);
      hall.dice.rig(seats.b.creature, b);
      await hall.choose("a", { stance: "attack" }, id);
      await hall.choose("b", { stance: "attack" }, id);
    },
    coins: (name) => hall.actor(name).system.currency,
    setPurse: (name, coins) => Object.assign(hall.coins(name), { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0 }, coins),
    /** Without the empty piles. */
    purses: (names = ["knight", "bard"]) =>
      names.map((name) => Object.fromEntries(Object.entries(hall.coins(name)).filter(([, count]) => count))),
  });
}
