import { liteRuleset } from "../../src/rulesets/lite/duel/ruleset.ts";
import { openMemory } from "./memory.ts";

export const stake = (amount, coin = "gp", backed = false) => ({ stake: { amount, coin, backed } });

/** Two players' characters and two NPCs in a tavern, on in-memory ports. */
export function openTavern(settings = {}) {
  const memory = openMemory({
    rulesets: [liteRuleset],
    settings,
    creatures: {
      knight: { owners: ["p1"], casting: "none", coins: { pp: 2, gp: 3 } },
      bard: { owners: ["p2"], coins: { gp: 8, sp: 40 } },
      thug: { casting: "none" },
      drow: { casting: "spellsOnly", coins: { gp: 6 } },
    },
  });
  return Object.assign(memory, {
    propose: (from, { a = {}, b = {}, pair = ["knight", "bard"], practice = false, ...setup } = {}) =>
      memory.start(from, {
        kind: "lite",
        a: pair[0],
        b: pair[1],
        practice,
        setup: { mode: "martial", terms: { kind: "score", points: 1 }, duelists: { a, b }, ...setup },
      }),
    async agree(setup) {
      await memory.propose("gm", setup);
      for (const seat of memory.duel().invited) {
        await memory.move(memory.duel().seats[seat].controller.user, { type: "accept", seat });
      }
    },
    /** Both attack, and roll these d20s. */
    async bout(a, b, id) {
      const { seats } = memory.duel(id);
      memory.dice.rig(seats.a.creature, a);
      memory.dice.rig(seats.b.creature, b);
      await memory.choose("a", { stance: "attack" }, id);
      await memory.choose("b", { stance: "attack" }, id);
    },
    /** Without the empty piles. */
    purses: (names = ["knight", "bard"]) =>
      names.map((name) => Object.fromEntries(Object.entries(memory.sheet(name).coins).filter(([, count]) => count))),
  });
}
