import { playClash } from "../../src/rulesets/clash/rules/play.ts";
import { playWith, tested } from "../cases/answer.ts";
import { victim } from "./clash-spells.ts";

/** Casters are a0, a1, b0…; `under` are the first spell's other targets. A d20 not given is a 2. */
export function play(a, b, { d20 = {}, under = [], aims = {}, sheets = {}, answers = {}, ...rest } = {}) {
  const side = (seat, spells, foe) =>
    spells.map((each, at) => ({ who: seat + at, spell: each, targets: [aims[seat + at] ?? foe] }));
  const sides = { a: side("a", a, "b0"), b: side("b", b, "a0") };
  sides.a[0].targets.push(...under);
  const victims = [...[...sides.a, ...sides.b].map(({ who }) => who), ...under].map((who) => victim(who, sheets[who]));
  const asked = [];
  const outcome = playWith(playClash({ sides, victims, rulings: [], verdict: null, halfOnSave: true, ...rest }), {
    roll: ({ formula }) => ({ total: Number(formula), dice: [] }),
    test: ({ test }) => tested([d20[test.who] ?? 2], test, 0),
    decide(decision) {
      asked.push(decision.asks.creature);
      return answers[decision.key.split("/").at(-1)] ?? decision.options[0].value;
    },
  });
  const harms = outcome.harms.map(({ who, parts }) => [who, parts.map((p) => `${p.value} ${p.type}`).join(", ")]);
  const landed = outcome.castings.filter(({ lands }) => lands).map(({ key }) => key);
  return { ...outcome, harms: Object.fromEntries(harms), landed, asked };
}
