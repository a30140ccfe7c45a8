import { digest } from "../../src/engine/secrets.ts";
import { sum } from "../../src/engine/numbers.ts";

const modeOf = ({ advantage = false, disadvantage = false }) =>
  ["disadvantage", "normal", "advantage"][1 + Number(advantage) - Number(disadvantage)];

/** Dice that depend only on the seed and the key, so a run that crashes rolls what an unbroken one does. */
export function keyedDice(seed, modifierOf) {
  const random = (key) => parseInt(digest(`${seed}/${key}`).slice(0, 8), 16) / 2 ** 32;
  const queues = new Map();
  const rigged = new Map();

  function face(key, faces, queue) {
    if (!rigged.has(key) && queues.get(queue)?.length) rigged.set(key, queues.get(queue).shift());
    return rigged.get(key) ?? 1 + Math.floor(random(key) * faces);
  }

  return {
    /** Sets the next faces of a creature's d20 tests (by its uuid), or of formulas (by die, such as "d6"). */
    rig: (queue, ...faces) => void queues.set(queue, [...(queues.get(queue) ?? []), ...faces]),
    /** Every d20 test asked for. */
    tests: [],
    random,
    animated: () => false,
    throw: async () => {},

    async roll(formula, key) {
      const dice = [];
      const terms = formula.replaceAll(" ", "").split(/(?=[+-])/);
      const values = terms.map((term) => {
        const [, sign, count, faces] = /^([+-]?)(\d+)(?:d(\d+))?$/.exec(term) ?? [];
        if (!count) throw new Error(`The arena's dice cannot roll "${formula}".`);
        const first = dice.length;
        while (faces && dice.length < first + Number(count)) {
          dice.push(face(`${key}/${dice.length}`, Number(faces), `d${faces}`));
        }
        return (sign === "-" ? -1 : 1) * (faces ? sum(dice.slice(first)) : Number(count));
      });
      return { total: sum(values), dice };
    },

    preview: async (test) => ({ flat: modifierOf(test) + (test.bonus ?? 0), dice: [], mode: modeOf(test) }),

    async test(test, key) {
      this.tests.push(test);
      const mode = modeOf(test);
      const dice = (mode === "normal" ? [0] : [0, 1]).map((index) => face(`${key}/${index}`, 20, test.who));
      const kept = mode === "disadvantage" ? Math.min(...dice) : Math.max(...dice);
      return { total: kept + modifierOf(test) + (test.bonus ?? 0), dice, kept, mode };
    },
  };
}
